#include "player/ui/viewport/scene_picture.h"

#include "base/files/file_io.h"
#include "player/project/saving/safe_output.h"

namespace odori {

void ScenePicture::show(const App& app, glm::ivec2 corner, glm::ivec2 size) {
  Editor& editor = app.editor;
  // In software, smoothing triples the time of a picture.
  const int automatic =
      software_ && (editor.transport.is_playing() || editor.is_moving()) ? 1 : kDefaultSamples;
  const glm::vec2 pane = pane_size(size, editor.scene().sides().size(), app.editor.project().picture.layout);
  const Contents wanted{editor.pose_revision(),
                        editor.viewpoint.aim(editor.scene(), editor.scene().frame(), pane.x / pane.y),
                        app.editor.project().picture, size,
                        app.preferences.samples == kAutomaticSamples ? automatic : app.preferences.samples};
  if (std::exchange(drawn_, wanted) != wanted)
    target_ = &picture_.draw(editor.scene().views(wanted.camera), app.editor.project().picture, size,
                             wanted.samples);
  target_->copy_to_window(corner);
}

void ScenePicture::save(const std::filesystem::path& path, const Project& project) const {
  require_safe_output(path, OutputKind::kPicture, project);
  picture_.require_whole();
  if (target_) write_file(path, encode_png(target_->read()));
}

}  // namespace odori
