#pragma once

#include "player/render/look_textures.h"
#include "player/render/passes/pass_input.h"

namespace odori {

// Whether the studio or the user's picture takes the place of the background colour. A transparent background
// has neither.
bool has_own_backdrop(const RenderSettings& settings);

// Lays the background under a scene that was drawn over nothing. Done after the samples are averaged, it is
// several times quicker than drawing it first.
class BackdropPass {
 public:
  BackdropPass();

  // If not, the target can simply be cleared to the background colour.
  static bool is_needed(const PassInput& input);

  void draw(const PassInput& input, const LookTextures& textures, const RenderTarget& target);

 private:
  GLuint draw_studio(const PassInput& input);

  ScreenPass studio_;
  ScratchTarget drawn_studio_;
  ScreenPass pass_;
  GlSampler flat_;
  GlSampler panorama_;
};

inline glm::vec4 premultiplied(const glm::vec4& colour) { return {glm::vec3(colour) * colour.a, colour.a}; }
// The mirror has a height of its own, for stages whose floor is not at 0.
inline float floor_height(const PassInput& input) {
  return input.look().mirror.on ? input.look().mirror.height : 0;
}

}  // namespace odori
