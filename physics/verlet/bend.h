// The constraints on rods. Each moves particles in proportion to their inverse masses and so conserves
// momentum: one that moved only the tail would pump energy into a chain.
#pragma once

#include "physics/verlet/rod_batch.h"

namespace odori {

// No particle that can move may be named twice.
inline void keep_distance(const LaneIndices& from, const LaneIndices& to, Wide least, Wide most,
                          Row* particles) {
  const Wide4 a = gather(particles, from);
  const Wide4 b = gather(particles, to);
  const Wide3 span = b.xyz - a.xyz;
  const Wide distance = length(span);
  const Wide3 error = span * ((distance - clamp(distance, least, most)) / (distance * (a.w + b.w) + 1e-12f));
  scatter({a.xyz + error * a.w, a.w}, from, particles);
  scatter({b.xyz - error * b.w, b.w}, to, particles);
}

// Takes back a share of the turn that the rod has made in this substep, beyond what it inherits. Unless that
// share is 0, it takes back all that is over a top speed, so that a knock does not run down a chain and crack
// its tip like a whip.
// `touching` is 1 while a collider pushes it, and then falls.
inline void damp_flutter(const RodBatch& batch, const Wide3& steady_span, Wide touching, Wide4& head,
                         Wide4& tail) {
  constexpr float kFastestTurn = 0.04f;  // Radians a substep: one and a half turns a second.
  // Something that lies on a collider rubs against it. Otherwise it may rock from side to side for ever.
  constexpr float kRubbing = 0.2f;
  const Wide fastest = kFastestTurn * (1.0f - touching * batch.squeeze);
  const Wide3 turn = tail.xyz - head.xyz - steady_span;
  const Wide excess =
      1.0f - fastest * xsimd::sqrt(dot(steady_span, steady_span) / (dot(turn, turn) + 1e-12f));
  const Wide loss =
      xsimd::select(batch.flutter_loss > Wide(0.0f),
                    xsimd::max(xsimd::max(batch.flutter_loss, touching * kRubbing), excess), Wide(0.0f));
  const Wide3 error = turn * (loss / (head.w + tail.w + 1e-12f));
  head.xyz += error * head.w;
  tail.xyz -= error * tail.w;
}

// The direction that the limits send the rod towards. Seen from the point opposite to `rest`, the joint's
// range is a rectangle and the cone a circle. The cone is firm, unless it is `yielding`. The range gives, as
// Bullet's joints do.
inline Wide3 within_limits(const RodBatch& batch, const Wide3& direction, const Wide3& rest,
                           const Wide3& side, Wide yielding) {
  const Wide3 across = cross(rest, side);
  const Wide flatten = 1.0f / xsimd::max(dot(direction, rest) + 1.0f, Wide(1e-4f));
  Wide x = dot(direction, side) * flatten;
  Wide y = dot(direction, across) * flatten;
  x += (clamp(x, batch.backwards[0], batch.forwards[0]) - x) * batch.range_firmness;
  y += (clamp(y, batch.backwards[1], batch.forwards[1]) - y) * batch.range_firmness;
  const Wide inside = xsimd::min(batch.cone / xsimd::sqrt(x * x + y * y + 1e-12f), Wide(1.0f));
  const Wide shrink = inside + (1.0f - inside) * yielding;
  x *= shrink;
  y *= shrink;
  const Wide raise = 2.0f / (x * x + y * y + 1.0f);
  return (side * x + across * y + rest) * raise - rest;
}

// Turns the rod from `head` to `tail` back within its limits and a little towards `rest`, and the rod from
// `knee` to `head` the opposite way.
inline void bend_joint(const RodBatch& batch, const Wide3& rest, const Wide3& side, Wide yielding,
                       Wide4& knee, Wide4& head, Wide4& tail) {
  const Wide3 rod = tail.xyz - head.xyz;
  const Wide3 upper = select(batch.is_root, {}, head.xyz - knee.xyz);
  const Wide per_length = 1.0f / length(rod);
  const Wide3 direction = rod * per_length;
  const Wide3 allowed =
      within_limits(batch, direction, rest, normalize(side - rest * dot(side, rest)), yielding);
  const Wide3 turn = cross(direction, mix(allowed, rest, batch.straightening));

  const Wide3 tail_way = cross(turn, direction) * per_length;
  const Wide3 knee_way = cross(turn, upper) * (1.0f / (dot(upper, upper) + 1e-12f));
  const Wide3 head_way = tail_way + knee_way;
  const Wide give =
      tail.w * dot(tail_way, tail_way) + head.w * dot(head_way, head_way) + knee.w * dot(knee_way, knee_way);
  const Wide amount = xsimd::select(tail.w > Wide(0.0f), dot(turn, turn) / (give + 1e-20f), Wide(0.0f));
  tail.xyz += tail_way * (tail.w * amount);
  head.xyz -= head_way * (head.w * amount);
  knee.xyz += knee_way * (knee.w * amount);
}

}  // namespace odori
