#pragma once

#include "player/analysis/comparison.h"
#include "player/analysis/mesh/mesh_meter.h"

namespace odori {

// What one run of a solver did.
struct Take {
  SwingLog log;
  MeshReading faults;  // The means of the frames on which the mesh was measured.
};

// What to measure besides the bones, as numbers of frames from one measurement to the next. 0 is never.
struct Strides {
  size_t clip = 0;
  size_t mesh = 0;
  size_t mesh_offset = 0;
};

// A stretch of the dance, posed once for all the solvers that will be tried on it.
class Rehearsal {
 public:
  // The first three must outlive it.
  Rehearsal(const BoundModel& bound_model, const SwingMeter& meter, const ClothMesh& mesh, FrameRange frames);

  // Something must swing under `physics`. Any number of threads may call it at once.
  Take run(const SwingSettings& swing_settings, Physics physics, const Strides& strides,
           Progress& progress) const;
  Take run(std::unique_ptr<Solver> solver, const Strides& strides, Progress& progress) const;

 private:
  const BoundModel& bound_model_;
  const SwingMeter& meter_;
  const ClothMesh& mesh_;
  Frame start_;
  std::vector<Pose> poses_;
};

}  // namespace odori
