#include "base/text.h"
#include "player/project/edits.h"
#include "player/ui/app/actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// In the order of Severity.
constexpr std::array kSeverityTitles{N_("Note"), N_("Warning"), N_("Error")};

void draw_fix(const Finding& finding, App& app) {
  if (const std::optional<Offer> cure = cure_of(finding.fault);
      cure && button(cure == Offer::kFit ? N_("Fit it") : N_("Switch IK off")))
    accept_later(*cure, app);
  const ModelEntry& entry = *app.editor.selected_entry();
  if (entry.before_trial) return;
  if (finding.fix.is_empty()) {
    if (finding.cure && button("Try the cure")) {
      begin_trial(app.editor.edit_model(), finding.cure);
      app.studies.doctor.tried = finding.fault;
    }
    if (finding.cure) tooltip("Only to look at. Save as PMX keeps it");
    return;
  }
  bool is_fixed = finding.fix.is_in(*entry.ik_settings);
  const bool is_toggled = checkbox("Try the fix", is_fixed);
  tooltip("Here only. Save keeps it with your IK settings; the model's file is never changed");
  if (!is_toggled) return;
  IkSettings ik_settings = *entry.ik_settings;
  is_fixed ? finding.fix.apply_to(ik_settings) : finding.fix.take_from(ik_settings);
  set_ik_settings(app.editor.edit_model(), std::move(ik_settings));
}

void draw_finding(const Finding& finding, App& app) {
  const bool is_chosen = app.studies.doctor.is_chosen(finding);
  ImGui::PushStyleColor(ImGuiCol_Text, kSeverityColours[static_cast<size_t>(finding.severity)]);
  const bool is_clicked =
      selectable_label({tr(words_of(finding.fault).title),
                        printable(subject_of(finding, app.editor.selected_entry()->prepared->model()))},
                       is_chosen);
  ImGui::PopStyleColor();
  if (is_clicked) is_chosen ? app.studies.doctor.choose_none() : visit_finding(finding, app);
  if (!is_chosen) return;
  ImGui::Indent(em(0.5f));
  wrapped_text(printable(finding.message));
  faint_text(printable(finding.advice));
  draw_fix(finding, app);
  ImGui::TextDisabled("%s: %s", tr(kSeverityTitles[static_cast<size_t>(finding.severity)]),
                      words_of(finding.fault).code);
  ImGui::Unindent(em(0.5f));
  ImGui::Separator();
}

}  // namespace

void visit_finding(const Finding& finding, App& app) {
  app.later([&app, finding, model = app.editor.selected_entry()->prepared] {
    // A key may have selected another model in the meantime.
    if (!app.editor.selected_entry() || app.editor.selected_entry()->prepared != model) return;
    app.preferences.tab = Tab::kDoctor;
    app.studies.doctor.choose(finding);
    if (finding.fault == Fault::kBodiesOverlap) app.overlays.bodies = true;
    show_finding(finding, app.editor);
  });
}

void draw_doctor_tab(App& app) {
  draw_settings_row(app, SettingsKind::kIk);
  if (button("Save as PMX...")) app.dialogs.mending.show(app);
  tooltip("Writes a new model for MMD, with the cures in it");
  if (app.editor.selected_entry()->before_trial) {
    ImGui::SameLine();
    if (button("Stop trying the cure")) end_trial(app.editor.edit_model());
  }
  const Findings& findings = app.studies.doctor.findings();
  if (!app.studies.doctor.problem().empty()) warning_text(app.studies.doctor.problem());
  if (findings.empty()) {
    plain_text(app.studies.doctor.is_busy() ? tr("Examining...") : tr("Nothing wrong was found."));
  } else {
    ImGui::TextDisabled(tr("Click a finding to see it."));
  }
  for (int index = 0; index < count_of(findings); ++index) {
    ImGui::PushID(index);
    draw_finding(findings[index], app);
    ImGui::PopID();
  }
  ImGui::Spacing();
  if (section_header("Name map")) draw_name_map(app);
  if (section_header("Rigid bodies and joints")) draw_body_section(app);
  app.reshaper.shows_lattice = section_header("Let out clothes");
  if (app.reshaper.shows_lattice) draw_lattice_section(app);
}

}  // namespace odori
