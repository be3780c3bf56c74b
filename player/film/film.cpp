#include "player/film/film.h"

#include <cmath>

#include "player/media/exposure.h"
#include "player/scene/safe_output.h"

namespace odori {

FrameList video_frames(Frame first, Frame last, double fps) { return {first, last + 1 - 1e-3, fps}; }

Film::Film(const Cast& cast, Scene& scene, FilmPlan plan, FrameList frames)
    : scene_(scene),
      plan_(std::move(plan)),
      frames_(std::move(frames)),
      warnings_(picture_.load(scene.views({}).front())) {
  const std::optional<VideoKind> kind = video_kind_of(plan_.output);
  if (!kind) {
    const SequenceName names(plan_.output);
    for (size_t index = 0; index < frames_.size(); ++index)
      require_safe_output(names.path(frames_.number(index)), cast);
    return;
  }
  require_safe_output(plan_.output, cast);
  std::optional<Sound> sound;
  if (cast.sound.asset)
    sound = cut_sound(decode_sound(*cast.sound.asset), frames_[0] / kFramesPerSecond - cast.sound.offset,
                      static_cast<double>(frames_.size()) / plan_.fps);
  video_.emplace(plan_.output, VideoFormat{*kind, plan_.size, plan_.fps, plan_.picture.background.a < 1},
                 sound ? &*sound : nullptr);
}

Image Film::draw(Frame at) {
  const int hold = plan_.look.hold;
  scene_.pose_at(hold == 1 ? at : std::floor(at / hold) * hold);
  const glm::vec2 pane = pane_size(plan_.size, scene_.sides().size(), plan_.picture.layout);
  Camera camera = plan_.fixed_camera.value_or(Camera{});
  if (!plan_.fixed_camera) {
    camera =
        scene_.has_camera_motion() ? scene_.motion_camera(at) : scene_.framing_camera(at, pane.x / pane.y);
    camera.fov_degrees = plan_.fov_degrees.value_or(camera.fov_degrees);
  }
  return picture_
      .draw(scene_.views(camera), plan_.picture, plan_.size * plan_.look.supersampling, plan_.samples)
      .read();
}

Image Film::expose(Frame at) {
  const FilmLook& look = plan_.look;
  if (look.supersampling == 1 && look.shutter_samples == 1) return draw(at);
  Exposure exposure(plan_.size, look.supersampling);
  const Frame shutter = kFramesPerSecond / plan_.fps / 2;
  for (int sample = 0; sample < look.shutter_samples; ++sample)
    exposure.add(draw(at + shutter * sample / look.shutter_samples));
  return exposure.develop();
}

void Film::shoot_next() {
  Image image = expose(frames_[done_]);
  if (video_) {
    video_->add(std::move(image));
    if (done_ + 1 == frames_.size()) video_->finish();
  } else {
    write_file(SequenceName(plan_.output).path(frames_.number(done_)), encode_png(image));
  }
  ++done_;
}

}  // namespace odori
