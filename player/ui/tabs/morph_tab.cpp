#include <algorithm>

#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_morph_slider(App& app, const Actor& actor, MorphIndex morph) {
  Editor& editor = app.editor;
  const bool by_hand = actor.bound_model().adjustments.morphs.contains(morph);
  ImGui::PushID(morph);
  show_label(app.text.labels.models[editor.selection.entry].morphs[morph],
             ImGui::GetContentRegionAvail().x * 0.5f);
  ImGui::SameLine();
  float weight = actor.pose().keyed_morph_weights[morph];
  ImGui::SetNextItemWidth(-em(1.9f));
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, by_hand ? kAccentColour : IM_COL32(112, 116, 140, 255));
  if (ImGui::SliderFloat("##weight", &weight, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp))
    editor.edit_model().adjustments.morphs[morph] = weight;
  name_item(actor.bound_model().prepared->model().morphs[morph].name);
  ImGui::PopStyleColor();

  if (by_hand) {
    ImGui::SameLine();
    if (cross_button("follow the motion")) editor.edit_model().adjustments.morphs.erase(morph);
    tooltip("Follow the motion again");
  }
  ImGui::PopID();
}

}  // namespace

void draw_morph_tab(App& app) {
  const Actor& actor = *app.editor.selected_actor();
  const std::vector<Morph>& morphs = actor.bound_model().prepared->model().morphs;
  if (morphs.empty()) faint_text(tr("This model has no morphs."));
  using enum MorphPanel;
  for (const auto& [panel, title] : {std::pair{kBrow, N_("Brow")},
                                     {kEye, N_("Eye")},
                                     {kMouth, N_("Mouth")},
                                     {kOther, N_("Other")},
                                     {kHidden, N_("Hidden by the author")}}) {
    if (std::ranges::count(morphs, panel, &Morph::panel) == 0) continue;
    if (!section_header(title, panel == kHidden ? 0 : ImGuiTreeNodeFlags_DefaultOpen)) continue;
    for (MorphIndex morph = 0; morph < count_of(morphs); ++morph) {
      if (morphs[morph].panel == panel) draw_morph_slider(app, actor, morph);
    }
  }
}

}  // namespace odori
