// Fits Verlet's settings to what Bullet does with the model's rigid bodies.
#pragma once

#include "player/analysis/comparison.h"

namespace odori {

struct TuningPlan {
  FrameRange fitted;
  FrameRange checked;  // Only for the report. The search never sees these frames.
  IkMode ik;
  uint32_t seed = 1;
  int generations = 17;
};

// Fits to `wanted`, or else to 30 seconds of the dance, and checks on up to 30 of the rest. Throws an Error
// if the dance is too short.
TuningPlan plan_tuning(Frame last_frame, std::optional<FrameRange> wanted = {});

// Of Verlet, on the frames that were not fitted to.
struct TuningScore {
  float distance = 0;  // From Bullet.
  float clip = 0;
  float swing = 0;
};

struct TunedPart {
  std::string name;
  TuningScore before;
  TuningScore after;
  TuningScore bullet;
};

struct Tuning {
  TuningPlan plan;
  SwingSettings swing_settings;
  TunedPart whole;
  std::vector<TunedPart> parts;
};

// One sentence on what it gained.
std::string summarise(const Tuning& tuning);

// The result does not depend on the number of cores. Throws an Error if Bullet has nothing to swing.
Tuning tune_to_bullet(const ModelEntry& entry, const TuningPlan& plan, Progress& progress);

}  // namespace odori
