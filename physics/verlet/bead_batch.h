// Beads laid out four to a batch, with the colliders that each batch can meet.
#pragma once

#include "physics/verlet/beads.h"
#include "physics/verlet/rod_batch.h"

namespace odori {

// A batch of beads and one collider.
struct Encounter {
  int32_t shape = 0;  // One past the last collider is the floor, and the obstacles follow.
  // How far each bead keeps from it: its radius, or less if it is nearer than that at rest, so that things
  // that overlap at rest do not fight for ever. Far below zero for a bead that ignores it.
  Wide spacing;
  Wide firmness;      // The share of its depth that a bead is pushed out by in a substep.
  WideMask is_leg;    // It belongs behind the skirt that the bead is on.
  WideMask can_trap;  // And at rest the bead covers it, unlike a shin under a short skirt.
  WideMask can_snag;  // It is an arm, and the bead is on hair.
};

struct BeadBatch {
  LaneIndices from{};  // Particles.
  LaneIndices to{};
  LaneIndices slots{};
  Wide along;
  Wide3 offset;
  Wide3 outwards;       // Of a skirt, relative to the bone.
  LaneIndices roots{};  // The pinned particle at the top of the chain.
  Wide drop;            // How far below that the bead would hang.
  Wide radius;
  Wide firmness;                                  // As in an Encounter with no special reason for another.
  std::array<const RigidBody*, kLanes> bodies{};  // Null where the bone has none.
  Wide3 last_place;                               // At the start of the last step.
  double travelled = 0;
  std::vector<Encounter> encounters;  // By shape.
  // By shape. The two cannot meet until they have travelled this far between them since the reset, which
  // spares most pairs a test.
  std::vector<double> free_runs;
};

// Whether every bead ignores the shape.
bool is_ignored(const Encounter& encounter);

Encounter meet_obstacle(const BeadBatch& batch, const RigidBody& body, int32_t shape);

std::vector<BeadBatch> lay_out_beads(const SwingRig& rig, const RodLayout& layout);

}  // namespace odori
