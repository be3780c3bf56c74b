// Which of a model's bones are the parts of a human body, whatever they are called.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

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
  kUpperChest,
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

// Calls `visit(bone, side)` for every bone of the body: first those in the middle, then the left, then the
// right.
template <typename Visit>
void for_each_human_bone(Visit visit) {
  for (const Side side : {Side::kMiddle, Side::kLeft, Side::kRight}) {
    for (size_t index = 0; index < kHumanBoneCount; ++index) {
      const auto bone = static_cast<HumanBone>(index);
      if (has_sides(bone) == (side != Side::kMiddle)) visit(bone, side);
    }
  }
}

struct BodyPart {
  HumanBone bone = HumanBone::kRoot;
  Side side = Side::kMiddle;  // It must be kMiddle exactly if the bone has no sides.

  bool operator==(const BodyPart&) const = default;
};

template <typename Value>
class ByBodyPart {
 public:
  explicit ByBodyPart(const Value& each = {}) { values_.fill(each); }

  Value& operator[](BodyPart part) { return values_[slot_of(part)]; }
  const Value& operator[](BodyPart part) const { return values_[slot_of(part)]; }

  bool operator==(const ByBodyPart&) const = default;

 private:
  static size_t slot_of(BodyPart part) {
    assert(has_sides(part.bone) == (part.side != Side::kMiddle));
    return 2 * static_cast<size_t>(part.bone) + (part.side == Side::kRight ? 1 : 0);
  }

  std::array<Value, 2 * kHumanBoneCount> values_{};
};

// Each part's index among the model's bones, or kNone.
class HumanoidMap : public ByBodyPart<int32_t> {
 public:
  HumanoidMap() : ByBodyPart(-1) {}

  int32_t bone(HumanBone part, Side side = Side::kMiddle) const { return (*this)[{part, side}]; }
  void set(HumanBone part, Side side, int32_t index) { (*this)[{part, side}] = index; }
};

}  // namespace odori
