#include "player/ui/viewport/scene_picture.h"

#include "base/files/file_io.h"
#include "player/project/saving/safe_output.h"

namespace odori {

void ScenePicture::show(const UiState& ui, glm::ivec2 corner, glm::ivec2 size) {
  Session& session = ui.session;
  // In software, smoothing triples the time of a picture.
  const int automatic = software_ && (session.is_playing() || session.is_moving()) ? 1 : kDefaultSamples;
  const glm::vec2 pane = pane_size(size, session.scene().sides().size(), ui.session.picture.layout);
  const Contents wanted{session.pose_revision(),
                        session.viewpoint.aim(session.scene(), session.frame(), pane.x / pane.y),
                        ui.session.picture, size,
                        ui.preferences.samples == kAutomaticSamples ? automatic : ui.preferences.samples};
  if (std::exchange(drawn_, wanted) != wanted)
    target_ = &picture_.draw(session.scene().views(wanted.camera), ui.session.picture, size, wanted.samples);
  target_->copy_to_window(corner);
}

void ScenePicture::save(const std::filesystem::path& path, const Project& project) const {
  require_safe_output(path, OutputKind::kPicture, project);
  picture_.require_whole();
  if (target_) write_file(path, encode_png(target_->read()));
}

}  // namespace odori
