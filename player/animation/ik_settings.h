// How a model's IK is set up and its bones are named, once the user has had their say.
#pragma once

#include <map>

#include "formats/model/model.h"
#include "formats/model/standard_names.h"

namespace odori {

// The first angle is the outermost: kXzy is Rx * Rz * Ry.
enum class AxisOrder : uint8_t { kAsMmd, kXyz, kXzy, kYxz, kYzx, kZxy, kZyx };

struct LinkSettings {
  BoneIndex bone = kNone;
  std::optional<AngleLimits> limits;
  AxisOrder order = AxisOrder::kAsMmd;
  // The limits' axes are tilted so that X lies along the bone. In an A-pose, an elbow's hinge is none of the
  // model's axes.
  bool along_bone = false;

  bool operator==(const LinkSettings&) const = default;
};

enum class ChainSwitch : uint8_t { kAsKeyed, kOn, kOff };

inline constexpr int32_t kMostIkIterations = 1000;
inline constexpr size_t kMostAddedLinks = 32;
inline constexpr float kMostSoftening = 0.2f;

// As IkChain.
struct ChainSettings {
  BoneIndex goal = kNone;  // A chain that the user added has none, and is idle until its effector is pinned.
  BoneIndex effector = kNone;
  int32_t iterations = 40;
  float step_radians = 2;
  std::vector<LinkSettings> links;
  ChainSwitch state = ChainSwitch::kAsKeyed;
  float blend = 1;  // 0 leaves the links to their keys.
  float softening =
      0.005f;  // The share of its reach over which the two-bone solver eases into a straight limb.

  bool is_added() const { return goal == kNone; }
  BoneIndex handle() const { return is_added() ? effector : goal; }  // The bone that it goes by.
  bool operator==(const ChainSettings&) const = default;
};

struct IkSettings {
  std::vector<ChainSettings> chains;  // The model's, in its order, then the added ones.
  NameMap names;

  bool operator==(const IkSettings&) const = default;
};

// A link that gets limits starts with 45 degrees each way.
void set_limited(bool is_limited, LinkSettings& link);
// Moves the ends that differ from `degrees`, and keeps the lower one from passing the upper.
void set_limit_degrees(int axis, glm::vec2 degrees, AngleLimits& limits);
inline glm::vec2 limit_degrees(int axis, const AngleLimits& limits) {
  return glm::vec2(limits.lower[axis], limits.upper[axis]) / kDegree;
}

// As the model's file has it.
IkSettings ik_settings_of(const Model& model);

// The chain that goes by this bone, else one that it is a link of, else one that it is the effector of. Or
// kNone.
int32_t chain_of_bone(const IkSettings& ik_settings, BoneIndex bone);

// Or kNone.
int32_t added_chain_to(const IkSettings& ik_settings, BoneIndex effector);

}  // namespace odori
