#include "physics/verlet/part_contacts.h"

#include <algorithm>

namespace odori {
namespace {

// In the model's units.
constexpr float kClosingMargin = 0.6f;    // For what two rods close in a step.
constexpr float kFastestParting = 0.02f;  // In a substep.
constexpr float kThickestCapsule = 1.2f;

constexpr float kPartingShare = 0.1f;  // Of an overlap, in a substep. Hair and cloth give way softly.
constexpr float kRestingShare = 0.8f;  // Of their distance at rest. Two rods may always come this near.

// Only a model with thousands of swinging bones comes near it.
constexpr size_t kMostPairs = 20'000;

// How far along each of two segments their nearest points are. Ericson, "Real-Time Collision
// Detection", 5.1.9.
glm::vec2 nearest_shares(const glm::vec3& between_heads, const glm::vec3& one, const glm::vec3& other) {
  const float one_squared = glm::dot(one, one) + 1e-12f;
  const float other_squared = glm::dot(other, other) + 1e-12f;
  const float alike = glm::dot(one, other);
  const float along_one = glm::dot(one, between_heads);
  const float along_other = glm::dot(other, between_heads);
  // Parallel rods have no one nearest pair of points. This bias picks their middles, so the contact is
  // steady.
  const float bias = 0.05f * one_squared * other_squared;
  const float first = std::clamp((along_one * other_squared - along_other * alike + bias / 2) /
                                     (one_squared * other_squared - alike * alike + bias),
                                 0.0f, 1.0f);
  const float second = std::clamp((first * alike - along_other) / other_squared, 0.0f, 1.0f);
  return {std::clamp((second * alike + along_one) / one_squared, 0.0f, 1.0f), second};
}

float distance_between(const Segment& one, const Segment& other) {
  const glm::vec2 shares =
      nearest_shares(other.head - one.head, one.tail - one.head, other.tail - other.head);
  return glm::distance(glm::mix(one.head, one.tail, shares.x), glm::mix(other.head, other.tail, shares.y));
}

// About how far its mesh reaches from the line of its rod, or 0 if it has no mesh.
float capsule_radius(const Model& model, const Skin& skin, const Segment& segment) {
  constexpr float kOutermost = 1.3f;  // Times the mean.
  const glm::vec3 axis = glm::normalize(segment.tail - segment.head);
  const std::vector<VertexIndex>& vertices = skin.owned[segment.bone];
  float sum = 0;
  for (const VertexIndex vertex : vertices)
    sum += glm::length(glm::cross(model.vertices[vertex].position - segment.head, axis));
  return vertices.empty()
             ? 0
             : std::min(sum / static_cast<float>(vertices.size()) * kOutermost, kThickestCapsule * skin.unit);
}

}  // namespace

PartContacts::PartContacts(const SwingRig& rig, const RodLayout& layout) : unit_(rig.skin.unit) {
  struct Member {
    const Segment* segment;
    float radius;
    PartIndex part;
  };
  std::vector<Member> members;
  for (const SwingBone& bone : rig.settings.bones) {
    const SegmentIndex index = rig.chains.segment_of[bone.bone];
    const Segment& segment = rig.chains.segments[index];
    const float radius = capsule_radius(rig.model, rig.skin, segment);
    if (radius == 0 || bone.values.collision == 0) continue;
    const bool is_skirt = rig.kinds[index] == PartKind::kSkirt;
    // Roots are modelled into whatever they grow from.
    if (segment.is_root() && !is_skirt) continue;
    members.push_back({&segment, radius, bone.part});
    capsules_.push_back({layout.head_of(index), layout.slots[index],
                         glm::distance(segment.head, segment.tail) / 2 + radius, is_skirt ? 0.0f : 1.0f});
  }
  for (int32_t one = 0; one < count_of(members) && pairs_.size() < kMostPairs; ++one) {
    for (int32_t other = 0; other < one; ++other) {
      const Member& a = members[one];
      const Member& b = members[other];
      const float gives = capsules_[one].give + capsules_[other].give;
      const float distance = distance_between(*a.segment, *b.segment);
      // What hangs from one bone is often modelled in layers, which capsules would force apart.
      const bool are_two = a.part != b.part && gives == 2 && distance > 2 * (a.radius + b.radius);
      if (a.segment->anchor == b.segment->anchor ? are_two : gives > 0)
        pairs_.push_back({{one, other}, std::min(a.radius + b.radius, kRestingShare * distance)});
    }
  }
  middles_.resize(capsules_.size());
  candidates_.reserve(pairs_.size());
}

void PartContacts::begin_step(const Rods& rods) {
  const std::span<const Row> particles = rods.particles();
  for (size_t index = 0; const Capsule& capsule : capsules_)
    middles_[index++] = vector_in(particles[capsule.head] + particles[capsule.tail]) / 2.0f;
  candidates_.clear();
  for (const Pair& pair : pairs_) {
    const auto [one, other] = pair.capsules;
    const glm::vec3 span = middles_[other] - middles_[one];
    const float reach = capsules_[one].reach + capsules_[other].reach + kClosingMargin * unit_;
    if (glm::dot(span, span) < reach * reach) candidates_.push_back(pair);
  }
}

void PartContacts::push_apart(Rods& rods) const {
  const std::span<Row> particles = rods.particles();
  for (const Pair& pair : candidates_) {
    const Capsule& one = capsules_[pair.capsules[0]];
    const Capsule& other = capsules_[pair.capsules[1]];
    const std::array<int32_t, 4> ends{one.head, one.tail, other.head, other.tail};
    std::array<glm::vec3, 4> places{};
    std::ranges::transform(ends, places.begin(), [&](int32_t end) { return vector_in(particles[end]); });
    const glm::vec2 shares =
        nearest_shares(places[2] - places[0], places[1] - places[0], places[3] - places[2]);
    const glm::vec3 span =
        glm::mix(places[2], places[3], shares.y) - glm::mix(places[0], places[1], shares.x);
    const float distance = glm::length(span) + 1e-6f;
    if (distance >= pair.spacing) continue;

    const glm::vec3 push =
        span * (std::min(kPartingShare * (pair.spacing - distance), kFastestParting * unit_) / distance);
    const std::array<float, 4> weights{(shares.x - 1) * one.give, -shares.x * one.give,
                                       (1 - shares.y) * other.give, shares.y * other.give};
    for (size_t end = 0; end < ends.size(); ++end) {
      if (inverse_mass_in(particles[ends[end]]) > 0) particles[ends[end]] += row_of(push * weights[end]);
    }
  }
}

}  // namespace odori
