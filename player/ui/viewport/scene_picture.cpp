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
  const bool marks = app.overlays.crossings && app.shows(Tab::kCompare) &&
                     editor.scene().sides().size() > 1 && editor.selected_actor();
  const Contents wanted{editor.pose_revision(),
                        editor.viewpoint.aim(editor.scene(), editor.scene().frame(), pane.x / pane.y),
                        app.editor.project().picture,
                        size,
                        app.preferences.samples == kAutomaticSamples ? automatic : app.preferences.samples,
                        marks ? std::optional<size_t>(editor.selection.entry) : std::nullopt};
  if (std::exchange(drawn_, wanted) != wanted) {
    const std::span<const FrameView> views =
        wanted.marked_model ? marks_.marked_views(editor.scene(), *wanted.marked_model, wanted.camera)
                            : editor.scene().views(wanted.camera);
    target_ = &picture_.draw(views, wanted.settings, size, wanted.samples);
  }
  target_->copy_to_window(corner);
}

void ScenePicture::save(const std::filesystem::path& path, const Project& project) const {
  require_safe_output(path, OutputKind::kPicture, project);
  picture_.require_whole();
  if (target_) write_file(path, encode_png(target_->read()));
}

}  // namespace odori
