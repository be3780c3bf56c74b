#include "base/text.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

void draw_readme_dialog(UiState& ui) {
  bool open = !ui.readmes.empty();
  if (begin_dialog("Readme and terms", open, {em(50), em(34)})) {
    ImGui::BeginChild("files", {em(13), 0});
    for (size_t index = 0; index < ui.readmes.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      if (selectable_label({printable(ui.readmes[index].name)}, index == ui.readme)) ui.readme = index;
      ImGui::PopID();
    }
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::PushID(static_cast<int>(ui.readme));  // Each keeps its own scrolling.
    ImGui::BeginChild("text", {0, 0}, true);
    if (ui.readme < ui.readmes.size()) wrapped_text(ui.readmes[ui.readme].text);
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::EndPopup();
  }
  if (!open) ui.readmes.clear();
}

}  // namespace odori
