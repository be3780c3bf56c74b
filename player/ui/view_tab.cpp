#include <algorithm>

#include "player/ui/gui.h"
#include "player/ui/panels.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

void draw_camera_choice(Session& session) {
  const auto choice = [&](CameraMode mode, const char* title, const char* explanation) {
    if (ImGui::RadioButton(tr_label(title), session.viewpoint.mode() == mode))
      session.viewpoint.set_mode(mode);
    tooltip(explanation);
  };
  ImGui::BeginDisabled(!session.scene().has_camera_motion());
  choice(CameraMode::kMotion, "Motion", "Moves as the camera motion says, if one is open");
  ImGui::EndDisabled();
  ImGui::SameLine();
  choice(CameraMode::kFollow, "Follow", "Keeps the dancer in the picture");
  ImGui::SameLine();
  choice(CameraMode::kFree, "Free", "Stays where you put it");

  SceneSettings settings = session.settings();
  bool strict = settings.cuts == Cuts::kAlways;
  if (ImGui::Checkbox(tr_label("Strict cuts"), &strict))
    settings.cuts = strict ? Cuts::kAlways : Cuts::kDetect;
  tooltip(
      "Never blend between camera keys on neighbouring frames,\neven where the camera is keyed on every "
      "frame");
  session.set_settings(settings);
}

// Shows the last of `values` that `value` reaches.
template <typename Value, size_t kCount>
void choose_among(const char* title, Value& value, const std::array<Value, kCount>& values,
                  const std::array<const char*, kCount>& names) {
  int choice = std::max(static_cast<int>(std::ranges::upper_bound(values, value) - values.begin()) - 1, 0);
  ImGui::SetNextItemWidth(em(6));
  if (choose_from(title, choice, names)) value = values[choice];
}

// Each language goes by its own name, so that it can be found from the other.
void draw_language_choice(std::optional<Language>& language) {
  constexpr std::array kNames{"System", "English", "日本語"};
  Gui::need_glyphs(kNames.back());
  int choice = language ? static_cast<int>(*language) + 1 : 0;
  ImGui::SetNextItemWidth(em(6));
  ImGui::BeginDisabled(!Gui::has_japanese_font());
  if (choose_from("Language", choice, kNames))
    language = choice == 0 ? std::nullopt : std::optional(static_cast<Language>(choice - 1));
  ImGui::EndDisabled();
}

}  // namespace

void draw_view_tab(UiState& ui) {
  heading("Camera");
  draw_camera_choice(ui.session);

  heading("Picture");
  ImGui::Checkbox(tr_label("Outlines"), &ui.picture.outlines);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::SliderFloat("##width", &ui.picture.outline_width, 0.1f, 4, tr("width %.1f"),
                     ImGuiSliderFlags_AlwaysClamp);
  ImGui::Checkbox(tr_label("Keep twisted limbs round"), &ui.picture.dual_quaternions);
  tooltip("Dual-quaternion skinning. MMD does not do this");
  ImGui::Checkbox(tr_label("Self shadow"), &ui.picture.self_shadow);
  ImGui::Checkbox(tr_label("Ground shadow"), &ui.picture.ground_shadow);
  ImGui::Checkbox(tr_label("Floor grid"), &ui.picture.grid);
  if (ImGui::ColorEdit3(tr_label("Background"), &ui.picture.background.r, ImGuiColorEditFlags_NoInputs))
    ui.picture.background.a = 1;
  choose_among("Smooth edges", ui.samples, std::array{kAutomaticSamples, 1, 2, 4, 8},
               {"Auto", "Off", "2x", "4x", "8x"});
  tooltip("Auto is 4x, except while playing without a graphics card");

  heading("Panels");
  choose_among("Size", ui.scale, std::array{0.75f, 1.0f, 1.25f, 1.5f, 1.75f, 2.0f, 2.5f, 3.0f},
               {"75%", "100%", "125%", "150%", "175%", "200%", "250%", "300%"});
  draw_language_choice(ui.language);
}

}  // namespace odori
