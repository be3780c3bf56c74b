#include "player/export/frame_encoder.h"

#include <cassert>

#include "player/export/export_fingerprint.h"
#include "player/media/sequence_name.h"
#include "player/project/saving/safe_output.h"
#include "player/render/gl/render_target.h"

namespace odori {

FrameEncoder::FrameEncoder(const Project& project, const ExportPlan& plan, const FrameList& frames)
    : plan_(plan), frames_(frames) {
  // One picture by itself has no ends.
  if (frames.size() > 1)
    fade_ = {static_cast<double>(frames.size() - 1) / plan.fps, static_cast<Seconds>(plan.fades.x),
             static_cast<Seconds>(plan.fades.y)};
  const std::optional<VideoKind> kind = video_kind_of(plan.output);
  if (!kind) {
    const SequenceName names(plan.output);
    for (size_t index = 0; index < frames.size(); ++index)
      require_safe_output(names.path(frames.number(index)), OutputKind::kPicture, project);
    return;
  }
  constexpr std::array kOutputKinds{OutputKind::kMp4, OutputKind::kWebm, OutputKind::kGif};
  require_safe_output(plan.output, kOutputKinds[static_cast<size_t>(*kind)], project);
  std::optional<Sound> sound;
  if (project.sound.asset && kind != VideoKind::kGif)
    sound = cut_sound(decode_sound(*project.sound.asset), frames[0] / kFramesPerSecond - project.sound.offset,
                      static_cast<double>(frames.size()) / plan.fps);
  if (sound) apply_fade(fade_, *sound);
  video_.emplace(plan.output,
                 VideoFormat{*kind, plan.size, plan.fps, plan.picture.background.a < 1,
                             static_cast<int>(plan.quality) - 1, frames.size()},
                 sound ? &*sound : nullptr, [&] { return fingerprint_of_export(project, plan, frames); });
  developed_ = pictures_resumed() * plan.shutter_samples;
}

void FrameEncoder::add(Image pixels) {
  if (working_.valid()) working_.get();
  working_ = std::async(std::launch::async, &FrameEncoder::develop, this, std::move(pixels));
}

void FrameEncoder::finish() {
  if (working_.valid()) working_.get();
  if (video_) video_->finish();
}

void FrameEncoder::develop(Image pixels) {
  assert(glm::ivec2(pixels.width, pixels.height) == plan_.size * plan_.supersampling);
  assert(developed_ < frames_.size() * plan_.shutter_samples);
  const size_t index = developed_++ / plan_.shutter_samples;
  Image picture = as_picture(std::move(pixels));
  if (plan_.supersampling > 1 || plan_.shutter_samples > 1) {
    Exposure& exposure = exposure_ ? *exposure_ : exposure_.emplace(plan_.size, plan_.supersampling);
    exposure.add(picture);
    if (developed_ % plan_.shutter_samples != 0) return;
    picture = exposure.develop();
    exposure_.reset();
  }
  dim(fade_.level_at(static_cast<double>(index) / plan_.fps), plan_.picture.background.a < 1, picture);
  video_ ? video_->add(picture)
         : write_file(SequenceName(plan_.output).path(frames_.number(index)), encode_png(picture));
}

}  // namespace odori
