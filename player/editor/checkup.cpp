#include "player/editor/checkup.h"

namespace odori {

void Checkup::follow(const Session& session) {
  const Role none;
  const Role& role = session.selected_role() ? *session.selected_role() : none;
  const bool is_new_model = role.rig != examined_.rig;
  const bool is_new_dance = is_new_model || role.motions != examined_.motions;
  if (is_new_dance || role.rigging != examined_.rigging || role.tailoring != examined_.tailoring ||
      session.settings().ik != ik_) {
    if (is_new_model) of_rig_.clear();
    if (is_new_dance) survey_ = {};
    problem_.clear();
    ik_ = session.settings().ik;
    if (!role.rig) {
      rig_job_.reset();
      survey_job_.reset();
    } else {
      if (is_new_model || role.rigging->names != examined_.rigging->names)
        rig_job_.emplace([role](Progress& /*progress*/) { return examine_rig(role); });
      survey_job_.emplace(
          [role, ik = ik_](Progress& progress) { return survey_motions(role, ik, progress); });
    }
    examined_ = role;
    gather();
  }
  if (auto findings = collect(rig_job_, problem_)) {
    of_rig_ = std::move(*findings);
    gather();
  }
  if (auto survey = collect(survey_job_, problem_)) {
    survey_ = std::move(*survey);
    gather();
  }
}

void Checkup::gather() {
  suggested_names_.clear();
  for (const Finding& finding : of_rig_)
    suggested_names_.insert(finding.fix.names.begin(), finding.fix.names.end());
  findings_ = of_rig_;
  findings_.insert(findings_.end(), survey_.findings.begin(), survey_.findings.end());
  sort_findings(findings_);
}

std::span<const float> Checkup::errors_of(int32_t chain) const {
  return is_index_into(survey_.errors, chain) ? survey_.errors[chain] : std::span<const float>();
}

std::optional<uint32_t> nearest_spell(const Findings& findings, Frame from, Towards direction) {
  std::set<Frame> starts;
  for (const Finding& finding : findings) {
    for (const Spell& spell : finding.spells) starts.insert(spell.first);
  }
  if (starts.empty()) return std::nullopt;
  if (direction == Towards::kEnd)
    return from < *starts.rbegin() ? *starts.upper_bound(from) : *starts.begin();
  return from > *starts.begin() ? *std::prev(starts.lower_bound(from)) : *starts.rbegin();
}

void show_finding(const Finding& finding, Session& session) {
  session.select({session.selection().role, finding.bone});
  if (finding.pose) {
    session.enter_test_pose(finding.pose->pose);
    session.advance(0);
    // From its own side, where a knee's bend shows.
    const bool is_right =
        finding.bone != kNone && session.selected_role()->rig->model().bones[finding.bone].position.x < 0;
    session.viewpoint.begin_detour();
    session.viewpoint.turn_to(-0.1f, (is_right ? -65 : 65) * kDegree);
    session.frame_selected_actor();
  } else if (!finding.spells.empty()) {
    session.set_playing(false);
    session.leave_test_pose();
    session.seek(finding.worst_frame);
  }
}

}  // namespace odori
