#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_fit_facts(const Fit& fit, const App& app) {
  std::string text =
      tr_format("Travel is scaled by {:.2f}, and the arms are turned by {:.0f}\u00B0.", fit.travel_scale(),
                std::abs(fit.target.arm_droop - fit.source.arm_droop) / kDegree);
  std::vector<std::string> names;
  names.reserve(fit.stand_ins.size());
  for (const StandIn& stand_in : fit.stand_ins) names.push_back(stand_in.name);
  if (!names.empty()) text += " " + tr_format("There are stand-ins for {}.", list_some(names, 6));
  faint_text(text);
  const Survey& survey = app.studies.doctor.survey();
  if (survey.missed_frames_unfitted && survey.missed_frames + *survey.missed_frames_unfitted > 0)
    wrapped_text(describe_misses(survey));
}

void draw_fit_section(App& app, const Actor& actor, RetargetSettings& retarget) {
  if (has_retargeted_dance(app.editor.selected_entry()->motions)) {
    faint_text(tr("This dance is from outside MMD, so it is always fitted to the body."));
    return;
  }
  checkbox("Fit the motion to this body", retarget.fits);
  tooltip("Scales the steps to the legs, corrects heels and arms, and moves the camera motion to suit");
  if (!actor.bound_model().fit) return;
  if (button("Made for...")) ask_for_source_body(app);
  tooltip("Choose the model that the motion was made for, and the fit is exact");
  ImGui::SameLine();
  if (retarget.made_for) {
    show_label({file_label(retarget.made_for->asset->path)}, ImGui::GetContentRegionAvail().x - em(2.2f));
    ImGui::SameLine();
    if (cross_button("standard body")) retarget.made_for = nullptr;
  } else {
    wrapped_text(tr("a standard body, as an estimate"));
  }
  draw_fit_facts(*actor.bound_model().fit, app);
}

void draw_lock_section(App& app, const Actor& actor, RetargetSettings& retarget) {
  checkbox("Lock planted feet", retarget.locks_feet);
  tooltip("Keeps a foot that stands from sliding, floating or sinking into the floor");
  const FootPlan* feet = actor.bound_model().feet.get();
  if (!feet) {
    if (app.editor.selected_entry()->retarget.locks_feet)
      warning_text(tr("No two legs were found. The Doctor tab can map their names."));
    return;
  }
  wrapped_text(describe_slide(*feet));
  checkbox("Footprints", app.overlays.footprints);
  tooltip("Of the last few seconds: red smears without the lock, and green prints with it");
  ImGui::SameLine();
  checkbox("Play it live", app.editor.live.locks_feet);
  tooltip(
      "Locks as it goes, without looking ahead, as it does while you move the model by hand.\nExports always "
      "use the whole dance");
  if (retarget.contact_edits.empty()) {
    faint_text(tr("Drag on the timeline to add or take away a contact."));
  } else if (button("Forget my changes to the contacts")) {
    retarget.contact_edits.clear();
  }
}

}  // namespace

void draw_fit_tab(App& app) {
  const Actor& actor = *app.editor.selected_actor();
  RetargetSettings& retarget = app.editor.edit_model().retarget;
  if (app.editor.selected_entry()->motions.empty()) faint_text(tr("Open a dance to fit it to this model."));
  draw_fit_section(app, actor, retarget);
  ImGui::Separator();
  draw_lock_section(app, actor, retarget);
  ImGui::Separator();
  ImGui::BeginDisabled(app.editor.selected_entry()->motions.empty());
  if (button("Bake to VMD...")) app.dialogs.baking.show(app.editor);
  ImGui::EndDisabled();
}

}  // namespace odori
