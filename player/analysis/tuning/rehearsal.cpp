#include "player/analysis/tuning/rehearsal.h"

#include <cmath>
#include <optional>

namespace odori {

namespace {

void add_faults(const MeshFaults& faults, float share, MeshFaults& mean) {
  for (size_t index = 0; index < faults.amounts.size(); ++index)
    mean.amounts[index] = std::lerp(mean.amounts[index], faults.amounts[index], share);
}

}  // namespace

Rehearsal::Rehearsal(const BoundModel& bound_model, const SwingMeter& meter, const ClothMesh& mesh,
                     FrameRange frames)
    : bound_model_(bound_model), meter_(meter), mesh_(mesh), start_(static_cast<Frame>(frames.first)) {
  const SwingSimulation swing(bound_model, make_solver(bound_model, Physics::kVerlet));
  for (Step step = StepSpan(start_).before + 1; step <= StepSpan(static_cast<Frame>(frames.last)).before;
       ++step)
    pose_unswung(bound_model, frame_of(step), swing.simulated(),
                 poses_.emplace_back(bound_model.prepared->model()));
}

Take Rehearsal::run(const SwingSettings& swing_settings, Physics physics, const Strides& strides,
                    Progress& progress) const {
  return run(make_solver(bound_model_.prepared->model(), *bound_model_.skin, swing_settings, physics),
             strides, progress);
}

Take Rehearsal::run(std::unique_ptr<Solver> solver, const Strides& strides, Progress& progress) const {
  const BoundModel dancer = bound_model_;  // Each thread needs scratch space of its own.
  SwingSimulation swing(dancer, std::move(solver));
  swing.restart(dancer, start_);
  Take take{.faults = {.parts = std::vector<MeshFaults>(mesh_.part_count)}};
  std::optional<MeshMeter> mesh_meter;
  if (strides.mesh > 0) mesh_meter.emplace(mesh_);
  float readings = 0;
  for (const Pose& pose : poses_) {
    swing.advance(dancer, pose);
    if (frame_of(swing.step()) != std::floor(frame_of(swing.step()))) continue;
    if (mesh_meter && (take.log.frames + strides.mesh_offset) % strides.mesh == 0) {
      const MeshReading reading = mesh_meter->measure(swing.pose());
      const float share = 1 / ++readings;
      add_faults(reading.whole, share, take.faults.whole);
      for (size_t part = 0; part < reading.parts.size(); ++part)
        add_faults(reading.parts[part], share, take.faults.parts[part]);
    }
    meter_.observe(swing.pose(), strides.clip > 0 && take.log.frames % strides.clip == 0, take.log);
    progress.add();
  }
  return take;
}

}  // namespace odori
