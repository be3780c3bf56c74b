#pragma once

#include "player/analysis/hands/hand_clashes.h"
#include "player/editor/editor.h"

namespace odori {

// Looks for the selected dancer's hands in her body, in the background, whenever her dance or her fixes have
// changed.
class ClashTask {
 public:
  // Call it once a frame while the result is shown.
  void follow(const Editor& editor);
  void stop();

  bool is_busy() const { return job_.has_value(); }
  // While it is busy, those from before the last change.
  const std::vector<HandClash>& clashes() const { return clashes_; }

 private:
  std::optional<ModelEntry> studied_;
  IkMode ik_;
  std::optional<Job<std::vector<HandClash>>> job_;
  std::vector<HandClash> clashes_;
};

// Adds fixes to the selected dancer. Returns how many.
size_t clear_clashes(std::span<const HandClash> clashes, Editor& editor);

}  // namespace odori
