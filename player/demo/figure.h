// The dancer's proportions and skeleton. She faces -Z, so her left is +X.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "formats/model/model.h"

namespace odori::demo {

struct Side {
  float sign;
  std::string_view prefix;

  // From a point or direction on her left.
  glm::vec3 operator()(const glm::vec3& left) const { return {sign * left.x, left.y, left.z}; }
  std::string operator()(std::string_view name) const { return std::string(prefix).append(name); }
};

inline constexpr Side kLeft{1, "左"};
inline constexpr Side kRight{-1, "右"};
inline constexpr std::array kSides{kLeft, kRight};

// The arm at rest, 35 degrees below the horizontal as motions assume. Lengths are from the shoulder joint.
inline constexpr glm::vec3 kShoulderJoint{1.28f, 14.72f, 0.1f};
inline constexpr glm::vec3 kAlongArm{0.819152f, -0.573576f, 0};
inline constexpr glm::vec3 kBackOfHand{0.573576f, 0.819152f, 0};
inline constexpr float kElbowLength = 2.5f;
inline constexpr float kWristLength = 4.7f;

// `place` is along the left arm, towards the back of the hand, and backwards.
inline glm::vec3 on_arm(const glm::vec3& place) {
  return kShoulderJoint + kAlongArm * place.x + kBackOfHand * place.y + kAxisZ * place.z;
}

// In the coordinates of on_arm().
struct Finger {
  std::string_view name;
  glm::vec3 root;
  glm::vec3 tip;
  float radius;
  int first_number;

  std::string bone_name(Side side, int joint) const;
  glm::vec3 joint_place(int joint) const {
    return glm::mix(root, tip, std::array{0.0f, 0.42f, 0.73f}[joint]);
  }
};

inline constexpr std::array<Finger, 5> kFingers{
    {{"親指", {4.9f, -0.04f, -0.14f}, {5.5f, -0.24f, -0.66f}, 0.115f, 0},
     {"人指", {5.42f, 0, -0.255f}, {6.12f, 0, -0.34f}, 0.092f, 1},
     {"中指", {5.46f, 0, -0.085f}, {6.22f, 0, -0.1f}, 0.094f, 1},
     {"薬指", {5.44f, 0, 0.085f}, {6.14f, 0, 0.13f}, 0.09f, 1},
     {"小指", {5.38f, 0, 0.245f}, {5.95f, 0, 0.35f}, 0.082f, 1}}};

inline constexpr glm::vec3 kHipJoint{0.8f, 10.4f, 0};
inline constexpr glm::vec3 kKneeJoint{0.8f, 5.9f, -0.15f};
inline constexpr glm::vec3 kAnkleJoint{0.8f, 1.15f, 0.15f};
inline constexpr glm::vec3 kToeTip{0.8f, 0, -1.45f};
inline constexpr float kWaistHeight = 12.1f;

// MMD's standard bones and the usual semi-standard ones, with leg and toe IK.
void add_skeleton(Model& model);

// Of a bone that is known to exist.
BoneIndex bone_named(const Model& model, std::string_view name);

BoneIndex add_child_bone(Model& model, std::string name, BoneIndex parent, const glm::vec3& position);

}  // namespace odori::demo
