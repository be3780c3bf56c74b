#pragma once

#include <array>
#include <span>
#include <vector>

#include "physics/settings/skin.h"
#include "player/animation/pose.h"

namespace odori {

// The shape of a trunk or a head, as a pile of slices of its own mesh. Rigid bodies are too rough for this,
// and many models have none.
class BodyHull {
 public:
  // `spine` are the bones that it turns with, from the lowest. It is made of the triangles of `flesh`, by
  // bone, between two heights.
  BodyHull(const Model& model, const Skin& skin, std::vector<BoneIndex> spine, const std::vector<bool>& flesh,
           glm::vec2 heights);

  // The shortest way out for a point of that pose, or zero if it is outside.
  glm::vec3 way_out(const glm::vec3& point, const Pose& pose) const;

 private:
  static constexpr int kSlices = 20;
  static constexpr int kSpokes = 24;

  struct Slice {
    glm::vec2 centre{0};
    std::array<float, kSpokes> radii{};  // 0 where the mesh has a gap.
  };
  using Segment = std::array<glm::vec2, 2>;

  static Slice slice_of(std::span<const Segment> segments, float unit);
  glm::vec3 way_out_at_rest(const glm::vec3& point) const;

  std::vector<BoneIndex> spine_;
  std::vector<glm::vec3> pivots_;  // Of those bones.
  glm::vec2 heights_;
  std::array<Slice, kSlices> slices_{};
};

}  // namespace odori
