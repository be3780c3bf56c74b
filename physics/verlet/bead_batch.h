// Beads laid out four to a batch, with the colliders that each batch can meet.
#pragma once

#include "physics/verlet/beads.h"
#include "physics/verlet/rod_batch.h"

namespace odori {

// A batch of beads and one collider.
struct Encounter {
  int32_t shape = 0;  // One past the last collider is the floor.
  // How far each bead keeps from it: its radius, or less if it is nearer than that at rest, so that things
  // that overlap at rest do not fight for ever. Far below zero for a bead that ignores it.
  Wide spacing;
  WideMask is_leg;     // It belongs behind the skirt that the bead is on.
  WideMask can_trap;   // And at rest the bead covers it, unlike a shin under a short skirt.
  float free_run = 0;  // They are at least this far apart, which spares most pairs a test.
};

struct BeadBatch {
  LaneIndices from{};  // Particles.
  LaneIndices to{};
  LaneIndices slots{};
  Wide along;
  Wide3 offset;
  Wide3 outwards;  // Of a skirt, relative to the bone.
  Wide firmness;
  Wide3 last_place;  // At the start of the last step.
  std::vector<Encounter> encounters;
};

std::vector<BeadBatch> lay_out_beads(const Model& model, const Skin& skin, const Chains& chains,
                                     const Jiggle& jiggle, const RodLayout& layout);

}  // namespace odori
