#include "physics/verlet/rods.h"

#include <algorithm>

#include "physics/teleport.h"
#include "physics/verlet/bend.h"
#include "physics/verlet/timing.h"

namespace odori {
namespace {

constexpr float kYieldKept = 0.99f;  // In a substep.

Row with_place(Row particle, const glm::vec3& place) { return row_of(place, inverse_mass_in(particle)); }

}  // namespace

Rods::Rods(const SwingRig& rig)
    : chains_(rig.chains),
      layout_(lay_out_rods(rig)),
      states_(layout_.batches.size()),
      anchor_of_(layout_.slot_count()),
      particles_(2 * anchor_of_.size(), Row(0.0f)),
      animated_(particles_),
      previous_(anchor_of_.size(), Row(0.0f)),
      rotations_(previous_),
      yielding_(anchor_of_.size()),
      swings_(anchor_of_.size() + 1, row_of(kNoRotation)),
      drifts_(swings_.size(), Row(0.0f)) {
  for (SegmentIndex index = 0; index < count_of(rig.chains.segments); ++index) {
    const Segment& segment = rig.chains.segments[index];
    const BoneIndex bone = segment.anchor == kNone ? rig.chains.segments[segment.root].bone : segment.anchor;
    const auto place = std::ranges::find(anchors_, bone, &Anchor::bone) - anchors_.begin();
    if (place == std::ssize(anchors_)) anchors_.push_back({bone});
    anchor_of_[layout_.slots[index]] = static_cast<int32_t>(place);
  }
}

Rods::Posture Rods::sample(const RodBatch& batch, std::span<const Transform> model_from_bone) const {
  std::array<Transform, kLanes> bones;
  std::array<glm::vec3, kLanes> tails{};
  for (int lane = 0; lane < kLanes; ++lane) {
    tails[lane] = -kAxisY;
    if (batch.segments[lane] == kNone) continue;
    const Segment& segment = chains_.segments[batch.segments[lane]];
    bones[lane] = model_from_bone[segment.bone];
    tails[lane] = segment.next == kNone ? bones[lane] * (segment.tail - segment.head)
                                        : model_from_bone[chains_.segments[segment.next].bone].translation;
  }
  return {pack_rows([&](int lane) { return bones[lane].translation; }).xyz,
          pack_rows([&](int lane) { return tails[lane]; }).xyz,
          pack_rows([&](int lane) { return bones[lane].rotation; })};
}

void Rods::reset(const SolverInput& input) {
  std::ranges::fill(yielding_, 0.0f);
  for (Anchor& anchor : anchors_) anchor.place = input.model_from_bone[anchor.bone];
  for (size_t index = 0; index < states_.size(); ++index)
    states_[index].to = sample(layout_.batches[index], input.model_from_bone);
  take_shape({input.model_from_bone, input.model_from_bone});
}

void Rods::take_shape(const SwungPose& swung) {
  for (const RodBatch& batch : layout_.batches) {
    const Posture now = sample(batch, swung.now);
    const Posture before = sample(batch, swung.step_before);
    // What it inherits is not part of its own speed.
    const Wide3 velocity =
        (now.tail - before.tail) * Wide(1.0f / kSubsteps) - (now.head - before.head) * batch.follow;
    scatter({now.tail, batch.inverse_mass}, batch.tails, particles_.data());
    scatter({now.tail - velocity}, batch.tails, previous_.data());
  }
  turn_bones();
}

void Rods::continue_from(const Rods& other) {
  for (SegmentIndex index = 0; index < count_of(chains_.segments); ++index) {
    const Segment& segment = chains_.segments[index];
    const SegmentIndex twin = other.chains_.segment_of[segment.bone];
    if (twin == kNone) continue;
    const Slot slot = layout_.slots[index];
    const Slot other_slot = other.layout_.slots[twin];
    const glm::vec3 was = vector_in(other.particles_[other_slot]);
    // The end of a chain moves when a bone is added to it or taken from it.
    const glm::vec3 place =
        was + rotation_in(other.rotations_[other_slot]) * (segment.tail - other.chains_.segments[twin].tail);
    particles_[slot] = with_place(particles_[slot], place);
    yielding_[slot] = other.yielding_[other_slot];
    previous_[slot] = other.previous_[other_slot] + row_of(place - was);
  }
  turn_bones();
}

void Rods::scale_about_origin(float factor) {
  const Row scale = row_of(glm::vec3(factor), 1);
  for (Row& particle : particles_) particle *= scale;
  for (Row& place : previous_) place *= scale;
}

// Moving the present and the previous place alike carries a particle along without giving it speed.
void Rods::follow_anchors(const RodBatch& batch, BatchState& state) {
  const auto anchor = [&](int lane) -> const Anchor& { return anchors_[anchor_of_[batch.tails[lane]]]; };
  const Wide4 turn = pack_rows([&](int lane) { return anchor(lane).movement.rotation; });
  const Wide3 travel = pack_rows([&](int lane) { return anchor(lane).movement.translation; }).xyz;
  const auto moved = [&](const Wide3& point) { return rotate(turn, point) + travel; };
  const Wide3 tail = gather(particles_.data(), batch.tails).xyz;
  const WideMask jumped = pack([&](int lane) { return anchor(lane).teleported ? 1.0f : 0.0f; }) > Wide(0.0f);
  state.inherited = select(jumped, {}, (moved(tail) - tail) * batch.follow);
  if (!xsimd::any(jumped)) return;

  for (Row* rows : {particles_.data(), previous_.data()}) {
    const Wide4 before = gather(rows, batch.tails);
    scatter({select(jumped, moved(before.xyz), before.xyz), before.w}, batch.tails, rows);
  }
  const Wide4 head = gather(particles_.data(), batch.heads);
  scatter({select(jumped & batch.is_root, moved(head.xyz), head.xyz), head.w}, batch.heads,
          particles_.data());
  const auto& [from, to] = std::tie(state.from, state.to);
  from = {select(jumped, to.head, from.head),
          select(jumped, to.tail, from.tail),
          {select(jumped, to.rotation.xyz, from.rotation.xyz),
           xsimd::select(jumped, to.rotation.w, from.rotation.w)}};
}

void Rods::pin_unweighted(const RodBatch& batch, const SolverInput& input) {
  const Wide is_free = pack([&](int lane) {
    const SegmentIndex segment = batch.segments[lane];
    return segment != kNone && input.physics_weights[chains_.segments[segment].bone] > 0 ? 1.0f : 0.0f;
  });
  scatter({gather(particles_.data(), batch.tails).xyz, is_free * batch.inverse_mass}, batch.tails,
          particles_.data());
}

void Rods::begin_step(const SolverInput& input) {
  for (Anchor& anchor : anchors_) {
    const Transform& place = input.model_from_bone[anchor.bone];
    anchor.teleported = is_teleport(anchor.place, place);
    anchor.movement = place * inverse(std::exchange(anchor.place, place));
  }
  for (size_t index = 0; index < states_.size(); ++index) {
    const RodBatch& batch = layout_.batches[index];
    BatchState& state = states_[index];
    state.from = std::exchange(state.to, sample(batch, input.model_from_bone));
    // Of the two quaternions for a rotation, the nearer one blends the short way round.
    Wide4& start = state.from.rotation;
    const Wide nearness = dot(start.xyz, state.to.rotation.xyz) + start.w * state.to.rotation.w;
    const Wide sign = xsimd::select(nearness < Wide(0.0f), Wide(-1.0f), Wide(1.0f));
    start = {start.xyz * sign, start.w * sign};
    scatter({state.to.tail}, batch.tails, animated_.data());
    follow_anchors(batch, state);
    pin_unweighted(batch, input);
  }
}

void Rods::integrate(float share, const glm::vec3& gravity, const glm::vec3& wind,
                     float extra_kept_velocity) {
  const Wide3 wide_gravity = broadcast(gravity);
  const Wide3 wide_wind = broadcast(wind);
  // Tips first, so that each rod still finds its head where the last substep left it.
  for (size_t index = states_.size(); index-- > 0;) {
    const RodBatch& batch = layout_.batches[index];
    BatchState& state = states_[index];
    const Wide4 tail = gather(particles_.data(), batch.tails);
    const Wide3 span_change = (state.to.tail - state.to.head) - (state.from.tail - state.from.head);
    state.steady_span = tail.xyz - gather(particles_.data(), batch.heads).xyz + span_change * batch.follow;

    const Wide3 velocity = tail.xyz - gather(previous_.data(), batch.tails).xyz;
    const Wide3 start = tail.xyz + state.inherited;
    const Wide3 animated = mix(state.from.tail, state.to.tail, share);
    Wide3 end = start + velocity * (batch.kept_velocity * extra_kept_velocity) + wide_wind * batch.wind;
    end += wide_gravity * batch.gravity + batch.sideways;
    end += rotate(state.to.rotation, batch.support);
    scatter({start}, batch.tails, previous_.data());
    scatter({select(tail.w > Wide(0.0f), mix(end, animated, batch.pull), animated), tail.w}, batch.tails,
            particles_.data());
  }
}

Rods::Carried Rods::carry(const RodBatch& batch, const Posture& animated) const {
  const Wide4 swing = gather(swings_.data(), batch.parents);
  Wide4 head = gather(particles_.data(), batch.heads);
  if (xsimd::any(batch.is_root)) {
    const Wide3 pinned = rotate(swing, animated.head) + gather(drifts_.data(), batch.parents).xyz;
    head.xyz = select(batch.is_root, pinned, head.xyz);
  }
  return {head, rotate(swing, normalize(animated.tail - animated.head)), swing};
}

// The shortest arc from where the parent points the bone adds no twist of its own.
void Rods::record_turn(const RodBatch& batch, const Posture& animated, const Carried& carried,
                       const Wide3& tail) {
  const Wide4 swing =
      compose(shortest_arc(carried.direction, normalize(tail - carried.head.xyz)), carried.swing);
  scatter(carried.head, batch.heads, particles_.data());
  scatter(swing, batch.tails, swings_.data());
  scatter({carried.head.xyz - rotate(swing, animated.head)}, batch.tails, drifts_.data());
  scatter(compose(swing, animated.rotation), batch.tails, rotations_.data());
}

void Rods::bend(float share) {
  for (size_t index = 0; index < states_.size(); ++index) {
    const RodBatch& batch = layout_.batches[index];
    BatchState& state = states_[index];
    const auto& [from, to] = std::tie(state.from, state.to);
    const Posture animated{mix(from.head, to.head, share), mix(from.tail, to.tail, share),
                           normalize(Wide4{mix(from.rotation.xyz, to.rotation.xyz, share),
                                           from.rotation.w + (to.rotation.w - from.rotation.w) * share})};
    state.length = length(animated.tail - animated.head);
    Carried carried = carry(batch, animated);
    Wide4 knee = gather(particles_.data(), batch.knees);
    Wide4 tail = gather(particles_.data(), batch.tails);

    const Wide3 side = rotate(carried.swing, rotate(animated.rotation, batch.side));
    const Wide yielding = Wide::load_unaligned(&yielding_[batch.tails[0]]);
    (yielding * kYieldKept).store_unaligned(&yielding_[batch.tails[0]]);
    damp_flutter(batch, state.steady_span, yielding, carried.head, tail);
    bend_joint(batch, carried.direction, side, yielding, knee, carried.head, tail);

    scatter(knee, batch.knees, particles_.data());
    scatter(tail, batch.tails, particles_.data());
    record_turn(batch, animated, carried, tail.xyz);
  }
}

void Rods::keep_lengths() {
  for (size_t index = 0; index < states_.size(); ++index) {
    const RodBatch& batch = layout_.batches[index];
    keep_distance(batch.heads, batch.tails, states_[index].length, states_[index].length, particles_.data());
  }
}

void Rods::turn_bones() {
  for (size_t index = 0; index < states_.size(); ++index) {
    const RodBatch& batch = layout_.batches[index];
    const Posture& animated = states_[index].to;
    record_turn(batch, animated, carry(batch, animated), gather(particles_.data(), batch.tails).xyz);
  }
}

bool Rods::all_sane() const {
  for (size_t index = 0; index < states_.size(); ++index) {
    const RodBatch& batch = layout_.batches[index];
    const Wide3 stray = gather(particles_.data(), batch.tails).xyz - states_[index].to.tail;
    if (!xsimd::all(length(stray) <= batch.reach)) return false;
  }
  return true;
}

bool Rods::is_sane(SegmentIndex segment) const {
  const Slot slot = layout_.slots[segment];
  return glm::length(vector_in(particles_[slot] - animated_[slot])) <
         0.99f * lanes_of(layout_.batches[slot / kLanes].reach)[slot % kLanes];
}

void Rods::recover(SegmentIndex segment) {
  const Slot slot = layout_.slots[segment];
  previous_[slot] = particles_[slot] = animated_[slot];
}

void Rods::push(SegmentIndex segment, const glm::vec3& velocity) {
  previous_[layout_.slots[segment]] -= row_of(velocity * kSubstepSeconds);
}

Transform Rods::model_from_bone(SegmentIndex segment) const {
  return {rotation_in(rotations_[layout_.slots[segment]]), vector_in(particles_[layout_.head_of(segment)])};
}

}  // namespace odori
