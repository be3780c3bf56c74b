#include "player/ui/panels.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

// For the titles alone, so that they all fit.
void push_narrow_padding() {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.27f), ImGui::GetStyle().FramePadding.y});
}

template <typename DrawContents>
void tab(const char* title, bool bring_forward, DrawContents draw_contents) {
  if (!ImGui::BeginTabItem(title, nullptr, bring_forward ? ImGuiTabItemFlags_SetSelected : 0)) return;
  ImGui::PopStyleVar();
  ImGui::BeginChild("contents");
  draw_contents();
  ImGui::EndChild();
  push_narrow_padding();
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
  const bool was_editing_swing = std::exchange(ui.edits_swing, false);
  begin_panel("side", place);

  push_narrow_padding();
  if (ImGui::BeginTabBar("tabs")) {
    tab("Scene", false, [&] { draw_scene_tab(ui); });
    tab("Morphs", false, for_selected_model(draw_morph_tab));
    tab("Bones", ui.reveal_selection && !was_editing_swing, for_selected_model(draw_bone_tab));
    tab("Swing", false, for_selected_model(draw_swing_tab));
    tab("Compare", false, for_selected_model(draw_compare_tab));
    tab("View", false, [&] { draw_view_tab(ui); });
    ImGui::EndTabBar();
  }

  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace odori
