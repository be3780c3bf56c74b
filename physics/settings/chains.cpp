#include "physics/settings/chains.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "base/disjoint_sets.h"
#include "physics/settings/holders.h"

namespace odori {
namespace {

// Anything shorter has no direction to speak of.
float shortest_rod(const Skin& skin) { return 0.08f * skin.unit; }

std::vector<BoneIndex> holders_first(const Skin& skin, std::span<const BoneIndex> holders) {
  std::vector<BoneIndex> order;
  std::vector<bool> is_listed(holders.size());
  for (BoneIndex bone : skin.parents_first) {
    const auto start = std::ssize(order);
    for (; bone != kNone && !is_listed[bone]; bone = holders[bone]) {
      is_listed[bone] = true;
      order.push_back(bone);
    }
    std::reverse(order.begin() + start, order.end());
  }
  return order;
}

Chains find_parents(const Model& model, const Skin& skin, std::span<const BoneIndex> bones) {
  std::vector<bool> swings(model.bones.size());
  for (const BoneIndex bone : bones) swings[bone] = true;
  const std::vector<BodyIndex> drivers = find_drivers(model);
  const std::vector<BoneIndex> holders = find_holders(model, skin, swings);
  Chains chains{.segment_of = std::vector<SegmentIndex>(model.bones.size(), kNone)};
  std::vector<SegmentIndex> nearest = chains.segment_of;
  for (const BoneIndex index : holders_first(skin, holders)) {
    const BoneIndex holder = holders[index];
    const SegmentIndex parent = nearest[index] = holder == kNone ? kNone : nearest[holder];
    if (!swings[index]) continue;
    chains.segment_of[index] = nearest[index] = count_of(chains.segments);
    chains.segments.push_back({.bone = index,
                               .holder = holder,
                               .anchor = parent == kNone ? holder : chains.segments[parent].anchor,
                               .parent = parent,
                               .head = model.bones[index].position,
                               .body = drivers[index]});
  }
  return chains;
}

// At a fork, the chain goes on along the longest branch.
void link_segments(const Skin& skin, std::vector<Segment>& segments) {
  std::vector<int> below(segments.size());
  for (SegmentIndex index = count_of(segments) - 1; index >= 0; --index) {
    const Segment& segment = segments[index];
    if (segment.parent == kNone || below[index] + 1 < below[segment.parent]) continue;
    if (glm::distance(segment.head, segments[segment.parent].head) < shortest_rod(skin)) continue;
    below[segment.parent] = below[index] + 1;
    segments[segment.parent].next = index;
  }
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    Segment& segment = segments[index];
    const bool continues = segment.parent != kNone && segments[segment.parent].next == index;
    segment.root = continues ? segments[segment.parent].root : index;
    segment.depth = continues ? segments[segment.parent].depth + 1 : 0;
    segment.along = static_cast<float>(segment.depth) / static_cast<float>(std::max(below[segment.root], 1));
  }
}

// Opposite the bone across its centre of mass, by the best evidence that there is.
glm::vec3 virtual_tip(const Model& model, const Skin& skin, const Segment& segment) {
  const Bone& bone = model.bones[segment.bone];
  const glm::vec3 by_body =
      segment.body == kNone ? glm::vec3(0) : 2.0f * (model.bodies[segment.body].position - bone.position);
  const glm::vec3 by_tail =
      bone.tail_bone == kNone ? bone.tail_offset : model.bones[bone.tail_bone].position - bone.position;
  const glm::vec3 by_skin = 2.0f * skin.centre_of(segment.bone, model);
  const glm::vec3 by_parent =
      segment.is_root() ? glm::vec3(0) : bone.position - model.bones[segment.holder].position;
  // A tail is only an editing aid, and may point anywhere.
  const glm::vec3 trusted_tail = glm::dot(by_tail, by_skin) >= 0 ? by_tail : glm::vec3(0);
  for (const glm::vec3& offset : {by_body, trusted_tail, by_skin, by_parent}) {
    if (glm::length(offset) > 3 * shortest_rod(skin)) return bone.position + offset;
  }
  return bone.position - 0.5f * skin.unit * kAxisY;
}

// The joint nearest to the bone, of those from its body to its parent's or to one that follows a bone.
void find_joints(const Model& model, Chains& chains) {
  const auto offer = [&](int32_t joint, BodyIndex own, BodyIndex other) {
    const BoneIndex bone = model.bodies[own].bone;
    if (bone == kNone || chains.segment_of[bone] == kNone) return;
    Segment& segment = chains.segments[chains.segment_of[bone]];
    const bool holds = model.bodies[other].mode == BodyMode::kFollowsBone ||
                       (segment.parent != kNone && chains.segments[segment.parent].body == other);
    const auto distance = [&](int32_t index) {
      return glm::distance(model.joints[index].position, segment.head);
    };
    if (segment.body == own && holds && (segment.joint == kNone || distance(joint) < distance(segment.joint)))
      segment.joint = joint;
  };
  for (int32_t index = 0; index < count_of(model.joints); ++index) {
    const Joint& joint = model.joints[index];
    if (!has_both_bodies(joint)) continue;
    offer(index, joint.body_b, joint.body_a);
    offer(index, joint.body_a, joint.body_b);
  }
}

}  // namespace

std::vector<BodyIndex> find_drivers(const Model& model) {
  std::vector<BodyIndex> drivers(model.bones.size(), kNone);
  for (BodyIndex index = 0; index < count_of(model.bodies); ++index) {
    const RigidBody& body = model.bodies[index];
    if (body.mode != BodyMode::kFollowsBone && body.bone != kNone) drivers[body.bone] = index;
  }
  return drivers;
}

Chains arrange_chains(const Model& model, const Skin& skin, std::span<const BoneIndex> bones) {
  Chains chains = find_parents(model, skin, bones);
  link_segments(skin, chains.segments);
  for (Segment& segment : chains.segments) {
    segment.tail =
        segment.next == kNone ? virtual_tip(model, skin, segment) : chains.segments[segment.next].head;
  }
  find_joints(model, chains);
  return chains;
}

Chains arrange_chains(const Model& model, const Skin& skin, const SwingSettings& swing_settings) {
  std::vector<BoneIndex> bones(swing_settings.bones.size());
  std::ranges::transform(swing_settings.bones, bones.begin(), &SwingBone::bone);
  return arrange_chains(model, skin, bones);
}

std::vector<SegmentIndex> find_piece_leaders(const Chains& chains, std::span<const RingLink> links) {
  const std::vector<Segment>& segments = chains.segments;
  DisjointSets pieces(segments.size());
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    if (segments[index].parent != kNone) pieces.join(index, segments[index].parent);
  }
  for (const RingLink& link : links) pieces.join(chains.segment_of[link.a], chains.segment_of[link.b]);
  return pieces.leaders();
}

bool is_under_skirt(const Model& model, const Segment& segment, BoneIndex bone) {
  // A skirt often hangs from a helper bone, or from the chest, and the legs do not.
  const bool is_in_legs = is_above(model, model.humanoid.bone(HumanBone::kLowerBody), bone);
  return is_in_legs || (is_above(model, segment.anchor, bone) && !is_in_arm(model, bone));
}

bool is_in_arm(const Model& model, BoneIndex bone) {
  return std::ranges::any_of(std::array{Side::kLeft, Side::kRight}, [&](Side side) {
    const BoneIndex arm = model.humanoid.bone(HumanBone::kArm, side);
    return arm != kNone && (bone == arm || is_above(model, arm, bone));
  });
}

}  // namespace odori
