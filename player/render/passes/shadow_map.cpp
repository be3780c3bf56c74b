#include "player/render/passes/shadow_map.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace odori {

ShadowVolume fit_shadow_volume(const Box& focus, const Box& casters, const glm::vec3& light_direction) {
  const glm::vec3 up = std::abs(light_direction.y) > 0.99f ? kAxisZ : kAxisY;
  const glm::mat4 light_from_world = glm::lookAtLH(glm::vec3(0), light_direction, up);

  const float needed = std::max(glm::length(focus.size()) / 2, 0.5f);
  const float radius = std::exp2(std::ceil(2 * std::log2(needed)) / 2);
  const float texel = 2 * radius / ShadowMap::kSide;
  const glm::vec3 centre =
      glm::round(glm::vec3(light_from_world * glm::vec4(focus.centre(), 1)) / texel) * texel;

  const float nearest_caster = glm::dot(casters.centre(), light_direction) - glm::length(casters.size()) / 2;
  const float near = std::min(centre.z - radius, nearest_caster);
  const float far = centre.z + radius;
  return {
      glm::orthoLH_NO(centre.x - radius, centre.x + radius, centre.y - radius, centre.y + radius, near, far) *
          light_from_world,
      far - near};
}

ShadowMap::ShadowMap() {
  glBindTexture(GL_TEXTURE_2D, depths_.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, kSide, kSide, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
               nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.id(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

void ShadowMap::begin() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, kSide, kSide);
  glClear(GL_DEPTH_BUFFER_BIT);
}

}  // namespace odori
