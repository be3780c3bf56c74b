#include "player/animation/skinning.h"

#include <algorithm>

namespace odori {
namespace {

using SlotTransforms = std::array<Transform, 4>;

SkinnedVertex skin_linear(const SkinnedVertex& rest, const glm::vec4& weights, const SlotTransforms& skins) {
  SkinnedVertex sum;
  for (int slot = 0; slot < 4; ++slot) {
    sum.position += weights[slot] * (skins[slot] * rest.position);
    sum.normal += weights[slot] * (skins[slot].rotation * rest.normal);
  }
  return sum;
}

SkinnedVertex skin_spherical(const SkinnedVertex& rest, const Vertex& vertex, const SlotTransforms& skins) {
  const auto [first, second] = sdef_anchors(vertex);
  const glm::quat rotation = slerp(skins[0].rotation, skins[1].rotation, vertex.weights[1]);
  const glm::vec3 pivot = vertex.weights[0] * (skins[0] * first) + vertex.weights[1] * (skins[1] * second);
  return {rotation * (rest.position - vertex.sdef.centre) + pivot, rotation * rest.normal};
}

// Kavan, Collins, Žára and O'Sullivan, "Skinning with dual quaternions", 2007.
SkinnedVertex skin_dual_quaternion(const SkinnedVertex& rest, const glm::vec4& weights,
                                   const SlotTransforms& skins) {
  glm::quat real(0, 0, 0, 0);
  glm::quat dual(0, 0, 0, 0);
  for (int slot = 0; slot < 4; ++slot) {
    const Transform& skin = skins[slot];
    const float weight = glm::dot(skin.rotation, skins[0].rotation) < 0 ? -weights[slot] : weights[slot];
    real += skin.rotation * weight;
    dual += glm::quat(0, skin.translation) * skin.rotation * (weight / 2);
  }
  const float length = glm::length(real);
  real /= length;
  const glm::quat half_translation = dual / length * glm::conjugate(real);
  return {real * rest.position + 2.0f * glm::vec3(half_translation.x, half_translation.y, half_translation.z),
          real * rest.normal};
}

}  // namespace

std::array<glm::vec3, 2> sdef_anchors(const Vertex& vertex) {
  const SdefPoints& sdef = vertex.sdef;
  const glm::vec3 mean = vertex.weights[0] * sdef.r0 + vertex.weights[1] * sdef.r1;
  return {sdef.centre + (sdef.r0 - mean) / 2.0f, sdef.centre + (sdef.r1 - mean) / 2.0f};
}

SkinnedVertex skin_vertex(const Vertex& vertex, const glm::vec3& morph_offset,
                          std::span<const Transform> skins) {
  SlotTransforms slots;
  for (int slot = 0; slot < 4; ++slot) slots[slot] = skins[std::max(vertex.bones[slot], 0)];
  SkinnedVertex skinned{vertex.position + morph_offset, vertex.normal};
  switch (vertex.skinning) {
    case Skinning::kSdef: skinned = skin_spherical(skinned, vertex, slots); break;
    case Skinning::kQdef: skinned = skin_dual_quaternion(skinned, vertex.weights, slots); break;
    default: skinned = skin_linear(skinned, vertex.weights, slots);
  }
  skinned.normal /= std::max(glm::length(skinned.normal), 1e-12f);
  return skinned;
}

}  // namespace odori
