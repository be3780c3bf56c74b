#include "player/export/exporter.h"

#include <cassert>

namespace odori {

Exporter::Exporter(const Project& project, Scene& scene, ExportPlan plan, FrameList frames)
    : plan_(std::move(plan)),
      frames_(std::move(frames)),
      warnings_(picture_.load(scene.views({}).front())),
      encoder_(project, plan_, frames_),
      pose_worker_(scene, plan_) {
  picture_.require_whole();
  if (frames_.size() > 1) awake_.emplace(StayAwake::For::kWorking);
  drawn_ = resumed() * plan_.shutter_samples;
  pose_worker_.ask_for(moment(drawn_));
}

// The shutter is open for the first half of a picture's time.
Frame Exporter::moment(size_t index) const {
  const int samples = plan_.shutter_samples;
  const Frame shutter = kFramesPerSecond / plan_.fps / 2;
  return frames_[index / samples] + shutter * static_cast<double>(index % samples) / samples;
}

void Exporter::encode(const ReadBack& read_back) {
  Image pixels = read_back.finish();
  picture_.require_whole();
  encoder_.add(std::move(pixels));
}

void Exporter::draw_next() {
  assert(!is_finished());
  const std::optional<Still> still = pose_worker_.take(std::chrono::milliseconds(50));
  if (!still) return;
  const bool is_last = drawn_ + 1 == size() * plan_.shutter_samples;
  if (!is_last) pose_worker_.ask_for(moment(drawn_ + 1));
  ReadBack& latest = read_backs_[drawn_ % 2];
  latest.begin(picture_.draw(still->views, plan_.picture, plan_.size * plan_.supersampling, plan_.samples));
  if (drawn_ > resumed() * plan_.shutter_samples) encode(read_backs_[(drawn_ - 1) % 2]);
  if (is_last) {
    encode(latest);
    encoder_.finish();
  }
  ++drawn_;
}

}  // namespace odori
