// A character or stage, whatever kind of file it came from.
//
// A Model that a reader returns has been through repair_model(): every index is in range or kNone, every
// number is finite, skin weights sum to 1, and no bone depends on itself.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/transform.h"
#include "formats/model/expressions.h"
#include "formats/model/humanoid_map.h"
#include "formats/model/mtoon.h"
#include "formats/model/node_constraint.h"
#include "formats/model/springs.h"

namespace odori {

using VertexIndex = uint32_t;
using TextureIndex = int32_t;
using MaterialIndex = int32_t;
using BoneIndex = int32_t;
using MorphIndex = int32_t;
using BodyIndex = int32_t;

inline constexpr int32_t kNone = -1;
inline constexpr int kSharedToonCount = 10;
inline constexpr int kMaxExtraUvs = 4;

// Enumerators carry the values that PMX stores.
enum class Skinning : uint8_t { kBdef1, kBdef2, kBdef4, kSdef, kQdef };

// How many of a vertex's four bone slots the kind uses.
constexpr int bone_slots(Skinning skinning) {
  if (skinning == Skinning::kBdef1) return 1;
  return skinning == Skinning::kBdef2 || skinning == Skinning::kSdef ? 2 : 4;
}

// Where an SDEF vertex pivots, and a reference point on each of its two bones.
struct SdefPoints {
  glm::vec3 centre{0};
  glm::vec3 r0{0};
  glm::vec3 r1{0};

  bool operator==(const SdefPoints&) const = default;
};

struct Vertex {
  glm::vec3 position{0};
  glm::vec3 normal{0, 1, 0};
  glm::vec2 uv{0};  // (0, 0) is the image's top left.
  Skinning skinning = Skinning::kBdef1;
  std::array<BoneIndex, 4> bones{0, kNone, kNone, kNone};  // kNone only where the weight is 0.
  glm::vec4 weights{1, 0, 0, 0};
  SdefPoints sdef;
  float edge_scale = 1;

  bool operator==(const Vertex&) const = default;
};

// The one with the most weight on it; of equals, the first.
inline BoneIndex heaviest_bone(const Vertex& vertex) {
  int heaviest = 0;
  for (int slot = 1; slot < 4; ++slot) {
    if (vertex.weights[slot] > vertex.weights[heaviest]) heaviest = slot;
  }
  return vertex.bones[heaviest];
}

// The values of a material that a morph can change, laid out as a PMX material morph stores them.
struct Shading {
  glm::vec4 diffuse{1};
  glm::vec3 specular{0};
  float specular_power = 5;
  glm::vec3 ambient{0.5f};
  glm::vec4 edge_colour{0, 0, 0, 1};
  float edge_size = 1;

  bool operator==(const Shading&) const = default;
};

enum class SphereMode : uint8_t { kOff, kMultiply, kAdd, kSubTexture };
enum class Primitive : uint8_t { kTriangles, kLines, kPoints };

// MMD lights an accessory as Direct3D does, and a model with a toon texture.
enum class ShadingModel : uint8_t { kToon, kAccessory, kMToon };

struct Material {
  std::string name;
  std::string english_name;
  ShadingModel shading_model = ShadingModel::kToon;
  Shading shading;
  bool two_sided = false;
  bool casts_ground_shadow = true;
  bool casts_self_shadow = true;
  bool receives_self_shadow = true;
  bool has_edge = false;
  bool uses_vertex_colour = false;  // From extra UV 1.
  Primitive primitive = Primitive::kTriangles;
  TextureIndex texture = kNone;
  TextureIndex sphere = kNone;
  SphereMode sphere_mode = SphereMode::kOff;
  TextureIndex toon = kNone;
  int shared_toon = kNone;  // 0..9 for toon01..toon10, in place of `toon`.
  MToon mtoon;              // For that shading model, which uses none of the textures above.
  std::string memo;
  uint32_t index_count = 0;  // Materials consume Model::indices in order.

  bool operator==(const Material&) const = default;
};

// 付与: a bone takes on a share of another bone's movement.
struct Append {
  BoneIndex source = kNone;
  float ratio = 1;
  bool rotation = true;
  bool translation = false;
  bool from_model_space = false;  // PMX's "local" flag: the source's ancestors count too.

  bool operator==(const Append&) const = default;
};

// An editing aid only.
struct LocalAxes {
  glm::vec3 x = kAxisX;
  glm::vec3 z = kAxisZ;

  bool operator==(const LocalAxes&) const = default;
};

struct Bone {
  std::string name;
  std::string english_name;
  glm::vec3 position{0};  // At rest, in model space. Bones have no rest rotation.
  BoneIndex parent = kNone;
  int32_t layer = 0;
  bool after_physics = false;
  bool rotatable = true;
  bool movable = false;
  bool visible = true;
  bool operable = true;
  BoneIndex tail_bone = kNone;  // Where the bone is drawn to; else it is drawn to `tail_offset`.
  glm::vec3 tail_offset{0};
  std::optional<Append> append;
  std::optional<glm::vec3> fixed_axis;  // Unit length.
  std::optional<LocalAxes> local_axes;
  std::optional<int32_t> external_parent_key;

  bool operator==(const Bone&) const = default;
};

// Euler angles in radians, in the axes of the link's parent.
struct AngleLimits {
  glm::vec3 lower{0};
  glm::vec3 upper{0};

  bool operator==(const AngleLimits&) const = default;
};

// What PMD's rule for bones named as knees means in PMX terms.
inline constexpr AngleLimits kKneeLimits{{-kPi, 0, 0}, {-0.5f * kDegree, 0, 0}};

// The most that PMD can count. Solvers keep a value for each link on the stack.
inline constexpr size_t kMaxIkLinks = 255;

struct IkLink {
  BoneIndex bone = kNone;
  std::optional<AngleLimits> limits;

  bool operator==(const IkLink&) const = default;
};

struct IkChain {
  BoneIndex goal = kNone;      // The bone that motions move.
  BoneIndex effector = kNone;  // The bone that should arrive there.
  int32_t iterations = 40;
  float step_radians = 2;     // Link k may turn (k + 1) times this in one step.
  std::vector<IkLink> links;  // From the effector's parent towards the root.

  bool operator==(const IkChain&) const = default;
};

struct MorphShare {
  MorphIndex morph = kNone;
  float weight = 1;

  bool operator==(const MorphShare&) const = default;
};

struct VertexShift {
  VertexIndex vertex = 0;
  glm::vec3 offset{0};

  bool operator==(const VertexShift&) const = default;
};

struct BoneShift {
  BoneIndex bone = kNone;
  Transform offset;

  bool operator==(const BoneShift&) const = default;
};

struct UvShift {
  VertexIndex vertex = 0;
  glm::vec4 offset{0};

  bool operator==(const UvShift&) const = default;
};

struct MaterialShift {
  MaterialIndex material = kNone;  // kNone means all of them.
  bool adds = false;               // Else it multiplies.
  Shading shading;
  glm::vec4 texture_tint{1};
  glm::vec4 sphere_tint{1};
  glm::vec4 toon_tint{1};

  bool operator==(const MaterialShift&) const = default;
};

// With both vectors zero, it stops the body.
struct Impulse {
  BodyIndex body = kNone;
  bool in_body_axes = false;
  glm::vec3 linear{0};
  glm::vec3 angular{0};

  bool operator==(const Impulse&) const = default;
};

// Drives other morphs, none of them a group.
struct GroupMorph {
  std::vector<MorphShare> entries;
  bool operator==(const GroupMorph&) const = default;
};
struct VertexMorph {
  std::vector<VertexShift> entries;
  bool operator==(const VertexMorph&) const = default;
};
struct BoneMorph {
  std::vector<BoneShift> entries;
  bool operator==(const BoneMorph&) const = default;
};
struct UvMorph {
  int channel = 0;  // 0 is the main UV; 1..4 are the extra ones.
  std::vector<UvShift> entries;
  bool operator==(const UvMorph&) const = default;
};
struct MaterialMorph {
  std::vector<MaterialShift> entries;
  bool operator==(const MaterialMorph&) const = default;
};
// Its weight picks one entry, which sets another morph's weight.
struct FlipMorph {
  std::vector<MorphShare> entries;
  bool operator==(const FlipMorph&) const = default;
};
struct ImpulseMorph {
  std::vector<Impulse> entries;
  bool operator==(const ImpulseMorph&) const = default;
};

using MorphEffect =
    std::variant<VertexMorph, GroupMorph, BoneMorph, UvMorph, MaterialMorph, FlipMorph, ImpulseMorph>;

enum class MorphPanel : uint8_t { kHidden, kBrow, kEye, kMouth, kOther };

struct Morph {
  std::string name;
  std::string english_name;
  MorphPanel panel = MorphPanel::kOther;
  MorphEffect effect;

  bool operator==(const Morph&) const = default;
};

// A heading in MMD's list of tracks.
struct DisplayGroup {
  struct Member {
    bool is_morph = false;
    int32_t index = kNone;

    bool operator==(const Member&) const = default;
  };

  std::string name;
  std::string english_name;
  bool special = false;  // The root and the expressions, which editors do not let one delete.
  std::vector<Member> members;

  bool operator==(const DisplayGroup&) const = default;
};

enum class ShapeKind : uint8_t { kSphere, kBox, kCapsule };

enum class BodyMode : uint8_t {
  kFollowsBone,
  kDrivesBone,
  kTurnsBone,  // Simulated, but its bone stays at its place on the parent.
};

// The floor is in the last group, so that a body's mask can leave it out.
inline constexpr int kFloorGroup = 15;

struct RigidBody {
  std::string name;
  std::string english_name;
  BoneIndex bone = kNone;
  uint8_t group = 0;       // 0..15.
  uint16_t mask = 0xFFFF;  // Bit g is set if it collides with group g.
  ShapeKind shape = ShapeKind::kSphere;
  glm::vec3 size{1};      // Sphere: x is the radius. Box: half extents. Capsule: radius, length along Y.
  glm::vec3 position{0};  // At rest, in model space.
  glm::vec3 rotation{0};  // See rotation_from_yxz().
  float mass = 1;
  float linear_damping = 0.5f;  // The share of velocity lost in a second.
  float angular_damping = 0.5f;
  float restitution = 0;
  float friction = 0.5f;
  BodyMode mode = BodyMode::kFollowsBone;

  bool operator==(const RigidBody&) const = default;
};

// Each must have the other's group in its mask.
inline bool collide(const RigidBody& a, const RigidBody& b) {
  return a.mask >> b.group & b.mask >> a.group & 1;
}

enum class JointKind : uint8_t { kSpring6Dof, k6Dof, kPointToPoint, kConeTwist, kSlider, kHinge };

// The vectors are named for a 6-DOF joint. The other kinds pack their parameters into the same fields.
struct Joint {
  std::string name;
  std::string english_name;
  JointKind kind = JointKind::kSpring6Dof;
  BodyIndex body_a = kNone;  // A joint that lacks a body, or has the same one twice, does nothing.
  BodyIndex body_b = kNone;
  glm::vec3 position{0};
  glm::vec3 rotation{0};
  glm::vec3 linear_lower{0};  // An axis whose lower limit is above its upper one is free.
  glm::vec3 linear_upper{0};
  glm::vec3 angular_lower{0};
  glm::vec3 angular_upper{0};
  glm::vec3 linear_spring{0};
  glm::vec3 angular_spring{0};

  bool operator==(const Joint&) const = default;
};

inline bool has_both_bodies(const Joint& joint) { return joint.body_a != kNone && joint.body_b != kNone; }

// Kept so that it can be written back; never simulated.
struct SoftBody {
  struct Anchor {
    BodyIndex body = kNone;
    VertexIndex vertex = 0;
    bool near = false;

    bool operator==(const Anchor&) const = default;
  };

  std::string name;
  std::string english_name;
  uint8_t shape = 0;
  MaterialIndex material = kNone;
  std::array<uint8_t, 124> parameters{};  // From the group to the stiffnesses, as stored.
  std::vector<Anchor> anchors;
  std::vector<VertexIndex> pins;

  bool operator==(const SoftBody&) const = default;
};

struct Model {
  std::string name;
  std::string english_name;
  std::string comment;
  std::string english_comment;
  std::vector<Vertex> vertices;
  std::vector<std::vector<glm::vec4>> extra_uvs;  // Up to four channels, each with a value a vertex.
  std::vector<VertexIndex> indices;               // Triangles, clockwise from the front.
  std::vector<std::string> textures;              // Relative to the model, as its author typed them.
  std::vector<Material> materials;
  std::vector<Bone> bones;
  std::vector<IkChain> ik_chains;
  std::vector<Morph> morphs;
  std::vector<DisplayGroup> display_groups;
  std::vector<RigidBody> bodies;
  std::vector<Joint> joints;
  std::vector<SoftBody> soft_bodies;

  HumanoidMap humanoid;  // From the bones' names, or from an imported model's bone map.

  // Only imported models have the rest.
  std::vector<Expression> expressions;
  std::optional<Gaze> gaze;
  std::optional<Springs> springs;
  std::vector<NodeConstraint> constraints;  // Each comes after those that it follows.
  // By bone, for a VRM: the turn in model space from its rest to the T-pose that its author made.
  std::vector<glm::quat> t_pose;

  bool operator==(const Model&) const = default;
};

// Whether `upper` is an ancestor of `bone`. Either may be kNone.
inline bool is_above(const Model& model, BoneIndex upper, BoneIndex bone) {
  while (bone != kNone && upper != kNone) {
    bone = model.bones[bone].parent;
    if (bone == upper) return true;
  }
  return false;
}

// Of a RigidBody or a Joint, in model space.
template <typename Part>
Transform rest_transform(const Part& part) {
  return {rotation_from_yxz(part.rotation), part.position};
}

// The index of the first bone, morph or other item with this name, or kNone.
template <typename Item>
int32_t index_of(const std::vector<Item>& items, std::string_view name) {
  for (size_t index = 0; index < items.size(); ++index) {
    if (items[index].name == name) return static_cast<int32_t>(index);
  }
  return kNone;
}

// What item `index` of `before` has become in another version of the model. Either may be kNone.
template <typename Item>
int32_t namesake_of(int32_t index, const std::vector<Item>& before, const std::vector<Item>& items) {
  return index == kNone ? kNone : index_of(items, before[index].name);
}

// Moves each value to its item's namesake, and drops those whose item has none.
template <typename Value, typename Item>
void renumber(std::map<int32_t, Value>& values, const std::vector<Item>& before,
              const std::vector<Item>& items) {
  std::map<int32_t, Value> renumbered;
  for (const auto& [index, value] : values) renumbered.emplace(namesake_of(index, before, items), value);
  renumbered.erase(kNone);
  values = std::move(renumbered);
}

template <typename Item>
int32_t count_of(const std::vector<Item>& items) {
  return static_cast<int32_t>(items.size());
}

template <typename Item>
bool is_index_into(const std::vector<Item>& items, int64_t index) {
  return index >= 0 && index < std::ssize(items);
}

}  // namespace odori
