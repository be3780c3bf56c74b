#pragma once

#include "player/doctor/doctor.h"
#include "player/editor/editor.h"

namespace odori {

// Keeps the doctor's findings on the window's selected model up to date, in the background.
class DoctorTask {
 public:
  // Once a frame, before the panels read the rest.
  void follow(const Editor& editor);
  // Makes the next follow() examine everything again.
  void start_afresh() { examined_ = {}; }

  // The gravest first. They may be of earlier settings while it is busy, but never of another model.
  const Findings& findings() const { return findings_; }
  // By frame. Empty if it has none.
  std::span<const float> errors_of(int32_t chain) const;

  const Survey& survey() const { return survey_; }
  const NameMap& suggested_names() const { return suggested_names_; }

  bool is_busy() const { return rig_job_ || survey_job_; }
  const std::string& problem() const { return problem_; }

  // The tracks that bind to nothing, or that have a suggested or a mapped name.
  std::set<std::string> tracks_to_map(const NameMap& mapped) const;

  // The finding that the user is looking at. It outlasts the list that it is in.
  bool is_chosen(const Finding& finding) const { return chosen_ == key_of(finding); }
  void choose(const Finding& finding) { chosen_ = key_of(finding); }
  void choose_none() { chosen_.reset(); }

  std::optional<Fault> tried;  // Whose cure was last put on trial.

 private:
  using FindingKey = std::tuple<Fault, BoneIndex, std::string>;

  static FindingKey key_of(const Finding& finding);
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
  std::optional<FindingKey> chosen_;
};

// The start of the nearest period that way, going round at the ends.
std::optional<uint32_t> nearest_period(const Findings& findings, Frame from, Towards direction);

// Immediate. Selects its bone, and goes to the pose or the frame that shows it. The pose is a step of undo.
void show_finding(const Finding& finding, Editor& editor);

}  // namespace odori
