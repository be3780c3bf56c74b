#include <algorithm>

#include "player/animation/camera/light_angles.h"
#include "player/ui/app/gui.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/setting_widgets.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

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
  constexpr std::array kNames{N_("System"), N_("English"), "日本語"};
  Gui::need_glyphs(kNames.back());
  int choice = language ? static_cast<int>(*language) + 1 : 0;
  ImGui::SetNextItemWidth(em(6));
  ImGui::BeginDisabled(!Gui::has_japanese_font());
  if (choose_from("Language", choice, kNames))
    language = choice == 0 ? std::nullopt : std::optional(static_cast<Language>(choice - 1));
  ImGui::EndDisabled();
}

void draw_light(Editor& editor) {
  Light light = editor.project().light.value_or(editor.scene().light());
  LightAngles angles = angles_of_light(light.direction);
  const bool is_changed = colour_button("Colour", light.colour);
  ImGui::SameLine();
  ImGui::BeginDisabled(!editor.project().light);
  if (button("As the motion has it")) editor.edit().light = std::nullopt;
  ImGui::EndDisabled();
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  ImGui::SetNextItemWidth(width);
  bool is_turned = ImGui::SliderFloat("##side", &angles.degrees_right, -180, 180, tr("%.0f° right"),
                                      ImGuiSliderFlags_AlwaysClamp);
  name_item("light from the right");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width);
  is_turned |= ImGui::SliderFloat("##height", &angles.degrees_up, -89, 89, tr("%.0f° up"),
                                  ImGuiSliderFlags_AlwaysClamp);
  if (is_turned) light.direction = ray_of_light(angles);
  if (is_changed || is_turned) editor.edit().light = light;
}

void draw_scale_choice(std::optional<float>& scale) {
  float chosen = scale.value_or(0);
  choose_among(N_("Size"), chosen, std::array{0.0f, 0.75f, 1.0f, 1.25f, 1.5f, 1.75f, 2.0f, 2.5f, 3.0f},
               {N_("System"), "75%", "100%", "125%", "150%", "175%", "200%", "250%", "300%"});
  scale = chosen == 0 ? std::nullopt : std::optional(chosen);
}

}  // namespace

void draw_view_tab(App& app) {
  heading("Picture");
  RenderSettings& picture = app.editor.edit().picture;
  const glm::vec4 background = picture.background;
  edit_settings(kPictureSettings, picture);
  // Whoever picks a background wants to see it.
  if (picture.background != background) picture.look.studio.on = picture.look.picture.on = false;
  choose_among(N_("Smooth edges"), app.preferences.samples, std::array{kAutomaticSamples, 1, 2, 4, 8},
               {N_("Auto"), N_("Off"), "2x", "4x", "8x"});
  tooltip("Auto is 4x, except while playing without a graphics card");

  heading("Light");
  draw_light(app.editor);

  heading("Panels");
  draw_scale_choice(app.preferences.scale);
  draw_language_choice(app.preferences.language);
}

}  // namespace odori
