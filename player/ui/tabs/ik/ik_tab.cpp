#include "player/animation/ik/added_chains.h"
#include "player/project/edits.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/ik/ik_editor.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void choose_chain(IkEdit& edit, int32_t index) {
  edit.app.studies.ik.chain = index;
  edit.selection = {edit.selection.entry, edit.chain().handle()};
}

void draw_chain_choice(IkEdit& edit) {
  const auto label_of = [&](const ChainSettings& chain) {
    Label label = edit.labels.bones[chain.handle()];
    if (chain.is_added()) label.gloss += tr(" (added)");
    return label;
  };
  ImGui::SetNextItemWidth(-em(6.2f));
  std::optional<int32_t> chosen;
  if (begin_label_combo("##chain", label_of(edit.chain()))) {
    for (int32_t index = 0; index < count_of(edit.draft.chains); ++index) {
      if (selectable_item(label_of(edit.draft.chains[index]), index == edit.app.studies.ik.chain, index))
        chosen = index;
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  choose_from("##switch", edit.chain().state, std::array{N_("Keyed"), N_("On"), N_("Off")});
  tooltip("Keyed follows the motion's IK switches");
  if (chosen) choose_chain(edit, *chosen);
}

void draw_chain_status(IkEdit& edit, const ChainStudy& study) {
  const PreparedChain& chain = chain_at(edit.actor.bound_model().skeleton, edit.app.studies.ik.chain);
  const float error = error_of(chain, edit.actor.pose());
  if (!edit.settings.ik.on) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImColor(kWarningColour), tr("All IK is off."));
    ImGui::SameLine();
    if (button("Switch it on")) edit.settings.ik.on = true;
  } else if (chain.goal == kNone && !study.is_on && edit.chain().state != ChainSwitch::kOff) {
    ImGui::TextDisabled(tr("Idle until you drag its goal."));
  } else if (!is_switched_on(chain, edit.actor.pose())) {
    ImGui::TextDisabled(study.is_on ? tr("Off, as its bones swing.") : tr("Off at this frame."));
  } else if (study.is_out_of_reach()) {
    warning_text(tr_format("Out of reach by {:.2f}. Reach {:.2f}", study.beyond_reach, study.reach));
  } else {
    const std::string text = tr_format("{:.3f} from the goal. Reach {:.2f}", error, study.reach);
    error > 0.01f * study.reach ? warning_text(text) : plain_text(text);
  }
}

void draw_chain_values(IkEdit& edit) {
  constexpr ImGuiSliderFlags kWideRange = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic;
  ChainSettings& chain = edit.chain();
  lead_with("Iterations");
  ImGui::SliderInt("##iterations", &chain.iterations, 1, kMostIkIterations, "%d", kWideRange);
  tooltip("How many times the solver may go over the links");
  lead_with("Step");
  if (float degrees = chain.step_radians / kDegree;
      ImGui::SliderFloat("##step", &degrees, 0.1f, 360, "%.1f\u00B0", kWideRange))
    chain.step_radians = degrees * kDegree;
  tooltip("How far CCD may turn the first link at a time. The second may turn twice as far, and so on");
  lead_with("FK to IK");
  ImGui::SliderFloat("##blend", &chain.blend, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
  tooltip("At 0 the links follow their keys, and at 1 the goal");
  if (edit.settings.ik.solver != IkSolver::kTwoBone &&
      !edit.app.studies.ik.ghosts[static_cast<size_t>(IkSolver::kTwoBone)])
    return;
  lead_with("Softening");
  ImGui::SliderFloat("##softening", &chain.softening, 0, kMostSoftening, "%.3f", kWideRange);
  tooltip("The share of its reach over which the two-bone solver eases into a straight limb");
}

void draw_chain_buttons(IkEdit& edit, const ModelEntry& entry) {
  const BoneIndex bone = edit.selection.bone;
  ImGui::Spacing();
  if (button("Add arms")) {
    if (add_arm_chains(edit.model(), edit.draft) > 0) {
      choose_chain(edit, count_of(edit.draft.chains) - 1);
    } else {
      edit.app.messages.errors = {
          tr("No arms were found. Map their names in the Doctor tab, or add a chain to a bone.")};
    }
  }
  tooltip("A chain from each shoulder to its wrist, with the limits of a human arm");
  ImGui::SameLine();
  ImGui::BeginDisabled(!can_add_chain_to(edit.model(), bone, edit.draft));
  if (button("Add to bone")) choose_chain(edit, add_chain_to(edit.model(), bone, edit.draft));
  ImGui::EndDisabled();
  tooltip("A chain that ends at the selected bone. Select one in the Bones tab, or show them all under Pose");
  const int32_t index = edit.app.studies.ik.chain;
  if (index == kNone) return;
  ImGui::SameLine();
  if (edit.chain().is_added()) {
    if (button("Remove")) edit.draft.chains.erase(edit.draft.chains.begin() + index);
    return;
  }
  if (button("Reset")) edit.chain() = entry.ik_document->defaults().chains[index];
  tooltip("Give this chain the values in the model's file");
}

void draw_pose_controls(App& app, ManualPose& pose) {
  const BoneIndex bone = app.editor.selection.bone;
  faint_text(tr("Drag an orange goal. Click a bone for its rings and arrows."));
  checkbox("Show every bone", app.overlays.bones);
  checkbox("Ignore the motion", pose.ignores_motion);
  ImGui::BeginDisabled(!pose.bones.contains(bone) && !pose.pins.contains(bone));
  if (button("Reset bone")) {
    pose.bones.erase(bone);
    pose.pins.erase(bone);
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button("Reset all")) pose = {};
  if (button("Save the pose as VPD...")) ask_to_save_pose(app);
}

template <typename DrawContents>
void page(const char* title, DrawContents draw_contents) {
  if (!begin_page(title)) return;
  ImGui::BeginChild("contents");
  draw_contents();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

}  // namespace

void draw_ik_tab(App& app) {
  Editor& editor = app.editor;
  draw_settings_row(app, SettingsKind::kIk);
  const ModelEntry& entry = *editor.selected_entry();
  IkEdit edit{app,
              *editor.selected_actor(),
              app.text.labels.models[editor.selection.entry],
              editor.selection,
              editor.edit().settings,
              *entry.ik_settings};
  ManualPose& pose = editor.edit_model().adjustments.pose;
  const ChainStudy* study = app.studies.ik.study();
  if (study) {
    draw_chain_choice(edit);
    draw_chain_status(edit, *study);
  } else {
    faint_text(tr("This model has no IK chains."));
  }
  if (ImGui::BeginTabBar("pages")) {
    if (study) page(N_("Solve"), [&] { draw_solver_section(edit, *study); });
    page(N_("Chain"), [&] {
      if (study) draw_chain_values(edit);
      draw_chain_buttons(edit, entry);
    });
    if (study) page(N_("Limits"), [&] { draw_link_section(edit); });
    page(N_("Pose"), [&] { draw_pose_controls(app, pose); });
    ImGui::EndTabBar();
  }

  editor.selection = edit.selection;
  if (edit.draft != *entry.ik_settings) set_ik_settings(editor.edit_model(), std::move(edit.draft));
}

}  // namespace odori
