#pragma once

#include "physics/verlet/bead_batch.h"
#include "physics/verlet/rods.h"
#include "physics/verlet/shapes.h"

namespace odori {

// Keeps beads out of colliders. Each step narrows down which may meet, each substep turns those that touch
// into planes, and each round pushes the particles out of the planes.
class Contacts {
 public:
  // `colliders` must outlive it. `unit` is that of the model's Skin.
  Contacts(std::span<const Collider> colliders, std::vector<BeadBatch> beads, float unit);

  void reset(const SolverInput& input);
  void begin_step(const SolverInput& input, const Rods& rods);
  void find(float share, Rods& rods);
  void push_out(Rods& rods) const;

 private:
  struct MovingShape {
    WideShape now;
    Wide3 drift;         // Of its middle, in this step.
    Wide margin = 0.0f;  // For the rest of its movement.
    float travel = 0;    // The furthest that any of it goes in this step.
    float spin = 0;      // How far its ends move about its middle in a substep.
    Transform bone;
    Shape from;
    Shape to;
  };

  struct Candidate {
    const BeadBatch* batch;
    const Encounter* encounter;
  };

  // Holds while dot(weights, places of the two particles) is at least `bound`.
  struct Plane {
    std::array<Row, 2> weights;
    std::array<Row, 2> moves;  // For each unit that it falls short.
    std::array<int32_t, 2> particles;
    float bound;
  };

  struct PlacedBeads {
    Wide4 from;
    Wide4 to;
    Wide3 offset;
    Wide3 place;
    Wide3 outwards;
  };

  static PlacedBeads place_beads(const BeadBatch& batch, const Rods& rods);
  void set_course(MovingShape& shape) const;
  void choose_candidates(BeadBatch& batch, const Rods& rods, std::span<const Obstacle> obstacles);
  size_t list_due_shapes(const BeadBatch& batch, const Wide3& places, float most_reach);
  WideMask is_trapped(const Encounter& encounter, const PlacedBeads& beads, const Clearance& from_leg) const;
  void add_planes(const BeadBatch& batch, const PlacedBeads& beads, const Encounter& encounter,
                  const Clearance& gap, Rods& rods);

  std::span<const Collider> colliders_;
  std::vector<BeadBatch> beads_;
  float unit_;
  std::vector<MovingShape> shapes_;  // The colliders, the floor, and the obstacles.
  // Where each group of shapes can reach in this step. Without them, a model ten times the size would have a
  // hundred times the pairs to look at.
  std::vector<RowBounds> groups_;
  std::vector<double> travelled_;  // By each collider and the floor, since the reset.
  std::vector<size_t> due_;
  std::vector<Encounter> obstacle_encounters_;  // For this step.
  std::vector<Candidate> candidates_;
  size_t candidate_count_ = 0;
  size_t own_candidates_ = 0;  // The most that there can be without obstacles.
  std::vector<Plane> planes_;
};

}  // namespace odori
