#pragma once

#include "base/job.h"
#include "player/export/export_plan.h"
#include "player/runtime/scene.h"
#include "player/runtime/viewpoint.h"

namespace odori {

// A posed frame that owes nothing to its scene, which can go on to the next.
struct Still {
  std::vector<Pose> poses;
  std::vector<FrameView> views;  // These point into `poses`, so a Still may be moved but not copied.
};

// Poses an export's scene on another thread, while the moment before is drawn.
class PoseWorker {
 public:
  // Nothing else may touch the scene until take() has returned the last moment that was asked for.
  PoseWorker(Scene& scene, const ExportPlan& plan);

  // These two take turns.
  void ask_for(Frame at);
  // Nothing if it is not ready in that time.
  std::optional<Still> take(std::chrono::milliseconds wait);

 private:
  Still pose(Frame at, Progress& progress);

  Scene& scene_;
  Viewpoint viewpoint_;
  std::optional<float> fov_degrees_;
  float aspect_;
  int hold_;
  std::optional<Job<Still>> job_;  // Last, so that it ends before the rest goes.
};

}  // namespace odori
