#include "player/project/timing.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_sound(App& app) {
  const Soundtrack& sound = app.editor.project().sound;
  heading("Sound");
  if (removable_row({file_label(sound.asset->path)}, false).is_removed) {
    set_delay(app.editor.edit(), 0);
    app.editor.edit().sound = {};
  }
  if (!app.sound.problem().empty()) warning_text(app.sound.problem());
  lead_with("Volume");
  ImGui::SliderFloat("##volume", &app.preferences.volume, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
  lead_with("Delay");
  if (Seconds delay = sound.offset; ImGui::InputDouble("##delay", &delay, 0.01, 0.1, tr("%.2f s")))
    set_delay(app.editor.edit(), delay);
  tooltip("More starts the sound later. Change it while you listen");
}

}  // namespace

void draw_timing_section(App& app) {
  const Project& project = app.editor.project();
  if (project.sound.asset) draw_sound(app);
  if (!has_dance(all_motions(project))) return;
  lead_with("Dance starts at", 0, em(8));
  if (int start = dance_start(project); edit_frame_number("##start", start))
    set_dance_start(app.editor.edit(), start);
  tooltip(
      "The frame at which every motion begins, so that the song keeps its intro. Below 0 skips their "
      "beginning");
}

}  // namespace odori
