#include "physics/settings/rings.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace odori {
namespace {

using ChainPair = std::pair<SegmentIndex, SegmentIndex>;

SegmentIndex chain_of(BoneIndex bone, const Chains& chains) {
  return bone == kNone || chains.segment_of[bone] == kNone ? kNone
                                                           : chains.segments[chains.segment_of[bone]].root;
}

// How much further apart the joint lets its bodies go along `direction`.
float play_along(const Joint& joint, const glm::vec3& direction) {
  const glm::vec3 local = glm::abs(glm::conjugate(rotation_from_yxz(joint.rotation)) * direction);
  float play = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const float range = joint.linear_upper[axis] - joint.linear_lower[axis];
    play += local[axis] * (range < 0 ? 100 : range / 2);
  }
  return play;
}

std::vector<SegmentIndex> roots_of(const Chains& chains, const SwingSettings& swing_settings,
                                   PartIndex part) {
  std::vector<SegmentIndex> roots;
  for (const SwingBone& bone : swing_settings.bones) {
    const SegmentIndex index = chains.segment_of[bone.bone];
    if (bone.part == part && chains.segments[index].is_root()) roots.push_back(index);
  }
  return roots;
}

// What the part's chains hang around.
glm::vec3 ring_centre(const Chains& chains, const SwingSettings& swing_settings, PartIndex part) {
  const std::vector<SegmentIndex> roots = roots_of(chains, swing_settings, part);
  glm::vec3 sum(0);
  for (const SegmentIndex root : roots) sum += chains.segments[root].head;
  return sum / static_cast<float>(std::max<size_t>(roots.size(), 1));
}

// Chains that have a triangle in common.
std::set<ChainPair> sewn_chains(const Model& model, const Chains& chains) {
  std::set<ChainPair> sewn;
  for (size_t first = 0; first + 2 < model.indices.size(); first += 3) {
    std::array<SegmentIndex, 3> corners{};
    for (size_t corner = 0; corner < 3; ++corner) {
      const Vertex& vertex = model.vertices[model.indices[first + corner]];
      corners[corner] = chain_of(heaviest_bone(vertex), chains);
    }
    for (size_t corner = 0; corner < 3; ++corner) {
      const ChainPair pair = std::minmax(corners[corner], corners[(corner + 1) % 3]);
      if (pair.first != kNone && pair.first != pair.second) sewn.insert(pair);
    }
  }
  return sewn;
}

// From each segment of the chain with fewer, to the nearest of the other.
void link_chains(const std::vector<Segment>& segments, ChainPair pair, std::vector<RingLink>& links) {
  std::array<std::vector<const Segment*>, 2> sides;
  for (const Segment& segment : segments) {
    if (segment.root == pair.first || segment.root == pair.second)
      sides[segment.root == pair.second].push_back(&segment);
  }
  if (sides[0].size() > sides[1].size()) std::swap(sides[0], sides[1]);
  for (const Segment* from : sides[0]) {
    const Segment* to = std::ranges::min(
        sides[1], {}, [&](const Segment* other) { return glm::distance(other->tail, from->tail); });
    links.push_back({from->bone, to->bone, kClothSlack});
  }
}

}  // namespace

std::vector<RingLink> links_from_joints(const Model& model, const Chains& chains) {
  std::vector<RingLink> links;
  std::set<std::pair<BoneIndex, BoneIndex>> linked;
  for (const Joint& joint : model.joints) {
    if (!has_both_bodies(joint)) continue;
    const BoneIndex a = model.bodies[joint.body_a].bone;
    const BoneIndex b = model.bodies[joint.body_b].bone;
    if (chain_of(a, chains) == kNone || chain_of(b, chains) == kNone ||
        chain_of(a, chains) == chain_of(b, chains))
      continue;
    const SegmentIndex first = chains.segment_of[a];
    const SegmentIndex second = chains.segment_of[b];
    const glm::vec3 span = chains.segments[second].tail - chains.segments[first].tail;
    const bool is_fork = chains.segments[first].parent == second || chains.segments[second].parent == first;
    if (is_fork || glm::length(span) < 1e-3f || !linked.insert(std::minmax(a, b)).second) continue;
    const float slack = play_along(joint, glm::normalize(span)) / glm::length(span);
    links.push_back({a, b, std::min(slack + kLeastSlack, kMostSlack)});
  }
  return links;
}

std::vector<glm::vec3> find_outsides(const Chains& chains, const SwingSettings& swing_settings) {
  std::vector<glm::vec3> outsides(chains.segments.size(), glm::vec3(0));
  for (PartIndex part = 0; part < count_of(swing_settings.parts); ++part) {
    if (swing_settings.parts[part].kind != PartKind::kSkirt) continue;
    const glm::vec3 centre = ring_centre(chains, swing_settings, part);
    for (const SwingBone& bone : swing_settings.bones) {
      const SegmentIndex index = chains.segment_of[bone.bone];
      const Segment& segment = chains.segments[index];
      const glm::vec3 rod = glm::normalize(segment.tail - segment.head);
      glm::vec3 away = (segment.tail - centre) * glm::vec3(1, 0, 1);
      away -= rod * glm::dot(away, rod);
      if (bone.part == part && glm::length(away) > 1e-3f) outsides[index] = glm::normalize(away);
    }
  }
  return outsides;
}

bool lacks_side_joints(const SwingSettings& swing_settings, PartIndex part,
                       std::span<const RingLink> jointed) {
  const auto is_in_part = [&](const RingLink& link) {
    return find_swing_bone(swing_settings, link.a)->part == part;
  };
  return std::ranges::any_of(swing_settings.links, is_in_part) && std::ranges::none_of(jointed, is_in_part);
}

void add_ring(const Model& model, const Chains& chains, PartIndex part, SwingSettings& swing_settings) {
  std::vector<SegmentIndex> roots = roots_of(chains, swing_settings, part);
  if (roots.size() < 3) return;
  const glm::vec3 centre = ring_centre(chains, swing_settings, part);
  const auto bearing = [&](SegmentIndex root) {
    const glm::vec3 outwards = chains.segments[root].tail - centre;
    return rounded::atan2(outwards.x, outwards.z);
  };
  std::ranges::stable_sort(roots, {}, bearing);

  std::set<ChainPair> linked;
  for (const RingLink& link : swing_settings.links)
    linked.insert(std::minmax({chain_of(link.a, chains), chain_of(link.b, chains)}));
  const std::set<ChainPair> sewn = sewn_chains(model, chains);
  const bool is_one_cloth = std::ranges::any_of(sewn, [&](const ChainPair& pair) {
    return std::ranges::count(roots, pair.first) + std::ranges::count(roots, pair.second) == 2;
  });
  for (size_t index = 0; index < roots.size(); ++index) {
    // The chains of a lining come between those of its skirt, so the next that is sewn on may be further
    // round.
    for (size_t step = 1; step < roots.size(); ++step) {
      const SegmentIndex next = roots[(index + step) % roots.size()];
      const ChainPair pair = std::minmax(roots[index], next);
      const float gap = std::fmod(bearing(next) - bearing(roots[index]) + 2 * kPi, 2 * kPi);
      if (gap > (is_one_cloth && step == 1 ? 2 * kPi : 100 * kDegree)) break;
      if (is_one_cloth && !sewn.contains(pair)) continue;
      if (linked.insert(pair).second) link_chains(chains.segments, pair, swing_settings.links);
      break;
    }
  }
}

}  // namespace odori
