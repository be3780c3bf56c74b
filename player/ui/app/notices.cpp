#include "player/demo/demo.h"
#include "player/project/line_up.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_errors(UiState& ui, const Rect& picture) {
  constexpr size_t kMostShown = 5;
  ImGui::PushStyleColor(ImGuiCol_WindowBg, kErrorBackground);
  begin_notice("errors", picture.corner + glm::vec2(picture.size.x / 2, em(0.7f)), {0.5f, 0});
  ImGui::PopStyleColor();
  for (size_t index = 0; index < std::min(ui.errors.size(), kMostShown); ++index)
    wrapped_text(tr_message(ui.errors[index]), picture.size.x - em(4.7f));
  if (ui.errors.size() > kMostShown) ImGui::Text(tr("and %zu more"), ui.errors.size() - kMostShown);
  if (ImGui::Button(tr_label("Dismiss"))) ui.errors.clear();
  ImGui::End();
}

void begin_hint(const Rect& picture, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowBgAlpha(0.8f);
  begin_notice("hint", picture.corner + glm::vec2(em(0.7f), picture.size.y - em(0.7f)), {0, 1}, flags);
}

// Returns whether the user accepts. With `declined`, they can also send it away.
bool offer(const Rect& picture, const char* text, const char* button, bool* declined = nullptr) {
  begin_hint(picture);
  ImGui::AlignTextToFramePadding();
  plain_text(tr(text));
  ImGui::SameLine();
  const bool accepted = ImGui::Button(tr_label(button));
  if (declined) {
    ImGui::SameLine();
    *declined = ImGui::Button("\u00D7");
  }
  ImGui::End();
  return accepted;
}

void draw_offers(UiState& ui, const ModelEntry& entry, const Rect& picture) {
  const auto has_found = [&](Fault fault) {
    return std::ranges::count(ui.doctor_task.findings(), fault, &Finding::fault) > 0;
  };
  const bool looks_like_fk = ui.session.settings().ik.on && has_found(Fault::kFkWithIk);
  if (ui.session.is_in_test_pose()) {
    if (offer(picture, "This is a test pose.", "Leave it")) ui.session.leave_test_pose();
  } else if (ManualPose pose = entry.adjustments.pose; pose.ignores_motion && !entry.motions.empty()) {
    pose.ignores_motion = false;
    if (offer(picture, "The motion is being ignored.", "Follow it")) ui.session.set_pose(pose);
  } else if (entry.motions.empty() && !entry.prepared->is_scenery && !ui.dance_declined) {
    if (offer(picture, "Drop a motion here, or", "play the built-in dance", &ui.dance_declined))
      ui.session.add({{demo::make_dance()}});
  } else if (!ui.line_up_declined && has_dancers_in_one_place(ui.session.project())) {
    if (offer(picture, "Two dancers stand in one place.", "Line them up", &ui.line_up_declined))
      ui.session.line_up_dancers();
  } else if (looks_like_fk && !ui.fk_hint_declined) {
    if (offer(picture, "This looks like an FK motion, and IK holds its feet down.", "Switch IK off",
              &ui.fk_hint_declined))
      switch_ik_off(ui.session);
  } else if (has_found(Fault::kNeedsFit) && !entry.retarget.fits && !ui.fit_hint_declined) {
    if (offer(picture, "This dance was made for another body.", "Fit it", &ui.fit_hint_declined))
      switch_fit_on(ui);
  }
}

void offer_recovery(const std::filesystem::path& scene, UiState& ui, const Rect& picture) {
  bool declined = false;
  if (offer(picture, "odori was cut off last time.", "Bring that scene back", &declined) &&
      !ui.loader.is_busy())
    open_files({{scene}}, ui);
  if (!declined) return;
  ui.recovery.retire(scene);
  ui.abandoned_scene.reset();
}

}  // namespace

void draw_notices(UiState& ui, const Rect& picture) {
  if (!ui.errors.empty()) draw_errors(ui, picture);
  draw_load_report(ui, picture);
  if (ui.panels_hidden) return;
  if (ui.abandoned_scene) {
    offer_recovery(*ui.abandoned_scene, ui, picture);
    return;
  }
  const ModelEntry* entry = ui.session.selected_entry();
  if (entry && (!ui.greeting || entry->adjustments.pose.ignores_motion)) {
    draw_offers(ui, *entry, picture);
    return;
  }
  begin_hint(picture, ImGuiWindowFlags_NoInputs);
  wrapped_text(tr("Drop a model, a dance and a song here. Archives and folders will do"),
               picture.size.x - em(3));
  ImGui::End();
}

}  // namespace odori
