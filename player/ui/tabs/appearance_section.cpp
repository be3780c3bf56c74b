#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/setting_widgets.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Models that are put first or last are drawn in the order of the scene's list.
void draw_list_place(App& app) {
  const size_t index = app.editor.selection.entry;
  const auto move_button = [&](const char* label, size_t other) {
    ImGui::BeginDisabled(other >= app.editor.project().models.size());
    if (button(label))
      app.later([&app, index, other] {
        std::swap(app.editor.edit().models.at(index), app.editor.edit().models.at(other));
      });
    ImGui::EndDisabled();
    tooltip("Move it in the list of models. Those with the same draw order are drawn from the top");
  };
  move_button(N_("Move up"), index - 1);
  ImGui::SameLine();
  move_button(N_("Move down"), index + 1);
}

void draw_material_list(const std::vector<Label>& labels, Appearance& appearance, int& chosen) {
  ImGui::BeginChild("materials", {0, em(9)}, true);
  for (MaterialIndex index = 0; index < count_of(labels); ++index) {
    ImGui::PushID(index);
    MaterialAppearance material = appearance.of(index);
    if (bool is_shown = !material.is_hidden; ImGui::Checkbox("##shown", &is_shown)) {
      material.is_hidden = !is_shown;
      appearance.set(index, material);
    }
    name_item("show " + labels[index].name);
    ImGui::SameLine();
    if (selectable_label(labels[index], index == chosen)) chosen = index;
    ImGui::PopID();
  }
  ImGui::EndChild();
}

void draw_material(const Material& authored, MaterialIndex index, Appearance& appearance) {
  MaterialAppearance material = appearance.of(index);
  const bool has_own_shadows = authored.casts_self_shadow || authored.casts_ground_shadow;
  const bool had_shadows = material.has_shadows.value_or(has_own_shadows);
  material.has_shadows = had_shadows;
  edit_settings(kMaterialSettings, material);
  // Switching them back gives the author's own flags back.
  if (material.has_shadows == had_shadows) {
    material.has_shadows = appearance.of(index).has_shadows;
  } else if (material.has_shadows == has_own_shadows) {
    material.has_shadows.reset();
  }
  appearance.set(index, material);
}

}  // namespace

void draw_appearance_section(App& app) {
  const Model& model = app.editor.selected_entry()->prepared->model();
  const ModelLabels& labels = app.text.labels.models[app.editor.selection.entry];
  Appearance& appearance = app.editor.edit_model().adjustments.appearance;
  if (begin_label_combo("##model", labels.model)) {
    for (int index = 0; const ModelLabels& other : app.text.labels.models) {
      if (selectable_item(other.model, &other == &labels, index))
        app.later([&app, index] { app.editor.selection = {static_cast<size_t>(index)}; });
      ++index;
    }
    ImGui::EndCombo();
  }
  edit_settings(kAppearanceSettings, appearance);
  if (appearance.order == DrawOrder::kNumbered) {
    edit_settings(kDrawNumberSettings, appearance);
  } else if (appearance.order != DrawOrder::kAutomatic) {
    draw_list_place(app);
  }
  if (model.materials.empty()) return;

  const ImGuiID chosen = ImGui::GetID("chosen material");
  MaterialIndex material = std::min(ImGui::GetStateStorage()->GetInt(chosen), count_of(model.materials) - 1);
  draw_material_list(labels.materials, appearance, material);
  ImGui::GetStateStorage()->SetInt(chosen, material);
  ImGui::PushID("material");
  draw_material(model.materials[material], material, appearance);
  ImGui::PopID();
  ImGui::BeginDisabled(appearance.materials.empty());
  if (button("Reset all materials")) appearance.materials.clear();
  ImGui::EndDisabled();
}

}  // namespace odori
