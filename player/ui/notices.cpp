#include "player/demo/demo.h"
#include "player/ui/actions.h"
#include "player/ui/panels.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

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

bool uses_path(const Cast& cast, const std::filesystem::path& path) {
  return (cast.sound.asset && cast.sound.asset->path == path) ||
         std::ranges::count(all_motions(cast), path, &MotionAsset::path) > 0 ||
         std::ranges::any_of(cast.roles, [&](const Role& role) { return role.rig->asset->path == path; });
}

// The first of each is playing already, so this can be ignored.
void draw_choices(UiState& ui, const Rect& picture) {
  Session& session = ui.session;
  ImGui::SetNextWindowSizeConstraints({em(16), 0}, {em(16), picture.size.y * 0.7f});
  begin_notice("choices", picture.corner + em(0.7f), {0, 0});
  if (ImGui::Button(tr_label("Done"))) session.choices.clear();
  for (const Choice& choice : session.choices) {
    faint_text(tr_format("{} has {} {}:", file_label(choice.pack), choice.candidates.size(),
                         tr_message(choice.kind)));
    for (const std::filesystem::path& path : choice.candidates) {
      ImGui::PushID(&path);
      try {
        if (selectable_label({file_label(path), file_label(path.parent_path())},
                             uses_path(session.cast(), path)))
          session.choose(choice, path);
      } catch (const Error& error) {
        ui.errors = {error.what()};
      }
      ImGui::PopID();
    }
  }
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

void draw_offers(UiState& ui, const Role& role, const Rect& picture) {
  const auto has_found = [&](Fault fault) {
    return std::ranges::count(ui.checkup.findings(), fault, &Finding::fault) > 0;
  };
  const bool looks_like_fk = ui.session.settings().ik.on && has_found(Fault::kFkWithIk);
  if (ui.session.is_in_test_pose()) {
    if (offer(picture, "This is a test pose.", "Leave it")) ui.session.leave_test_pose();
  } else if (HandPose pose = role.adjustments.pose; pose.ignores_motion && !role.motions.empty()) {
    pose.ignores_motion = false;
    if (offer(picture, "The motion is being ignored.", "Follow it")) ui.session.set_pose(pose);
  } else if (role.motions.empty() && !role.rig->is_stage && !ui.dance_declined) {
    if (offer(picture, "Drop a motion here, or", "play the built-in dance", &ui.dance_declined))
      ui.session.add({{demo::make_dance()}});
  } else if (looks_like_fk && !ui.fk_hint_declined) {
    if (offer(picture, "This looks like an FK motion, and IK holds its feet down.", "Switch IK off",
              &ui.fk_hint_declined))
      switch_ik_off(ui.session);
  } else if (has_found(Fault::kNeedsFit) && !role.tailoring.fits && !ui.fit_hint_declined) {
    if (offer(picture, "This dance was made for another body.", "Fit it", &ui.fit_hint_declined))
      switch_fit_on(ui);
  }
}

}  // namespace

void draw_notices(UiState& ui, const Rect& picture) {
  if (!ui.errors.empty()) draw_errors(ui, picture);
  if (ui.panels_hidden) return;
  if (!ui.session.choices.empty()) draw_choices(ui, picture);
  const Role* role = ui.session.selected_role();
  if (role && (!ui.greeting || role->adjustments.pose.ignores_motion)) {
    draw_offers(ui, *role, picture);
    return;
  }
  begin_hint(picture, ImGuiWindowFlags_NoInputs);
  plain_text(tr("Drop a model and a motion on this window"));
  ImGui::End();
}

}  // namespace odori
