#pragma once

#include <vector>

#include "player/analysis/mesh/triangle_tree.h"
#include "player/animation/pose.h"
#include "player/project/bound_model.h"

namespace odori {

// By bone: its part, or kNone if it is not measured as swinging. This goes by the model's rigid bodies, which
// no solver's settings can change; only on a model without any does it go by the settings. A simulated bone
// that the settings leave out is in an extra part, after their last.
std::vector<PartIndex> measured_parts(const BoundModel& bound_model);

// What a piece of hair or cloth hangs from. Pieces with the same hanger are often modelled through each
// other.
enum class Hanger : uint8_t { kHips, kChest, kHead, kLeftArm, kRightArm };
inline constexpr size_t kHangerCount = 5;

// A piece of the body. The head belongs to the trunk.
enum class BodyRegion : uint8_t { kTrunk, kLegs, kArms };
inline constexpr std::array<const char*, 3> kBodyRegionKeys{"trunk", "legs", "arms"};

// A model's opaque triangles, sorted into those that swing and those of the body. Morphs and the alpha of
// textures are ignored.
struct ClothMesh {
  // The bound model's rig must outlive it.
  explicit ClothMesh(const BoundModel& bound_model);

  // Where the pose puts each vertex, before the pose's scale.
  void skin(const Pose& pose, std::vector<glm::vec3>& points) const;

  const Model& model;
  float unit;  // 1, unless the model is far from a person's size.
  PartIndex part_count;
  std::vector<glm::vec3> rest;  // By vertex.
  std::vector<Triangle> triangles;
  std::vector<PartIndex> parts;     // By triangle. kNone for one that is not cloth.
  std::vector<BodyRegion> regions;  // By triangle.
  std::array<std::vector<TriangleIndex>, kHangerCount> cloth;
  std::vector<TriangleIndex> body;
  std::vector<TriangleIndex> seams;  // These swing too little to be cloth, and too much to be body.
};

}  // namespace odori
