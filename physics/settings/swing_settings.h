// What swings on a model, and how: the contents of a .jiggle file, bound to one model's bones.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/model/model.h"

namespace odori {

// Stiffnesses and dampings act by their square, and collision by its fourth power, which spreads the useful
// values evenly along a slider.
struct SwingValues {
  float stiffness = 0.25f;       // The pull towards the animated shape.
  float damping = 0.3f;          // The drag of the air.
  float gravity = 1;             // Times MMD's.
  float radius = 0.1f;           // Units kept clear of colliders.
  float parent_follow = 0.1f;    // The share of the body's movement that is inherited rather than felt.
  float max_swing_degrees = 60;  // From where the parent would point the bone.
  float bend_stiffness = 0.3f;   // The pull into line with the parent.
  float flutter_damping = 0.4f;  // Calms quick turning, and hardly touches a slow swing.
  float joint_firmness = 0.55f;  // How firmly the limits of its rigid body's joint hold.
  float lift = 0;                // The share of an overlap at rest that colliders undo, as Bullet's would.
  float mesh_cover = 1;          // How far out along a wide mesh it collides, beyond its radius.
  float collision = 1;           // How firmly colliders push. At 0, in Bullet too, they do not.
  float wind = 1;                // How much of the wind it catches.
  float shape_hold = 0;          // The share of its sag under gravity that is taken out.
  float weave = 0.7f;            // How firmly the cloth between linked chains resists folding and shearing.

  bool operator==(const SwingValues&) const = default;
};

// One field of SwingValues, for whatever treats them all alike.
struct SwingKey {
  const char* name;  // In the file.
  float SwingValues::*value;
  float least;
  float most;
};

std::span<const SwingKey> swing_keys();

// Units of SwingValues. Each pair is the other's inverse; a rate is per second.
float spring_rate(float stiffness);  // Radians a second.
float stiffness_for_rate(float rate);
float drag_rate(float damping);
float damping_for_rate(float rate);
float flutter_rate(float flutter_damping);
float flutter_damping_for_rate(float rate);

// A skirt stays outside the legs. Hair has no weave or roll, and slips off arms. Otherwise a kind only
// chooses the values that a part starts with.
enum class PartKind : uint8_t { kHair, kSkirt, kRibbon, kTail };

enum class PartSolver : uint8_t { kAuto, kBullet, kVerlet, kNeither };

using PartIndex = int32_t;

struct Part {
  std::string name;
  PartKind kind = PartKind::kHair;
  PartSolver solver = PartSolver::kAuto;

  bool operator==(const Part&) const = default;
};

struct SwingBone {
  BoneIndex bone = kNone;
  PartIndex part = 0;
  SwingValues values;

  bool operator==(const SwingBone&) const = default;
};

inline constexpr float kMostSlack = 10;
inline constexpr float kMostTaper = 10;
inline constexpr float kFurthestCollider = 10'000;

// Holds the far ends of two swinging bones together, as the cloth between them would.
struct RingLink {
  BoneIndex a = kNone;
  BoneIndex b = kNone;
  float slack = 0;  // How far it may stretch, as a share of its length.

  bool operator==(const RingLink&) const = default;
};

struct ColliderBox {
  glm::vec3 half_size{1};
  glm::vec3 degrees{0};  // See rotation_from_yxz().

  bool operator==(const ColliderBox&) const = default;
};

// A sphere at `offset`, a capsule from there to `tip`, or a box around `offset`. Both are from the bone.
struct Collider {
  BoneIndex bone = kNone;
  glm::vec3 offset{0};
  std::optional<glm::vec3> tip;
  float radius = 0.5f;  // A box is rounded by this much.
  std::optional<ColliderBox> box;
  std::vector<BoneIndex> excludes;  // The swinging bones that pass through it, sorted.
  float taper = 1;                  // A capsule's radius at its tip, as a share of `radius`.
  bool holds_inside = false;        // A sphere or capsule then keeps bones in it.

  bool operator==(const Collider&) const = default;
};

inline float tip_radius(const Collider& collider) {
  return collider.radius * (collider.tip ? collider.taper : 1);
}
inline float thickest_radius(const Collider& collider) {
  return std::max(collider.radius, tip_radius(collider));
}

struct Wind {
  float strength = 0;      // Times MMD's gravity.
  float from_degrees = 0;  // 0 blows from the front, and 90 from the model's left.
  float gusts = 0.5f;      // 0 is steady; at 1 it falls to nothing between gusts.

  bool operator==(const Wind&) const = default;
};

inline constexpr int kMostSubsteps = 8;
inline constexpr int kMostIterations = 100;

// The defaults are MMD's. Joints and springs get stiffer with the substeps and with the iterations.
struct BulletSettings {
  float gravity = 1;  // Times MMD's.
  int substeps = 1;
  int iterations = 10;
  bool floor = true;
  float wind = 1;  // How much of the wind its bodies catch.

  bool operator==(const BulletSettings&) const = default;
};

// Every index is in range, no bone is listed twice, and no part is empty.
struct SwingSettings {
  std::vector<Part> parts;
  std::vector<SwingBone> bones;
  std::vector<RingLink> links;
  std::vector<Collider> colliders;
  bool floor = true;                      // For Verlet.
  std::vector<BoneIndex> floor_excludes;  // Sorted.
  Wind wind;
  BulletSettings bullet;

  bool operator==(const SwingSettings&) const = default;
};

// Null if the bone does not swing.
const SwingBone* find_swing_bone(const SwingSettings& swing_settings, BoneIndex bone);

// `along` runs from 0 at the root of a chain to 1 at its tip. `unit` is that of the model's Skin.
SwingValues preset_values(PartKind kind, float along, float unit);

}  // namespace odori
