#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_fit_facts(const Fit& fit, const UiState& ui) {
  std::string text =
      tr_format("Travel is scaled by {:.2f}, and the arms are turned by {:.0f}\u00B0.", fit.travel_scale(),
                std::abs(fit.target.arm_droop - fit.source.arm_droop) / kDegree);
  std::vector<std::string> names;
  names.reserve(fit.stand_ins.size());
  for (const StandIn& stand_in : fit.stand_ins) names.push_back(stand_in.name);
  if (!names.empty()) text += " " + tr_message("There are stand-ins for " + list_some(names, 6) + ".");
  faint_text(text);
  const Survey& survey = ui.doctor_task.survey();
  if (survey.missed_frames_unfitted && survey.missed_frames + *survey.missed_frames_unfitted > 0)
    wrapped_text(tr_message(describe_misses(survey)));
}

void draw_fit_section(UiState& ui, const Actor& actor, RetargetSettings& retarget) {
  ImGui::Checkbox(tr_label("Fit the motion to this body"), &retarget.fits);
  tooltip("Scales the steps to the legs, corrects heels and arms, and moves the camera motion to suit");
  if (!actor.bound_model().fit) return;
  if (ImGui::Button(tr_label("Made for..."))) ask_for_source_body(ui);
  tooltip("Choose the model that the motion was made for, and the fit is exact");
  ImGui::SameLine();
  if (retarget.made_for) {
    show_label({file_label(retarget.made_for->asset->path)}, ImGui::GetContentRegionAvail().x - em(2.2f));
    ImGui::SameLine();
    if (ImGui::Button("\u00D7")) retarget.made_for = nullptr;
  } else {
    wrapped_text(tr("a standard body, as an estimate"));
  }
  draw_fit_facts(*actor.bound_model().fit, ui);
}

void draw_lock_section(UiState& ui, const Actor& actor, RetargetSettings& retarget) {
  ImGui::Checkbox(tr_label("Lock planted feet"), &retarget.locks_feet);
  tooltip("Keeps a foot that stands from sliding, floating or sinking into the floor");
  const FootPlan* feet = actor.bound_model().feet.get();
  if (!feet) {
    if (ui.session.selected_entry()->retarget.locks_feet)
      warning_text(tr("No two legs were found. The Doctor tab can map their names."));
    return;
  }
  wrapped_text(tr_message(describe_slide(*feet)));
  ImGui::Checkbox(tr_label("Footprints"), &ui.overlays.footprints);
  tooltip("Of the last few seconds: red smears without the lock, and green prints with it");
  ImGui::SameLine();
  ImGui::Checkbox(tr_label("Play it live"), &ui.session.locks_feet_live);
  tooltip(
      "Locks as it goes, without looking ahead, as it does while you move the model by hand.\nExports always "
      "use the whole dance");
  if (retarget.contact_edits.empty()) {
    faint_text(tr("Drag on the timeline to add or take away a contact."));
  } else if (ImGui::Button(tr_label("Forget my changes to the contacts"))) {
    retarget.contact_edits.clear();
  }
}

}  // namespace

void draw_fit_tab(UiState& ui, const Actor& actor) {
  RetargetSettings retarget = ui.session.selected_entry()->retarget;
  if (ui.session.selected_entry()->motions.empty()) faint_text(tr("Open a dance to fit it to this model."));
  draw_fit_section(ui, actor, retarget);
  ImGui::Separator();
  draw_lock_section(ui, actor, retarget);
  ImGui::Separator();
  ImGui::BeginDisabled(ui.session.selected_entry()->motions.empty());
  if (ImGui::Button(tr_label("Bake to VMD..."))) open_bake_dialog(ui);
  ImGui::EndDisabled();
  if (retarget != ui.session.selected_entry()->retarget) ui.session.set_retarget(retarget);
}

}  // namespace odori
