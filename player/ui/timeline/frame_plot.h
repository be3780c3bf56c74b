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

  // Paints a bar between two frames, and between two shares of the height. It returns its place, or nothing
  // if it is out of sight.
  std::optional<Rect> paint_bar(Frame from, Frame to, glm::vec2 shares, ImU32 colour) const;
  // The frame under the pointer.
  Frame pointed() const { return frame_at(ImGui::GetMousePos().x); }
  // How far down the pointer is, as a share of the height.
  float pointed_share() const { return (ImGui::GetMousePos().y - place.corner.y) / place.size.y; }
  bool is_pointer_near(Frame frame) const {
    return std::abs(x_of(frame) - ImGui::GetMousePos().x) < em(0.35f);
  }

  // Paints the present frame, and makes it and `below` more an item, over which the wheel zooms. Returns
  // whether that was clicked.
  bool finish(const Transport& transport, float& zoom, float below) const;

  Rect place;
  Frame span;
  Frame first;
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
};

// Whether the pointer moved while its left button was last down.
inline bool was_dragged() {
  const ImGuiIO& io = ImGui::GetIO();
  return io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] >= io.MouseDragThreshold * io.MouseDragThreshold;
}

}  // namespace odori
