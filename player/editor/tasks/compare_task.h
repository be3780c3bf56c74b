#pragma once

#include "player/analysis/tuning/tuning.h"
#include "player/editor/editor.h"

namespace odori {

// What the timeline plots and the Compare tab lists.
struct PlotChoice {
  Measure measure = Measure::kThroughBody;
  std::string part;  // The whole model, if there is none of this name.
};

// In the background, it keeps a comparison of the selected model up to date, and tunes on request.
class CompareTask {
 public:
  // Once a frame, and not while panels are drawn. It applies a tuning that has finished, as a step of undo.
  void follow(Editor& editor);

  // Null unless the editor compares. It may be of earlier settings, while a new one is under way.
  const Comparison* comparison() const { return comparison_ ? &*comparison_ : nullptr; }
  const std::string& comparison_problem() const { return comparison_problem_; }
  // The share that is done, while one is under way or about to be.
  std::optional<float> comparing() const;

  // Pauses at the nearest marker that way round, with the camera on the spot. Returns it, or null if there is
  // none.
  const Marker* go_to_marker(Towards direction, Editor& editor);
  void go_to(const Marker& marker, Editor& editor);

  // Gives each part to the solver that looks better on it, and shows the result in place of the two sides.
  bool can_follow_verdicts(const Editor& editor) const;
  void follow_verdicts(Editor& editor) const;

  void start_tuning(const Editor& editor, TuningGoal goal);
  void cancel_tuning() { tuning_job_.reset(); }
  std::optional<float> tuning() const;
  // What the last tuning achieved, or why it failed.
  const std::string& tuning_outcome() const { return tuning_outcome_; }

  bool is_busy() const { return comparing() || tuning(); }

  const PartComparison& plotted_part(const Comparison& comparison) const;

  PlotChoice plot;

 private:
  void follow_comparison(const Editor& editor);
  void follow_tuning(Editor& editor);

  ModelEntry compared_;
  Neighbours compared_neighbours_;
  SceneSettings compared_settings_;
  bool needs_comparing_ = false;
  std::optional<Job<Comparison>> comparison_job_;
  std::optional<Comparison> comparison_;
  std::string comparison_problem_;
  std::optional<size_t> visited_;  // Markers may share a frame.

  ModelEntry tuned_;
  std::optional<Job<Tuning>> tuning_job_;
  std::string tuning_outcome_;
};

}  // namespace odori
