// The two things that tuning can aim for.
#pragma once

#include "player/analysis/tuning/dials.h"
#include "player/analysis/tuning/rehearsal.h"
#include "player/analysis/tuning/tuning.h"

namespace odori {

struct TuningInput {
  const BoundModel& bound_model;
  const SwingMeter& meter;
  const ClothMesh& mesh;
  const TuningPlan& plan;
  Chains chains;
  std::vector<PartGroup> groups;
};

inline constexpr size_t kClipStride = 3;

// About 0 for a take that is as good as the untuned one, and less for a better. Its swing may differ by the
// factor `swing_leeway` at no cost.
float cost_of_faults(const TuningInput& task, const PartGroup& group, const Take& take, const Take& untuned,
                     float swing_leeway);

// Each goal has a search, and the number of frames that the search will simulate.
SwingSettings seek_fewest_faults(const TuningInput& task, Progress& progress);
int64_t frames_to_seek_fewest_faults(const TuningPlan& plan);

SwingSettings follow_bullet(const TuningInput& task, Progress& progress);
int64_t frames_to_follow_bullet(const TuningPlan& plan);

}  // namespace odori
