#pragma once

#include "player/editor/transport.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

// A strip of the timeline under a line of text, which zooms in on the present frame.
struct FramePlot {
  // Paints its background. It is `height` tall, from a line below the cursor.
  FramePlot(const Transport& transport, float zoom, float left, float width, float height);

  float x_of(Frame frame) const {
    return place.corner.x + place.size.x * static_cast<float>((frame - first) / span);
  }
  Frame frame_at(float x) const {
    return first + span * static_cast<double>((x - place.corner.x) / place.size.x);
  }
  float bottom() const { return place.corner.y + place.size.y; }

  // Paints the present frame, and makes it and `below` more an item, over which the wheel zooms. Returns
  // whether that was clicked.
  bool finish(const Transport& transport, float& zoom, float below) const;

  Rect place;
  Frame span;
  Frame first;
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
};

}  // namespace odori
