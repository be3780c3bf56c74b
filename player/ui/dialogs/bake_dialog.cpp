#include "player/ui/dialogs/bake_dialog.h"

#include "player/ui/app/app.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/widgets/setting_widgets.h"

namespace odori {

void BakeDialog::show(const Editor& editor) {
  task_.choose_as_shown(editor);
  task_.plan.parts.reset();
  part_names_.clear();
  for (const Part& part : editor.selected_entry()->swing_settings->parts) part_names_.push_back(part.name);
  set_open(true);
}

void BakeDialog::close() {
  task_.cancel();
  set_open(false);
}

void BakeDialog::draw_choices() {
  faint_text(tr("Writes the selected model's dance as a motion that gives the same poses in MMD."));
  if (bool bakes_ik = !task_.plan.keeps_ik; checkbox("IK", bakes_ik)) task_.plan.keeps_ik = !bakes_ik;
  tooltip("Writes the legs' own angles, and switches IK off. Otherwise MMD solves IK itself");
  ImGui::SameLine();
  checkbox("Fit", task_.fits);
  ImGui::SameLine();
  checkbox("Foot locks", task_.locks_feet);
  lead_with("Swing");
  choose_from("##swing", task_.plan.physics,
              std::array{N_("Leave it to MMD"), N_("Auto"), N_("Bullet"), N_("Verlet")});
  edit_settings(kBakeSettings, task_.plan);
  if (task_.plan.physics == Physics::kOff || part_names_.size() < 2 || !section_header("Parts to bake"))
    return;
  for (const std::string& name : part_names_) {
    std::optional<std::set<std::string>>& parts = task_.plan.parts;
    bool is_baked = !parts || parts->contains(name);
    ImGui::PushID(&name);
    if (ImGui::Checkbox("##baked", &is_baked)) {
      if (!parts) parts.emplace(part_names_.begin(), part_names_.end());
      is_baked ? void(parts->insert(name)) : void(parts->erase(name));
    }
    ImGui::PopID();
    ImGui::SameLine();
    plain_text(part_title(name));
  }
}

void BakeDialog::draw_buttons(App& app) {
  if (!is_busy()) {
    if (button("Bake...")) {
      ImGui::CloseCurrentPopup();
      app.dialogs.browser.ask_to_save("Save the baked motion", ".vmd",
                                      [this, &app](const auto& path) { task_.start(app.editor, path); });
      app.dialogs.browser.suggest_name(suggested_name(app.editor) + " baked.vmd");
    }
    ImGui::SameLine();
  }
  if (button(is_busy() ? N_("Cancel") : N_("Close"))) close();
}

void BakeDialog::draw(App& app) {
  task_.follow();
  if (!begin(N_("Bake to VMD"), {em(30), em(26)}, is_busy())) return;
  ImGui::BeginChild("page", {0, -ImGui::GetFrameHeightWithSpacing()});
  ImGui::BeginDisabled(is_busy());
  draw_choices();
  ImGui::EndDisabled();
  if (const std::optional<float> share = task_.baking()) ImGui::ProgressBar(*share);
  if (!task_.problem().empty()) warning_text(task_.problem());
  for (const std::string& line : task_.outcome())
    &line == task_.outcome().data() ? wrapped_text(line) : warning_text(line);
  ImGui::EndChild();
  if (!draw_question(app)) draw_buttons(app);
  ImGui::EndPopup();
}

}  // namespace odori
