#include "player/editor/doctor_task.h"

namespace odori {

void DoctorTask::follow(const Session& session) {
  const ModelEntry none;
  const ModelEntry& entry = session.selected_entry() ? *session.selected_entry() : none;
  const bool is_new_model = entry.prepared != examined_.prepared;
  const bool is_new_dance = is_new_model || entry.motions != examined_.motions;
  if (is_new_dance || entry.ik_settings != examined_.ik_settings || entry.retarget != examined_.retarget ||
      session.settings().ik != ik_) {
    if (is_new_model) of_rig_.clear();
    if (is_new_dance) survey_ = {};
    problem_.clear();
    ik_ = session.settings().ik;
    if (!entry.prepared) {
      rig_job_.reset();
      survey_job_.reset();
    } else {
      if (is_new_model || entry.ik_settings->names != examined_.ik_settings->names)
        rig_job_.emplace([entry](Progress& /*progress*/) { return examine_rig(entry); });
      survey_job_.emplace(
          [entry, ik = ik_](Progress& progress) { return survey_motions(entry, ik, progress); });
    }
    examined_ = entry;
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

void DoctorTask::gather() {
  suggested_names_.clear();
  for (const Finding& finding : of_rig_)
    suggested_names_.insert(finding.fix.names.begin(), finding.fix.names.end());
  findings_ = of_rig_;
  findings_.insert(findings_.end(), survey_.findings.begin(), survey_.findings.end());
  sort_findings(findings_);
}

std::span<const float> DoctorTask::errors_of(int32_t chain) const {
  return is_index_into(survey_.errors, chain) ? survey_.errors[chain] : std::span<const float>();
}

std::optional<uint32_t> nearest_period(const Findings& findings, Frame from, Towards direction) {
  std::set<Frame> starts;
  for (const Finding& finding : findings) {
    for (const FrameSpan& period : finding.periods) starts.insert(period.first);
  }
  if (starts.empty()) return std::nullopt;
  if (direction == Towards::kEnd)
    return from < *starts.rbegin() ? *starts.upper_bound(from) : *starts.begin();
  return from > *starts.begin() ? *std::prev(starts.lower_bound(from)) : *starts.rbegin();
}

void show_finding(const Finding& finding, Session& session) {
  session.select({session.selection().entry, finding.bone});
  if (finding.pose) {
    session.enter_test_pose(finding.pose->pose);
    session.advance(0);
    // From its own side, where a knee's bend shows.
    const bool is_right = finding.bone != kNone &&
                          session.selected_entry()->prepared->model().bones[finding.bone].position.x < 0;
    session.viewpoint.begin_detour();
    session.viewpoint.turn_to(-0.1f, (is_right ? -65 : 65) * kDegree);
    session.frame_selected_actor();
  } else if (!finding.periods.empty()) {
    session.set_playing(false);
    session.leave_test_pose();
    session.seek(finding.worst_frame);
  }
}

}  // namespace odori
