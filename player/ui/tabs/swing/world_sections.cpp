#include "player/ui/tabs/swing/swing_editor.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void bounded_slider(const char* title, float& value, float least, float most, const char* format,
                    const char* meaning) {
  ImGui::PushID(title);
  lead_with(title);
  ImGui::SliderFloat("##value", &value, least, most, format, ImGuiSliderFlags_AlwaysClamp);
  if (!ImGui::IsItemActive()) tooltip(meaning);
  ImGui::PopID();
}

}  // namespace

void draw_weather_section(SwingEdit& edit) {
  Wind& wind = edit.draft.wind;
  bounded_slider(N_("Wind"), wind.strength, 0, 2, "%.2f", N_("Times MMD's gravity"));
  bounded_slider(N_("From"), wind.from_degrees, -180, 180, "%.0f\u00B0",
                 N_("0 is the front, and 90 the model's left"));
  bounded_slider(N_("Gusts"), wind.gusts, 0, 1, "%.2f", N_("0 is a steady wind"));
  checkbox("Floor, for Verlet", edit.draft.floor);
}

void draw_bullet_section(SwingEdit& edit) {
  BulletSettings& bullet = edit.draft.bullet;
  bounded_slider(N_("Gravity"), bullet.gravity, -1, 3, "%.2f", N_("Times MMD's gravity"));
  bounded_slider(N_("Wind"), bullet.wind, 0, 3, "%.2f", N_("How much of the wind its bodies catch"));
  constexpr std::array<const char*, kMostSubsteps> kRates{
      N_("60 Hz, as MMD"), "120 Hz", "180 Hz", "240 Hz", "300 Hz", "360 Hz", "420 Hz", "480 Hz"};
  lead_with("Rate");
  if (int rate = bullet.substeps - 1; choose_from("##rate", rate, kRates)) bullet.substeps = rate + 1;
  tooltip("Higher stretches and clips less, and is stiffer and slower");
  lead_with("Iterations");
  ImGui::SliderInt("##iterations", &bullet.iterations, 1, kMostIterations, "%d",
                   ImGuiSliderFlags_AlwaysClamp);
  checkbox("Floor", bullet.floor);
  ImGui::SameLine();
  if (button("As in MMD")) bullet = {};
  for (const std::string& note : edit.view.notes) {
    ImGui::Separator();
    faint_text(note);
  }
}

}  // namespace odori
