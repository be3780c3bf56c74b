#include "player/ui/app/panels.h"
#include "player/ui/dialogs/stop_question.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_bake_choices(BakeTask& bake_task) {
  faint_text(tr("Writes the selected model's dance as a motion that gives the same poses in MMD."));
  if (bool bakes_ik = !bake_task.plan.keeps_ik; ImGui::Checkbox("IK", &bakes_ik))
    bake_task.plan.keeps_ik = !bakes_ik;
  tooltip("Writes the legs' own angles, and switches IK off. Otherwise MMD solves IK itself");
  ImGui::SameLine();
  ImGui::Checkbox(tr_label("Fit"), &bake_task.fits);
  ImGui::SameLine();
  ImGui::Checkbox(tr_label("Foot locks"), &bake_task.locks_feet);
  lead_with("Swing");
  choose_from("##swing", bake_task.plan.physics, std::array{"Leave it to MMD", "Auto", "Bullet", "Verlet"});
  lead_with("Tolerance");
  ImGui::SliderFloat("##tolerance", &bake_task.plan.tolerance, 0.001f, 0.5f, "%.3f",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  tooltip("How far leaving out keys may move a bone. A unit is about 8 cm. More makes a smaller file");
}

void draw_bake_buttons(UiState& ui) {
  const bool is_busy = ui.bake_task.baking().has_value();
  if (!is_busy && ImGui::Button(tr_label("Bake..."))) {
    ImGui::CloseCurrentPopup();
    ui.browser.ask_to_save("Save the baked motion", ".vmd",
                           [&ui](const auto& path) { ui.bake_task.start(ui.session, path); });
  }
  if (!is_busy) ImGui::SameLine();
  if (ImGui::Button(is_busy ? tr_label("Cancel") : tr_label("Close"))) ui.bake_open = false;
}

}  // namespace

void draw_bake_dialog(UiState& ui) {
  BakeTask& bake_task = ui.bake_task;
  bake_task.follow();
  if (ui.browser.is_open()) return;
  if (!ui.bake_open) bake_task.cancel();
  if (!begin_work_dialog("Bake to VMD", ui.bake_open, {em(30), em(20)}, ui)) return;
  const std::optional<float> share = bake_task.baking();
  ImGui::BeginDisabled(share.has_value());
  draw_bake_choices(bake_task);
  ImGui::EndDisabled();
  ImGui::BeginChild("outcome", {0, -ImGui::GetFrameHeightWithSpacing()});
  if (share) ImGui::ProgressBar(*share);
  if (!bake_task.problem().empty()) warning_text(tr_message(bake_task.problem()));
  for (const std::string& line : bake_task.outcome())
    &line == bake_task.outcome().data() ? wrapped_text(tr_message(line)) : warning_text(tr_message(line));
  ImGui::EndChild();
  if (!draw_stop_question(ui)) draw_bake_buttons(ui);
  ImGui::EndPopup();
}

}  // namespace odori
