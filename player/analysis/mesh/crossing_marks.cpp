#include "player/analysis/mesh/crossing_marks.h"

namespace odori {

std::span<const FrameView> CrossingMarks::marked_views(Scene& scene, size_t model, const Camera& camera) {
  const std::span<const FrameView> plain = scene.views(camera);
  views_.assign(plain.begin(), plain.end());
  for (size_t side = 0; side < views_.size(); ++side) {
    const Actor& actor = scene.actors(side)[model];
    const BoundModel& bound_model = actor.bound_model();
    std::unique_ptr<Subject>& subject = subjects_[side];
    if (!subject || subject->prepared != bound_model.prepared ||
        subject->swing_settings != bound_model.swing_settings)
      subject = std::make_unique<Subject>(bound_model);

    const Pose& pose = actor.pose();
    subject->mesh.skin(pose, points_);
    for (const Crossing& crossing : subject->finder.find(points_)) {
      const glm::vec3 to = crossing.to * pose.scale;
      views_[side].crossings.insert(views_[side].crossings.end(),
                                    {{crossing.from * pose.scale, 1}, {to, 1}, {to, 0}});
    }
  }
  return views_;
}

}  // namespace odori
