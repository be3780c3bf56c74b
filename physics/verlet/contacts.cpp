#include "physics/verlet/contacts.h"

#include <algorithm>
#include <limits>

#include "physics/teleport.h"
#include "physics/verlet/timing.h"

namespace odori {
namespace {

// In the model's units.
constexpr float kTouching = 0.05f;     // The rounds may close a gap of this much.
constexpr float kMargin = 0.2f;        // For whatever else moves a bead in a step.
constexpr float kFastestExit = 0.07f;  // From a collider, in a substep.
constexpr float kFastestLift = 0.1f;   // The same for a skirt and a leg.
constexpr float kTrapDepth = 1.0f;     // How far behind a leg a skirt is still fetched back.
constexpr float kFurthestCarry = 3;    // Of hair, by an arm.

constexpr size_t kGroupSize = 16;
// For one batch. Only a model whose colliders all lie in one place comes near it.
constexpr size_t kMostCandidates = 64;

}  // namespace

Contacts::Contacts(std::span<const Collider> colliders, std::vector<BeadBatch> beads, float unit)
    : colliders_(colliders),
      beads_(std::move(beads)),
      unit_(unit),
      shapes_(colliders.size() + 1),
      groups_((shapes_.size() + kGroupSize - 1) / kGroupSize) {
  for (BeadBatch& batch : beads_) {
    own_candidates_ += std::min(batch.encounters.size(), kMostCandidates);
    batch.free_runs.resize(batch.encounters.size());
  }
  candidates_.resize(own_candidates_);
  due_.resize(shapes_.size());
  planes_.reserve(own_candidates_ * kLanes);
}

void Contacts::reset(const SolverInput& input) {
  for (size_t index = 0; index < colliders_.size(); ++index) {
    MovingShape& shape = shapes_[index];
    shape.bone = input.model_from_bone[colliders_[index].bone];
    shape.to = place_collider(colliders_[index], shape.bone);
  }
  travelled_.assign(colliders_.size() + 1, 0);
  for (BeadBatch& batch : beads_) {
    batch.last_place = broadcast(glm::vec3(0));
    batch.travelled = 0;
    std::ranges::transform(batch.encounters, batch.free_runs.begin(), [](const Encounter& encounter) {
      return is_ignored(encounter) ? std::numeric_limits<double>::infinity() : 0;
    });
  }
}

inline Contacts::PlacedBeads Contacts::place_beads(const BeadBatch& batch, const Rods& rods) {
  const Wide4 from = gather(rods.particles().data(), batch.from);
  const Wide4 to = gather(rods.particles().data(), batch.to);
  const Wide4 rotation = gather(rods.rotations().data(), batch.slots);
  const Wide3 offset = rotate(rotation, batch.offset);
  return {from, to, offset, mix(from.xyz, to.xyz, batch.along) + offset, rotate(rotation, batch.outwards)};
}

void Contacts::begin_step(const SolverInput& input, const Rods& rods) {
  std::ranges::fill(groups_, RowBounds{});
  include_shape(Shape{}, 0, groups_.back());  // The floor.
  for (size_t index = 0; index < colliders_.size(); ++index) {
    MovingShape& shape = shapes_[index];
    const Transform& bone = input.model_from_bone[colliders_[index].bone];
    shape.from = std::exchange(shape.to, place_collider(colliders_[index], bone));
    shape.travel = travel_between(shape.from, shape.to);
    travelled_[index] += static_cast<double>(shape.travel);
    if (is_teleport(std::exchange(shape.bone, bone), bone)) shape.from = shape.to;
    set_course(shape);
    include_shape(shape.from, 2 * shape.travel, groups_[index / kGroupSize]);
  }

  shapes_.resize(colliders_.size() + 1);
  for (const Obstacle& obstacle : input.obstacles) {
    MovingShape& shape = shapes_.emplace_back();
    shape.from = place_body(*obstacle.body, obstacle.scale, obstacle.from);
    shape.to = place_body(*obstacle.body, obstacle.scale, obstacle.to);
    shape.travel = travel_between(shape.from, shape.to);
    set_course(shape);
  }
  // Candidates point into this list, so it must not grow while it is filled.
  obstacle_encounters_.clear();
  obstacle_encounters_.reserve(beads_.size() * input.obstacles.size());
  candidates_.resize(std::max(candidates_.size(), own_candidates_ + beads_.size() * input.obstacles.size()));

  candidate_count_ = 0;
  for (BeadBatch& batch : beads_) choose_candidates(batch, rods, input.obstacles);
}

void Contacts::set_course(MovingShape& shape) const {
  const glm::vec3 start_drift = shape.to.start - shape.from.start;
  const glm::vec3 end_drift = shape.to.end - shape.from.end;
  shape.drift = broadcast((start_drift + end_drift) / 2.0f);
  shape.margin = kMargin * unit_ + glm::distance(start_drift, end_drift) / 2 + shape.travel / 4;
  shape.spin = glm::distance(start_drift, end_drift) / (2 * kSubsteps);
  shape.now = widen(shape.from);
}

// Both this list and that of candidates are filled without a branch, as neither choice can be predicted.
size_t Contacts::list_due_shapes(const BeadBatch& batch, const Wide3& places, float most_reach) {
  RowBounds around;
  for (const Row& place : rows_of({places})) around.include(place, most_reach + greatest(batch.radius));
  const double reach = batch.travelled + static_cast<double>(most_reach);
  size_t due = 0;
  for (size_t group = 0; group < groups_.size(); ++group) {
    if (groups_[group].misses(around)) continue;
    const size_t end = std::min((group + 1) * kGroupSize, batch.free_runs.size());
    for (size_t shape = group * kGroupSize; shape < end; ++shape) {
      due_[due] = shape;
      due += batch.free_runs[shape] - travelled_[shape] > reach ? 0 : 1;
    }
  }
  return due;
}

void Contacts::choose_candidates(BeadBatch& batch, const Rods& rods, std::span<const Obstacle> obstacles) {
  const PlacedBeads beads = place_beads(batch, rods);
  const Wide3 drift = rods.velocities(batch.slots) * Wide(float{kSubsteps});
  const Wide speed = length(drift);
  batch.travelled +=
      static_cast<double>(greatest(length(beads.place - std::exchange(batch.last_place, beads.place))));
  const float most_reach = greatest(speed) * 1.5f + (kMargin + kTrapDepth) * unit_;
  // Returns how far apart they are at the least.
  const auto consider = [&](const Encounter& encounter) {
    const MovingShape& shape = shapes_[encounter.shape];
    const Clearance apart = clearance(shape.now, beads.place);
    const Wide gap = apart.distance - encounter.spacing;
    const Wide closing = xsimd::max(dot(apart.normal, shape.drift - drift), Wide(0.0f));
    const Wide reach = closing + speed * 0.25f + shape.margin;
    candidates_[candidate_count_] = {&batch, &encounter};
    candidate_count_ += xsimd::any((gap < reach) | is_trapped(encounter, beads, apart)) ? 1 : 0;
    return -(greatest(-gap) + shape.travel);
  };
  const size_t full = candidate_count_ + kMostCandidates;
  for (const size_t shape : std::span(due_).first(list_due_shapes(batch, beads.place, most_reach))) {
    if (candidate_count_ == full) break;
    batch.free_runs[shape] =
        batch.travelled + travelled_[shape] + static_cast<double>(consider(batch.encounters[shape]));
  }
  for (auto shape = static_cast<int32_t>(colliders_.size() + 1); const Obstacle& obstacle : obstacles)
    consider(obstacle_encounters_.emplace_back(meet_obstacle(batch, *obstacle.body, shape++)));
}

// Whether going straight outwards would take a bead of a skirt through a leg.
inline WideMask Contacts::is_trapped(const Encounter& encounter, const PlacedBeads& beads,
                                     const Clearance& from_leg) const {
  if (!xsimd::any(encounter.can_trap)) return encounter.can_trap;
  const Wide facing = dot(from_leg.normal, beads.outwards);
  const Wide from_axis = from_leg.distance + from_leg.radius;
  const Wide aside_squared = from_axis * from_axis * (1.0f - facing * facing);
  return encounter.can_trap & (facing < Wide(-0.3f)) &
         (aside_squared < from_leg.radius * from_leg.radius * 0.8f) &
         (from_leg.distance < Wide(kTrapDepth * unit_));
}

void Contacts::add_planes(const BeadBatch& batch, const PlacedBeads& beads, const Encounter& encounter,
                          const Clearance& gap, Rods& rods) {
  // Moving the second particle across the rod also swings the bead's offset round.
  const Wide3 span = beads.to.xyz - beads.from.xyz;
  const Wide per_area = 1.0f / (dot(span, span) + 1e-12f);
  Wide3 second = gap.normal * batch.along + cross(cross(beads.offset, gap.normal), span) * per_area;
  // A rod on a pinned head can only turn.
  second = select(beads.from.w > Wide(0.0f), second, second - span * (dot(second, span) * per_area));
  const Wide3 first = gap.normal - second;

  // A bead close to a pinned head has so little leverage that it must not insist.
  const Wide give = beads.from.w * dot(first, first) + beads.to.w * dot(second, second);
  const Wide grip = give / (give + 0.1f * (beads.from.w + beads.to.w) + 1e-12f);
  const Wide depth = -gap.distance;
  const Wide wanted = xsimd::select(depth > Wide(0.0f), depth * encounter.firmness * grip * grip, depth);
  const Wide per_give = 1.0f / (give + 1e-6f);

  const auto bounds = lanes_of(dot(first, beads.from.xyz) + dot(second, beads.to.xyz) + wanted);
  // A leg may lift a skirt, but never hold it down: that is how one stays caught.
  const WideMask holds_down = encounter.is_leg & (dot(second, beads.outwards) < Wide(0.0f));
  // An arm may brush hair aside, but not carry it off. Far enough from where it would hang, hair slips
  // through.
  Wide3 carried = beads.place - gather(rods.particles().data(), batch.roots).xyz;
  carried.y += batch.drop;
  // Hair that lies over an arm is pushed only upwards, yet it is held as far out as the arm is.
  const Wide draped = xsimd::max(gap.normal.y, Wide(0.0f)) * length(Wide3{carried.x, Wide(0.0f), carried.z});
  const WideMask slips =
      encounter.can_snag & (dot(carried, gap.normal) + draped > Wide(kFurthestCarry * unit_));
  const auto distances = lanes_of(xsimd::select(holds_down | slips, Wide(unit_), gap.distance));
  const std::array weights{rows_of({first}), rows_of({second})};
  const std::array moves{rows_of({first * (beads.from.w * per_give)}),
                         rows_of({second * (beads.to.w * per_give)})};
  for (int lane = 0; lane < kLanes; ++lane) {
    if (distances[lane] >= kTouching * unit_) continue;
    if (distances[lane] < 0) rods.yield(batch.slots[lane]);
    planes_.push_back({{weights[0][lane], weights[1][lane]},
                       {moves[0][lane], moves[1][lane]},
                       {batch.from[lane], batch.to[lane]},
                       bounds[lane]});
  }
}

void Contacts::find(float share, Rods& rods) {
  for (MovingShape& shape : shapes_) shape.now = widen(blend(shape.from, shape.to, share));
  planes_.clear();
  for (size_t next = 0; next < candidate_count_;) {
    const BeadBatch& batch = *candidates_[next].batch;
    const PlacedBeads beads = place_beads(batch, rods);
    for (; next < candidate_count_ && candidates_[next].batch == &batch; ++next) {
      const Encounter& encounter = *candidates_[next].encounter;
      const MovingShape& shape = shapes_[encounter.shape];
      const Clearance apart = clearance(shape.now, beads.place);
      const Wide gap = apart.distance - encounter.spacing;
      const WideMask trapped = is_trapped(encounter, beads, apart);
      if (!xsimd::any((gap < Wide(kTouching * unit_)) | trapped)) continue;
      // The usual push would hold a skirt behind the leg, so it is sent on through.
      const Wide3 normal = select(trapped, beads.outwards, apart.normal);
      // Every push adds speed. A deep overlap must ease out, not be shot out.
      const Wide parting = dot(normal, rods.velocities(batch.slots) - shape.drift * Wide(1.0f / kSubsteps));

      const Wide fastest = xsimd::select(encounter.is_leg, Wide(kFastestLift), Wide(kFastestExit));
      const Wide most_push = xsimd::max(fastest * unit_ + shape.spin - parting, Wide(0.0f));
      add_planes(batch, beads, encounter,
                 {xsimd::select(trapped, -most_push, xsimd::max(gap, -most_push)), normal}, rods);
    }
  }
}

void Contacts::push_out(Rods& rods) const {
  const std::span<Row> particles = rods.particles();
  for (const Plane& plane : planes_) {
    Row& first = particles[plane.particles[0]];
    Row& second = particles[plane.particles[1]];
    const float shortfall =
        std::max(plane.bound - sum_of(plane.weights[0] * first + plane.weights[1] * second), 0.0f);
    first += plane.moves[0] * shortfall;
    second += plane.moves[1] * shortfall;
  }
}

}  // namespace odori
