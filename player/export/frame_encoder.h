#pragma once

#include <future>

#include "player/export/export_plan.h"
#include "player/media/exposure.h"
#include "player/media/fade.h"
#include "player/media/video.h"
#include "player/runtime/frame_list.h"

namespace odori {

// Makes an export's pictures from what was drawn, and writes them, on another thread. Its members throw an
// Error.
class FrameEncoder {
 public:
  // The plan and the frames must outlive it.
  FrameEncoder(const Project& project, const ExportPlan& plan, const FrameList& frames);

  // See VideoWriter.
  size_t pictures_resumed() const { return video_ ? video_->pictures_resumed() : 0; }
  bool has_finished_parts() const { return video_ && video_->has_finished_parts(); }

  // One for each shutter sample of each frame, as OpenGL has it. Returns once the one before has been dealt
  // with.
  void add(Image pixels);
  // After the last.
  void finish();

 private:
  void develop(Image pixels);

  const ExportPlan& plan_;
  const FrameList& frames_;
  Fade fade_;
  std::optional<VideoWriter> video_;
  std::optional<Exposure> exposure_;
  size_t developed_ = 0;
  std::future<void> working_;  // Last, so that it ends before the rest goes.
};

}  // namespace odori
