#include "player/editor/tasks/doctor_task.h"

#include "player/editor/navigation.h"
#include "player/project/edits.h"

namespace odori {

void DoctorTask::follow(const Editor& editor) {
  const ModelEntry none;
  const ModelEntry& entry = editor.selected_entry() ? *editor.selected_entry() : none;
  // The finding whose cure is being tried must stay in the list.
  if (entry.before_trial && entry.id == examined_.id) return;
  const bool is_new_model = entry.prepared != examined_.prepared;
  const bool is_new_dance = is_new_model || entry.motions != examined_.motions;
  if (is_new_dance || entry.ik_settings != examined_.ik_settings || entry.retarget != examined_.retarget ||
      editor.project().settings.ik != ik_) {
    if (is_new_model) of_rig_.clear();
    if (is_new_dance) survey_ = {};
    problem_.clear();
    ik_ = editor.project().settings.ik;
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

DoctorTask::FindingKey DoctorTask::key_of(const Finding& finding) {
  return {finding.fault, finding.bone, finding.track};
}

std::set<std::string> DoctorTask::tracks_to_map(const NameMap& mapped) const {
  std::set<std::string> tracks(survey_.unbound_tracks.begin(), survey_.unbound_tracks.end());
  for (const NameMap* names : {&suggested_names_, &mapped}) {
    for (const auto& [track, bone] : *names) tracks.insert(track);
  }
  return tracks;
}

std::span<const float> DoctorTask::errors_of(int32_t chain) const {
  return is_index_into(survey_.errors, chain) ? survey_.errors[chain] : std::span<const float>();
}

std::optional<uint32_t> nearest_period(const Findings& findings, Frame from, Towards direction) {
  std::set<Frame> starts;
  for (const Finding& finding : findings) {
    for (const FrameRange& period : finding.periods) starts.insert(period.first);
  }
  if (starts.empty()) return std::nullopt;
  if (direction == Towards::kEnd)
    return from < *starts.rbegin() ? *starts.upper_bound(from) : *starts.begin();
  return from > *starts.begin() ? *std::prev(starts.lower_bound(from)) : *starts.rbegin();
}

void show_finding(const Finding& finding, Editor& editor) {
  editor.selection = {editor.selection.entry, finding.bone};
  if (finding.pose) {
    editor.transport.set_playing(false);
    begin_test_pose(editor.edit_model(), finding.pose->pose);
    editor.advance(0);
    // From its own side, where a knee's bend shows.
    const bool is_right = finding.bone != kNone &&
                          editor.selected_entry()->prepared->model().bones[finding.bone].position.x < 0;
    editor.viewpoint.begin_detour();
    editor.viewpoint.turn_to(-0.1f, (is_right ? -65 : 65) * kDegree);
    frame_selected_model(editor);
  } else if (!finding.periods.empty()) {
    editor.transport.set_playing(false);
    leave_test_pose(editor);
    editor.transport.seek(finding.worst_frame);
  }
}

}  // namespace odori
