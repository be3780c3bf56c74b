#include "player/ui/timeline/frame_plot.h"

#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

float bounded_zoom(float zoom, Frame last_frame) {
  constexpr Frame kFewestFrames = 20;
  return std::clamp(zoom, 1.0f, static_cast<float>(std::max(last_frame / kFewestFrames, 1.0)));
}

}  // namespace

FramePlot::FramePlot(const Transport& transport, float zoom, float left, float width, float height)
    : place{{left, ImGui::GetCursorScreenPos().y + em(1.3f)}, {width, height}},
      span(transport.last_frame() / static_cast<double>(bounded_zoom(zoom, transport.last_frame()))),
      first(std::clamp(transport.frame() - span / 2, 0.0, transport.last_frame() - span)) {
  canvas.AddRectFilled(to_imgui(place.corner), to_imgui(place.corner + place.size), kPlotBackground);
}

std::optional<Rect> FramePlot::paint_bar(Frame from, Frame to, glm::vec2 shares, ImU32 colour) const {
  const float left = std::max(x_of(from), place.corner.x);
  const float right = std::min(x_of(to), place.corner.x + place.size.x);
  if (right < left) return std::nullopt;
  const Rect bar{{left, place.corner.y + shares.x * place.size.y},
                 {std::max(right - left, 2.0f), (shares.y - shares.x) * place.size.y}};
  canvas.AddRectFilled(to_imgui(bar.corner), to_imgui(bar.corner + bar.size), colour, em(0.15f));
  return bar;
}

bool FramePlot::finish(const Transport& transport, float& zoom, float below) const {
  const float x = x_of(transport.frame());
  canvas.AddLine({x, place.corner.y}, {x, bottom()}, ImGui::GetColorU32(ImGuiCol_Text));
  ImGui::SetCursorScreenPos(to_imgui(place.corner));
  const bool is_clicked = ImGui::InvisibleButton("##plot", to_imgui(place.size + glm::vec2(0, below)));
  name_item("strip");
  if (ImGui::IsItemHovered())
    zoom = bounded_zoom(zoom * std::pow(1.5f, ImGui::GetIO().MouseWheel), transport.last_frame());
  return is_clicked;
}

}  // namespace odori
