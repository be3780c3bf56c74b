#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "formats/model/mtoon.h"

namespace odori {

// Expressions of the first three kinds can be held back by others.
enum class ExpressionKind : uint8_t { kMouth, kBlink, kGaze, kOther };

enum class Override : uint8_t { kNoOverride, kBlend, kBlock };

struct MToonShift {
  int32_t material = -1;
  MToon::Factor factor = MToon::kBase;
  glm::vec4 change{0};

  bool operator==(const MToonShift&) const = default;
};

// The rules of a VRM expression, which is otherwise a group morph.
struct Expression {
  int32_t morph = -1;
  ExpressionKind kind = ExpressionKind::kOther;
  bool is_binary = false;
  std::array<Override, 3> overrides{};  // By the kind that it holds back.
  // Left, then right. Several expressions together close an eye only once.
  std::array<bool, 2> closes_eyes{};
  std::vector<MToonShift> shifts;

  bool operator==(const Expression&) const = default;
};

// How far eyes follow a gaze.
struct GazeRange {
  float most_gaze = 90 * kDegree;
  float output = 0;  // At that gaze: an angle of the eye, or the weight of a morph.

  float follow(float radians) const {
    return output * glm::clamp(radians / glm::max(most_gaze, 1e-4f), 0.0f, 1.0f);
  }

  bool operator==(const GazeRange&) const = default;
};

struct Gaze {
  bool uses_morphs = false;  // Otherwise it turns the eyes' bones.
  GazeRange inner;
  GazeRange outer;
  GazeRange up;
  GazeRange down;
  std::array<int32_t, 4> morphs{-1, -1, -1, -1};  // Left, right, up and down.

  bool operator==(const Gaze&) const = default;
};

// MMD's eyes turn about this far for a look straight to the side.
inline constexpr float kWidestEyeTurn = 20 * kDegree;

}  // namespace odori
