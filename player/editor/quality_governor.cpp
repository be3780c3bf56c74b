#include "player/editor/quality_governor.h"

#include <array>

namespace odori {
namespace {

// The first step gives up effects, and the later ones sharpness too.
constexpr std::array kScaleByStep{1.0f, 1.0f, 0.75f, 0.5f};

}  // namespace

void QualityGovernor::note(Seconds taken) {
  constexpr Seconds kTooSlow = 1.0 / 22;
  // Compiling a shader holds up a picture or two on any machine.
  constexpr int kTooManyInARow = 4;
  slow_pictures_ = taken > kTooSlow ? slow_pictures_ + 1 : 0;
  if (slow_pictures_ < kTooManyInARow || step_ + 1 == std::ssize(kScaleByStep)) return;
  ++step_;
  slow_pictures_ = 0;
}

Look QualityGovernor::lighten(Look look) const {
  if (step_ == 0) return look;
  look.occlusion.on = look.depth_of_field.on = false;
  look.glow.highlights = 0;
  return look;
}

float QualityGovernor::scale() const { return kScaleByStep[step_]; }

}  // namespace odori
