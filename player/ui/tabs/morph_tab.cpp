#include <algorithm>
#include <cmath>

#include "player/project/fix_edits.h"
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
             ImGui::GetContentRegionAvail().x * 0.4f);
  ImGui::SameLine();
  float weight = actor.pose().keyed_morph_weights[morph];
  ImGui::SetNextItemWidth(-em(5.3f));
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, by_hand ? kAccentColour : IM_COL32(112, 116, 140, 255));
  if (ImGui::SliderFloat("##weight", &weight, 0, 1, "",
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat))
    editor.edit_model().adjustments.morphs[morph] = weight;
  name_item(actor.bound_model().prepared->model().morphs[morph].name);
  ImGui::PopStyleColor();
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(3));
  if (ImGui::InputFloat("##typed", &weight, 0, 0, "%.2f") && std::isfinite(weight))
    editor.edit_model().adjustments.morphs[morph] = std::clamp(weight, -10.0f, 10.0f);
  name_item("typed " + actor.bound_model().prepared->model().morphs[morph].name);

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
  app.morph_search.draw();
  const std::vector<Label>& labels = app.text.labels.models[app.editor.selection.entry].morphs;
  // The note is below, so that it does not push a slider away as that is first moved.
  ImGui::BeginChild("morphs", {0, has_hand_pose(actor.bound_model().adjustments) ? -em(6) : 0});
  using enum MorphPanel;
  for (const auto& [panel, title] : {std::pair{kBrow, N_("Brow")},
                                     {kEye, N_("Eye")},
                                     {kMouth, N_("Mouth")},
                                     {kOther, N_("Other")},
                                     {kHidden, N_("Hidden by the author")}}) {
    if (std::ranges::count(morphs, panel, &Morph::panel) == 0) continue;
    if (app.morph_search.is_empty() &&
        !section_header(title, panel == kHidden ? 0 : ImGuiTreeNodeFlags_DefaultOpen))
      continue;
    for (MorphIndex morph = 0; morph < count_of(morphs); ++morph) {
      if (morphs[morph].panel == panel && app.morph_search.finds(labels[morph]))
        draw_morph_slider(app, actor, morph);
    }
  }
  ImGui::EndChild();
  draw_hand_pose_note(app);
}

}  // namespace odori
