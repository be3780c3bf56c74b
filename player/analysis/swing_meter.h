// Measures hair and cloth from bone transforms alone, so that every solver is held to the same yardstick.
#pragma once

#include "player/project/bound_model.h"

namespace odori {

// What a meter saw, frame after frame.
struct SwingLog {
  size_t frames = 0;
  // A row a frame, by SwingMeter::bones().
  std::vector<glm::vec3> places;  // In model space.
  std::vector<glm::vec3> travel;  // Of a point one unit below the bone, relative to what it hangs from.
  std::vector<float> stretch;     // The change in its distance from its parent, as a share.
  // A row a frame, by part.
  std::vector<int> clips;  // The vertices that are inside a collider.
};

// It goes by the model's rigid bodies, which no solver's settings can change. Only on a model without any
// does it go by the settings' colliders.
class SwingMeter {
 public:
  // One that is simulated and carries skin.
  struct Gauge {
    BoneIndex bone = kNone;
    BoneIndex anchor = kNone;
    PartIndex part = kNone;
    float rest_length = 0;  // 0 if it is too short to speak of stretch.
  };

  // The bound model's rig must outlive it.
  explicit SwingMeter(const BoundModel& bound_model);

  std::span<const Gauge> bones() const { return bones_; }

  // One more than the settings have, for bones that are in none.
  PartIndex part_count() const { return count_of(vertices_in_part_); }
  int vertices_in(PartIndex part) const { return vertices_in_part_[part]; }

  // Looking for clipping takes most of the time. Without it, the frame's row says that there is none.
  void observe(const Pose& pose, bool finds_clipping, SwingLog& log) const;

 private:
  // A sphere or capsule along Y, or a box.
  struct Obstacle {
    BoneIndex bone = kNone;
    Transform bone_from_shape;
    glm::vec3 core{0};  // Half the size of the box that it surrounds.
    float radius = 0;

    float depth_of(const glm::vec3& local) const;
  };

  // The sampled vertices of one bone.
  struct Patch {
    PartIndex part = kNone;
    std::vector<VertexIndex> vertices;
    std::vector<int32_t> obstacles;
    std::vector<float> allowed_depths;  // A row an obstacle, by vertex.
  };

  void measure_against_bodies(const std::vector<BodyIndex>& drivers, const std::vector<PartIndex>& part_of);
  void measure_against_colliders(const SwingSettings& swing_settings, const std::vector<PartIndex>& part_of);
  template <typename Meets>
  void choose_patches(const std::vector<PartIndex>& part_of, Meets meets);
  void choose_bones(const std::vector<PartIndex>& part_of);
  void find_clipping(const Pose& pose, std::span<int> clips) const;

  const Model& model_;
  std::vector<Gauge> bones_;
  std::vector<Obstacle> obstacles_;
  std::vector<Patch> patches_;
  std::vector<int> vertices_in_part_;
};

}  // namespace odori
