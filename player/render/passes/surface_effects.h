#pragma once

#include "player/render/passes/pass_input.h"

namespace odori {

// One material of one actor, in one layer.
struct Surface {
  const GpuActor& actor;
  const DrawnMaterial& drawn;
  Layer layer;
};

// These two are for a program that includes shaders/surface_effects.glsl. Its textures take the units from
// kFirstEffectUnit up.
inline constexpr int kFirstEffectUnit = MToon::kMapCount;
void add_effect_defines(const Surface& surface, const PassInput& input, Defines& defines);
void set_effects(const Program& program, const Surface& surface, const PassInput& input);

// For a program that includes shaders/outline_tint.glsl.
void set_outline_tint(const Program& program, const Look& look);

}  // namespace odori
