#include "physics/caught_skirts.h"

#include <algorithm>

#include "physics/settings/from_bodies.h"

namespace odori {

namespace {

// Whether the line from `from` to `to` goes through the triangle.
bool goes_through(const glm::vec3& from, const glm::vec3& to, const glm::vec3& a, const glm::vec3& b,
                  const glm::vec3& c) {
  const glm::vec3 normal = glm::cross(b - a, c - a);
  if (glm::dot(from - a, normal) * glm::dot(to - a, normal) >= 0) return false;
  const auto winding = [&](const glm::vec3& one, const glm::vec3& other) {
    return glm::dot(glm::cross(one - from, other - from), to - from) > 0;
  };
  return winding(a, b) == winding(b, c) && winding(b, c) == winding(c, a);
}

std::vector<std::array<BoneIndex, 2>> thighs_and_shins(const Model& model) {
  std::vector<std::array<BoneIndex, 2>> limbs;
  for (const Side side : {Side::kLeft, Side::kRight}) {
    const BoneIndex knee = model.humanoid.bone(HumanBone::kKnee, side);
    for (const HumanBone end : {HumanBone::kThigh, HumanBone::kAnkle}) {
      if (const BoneIndex bone = model.humanoid.bone(end, side); bone != kNone && knee != kNone)
        limbs.push_back({bone, knee});
    }
  }
  return limbs;
}

}  // namespace

CaughtSkirts::CaughtSkirts(const Model& model, const Chains& chains, const SwingSettings& swing_settings)
    : model_(model),
      chains_(chains),
      triangles_(chains.segments.size()),
      risks_(swing_settings.parts.size()) {
  for (size_t first = 0; first + 2 < model.indices.size() && !model.bones.empty(); first += 3) {
    const SegmentIndex owner = chains.segment_of[heaviest_bone(model.vertices[model.indices[first]])];
    if (owner != kNone) triangles_[owner].push_back(first);
  }
  std::vector<Transform> rest;
  rest.reserve(model.bones.size());
  for (const Bone& bone : model.bones) rest.push_back({.translation = bone.position});
  const std::vector<Collider> colliders = colliders_like_bodies(model, chains);
  for (const RingLink& link : swing_settings.links) {
    const SwingBone& bone = *find_swing_bone(swing_settings, link.a);
    const auto keeps_it_out = [&](const Collider& collider) {
      return is_under_skirt(model, chains.segments[chains.segment_of[link.a]], collider.bone) &&
             !std::ranges::binary_search(collider.excludes, link.a);
    };
    if (swing_settings.parts[bone.part].kind != PartKind::kSkirt || bone.values.collision == 0 ||
        std::ranges::none_of(colliders, keeps_it_out))
      continue;
    for (const auto& limb : thighs_and_shins(model)) {
      const Risk risk{{chains.segment_of[link.a], chains.segment_of[link.b]}, limb};
      if (!crosses_mesh(risk, rest)) risks_[bone.part].push_back(risk);
    }
  }
}

bool CaughtSkirts::crosses_rods(const Risk& risk, std::span<const Transform> model_from_bone) const {
  const auto ends_of = [&](SegmentIndex index) {
    const Segment& segment = chains_.segments[index];
    return std::pair(model_from_bone[segment.bone].translation,
                     model_from_bone[segment.bone] * (segment.tail - segment.head));
  };
  const auto [head, tail] = ends_of(risk.rods[0]);
  const auto [other_head, other_tail] = ends_of(risk.rods[1]);
  const glm::vec3& from = model_from_bone[risk.limb[0]].translation;
  const glm::vec3& to = model_from_bone[risk.limb[1]].translation;
  return goes_through(from, to, head, tail, other_tail) ||
         goes_through(from, to, head, other_tail, other_head);
}

bool CaughtSkirts::crosses_mesh(const Risk& risk, std::span<const Transform> model_from_bone) const {
  const auto skinned = [&](size_t index) {
    const Vertex& vertex = model_.vertices[model_.indices[index]];
    glm::vec3 place(0);
    for (int slot = 0; slot < 4; ++slot) {
      const BoneIndex bone = vertex.bones[slot];
      if (vertex.weights[slot] > 0)
        place +=
            vertex.weights[slot] * (model_from_bone[bone] * (vertex.position - model_.bones[bone].position));
    }
    return place;
  };
  const auto is_crossed = [&](size_t first) {
    return goes_through(model_from_bone[risk.limb[0]].translation, model_from_bone[risk.limb[1]].translation,
                        skinned(first), skinned(first + 1), skinned(first + 2));
  };
  return std::ranges::any_of(
      risk.rods, [&](SegmentIndex rod) { return std::ranges::any_of(triangles_[rod], is_crossed); });
}

// The rods are quick to test, but where there are few, the cloth bulges far beyond them.
bool CaughtSkirts::is_pierced(PartIndex part, std::span<const Transform> model_from_bone) const {
  return std::ranges::any_of(risks_[part], [&](const Risk& risk) {
    return crosses_rods(risk, model_from_bone) && crosses_mesh(risk, model_from_bone);
  });
}

}  // namespace odori
