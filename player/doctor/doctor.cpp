#include "player/doctor/doctor.h"

#include "base/translation.h"
#include "player/doctor/rig_under_test.h"

namespace odori {

Findings examine_rig(const ModelEntry& entry) {
  const RigUnderTest rig(entry);
  Findings findings;
  for (const auto examine :
       {examine_names, examine_layout, examine_legs, examine_toes, examine_d_bones, examine_arms,
        examine_chains, examine_deform_order, examine_weights, examine_bodies})
    examine(rig, findings);
  sort_findings(findings);
  return findings;
}

std::string describe_misses(const Survey& survey) {
  if (!survey.missed_frames_unfitted)
    return tr_format("A foot misses its goal on {} of {} frames.", survey.missed_frames, survey.frames);
  return tr_format("A foot misses its goal on {} of {} frames, against {} without the fit.",
                   survey.missed_frames, survey.frames, *survey.missed_frames_unfitted);
}

std::string describe_slide(const FootPlan& feet) {
  return tr_format("In {} contacts, the feet slide {:.2f} units in all, against {:.2f} without the lock.",
                   feet.contacts[0].size() + feet.contacts[1].size(), feet.slide_after, feet.slide_before);
}

}  // namespace odori
