#include "player/animation/keys.h"

#include <cassert>

namespace odori {
namespace {

float bezier(float s, float first, float second) {
  const float rest = 1 - s;
  return 3 * rest * rest * s * first + 3 * rest * s * s * second + s * s * s;
}

}  // namespace

// Twelve halvings, as MMD does. An exact root would put a camera up to 0.026 unit from where MMD has it.
float ease(const Curve& curve, float t) {
  assert(t >= 0 && t <= 1);
  if (curve.x1 == curve.y1 && curve.x2 == curve.y2) return t;
  const auto unit = [](uint8_t coordinate) { return static_cast<float>(coordinate) / 127; };
  const float x1 = unit(curve.x1);
  const float x2 = unit(curve.x2);
  float s = 0.5f;
  float correction = 0.25f;
  for (int round = 0; round < 12; ++round) {
    const float x = bezier(s, x1, x2);
    if (x == t) break;
    s += std::copysign(correction, t - x);
    correction /= 2;
  }
  return bezier(s, unit(curve.y1), unit(curve.y2));
}

}  // namespace odori
