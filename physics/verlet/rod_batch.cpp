#include "physics/verlet/rod_batch.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "physics/settings/from_springs.h"
#include "physics/settings/joint_range.h"
#include "physics/verlet/timing.h"

namespace odori {
namespace {

constexpr float kSpareReach = 20;

// What a rod's lane is filled from.
struct Rod {
  SwingValues values;
  JointRange range{.side = kAxisX};
  float widest = kPi;    // Of the joint's own range.
  glm::vec3 support{0};  // This and the next are in gravities.
  glm::vec3 sideways{0};
  float mass = 0;
  float reach = 1;
  // A lock of hair that is squeezed under an arm would rattle. A skirt must keep up with a kick.
  float squeeze = 0;
  // What hangs from it: its inertia about the head, times how readily the particles give.
  float leverage = 0;
};

// Long chains go first, as short ones can fill any gap.
std::vector<Slot> assign_slots(const std::vector<Segment>& segments) {
  std::vector<SegmentIndex> order(segments.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<int> heights(segments.size());
  for (SegmentIndex index = count_of(segments) - 1; index >= 0; --index) {
    const SegmentIndex parent = segments[index].parent;
    if (parent != kNone) heights[parent] = std::max(heights[parent], heights[index] + 1);
  }
  std::ranges::stable_sort(order, std::greater{}, [&](SegmentIndex index) { return heights[index]; });

  std::vector<Slot> slots(segments.size());
  std::vector<int> filled;
  for (const SegmentIndex index : order) {
    const SegmentIndex parent = segments[index].parent;
    int batch = parent == kNone ? 0 : slots[parent] / kLanes + 1;
    while (batch < count_of(filled) && filled[batch] == kLanes) ++batch;
    if (batch == count_of(filled)) filled.push_back(0);
    slots[index] = batch * kLanes + filled[batch]++;
  }
  return slots;
}

// Masses follow the bodies' only in part. Four rounds could not hold a heavy particle on a light one, and a
// very light tip cracks like a whip.
float mass_of(const Model& model, const Segment& segment, const Segment& parent, float parent_mass) {
  if (segment.body == kNone || parent.body == kNone) return 0.9f * parent_mass;
  const float ratio = model.bodies[segment.body].mass / model.bodies[parent.body].mass;
  return std::clamp(parent_mass * std::clamp(ratio, 0.8f, 1.0f), 0.01f, 1.0f);
}

// Cloth that is sewn all round lifts freely, but cannot slide far sideways. Riggers often leave the joint
// loose and trust helper bodies to see to that, and a panel that gets round a leg may flip over it.
void sew_into_skirt(const Segment& segment, const glm::vec3& outwards, JointRange& range) {
  if (segment.joint == kNone) range.side = outwards;
  // With no joint, these are shares of the cone: see limit_towards().
  const float most_sideways = segment.joint == kNone ? kPi / 3 : 20 * kDegree;
  const float most_lift = segment.joint == kNone ? kPi : 100 * kDegree;
  const bool side_lifts = std::abs(glm::dot(range.side, outwards)) > 0.7f;
  const glm::vec2 most =
      side_lifts ? glm::vec2(most_lift, most_sideways) : glm::vec2(most_sideways, most_lift);
  range.forwards = glm::min(range.forwards, most);
  range.backwards = glm::min(range.backwards, most);
}

// A chain is at rest in its modelled shape if each rod is pulled along its own line. This gives the force
// that turns the weight of a rod's tail into that. Unlike a spring, it leaves the chain to swing as a
// pendulum does.
glm::vec3 support_for(SegmentIndex index, const std::vector<Segment>& segments,
                      const std::vector<Rod>& rods) {
  const auto tension = [&](SegmentIndex top) {
    float load = 0;
    for (SegmentIndex below = top; below != kNone; below = segments[below].next) load += rods[below].mass;
    return top == kNone ? glm::vec3(0) : load * glm::normalize(segments[top].tail - segments[top].head);
  };
  return (tension(index) - tension(segments[index].next)) / rods[index].mass + kAxisY;
}

std::vector<Rod> describe_rods(const SwingRig& rig) {
  const std::vector<Segment>& segments = rig.chains.segments;
  std::vector<Rod> rods;
  for (const Segment& segment : segments) {
    Rod rod{.values = rig.values[rods.size()],
            .range = joint_range(rig.model, segment),
            .mass = 1,
            .reach = kSpareReach};
    rod.widest = rod.range.widest();
    rod.squeeze = rig.kinds[rods.size()] == PartKind::kSkirt ? 0 : 0.75f;
    if (rig.outsides[rods.size()] != glm::vec3(0))
      sew_into_skirt(segment, rig.outsides[rods.size()], rod.range);
    if (segment.parent != kNone) {
      const Segment& parent = segments[segment.parent];
      rod.mass = mass_of(rig.model, segment, parent, rods[segment.parent].mass);
      rod.reach = rods[segment.parent].reach + 4 * glm::distance(segment.head, parent.tail);
    }
    rod.reach += 4 * glm::distance(segment.head, segment.tail);
    rods.push_back(rod);
  }
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    const Segment& segment = segments[index];
    const auto squared = [](float value) { return value * value; };
    float inertia = 0;
    for (SegmentIndex below = index; below != kNone; below = segments[below].next)
      inertia += rods[below].mass * squared(glm::distance(segments[below].tail, segment.head));
    const float own = 1 / glm::distance(segment.head, segment.tail);
    float give = squared(own) / rods[index].mass;
    if (!segment.is_root()) {
      const Segment& parent = segments[segment.parent];
      const float upper = 1 / glm::distance(parent.head, parent.tail);
      give += squared(own + upper) / rods[segment.parent].mass;
      if (!parent.is_root()) give += squared(upper) / rods[parent.parent].mass;
    }
    rods[index].leverage = inertia * give;
    rods[index].support = support_for(index, segments, rods) * rig.values[index].shape_hold;
  }
  if (!rig.model.springs) return rods;
  for (const SpringBone& spring : rig.model.springs->bones) {
    const SegmentIndex index = rig.chains.segment_of[spring.bone];
    if (index != kNone) rods[index].sideways = sideways_gravity_of(spring);
  }
  return rods;
}

// The share of its error that a spring removes in a substep, by an implicit step, which cannot overshoot.
float spring_share(float radians_a_second, float leverage) {
  const float strength = leverage * rounded::pow(radians_a_second * kSubstepSeconds, 2.0f);
  return strength / (1 + strength);
}

float half_tangent(float radians) { return rounded::tan(std::min(radians, 175 * kDegree) / 2); }

// The joint gives the limit its shape, and the settings its size.
float limit_towards(const Rod& rod, float joint_radians) {
  constexpr float kPlay = 3 * kDegree;
  return half_tangent(rod.values.max_swing_degrees * kDegree * (joint_radians + kPlay) /
                      (rod.widest + kJointOvershoot));
}

void fill_lanes(const std::array<Rod, kLanes>& rods, RodBatch& batch) {
  const auto each = [&](auto value) { return pack([&](int lane) -> float { return value(rods[lane]); }); };
  constexpr float kFall = kMmdGravity * kSubstepSeconds * kSubstepSeconds;
  batch.inverse_mass = each([](const Rod& rod) { return rod.mass > 0 ? 1 / rod.mass : 0; });
  batch.side = pack_rows([&](int lane) { return rods[lane].range.side; }).xyz;
  batch.squeeze = each([](const Rod& rod) { return rod.squeeze; });
  batch.reach = each([](const Rod& rod) { return rod.reach; });
  batch.gravity = each([](const Rod& rod) { return rod.values.gravity * kFall; });
  // Gravity that has been turned upwards is meant to lift the part.
  batch.support =
      pack_rows([&](int lane) { return rods[lane].support; }).xyz * xsimd::max(batch.gravity, Wide(0.0f));
  batch.sideways = pack_rows([&](int lane) { return rods[lane].sideways * kFall; }).xyz;
  batch.wind = each([](const Rod& rod) { return rod.values.wind * kFall; });
  batch.kept_velocity =
      each([](const Rod& rod) { return rounded::exp(-drag_rate(rod.values.damping) * kSubstepSeconds); });
  batch.pull = each([](const Rod& rod) { return spring_share(spring_rate(rod.values.stiffness), 1); });
  batch.follow = each([](const Rod& rod) { return rod.values.parent_follow / kSubsteps; });
  batch.straightening =
      each([](const Rod& rod) { return spring_share(spring_rate(rod.values.bend_stiffness), rod.leverage); });
  batch.flutter_loss = each([](const Rod& rod) {
    return 1 - rounded::exp(-flutter_rate(rod.values.flutter_damping) * kSubstepSeconds);
  });
  batch.range_firmness = each([](const Rod& rod) {  // With a load hanging from it, a joint gives more.
    return rounded::pow(rod.values.joint_firmness, 2.0f) * std::clamp(1 / rod.leverage, 0.5f, 1.0f);
  });
  batch.cone = each([](const Rod& rod) { return half_tangent(rod.values.max_swing_degrees * kDegree); });
  for (int axis = 0; axis < 2; ++axis) {
    batch.forwards[axis] = each([&](const Rod& rod) { return limit_towards(rod, rod.range.forwards[axis]); });
    batch.backwards[axis] =
        each([&](const Rod& rod) { return -limit_towards(rod, rod.range.backwards[axis]); });
  }
}

}  // namespace

RodLayout lay_out_rods(const SwingRig& rig) {
  const std::vector<Segment>& segments = rig.chains.segments;
  RodLayout layout{.slots = assign_slots(segments)};
  layout.batches.resize(segments.empty() ? 0 : std::ranges::max(layout.slots) / kLanes + 1);
  std::vector<SegmentIndex> segment_in(layout.slot_count(), kNone);
  for (SegmentIndex index = 0; index < count_of(segments); ++index) segment_in[layout.slots[index]] = index;

  const std::vector<Rod> rods = describe_rods(rig);
  std::array<Rod, kLanes> lanes;
  for (Slot slot = 0; slot < layout.slot_count(); ++slot) {
    RodBatch& batch = layout.batches[slot / kLanes];
    const int lane = slot % kLanes;
    const SegmentIndex index = batch.segments[lane] = segment_in[slot];
    const Segment segment = index == kNone ? Segment{} : segments[index];
    batch.tails[lane] = slot;
    batch.parents[lane] = segment.parent == kNone ? layout.slot_count() : layout.slots[segment.parent];
    batch.heads[lane] = segment.is_root() ? layout.slot_count() + slot : batch.parents[lane];
    batch.knees[lane] = segment.is_root() ? batch.heads[lane] : layout.head_of(segment.parent);
    lanes[lane] = index == kNone ? Rod{} : rods[index];
    if (lane < kLanes - 1) continue;
    batch.is_root =
        pack([&](int each) { return batch.heads[each] == batch.knees[each] ? 1.0f : 0.0f; }) > Wide(0.0f);
    fill_lanes(lanes, batch);
  }
  return layout;
}

}  // namespace odori
