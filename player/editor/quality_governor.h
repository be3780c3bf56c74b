#pragma once

#include "formats/model/motion.h"
#include "player/look/look.h"

namespace odori {

// Decides how much of a look the window leaves out while the picture moves, from how long its pictures take.
class QualityGovernor {
 public:
  // For each picture that was drawn straight after another, as lighten() and scale() had it.
  void note(Seconds taken);

  Look lighten(Look look) const;
  // Of the picture's width and height.
  float scale() const;
  bool has_lowered() const { return step_ > 0; }

 private:
  int step_ = 0;
  int slow_pictures_ = 0;  // In a row.
};

}  // namespace odori
