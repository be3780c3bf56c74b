#pragma once

#include "player/analysis/bake.h"
#include "player/editor/editor.h"

namespace odori {

// The window's bake, in the background.
class BakeTask {
 public:
  // Takes the solver, the fit and the foot locks from the project.
  void choose_as_shown(const Editor& editor);

  // Bakes the selected model. The file is written once it is done.
  void start(Editor& editor, const std::filesystem::path& path);
  void cancel() { job_.reset(); }
  // Call it once a frame, to collect the result.
  void follow();

  // The share that is done, while one is under way.
  std::optional<float> baking() const { return job_ ? std::optional(job_->share_done()) : std::nullopt; }
  const std::string& problem() const { return problem_; }
  const Warnings& outcome() const { return outcome_; }  // What the last one made, then its warnings.

  BakePlan plan;
  bool fits = false;
  bool locks_feet = false;

 private:
  std::optional<Job<Bake>> job_;
  std::filesystem::path path_;
  std::string problem_;
  Warnings outcome_;
};

}  // namespace odori
