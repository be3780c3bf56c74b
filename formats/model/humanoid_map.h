// Which of a model's bones are the parts of a human body, whatever they are called.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace odori {

// MMD's standard bones. standard_names.cpp has their names, in this order.
enum class HumanBone : uint8_t {
  kRoot,
  kCentre,
  kGroove,
  kLowerBody,
  kWaist,
  kSpine,
  kChest,
  kNeck,
  kHead,
  kBothEyes,
  // There is one of each of the rest on either side.
  kEye,
  kShoulder,
  kArm,
  kArmTwist,
  kElbow,
  kWristTwist,
  kWrist,
  kThigh,
  kKnee,
  kAnkle,
  kToe,
  kFootGoalParent,
  kFootGoal,
  kToeGoal,
  // Modern models hang the skin of a leg on these copies of its bones.
  kDeformThigh,
  kDeformKnee,
  kDeformAnkle,
  kDeformToe,
  // Each finger is counted from the hand.
  kThumb1,
  kThumb2,
  kThumb3,
  kIndex1,
  kIndex2,
  kIndex3,
  kMiddle1,
  kMiddle2,
  kMiddle3,
  kRing1,
  kRing2,
  kRing3,
  kLittle1,
  kLittle2,
  kLittle3,
};
inline constexpr size_t kHumanBoneCount = static_cast<size_t>(HumanBone::kLittle3) + 1;

enum class Side : uint8_t { kMiddle, kLeft, kRight };

constexpr bool has_sides(HumanBone bone) { return bone >= HumanBone::kEye; }

class HumanoidMap {
 public:
  HumanoidMap() { bones_.fill(-1); }

  // The bone's index in the model, or kNone. The side must be kMiddle exactly if the bone has no sides.
  int32_t bone(HumanBone part, Side side = Side::kMiddle) const { return bones_[slot_of(part, side)]; }
  void set(HumanBone part, Side side, int32_t index) { bones_[slot_of(part, side)] = index; }

  bool operator==(const HumanoidMap&) const = default;

 private:
  static size_t slot_of(HumanBone part, Side side) {
    assert(has_sides(part) == (side != Side::kMiddle));
    return 2 * static_cast<size_t>(part) + (side == Side::kRight ? 1 : 0);
  }

  std::array<int32_t, 2 * kHumanBoneCount> bones_{};
};

}  // namespace odori
