#pragma once

#include "player/analysis/comparison.h"
#include "player/editor/editor.h"

namespace odori {

// What the timeline plots and the Compare tab lists.
struct PlotChoice {
  Measure measure = Measure::kThroughBody;
  std::string part;  // The whole model, if there is none of this name.
};

// In the background, it keeps a comparison of the selected model up to date.
class CompareTask {
 public:
  // Once a frame.
  void follow(const Editor& editor);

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

  bool is_busy() const { return comparing().has_value(); }

  const PartComparison& plotted_part(const Comparison& comparison) const;

  PlotChoice plot;

 private:
  ModelEntry compared_;
  Neighbours compared_neighbours_;
  SceneSettings compared_settings_;
  bool needs_comparing_ = false;
  std::optional<Job<Comparison>> comparison_job_;
  std::optional<Comparison> comparison_;
  std::string comparison_problem_;
  std::optional<size_t> visited_;  // Markers may share a frame.
};

}  // namespace odori
