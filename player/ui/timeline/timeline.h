#pragma once

#include "player/ui/timeline/strips.h"
#include "player/ui/viewport/pixel_grid.h"

namespace odori {

// The scrubber and the transport's buttons, under a strip that depends on the tab.
class Timeline {
 public:
  static float height(const App& app);
  void draw(App& app, const Rect& place);

 private:
  float zoom_ = 1;  // The strips share it.
  CurveStrip curves_;
  ContactStrip contacts_;
  ShotStrip shots_;
  FixStrip fixes_;
};

}  // namespace odori
