#pragma once

#include "player/doctor/doctor.h"
#include "player/editor/session.h"

namespace odori {

// Keeps the doctor's findings on the window's selected model up to date, in the background.
class DoctorTask {
 public:
  // Once a picture, and before reading the rest if the session may have changed.
  void follow(const Session& session);

  // The gravest first. They may be of earlier settings while it is busy, but never of another model.
  const Findings& findings() const { return findings_; }
  // By frame. Empty if it has none.
  std::span<const float> errors_of(int32_t chain) const;

  const Survey& survey() const { return survey_; }
  const NameMap& suggested_names() const { return suggested_names_; }

  bool is_busy() const { return rig_job_ || survey_job_; }
  const std::string& problem() const { return problem_; }

 private:
  void gather();

  ModelEntry examined_;
  IkMode ik_;
  std::optional<Job<Findings>> rig_job_;
  std::optional<Job<Survey>> survey_job_;
  Findings of_rig_;
  NameMap suggested_names_;
  Survey survey_;
  Findings findings_;
  std::string problem_;
};

// The start of the nearest period that way, going round at the ends.
std::optional<uint32_t> nearest_period(const Findings& findings, Frame from, Towards direction);

// Selects its bone, and goes to the pose or the frame that shows it. The pose is a step of undo.
void show_finding(const Finding& finding, Session& session);

}  // namespace odori
