#include "base/text.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// A bone may lie in several bodies.
FindingKey key_of(const Finding& finding) {
  return {finding.fault, finding.bone, finding.track,
          finding.fault == Fault::kBodiesOverlap ? finding.message : ""};
}

void draw_fix(const Finding& finding, UiState& ui) {
  if (finding.fault == Fault::kFkWithIk && ImGui::Button(tr_label("Switch IK off")))
    switch_ik_off(ui.session);
  if (finding.fault == Fault::kNeedsFit && ImGui::Button(tr_label("Fit it"))) switch_fit_on(ui);
  if (finding.fix.is_empty()) return;
  const ModelEntry& entry = *ui.session.selected_entry();
  bool is_fixed = finding.fix.is_in(*entry.ik_settings);
  const bool is_toggled = ImGui::Checkbox(tr_label("Try the fix"), &is_fixed);
  tooltip("Here only. Save keeps it with your IK settings; the model's file is never changed");
  if (!is_toggled) return;
  IkSettings ik_settings = *entry.ik_settings;
  is_fixed ? finding.fix.apply_to(ik_settings)
           : finding.fix.take_from(ik_settings, entry.ik_document->defaults());
  ui.session.set_ik_settings(std::move(ik_settings));
}

void draw_finding(const Finding& finding, UiState& ui) {
  const bool is_chosen = key_of(finding) == ui.chosen_finding;
  ImGui::PushStyleColor(ImGuiCol_Text, kSeverityColours[static_cast<size_t>(finding.severity)]);
  const bool is_clicked =
      selectable_label({tr_message(words_of(finding.fault).title),
                        printable(subject_of(finding, ui.session.selected_entry()->prepared->model()))},
                       is_chosen);
  ImGui::PopStyleColor();
  if (is_clicked) is_chosen ? ui.chosen_finding.reset() : visit_finding(finding, ui);
  if (!is_chosen) return;
  ImGui::Indent(em(0.5f));
  wrapped_text(tr_message(printable(finding.message)));
  faint_text(tr_message(printable(finding.advice)));
  draw_fix(finding, ui);
  ImGui::TextDisabled("%s: %s", tr_message(kSeverityWords[static_cast<size_t>(finding.severity)]).c_str(),
                      words_of(finding.fault).code);
  ImGui::Unindent(em(0.5f));
  ImGui::Separator();
}

}  // namespace

void visit_finding(const Finding& finding, UiState& ui) {
  ui.preferences.tab = Tab::kDoctor;
  ui.chosen_finding = key_of(finding);
  if (finding.fault == Fault::kBodiesOverlap) ui.overlays.bodies = true;
  show_finding(finding, ui.session);
}

void draw_doctor_tab(UiState& ui, const Actor& /*actor*/) {
  draw_settings_row(ui, SettingsKind::kIk);
  const Findings& findings = ui.doctor_task.findings();
  if (!ui.doctor_task.problem().empty()) warning_text(tr_message(ui.doctor_task.problem()));
  if (findings.empty()) {
    plain_text(ui.doctor_task.is_busy() ? tr("Examining...") : tr("Nothing wrong was found."));
  } else {
    ImGui::TextDisabled(tr("Click a finding to see it."));
  }
  for (int index = 0; index < count_of(findings); ++index) {
    ImGui::PushID(index);
    draw_finding(findings[index], ui);
    ImGui::PopID();
  }
  ImGui::Spacing();
  if (ImGui::CollapsingHeader(tr_label("Name map"))) draw_name_map(ui);
}

}  // namespace odori
