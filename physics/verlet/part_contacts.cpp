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

// Of two segments.
struct NearestPoints {
  std::array<Wide, 2> shares;  // How far along each they are.
  Wide3 span;
};

// Ericson, "Real-Time Collision Detection", 5.1.9. `ends` has the head and tail of one, and then those of the
// other.
NearestPoints nearest_points(const std::array<Wide3, 4>& ends) {
  const Wide3 between_heads = ends[2] - ends[0];
  const Wide3 one = ends[1] - ends[0];
  const Wide3 other = ends[3] - ends[2];
  const Wide one_squared = dot(one, one) + 1e-12f;
  const Wide other_squared = dot(other, other) + 1e-12f;
  const Wide alike = dot(one, other);
  const Wide along_one = dot(one, between_heads);
  const Wide along_other = dot(other, between_heads);
  // Parallel rods have no one nearest pair of points. This bias picks their middles, so the contact is
  // steady.
  const Wide bias = 0.05f * one_squared * other_squared;
  const Wide guess = clamp((along_one * other_squared - along_other * alike + bias * 0.5f) /
                               (one_squared * other_squared - alike * alike + bias),
                           0.0f, 1.0f);
  const Wide second = clamp((guess * alike - along_other) / other_squared, 0.0f, 1.0f);
  const Wide first = clamp((second * alike + along_one) / one_squared, 0.0f, 1.0f);
  return {{first, second}, between_heads + other * second - one * first};
}

float distance_between(const Segment& one, const Segment& other) {
  return lanes_of(length(
      nearest_points({broadcast(one.head), broadcast(one.tail), broadcast(other.head), broadcast(other.tail)})
          .span))[0];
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
  for (size_t first = 0; first < candidates_.size(); first += kLanes)
    push_apart(std::span(candidates_).subspan(first, std::min<size_t>(kLanes, candidates_.size() - first)),
               rods.particles());
}

void PartContacts::push_apart(std::span<const Pair> pairs, std::span<Row> particles) const {
  std::array<LaneIndices, 4> ends{};
  for (size_t lane = 0; lane < pairs.size(); ++lane) {
    for (size_t side = 0; side < 2; ++side) {
      ends[2 * side][lane] = capsules_[pairs[lane].capsules[side]].head;
      ends[2 * side + 1][lane] = capsules_[pairs[lane].capsules[side]].tail;
    }
  }
  const auto places = [&](int end) { return gather(particles.data(), ends[end]).xyz; };
  const NearestPoints nearest = nearest_points({places(0), places(1), places(2), places(3)});
  const Wide distance = length(nearest.span);
  const Wide overlap =
      pack([&](size_t lane) { return lane < pairs.size() ? pairs[lane].spacing : 0.0f; }) - distance;
  if (!xsimd::any(overlap > Wide(0.0f))) return;

  const auto pushes =
      rows_of({nearest.span * (clamp(kPartingShare * overlap, 0.0f, kFastestParting * unit_) / distance)});
  const std::array shares{lanes_of(nearest.shares[0]), lanes_of(nearest.shares[1])};
  for (size_t lane = 0; lane < pairs.size(); ++lane) {
    const float one = capsules_[pairs[lane].capsules[0]].give;
    const float other = capsules_[pairs[lane].capsules[1]].give;
    const std::array weights{(shares[0][lane] - 1) * one, -shares[0][lane] * one,
                             (1 - shares[1][lane]) * other, shares[1][lane] * other};
    for (size_t end = 0; end < ends.size(); ++end) {
      Row& particle = particles[ends[end][lane]];
      if (inverse_mass_in(particle) > 0) particle += pushes[lane] * weights[end];
    }
  }
}

}  // namespace odori
