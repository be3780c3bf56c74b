// Exporting pictures and videos. While one moment is drawn, the next is simulated, the one before is read
// back, and the one before that is encoded.
#pragma once

#include "base/os/power.h"
#include "player/export/frame_encoder.h"
#include "player/export/pose_worker.h"
#include "player/render/gl/read_back.h"
#include "player/render/picture.h"

namespace odori {

// It needs a current GlContext for as long as it lives. Its members throw an Error. A video that is not
// finished leaves no file.
class Exporter {
 public:
  // The scene is the project's. It must outlive the exporter, and be left alone until that is finished.
  Exporter(const Project& project, Scene& scene, ExportPlan plan, FrameList frames);

  const Warnings& texture_warnings() const { return warnings_; }
  // In pictures.
  size_t done() const { return drawn_ / plan_.shutter_samples; }
  size_t size() const { return frames_.size(); }
  size_t resumed() const { return encoder_.pictures_resumed(); }  // Done by an export that was interrupted.
  bool is_finished() const { return done() == size(); }

  // Whether another export could go on from here, if this one were left unfinished.
  bool can_resume() const { return encoder_.has_finished_parts(); }

  // Draws the next moment, unless simulating it takes a while longer. The last also finishes the file.
  void draw_next();

 private:
  Frame moment(size_t index) const;
  void encode(const ReadBack& read_back);

  ExportPlan plan_;
  FrameList frames_;
  Picture picture_;
  Warnings warnings_;
  std::array<ReadBack, 2> read_backs_;
  size_t drawn_ = 0;
  std::optional<StayAwake> awake_;
  FrameEncoder encoder_;
  PoseWorker pose_worker_;
};

}  // namespace odori
