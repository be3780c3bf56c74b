// Searches for the Verlet settings that suit a model best.
#pragma once

#include "player/analysis/comparison.h"
#include "player/analysis/mesh/mesh_meter.h"

namespace odori {

enum class TuningGoal : uint8_t {
  kLooks,   // The fewest visible faults, with as much swing as before.
  kBullet,  // As near as can be to what Bullet does with the model's rigid bodies.
};
inline constexpr std::array<std::string_view, 2> kTuningGoalWords{"looks", "bullet"};

struct TuningPlan {
  TuningGoal goal = TuningGoal::kLooks;
  FrameRange fitted;
  FrameRange checked;  // Only for the report. The search never sees these frames.
  IkMode ik;
  uint32_t seed = 1;
  int generations = 12;
  Neighbours neighbours;
};

// Fits to `wanted`, or else to up to a minute of the dance, and checks on up to 30 seconds of the rest.
// Throws an Error if the dance is too short.
TuningPlan plan_tuning(TuningGoal goal, Frame last_frame, std::optional<FrameRange> wanted = {});

// Of Verlet, on the frames that were not fitted to.
struct TuningScore {
  MeshFaults faults;
  float distance = 0;  // From Bullet, if it swings anything.
  float clip = 0;
  float swing = 0;

  float crossings() const { return faults[MeshFault::kThroughBody] + faults[MeshFault::kThroughParts]; }
};

struct TunedPart {
  std::string name;
  TuningScore before;
  TuningScore after;
  std::optional<TuningScore> bullet;  // None if the model has no rigid bodies.
};

struct Tuning {
  TuningPlan plan;
  SwingSettings swing_settings;
  TunedPart whole;
  std::vector<TunedPart> parts;
};

// One sentence on what it gained.
std::string summarise(const Tuning& tuning);

// The result does not depend on the number of cores. Throws an Error if there is nothing to tune.
Tuning tune_swing(const ModelEntry& entry, const TuningPlan& plan, Progress& progress);

}  // namespace odori
