#include "player/ui/panels.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

void draw_errors(UiState& ui, const Rect& picture) {
  constexpr size_t kMostShown = 5;
  ImGui::PushStyleColor(ImGuiCol_WindowBg, kErrorBackground);
  begin_notice("errors", picture.corner + glm::vec2(picture.size.x / 2, em(0.7f)), {0.5f, 0});
  ImGui::PopStyleColor();
  ImGui::PushTextWrapPos(picture.size.x - em(4));
  for (size_t index = 0; index < std::min(ui.errors.size(), kMostShown); ++index)
    plain_text(ui.errors[index]);
  ImGui::PopTextWrapPos();
  if (ui.errors.size() > kMostShown) ImGui::Text("and %zu more", ui.errors.size() - kMostShown);
  if (ImGui::Button("Dismiss")) ui.errors.clear();
  ImGui::End();
}

void draw_hint(const char* text, const Rect& picture) {
  ImGui::SetNextWindowBgAlpha(0.75f);
  begin_notice("hint", picture.corner + glm::vec2(em(0.7f), picture.size.y - em(0.7f)), {0, 1},
               ImGuiWindowFlags_NoInputs);
  plain_text(text);
  ImGui::End();
}

}  // namespace

void draw_notices(UiState& ui, const Rect& picture) {
  if (!ui.errors.empty()) draw_errors(ui, picture);
  if (ui.session.cast().roles.empty()) draw_hint("Drop a model and a motion on this window", picture);
}

}  // namespace odori
