#include "player/render/passes/ground_shadow_pass.h"

#include <shaders.h>

namespace odori {

GroundShadowPass::GroundShadowPass() : program_({shaders::ground_shadow_vert, shaders::ground_shadow_frag}) {}

void GroundShadowPass::draw(const PassInput& input) {
  const DancerShadows& shadows = input.dancer_shadows;
  if (shadows.on_ground.empty()) return;
  const SoftShadows& soft = input.look().soft_shadows;
  const Program& program = program_.use();
  program.set("clip_from_world", input.clip_from_world);
  program.set("dancers_from_world", shadows.map_from_world);
  program.set("corners", glm::vec4(shadows.on_ground.lower.x, shadows.on_ground.lower.z,
                                   shadows.on_ground.upper.x, shadows.on_ground.upper.z));
  program.set("colour", soft.on ? glm::vec4(0.06f, 0.03f, 0.16f, soft.darkness / 3)
                                : glm::vec4(0.05f, 0.05f, 0.12f, 0.25f));
  program.set_texture("silhouettes", 0, shadows.silhouettes);
  glBindVertexArray(no_inputs_.id());
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  glDepthMask(GL_TRUE);
}

}  // namespace odori
