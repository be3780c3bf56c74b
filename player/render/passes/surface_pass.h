#pragma once

#include <array>
#include <optional>

#include "formats/model/motion.h"
#include "player/render/gpu_actor.h"
#include "player/render/passes/shadow_pass.h"

namespace odori {

// Draws materials with MMD's standard shading.
class SurfacePass {
 public:
  SurfacePass();

  // In file order, with every material blending and writing depth. Models are authored for that.
  void draw(const GpuActor& actor, const PassInput& input, const ShadowMap& shadow_map);

 private:
  static constexpr std::array kFeatures{"TEXTURE",       "TOON",        "SPHERE",   "SUB_TEXTURE",
                                        "VERTEX_COLOUR", "SELF_SHADOW", "ACCESSORY"};
  using Features = std::array<bool, kFeatures.size()>;

  // A variant for each mix, compiled on first use: a software renderer pays for a branch that is not taken.
  const Program& program_with(const Features& features);

  std::array<std::optional<Program>, 1U << kFeatures.size()> programs_;
  GlSampler wrapping_;
  GlSampler clamping_;
};

}  // namespace odori
