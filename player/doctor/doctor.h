// Finds what is wrong with a rig, and with the motions on it.
#pragma once

#include "player/analysis/job.h"
#include "player/doctor/finding.h"
#include "player/scene/performance.h"

namespace odori {

// Of the model's file. Of the user's settings, only the name map counts.
Findings examine_rig(const Role& role);

struct Survey {
  Findings findings;
  std::vector<std::string> unbound_tracks;  // Those that move.
  std::vector<std::vector<float>> errors;   // By chain of the model, then by frame. Zero while it is off.
};

// Plays the role's motions with the user's IK settings, but without swing or anything set by hand.
Survey survey_motions(const Role& role, IkMode ik, Progress& progress);

// Part of the survey.
void examine_tracks(const Role& role, Survey& survey);

}  // namespace odori
