// What the timeline shows above its scrubber. The frames of each strip span `width` from `left`.
#pragma once

#include <optional>

#include "player/ui/app/app.h"
#include "player/ui/viewport/pixel_grid.h"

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

// A drag of one of a strip's bars or marks.
struct BarDrag {
  enum class Part : uint8_t { kWhole, kStart, kEnd };

  size_t index = 0;
  Part part = Part::kWhole;
  Frame grabbed_at = 0;
  FrameRange frames;  // As they were then.
};

// In the Camera tab: the automatic camera's shots, over the keys of the path.
class ShotStrip {
 public:
  void draw(App& app, float left, float width, float& zoom);

 private:
  std::optional<BarDrag> cut_;
  std::optional<BarDrag> key_;
};

// While posing: the selected model's fixes, over marks where a hand is inside the body.
class FixStrip {
 public:
  void draw(App& app, float left, float width, float& zoom);

 private:
  std::optional<BarDrag> drag_;
};

// In the Scene tab: the sound's waveform, which a drag moves.
bool shows_sound_strip(const App& app);
void draw_sound_strip(App& app, float left, float width, float& zoom);

// `span` frames from `first` fill the place.
void paint_waveform(const App& app, Frame first, Frame span, const Rect& place);

}  // namespace odori
