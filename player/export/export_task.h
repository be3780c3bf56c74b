#pragma once

#include "player/export/exporter.h"
#include "player/runtime/stopwatch.h"

namespace odori {

// The window's export. It draws for a while between the window's own pictures, as it needs the same
// GlContext.
class ExportTask {
 public:
  // PNG pictures go into a new folder of the name `path`, so that none can replace a file.
  void start(const Project& project, ExportPlan plan, FrameRange frames, const std::filesystem::path& path);
  // A video that is not finished leaves no file.
  void cancel();
  // Once a frame of the window.
  void follow();

  // Null unless one is under way.
  const Exporter* exporter() const { return exporter_ ? &*exporter_ : nullptr; }
  Seconds time_left() const;

  // What became of the last one.
  const std::string& outcome() const { return outcome_; }
  bool has_failed() const { return has_failed_; }
  void forget_outcome() { outcome_.clear(); }

 private:
  void end(std::string outcome, bool has_failed);

  std::filesystem::path path_;
  std::string outcome_;
  bool has_failed_ = false;
  Stopwatch since_start_;
  std::optional<Scene> scene_;
  std::optional<Exporter> exporter_;  // It borrows the scene, so it comes after it.
};

}  // namespace odori
