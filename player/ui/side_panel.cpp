#include "player/ui/panels.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

template <typename DrawContents>
void tab(const char* title, bool bring_forward, DrawContents draw_contents) {
  if (!ImGui::BeginTabItem(title, nullptr, bring_forward ? ImGuiTabItemFlags_SetSelected : 0)) return;
  ImGui::BeginChild("contents");
  draw_contents();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

}  // namespace

void draw_side_panel(UiState& ui, const Rect& place) {
  const auto for_selected_model = [&ui](void (*draw_tab)(UiState&, const Actor&)) {
    return [&ui, draw_tab] {
      const Actor* actor = ui.session.selected_actor();
      actor ? draw_tab(ui, *actor) : faint_text("Open a model first.");
    };
  };
  begin_panel("side", place);
  if (ImGui::BeginTabBar("tabs")) {
    tab("Scene", false, [&] { draw_scene_tab(ui); });
    tab("Morphs", false, for_selected_model(draw_morph_tab));
    tab("Bones", ui.reveal_selection, for_selected_model(draw_bone_tab));
    tab("View", false, [&] { draw_view_tab(ui); });
    ImGui::EndTabBar();
  }
  ImGui::End();
}

}  // namespace odori
