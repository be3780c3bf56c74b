// What the PMD reader and writer must agree on.
#pragma once

#include <cstdint>
#include <string_view>

namespace odori::pmd {

inline constexpr size_t kNameBytes = 20;
inline constexpr size_t kCommentBytes = 256;
inline constexpr size_t kGroupNameBytes = 50;
inline constexpr size_t kToonNameBytes = 100;

inline constexpr uint16_t kNoIndex = 0xFFFF;
inline constexpr uint8_t kNoToon = 0xFF;

// A chain's "control weight" times this is its step limit.
inline constexpr float kRadiansPerControlWeight = 4;

// A material with this alpha casts no self shadow.
inline constexpr float kShadowlessAlpha = 0.98f;

enum class BoneType : uint8_t {
  kRotates,
  kMoves,
  kIkGoal,
  kUnused,
  kIkLink,
  kFollower,  // Takes on the rotation of bone `aux`.
  kIkEffector,
  kHidden,
  kTwist,       // Turns about the line to its tail.
  kCoRotation,  // Takes on `aux` percent of the rotation of bone `tail`.
};

// A bone's fields between its name and its position.
struct BoneLinks {
  uint16_t parent = kNoIndex;
  uint16_t tail = 0;  // 0 means none as well, except to kCoRotation.
  BoneType type = BoneType::kRotates;
  int16_t aux = 0;
};

// PMD has no angle limits. MMD hinges the bones with these names instead.
inline bool is_knee(std::string_view bone_name) { return bone_name == "左ひざ" || bone_name == "右ひざ"; }

}  // namespace odori::pmd
