#pragma once

#include "player/analysis/tuning/tuning.h"
#include "player/editor/editor.h"

namespace odori {

// Tunes the selected model's swing in the background.
class TuningTask {
 public:
  void start(const Editor& editor, TuningGoal goal);
  void cancel() { job_.reset(); }

  // Once a frame, and not while panels are drawn. It applies a tuning that has finished, as a step of undo.
  void follow(Editor& editor);

  bool is_busy() const { return job_.has_value(); }
  std::optional<float> share_done() const;  // While one is under way.
  // What the last tuning achieved, or why it failed.
  const std::string& outcome() const { return outcome_; }

 private:
  ModelEntry tuned_;
  std::optional<Job<Tuning>> job_;
  std::string outcome_;
};

}  // namespace odori
