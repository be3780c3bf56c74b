#include "player/editor/offers.h"

#include <algorithm>
#include <cassert>

#include "player/editor/file_edits.h"
#include "player/editor/navigation.h"
#include "player/project/edits.h"
#include "player/project/line_up.h"

namespace odori {
namespace {

bool applies(Offer offer, const Editor& editor, const Findings& findings) {
  const ModelEntry& entry = *editor.selected_entry();
  const bool cures_a_finding =
      std::ranges::any_of(findings, [&](const Finding& finding) { return cure_of(finding.fault) == offer; });
  switch (offer) {
    case Offer::kLeaveTestPose: return is_in_test_pose(editor);
    case Offer::kFollowMotion: return entry.adjustments.pose.ignores_motion && !entry.motions.empty();
    case Offer::kPlayBuiltInDance: return entry.motions.empty() && is_dancer(entry);
    case Offer::kLineUp: return has_dancers_in_one_place(editor.project());
    case Offer::kSwitchIkOff: return cures_a_finding && editor.project().settings.ik.on;
    case Offer::kFit: return cures_a_finding && !entry.retarget.fits;
    case Offer::kAutoCamera:
      return has_dance(entry.motions) && editor.scene().last_frame() > 10 * kFramesPerSecond &&
             !editor.scene().has_camera_motion() && editor.project().camerawork.automatic.shots.empty() &&
             editor.project().camerawork.path.empty() && !editor.wants_shots;
  }
  return false;
}

}  // namespace

std::optional<Offer> next_offer(const Editor& editor, const Findings& findings,
                                std::bitset<kOfferCount> declined) {
  assert(editor.selected_entry());
  for (size_t index = 0; index < kOfferCount; ++index) {
    if (!declined[index] && applies(static_cast<Offer>(index), editor, findings))
      return static_cast<Offer>(index);
  }
  return std::nullopt;
}

std::optional<Offer> cure_of(Fault fault) {
  if (fault == Fault::kFkWithIk) return Offer::kSwitchIkOff;
  return fault == Fault::kNeedsFit ? std::optional(Offer::kFit) : std::nullopt;
}

void accept_offer(Offer offer, Editor& editor, MotionPointer (*built_in_dance)()) {
  if (!editor.selected_entry()) return;
  switch (offer) {
    case Offer::kLeaveTestPose: leave_test_pose(editor); break;
    case Offer::kFollowMotion: editor.edit_model().adjustments.pose.ignores_motion = false; break;
    case Offer::kPlayBuiltInDance:
      add_assets({one_by_one({{built_in_dance()}}), NewDancers::kReplace}, editor);
      break;
    case Offer::kLineUp: line_up_all(editor.edit()); break;
    case Offer::kSwitchIkOff: editor.edit().settings.ik.on = false; break;
    case Offer::kFit: editor.edit_model().retarget.fits = true; break;
    case Offer::kAutoCamera: editor.wants_shots = true; break;
  }
  editor.commit();
}

}  // namespace odori
