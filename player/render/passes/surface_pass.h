#pragma once

#include <array>
#include <optional>

#include "formats/model/motion.h"
#include "player/render/gpu_actor.h"
#include "player/render/passes/shadow_map.h"

namespace odori {

// What every surface in a picture has in common.
struct SurfaceLighting {
  glm::mat4 view_from_world{1};
  glm::mat4 clip_from_world{1};
  glm::vec3 eye{0};
  Light light;            // With a direction of unit length.
  GLuint shadow_map = 0;  // 0 when self shadow is off.
  ShadowVolume shadow_volume;
};

// Draws materials with MMD's standard shading.
class SurfacePass {
 public:
  SurfacePass();

  // In file order, with every material blending and writing depth. Models are authored for that.
  void draw(const GpuActor& actor, const SurfaceLighting& lighting);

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
