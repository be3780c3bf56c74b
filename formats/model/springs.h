// A VRM's spring bones, as its author set them.
#pragma once

#include <cstdint>
#include <vector>

#include "base/transform.h"

namespace odori {

// A spring's drag is for each step, and its look depends on the rate. This is the one that authors see.
inline constexpr float kSpringStepsASecond = 60;

// Half the size of the box that stands for a plane. Its top is the plane.
inline constexpr glm::vec3 kPlaneHalfSize{100, 10, 100};

struct Model;

struct SpringCollider {
  enum class Kind : uint8_t { kOutside, kInside, kPlane };

  int32_t bone = -1;
  Kind kind = Kind::kOutside;
  // The two ends of a capsule, which are the same for a sphere. A plane goes through the first, and faces the
  // second.
  glm::vec3 offset{0};
  glm::vec3 tip{0};
  float radius = 0;

  bool operator==(const SpringCollider&) const = default;
};

struct SpringBone {
  int32_t bone = -1;
  glm::vec3 tail{0};
  float stiffness = 1;    // This and the next are speeds, in lengths a second.
  float gravity = 0;      // Downwards.
  glm::vec3 sideways{0};  // The rest of its gravity, which is level, in MMD's axes.
  float drag = 0.5f;      // The share of its speed that it loses in a sixtieth of a second.
  float radius = 0;
  int32_t centre = -1;  // A bone whose movement causes no swing.
  int32_t collider_set = 0;

  bool operator==(const SpringBone&) const = default;
};

// Points are from their bones.
struct Springs {
  std::vector<SpringBone> bones;  // Each comes after those that it hangs from.
  std::vector<SpringCollider> colliders;
  std::vector<std::vector<int32_t>> collider_sets;  // Each is sorted, and no two are alike.

  bool operator==(const Springs&) const = default;
};

// By bone: the spring bones in the longest chain from it down, with itself.
std::vector<int> count_hanging(const Model& model, const Springs& springs);

}  // namespace odori
