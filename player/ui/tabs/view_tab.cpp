#include <algorithm>

#include "player/animation/camera/light_angles.h"
#include "player/ui/app/gui.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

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

void draw_light(Session& session) {
  Light light = session.project().light.value_or(session.scene().light());
  LightAngles angles = angles_of_light(light.direction);
  const bool is_changed =
      ImGui::ColorEdit3(tr_label("Colour"), &light.colour.r, ImGuiColorEditFlags_NoInputs);
  ImGui::SameLine();
  ImGui::BeginDisabled(!session.project().light);
  if (ImGui::Button(tr_label("As the motion has it"))) session.set_light(std::nullopt);
  ImGui::EndDisabled();
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  ImGui::SetNextItemWidth(width);
  bool is_turned = ImGui::SliderFloat("##side", &angles.degrees_right, -180, 180, tr("%.0f° right"),
                                      ImGuiSliderFlags_AlwaysClamp);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width);
  is_turned |= ImGui::SliderFloat("##height", &angles.degrees_up, -89, 89, tr("%.0f° up"),
                                  ImGuiSliderFlags_AlwaysClamp);
  if (is_turned) light.direction = ray_of_light(angles);
  if (is_changed || is_turned) session.set_light(light);
}

void draw_scale_choice(std::optional<float>& scale) {
  float chosen = scale.value_or(0);
  choose_among("Size", chosen, std::array{0.0f, 0.75f, 1.0f, 1.25f, 1.5f, 1.75f, 2.0f, 2.5f, 3.0f},
               {"System", "75%", "100%", "125%", "150%", "175%", "200%", "250%", "300%"});
  scale = chosen == 0 ? std::nullopt : std::optional(chosen);
}

}  // namespace

void draw_view_tab(UiState& ui) {
  heading("Camera");
  draw_camera_choice(ui.session);

  heading("Picture");
  ImGui::Checkbox(tr_label("Outlines"), &ui.session.picture.outlines);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::SliderFloat("##width", &ui.session.picture.outline_width, 0.1f, 4, tr("width %.1f"),
                     ImGuiSliderFlags_AlwaysClamp);
  ImGui::Checkbox(tr_label("Keep twisted limbs round"), &ui.session.picture.dual_quaternions);
  tooltip("Dual-quaternion skinning. MMD does not do this");
  ImGui::Checkbox(tr_label("Self shadow"), &ui.session.picture.self_shadow);
  ImGui::Checkbox(tr_label("Ground shadow"), &ui.session.picture.ground_shadow);
  ImGui::Checkbox(tr_label("Floor grid"), &ui.session.picture.grid);
  if (ImGui::ColorEdit3(tr_label("Background"), &ui.session.picture.background.r,
                        ImGuiColorEditFlags_NoInputs))
    ui.session.picture.background.a = 1;
  choose_among("Smooth edges", ui.preferences.samples, std::array{kAutomaticSamples, 1, 2, 4, 8},
               {"Auto", "Off", "2x", "4x", "8x"});
  tooltip("Auto is 4x, except while playing without a graphics card");

  heading("Light");
  draw_light(ui.session);

  heading("Panels");
  draw_scale_choice(ui.preferences.scale);
  draw_language_choice(ui.preferences.language);
}

}  // namespace odori
