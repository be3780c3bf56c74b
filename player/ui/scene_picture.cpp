#include "player/ui/scene_picture.h"

#include "formats/file_io.h"
#include "player/scene/safe_output.h"

namespace odori {

void ScenePicture::show(const UiState& ui, glm::ivec2 corner, glm::ivec2 size) {
  Session& session = ui.session;
  // In software, smoothing triples the time of a picture.
  const int automatic = software_ && session.is_playing() ? 1 : kDefaultSamples;
  const int samples = ui.samples == kAutomaticSamples ? automatic : ui.samples;
  if (!target_ || target_->size() != size || samples_ != samples) {
    samples_ = samples;
    target_.emplace(size, samples_);
    drawn_.reset();
  }
  const Contents wanted{session.pose_revision(),
                        session.viewpoint.aim(session.scene(), session.frame(), target_->aspect()),
                        ui.picture};
  if (std::exchange(drawn_, wanted) != wanted)
    renderer_.draw(session.scene().view(wanted.camera), ui.picture, *target_);
  target_->copy_to_window(corner);
}

void ScenePicture::save(const std::filesystem::path& path, const Cast& cast) const {
  require_safe_output(path, cast);
  if (target_) write_file(path, encode_png(target_->read()));
}

}  // namespace odori
