// Finds what is wrong with a rig, and with the motions on it.
#pragma once

#include "base/job.h"
#include "player/doctor/finding.h"
#include "player/project/bound_model.h"

namespace odori {

// Of the model's file. Of the user's settings, only the name map counts.
Findings examine_rig(const ModelEntry& entry);

struct Survey {
  Findings findings;
  std::vector<std::string> unbound_tracks;  // Those that move.
  std::vector<std::vector<float>> errors;   // By chain of the model, then by frame. Zero while it is off.
  uint32_t frames = 0;
  uint32_t missed_frames = 0;                      // On which an ankle is over 3% of its leg from its goal.
  std::optional<uint32_t> missed_frames_unfitted;  // If the model entry has a fit.
};

// Plays the model entry's motions with the user's IK settings, and fit, but without swing, foot locks or
// anything set by hand.
Survey survey_motions(const ModelEntry& entry, IkMode ik, Progress& progress);

// One sentence each.
std::string describe_misses(const Survey& survey);
std::string describe_slide(const FootPlan& feet);

// Parts of the survey.
void examine_tracks(const ModelEntry& entry, Survey& survey);
void examine_need_for_fit(const ModelEntry& entry, const Clip& clip, const Humanoid& body, Survey& survey);

}  // namespace odori
