#include "player/ui/viewport/output_frame.h"

#include "player/ui/widgets/widgets.h"

namespace odori {

Rect output_frame_in(const Rect& room, const App& app) {
  if (!app.shows_output_frame()) return room;
  const float aspect = output_aspect(app.editor.project());
  const glm::vec2 size =
      glm::max(glm::round(glm::min(room.size, {room.size.y * aspect, room.size.x / aspect})), 1.0f);
  return {room.corner + glm::floor((room.size - size) / 2.0f), size};
}

void paint_around(const Rect& frame, const Rect& room) {
  constexpr ImU32 kDark = IM_COL32(18, 18, 24, 255);
  if (frame.size == room.size) return;
  const bool is_narrower = frame.size.x < room.size.x;
  const glm::vec2 along(is_narrower ? 1 : 0, is_narrower ? 0 : 1);
  ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
  canvas.AddRectFilled(to_imgui(room.corner), to_imgui(frame.corner + frame.size * (1.0f - along)), kDark);
  canvas.AddRectFilled(to_imgui(frame.corner + frame.size * along), to_imgui(room.corner + room.size), kDark);
}

}  // namespace odori
