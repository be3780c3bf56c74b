#include "player/export/pose_worker.h"

#include <cmath>

#include "player/render/picture.h"

namespace odori {

namespace {

float pane_aspect(const Scene& scene, const ExportPlan& plan) {
  const glm::vec2 pane = pane_size(plan.size, scene.sides().size(), plan.picture.layout);
  return pane.x / pane.y;
}

}  // namespace

PoseWorker::PoseWorker(Scene& scene, const ExportPlan& plan)
    : scene_(scene),
      viewpoint_(plan.camera),
      fov_degrees_(plan.fov_degrees),
      aspect_(pane_aspect(scene, plan)),
      hold_(plan.hold) {}

void PoseWorker::ask_for(Frame at) {
  job_.emplace([this, at](Progress& progress) { return pose(at, progress); });
}

std::optional<Still> PoseWorker::take(std::chrono::milliseconds wait) {
  return job_ && job_->finishes_within(wait) ? std::optional(job_->take()) : std::nullopt;
}

Still PoseWorker::pose(Frame at, Progress& progress) {
  // The way to a late range is long, and must not hold up a Cancel.
  constexpr int kStride = 150;
  const Frame held = hold_ == 1 ? at : std::floor(at / hold_) * hold_;
  while (scene_.frame() + kStride < held) {
    progress.add();
    scene_.pose_at(std::floor(scene_.frame()) + kStride);
  }
  scene_.pose_at(held);
  Camera camera = viewpoint_.aim(scene_, at, aspect_);
  camera.fov_degrees = fov_degrees_.value_or(camera.fov_degrees);

  Still still;
  still.poses.reserve(scene_.all_actors().size());
  for (const FrameView& view : scene_.views(camera)) {
    for (ActorView& actor : still.views.emplace_back(view).actors)
      actor.pose = &still.poses.emplace_back(*actor.pose);
  }
  return still;
}

}  // namespace odori
