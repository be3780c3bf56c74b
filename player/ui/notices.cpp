#include "player/demo/demo.h"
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

void begin_hint(const Rect& picture, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowBgAlpha(0.8f);
  begin_notice("hint", picture.corner + glm::vec2(em(0.7f), picture.size.y - em(0.7f)), {0, 1}, flags);
}

void offer_dance(UiState& ui, const Rect& picture) {
  begin_hint(picture);
  ImGui::AlignTextToFramePadding();
  plain_text("Drop a motion here, or");
  ImGui::SameLine();
  if (ImGui::Button("play the built-in dance")) ui.session.add({{demo::make_dance()}});
  ImGui::SameLine();
  if (ImGui::Button("\u00D7")) ui.dance_declined = true;
  ImGui::End();
}

}  // namespace

void draw_notices(UiState& ui, const Rect& picture) {
  if (!ui.errors.empty()) draw_errors(ui, picture);
  if (ui.panels_hidden) return;
  const std::vector<Role>& roles = ui.session.cast().roles;
  if (ui.greeting || roles.empty()) {
    begin_hint(picture, ImGuiWindowFlags_NoInputs);
    plain_text("Drop a model and a motion on this window");
    ImGui::End();
  } else if (const Role& role = roles[ui.session.selection().role];
             role.motions.empty() && !role.rig->is_stage && !ui.dance_declined) {
    offer_dance(ui, picture);
  }
}

}  // namespace odori
