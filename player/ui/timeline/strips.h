// What the timeline shows above its scrubber. The frames of each strip span `width` from `left`.
#pragma once

#include <optional>

#include "player/ui/app/app.h"

namespace odori {

// 0 if there is none.
float strip_height(const App& app);

// In a comparison: the chosen measure of both sides, and their markers.
void draw_comparison_strip(App& app, float left, float width);

// While IK is tested: the selected bone's keys, the chain's error, and the doctor's marks.
class CurveStrip {
 public:
  void draw(App& app, float left, float width, float& zoom);

 private:
  std::optional<bool> shows_rotation_;  // Until the user chooses, it goes by what the bone's keys do.
};

// In the Fit tab: each foot's contacts, which a drag adds to or takes from.
class ContactStrip {
 public:
  void draw(App& app, float left, float width, float& zoom);

 private:
  std::optional<ContactEdit> painted_;  // While it is being dragged out.
};

}  // namespace odori
