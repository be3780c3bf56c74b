#include <algorithm>

#include "player/ui/app/panels.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_morph_slider(UiState& ui, const Actor& actor, MorphIndex morph) {
  Session& session = ui.session;
  const bool by_hand = actor.bound_model().adjustments.morphs.contains(morph);
  ImGui::PushID(morph);
  show_label(ui.labels.models[session.selection().entry].morphs[morph],
             ImGui::GetContentRegionAvail().x * 0.5f);
  ImGui::SameLine();
  float weight = actor.pose().keyed_morph_weights[morph];
  ImGui::SetNextItemWidth(-em(1.9f));
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, by_hand ? kAccentColour : IM_COL32(112, 116, 140, 255));
  if (ImGui::SliderFloat("##weight", &weight, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp))
    session.set_morph(morph, weight);
  ImGui::PopStyleColor();

  if (by_hand) {
    ImGui::SameLine();
    if (ImGui::Button("\u00D7")) session.set_morph(morph, std::nullopt);
    tooltip("Follow the motion again");
  }
  ImGui::PopID();
}

}  // namespace

void draw_morph_tab(UiState& ui, const Actor& actor) {
  const std::vector<Morph>& morphs = actor.bound_model().prepared->model().morphs;
  if (morphs.empty()) faint_text(tr("This model has no morphs."));
  using enum MorphPanel;
  for (const auto& [panel, title] : {std::pair{kBrow, "Brow"},
                                     {kEye, "Eye"},
                                     {kMouth, "Mouth"},
                                     {kOther, "Other"},
                                     {kHidden, "Hidden by the author"}}) {
    if (std::ranges::count(morphs, panel, &Morph::panel) == 0) continue;
    if (!ImGui::CollapsingHeader(tr_label(title), panel == kHidden ? 0 : ImGuiTreeNodeFlags_DefaultOpen))
      continue;
    for (MorphIndex morph = 0; morph < count_of(morphs); ++morph) {
      if (morphs[morph].panel == panel) draw_morph_slider(ui, actor, morph);
    }
  }
}

}  // namespace odori
