#pragma once

#include <map>

#include "player/render/passes/shadow_pass.h"

namespace odori {

// Draws the materials of imported models, each with its own outline.
class MToonPass {
 public:
  MToonPass();

  // In the order of the model's materials, which importing has sorted.
  void draw(const GpuActor& actor, const PassInput& input, const ShadowMap& shadow_map);

 private:
  // One bit for each map, and then for each of the shader's other features.
  const Program& program_with(uint32_t features);
  void bind_maps(const MToon& mtoon, const MaterialTextures& textures) const;

  std::map<uint32_t, Program> programs_;
  std::array<GlSampler, 18> samplers_;  // For each wrap along U and along V, smooth and pixelated.
};

}  // namespace odori
