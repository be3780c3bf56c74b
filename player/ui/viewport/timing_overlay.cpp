#include "player/ui/viewport/timing_overlay.h"

#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void timing_row(const char* title, Seconds time) {
  plain_text(tr(title));
  ImGui::SameLine(em(9));
  ImGui::Text(tr("%.2f ms"), time * 1e3);
}

}  // namespace

void draw_timing(const StageTimes& times, const Editor& editor, const Rect& picture) {
  using enum StageTimes::Stage;
  ImGui::SetNextWindowBgAlpha(0.8f);
  begin_notice("timing", picture.corner + glm::vec2(picture.size.x - em(0.7f), em(0.7f)), {1, 0},
               ImGuiWindowFlags_NoInputs);
  timing_row(N_("Pose and IK"), times.of(kPose));
  timing_row(N_("Picture"), times.of(kPicture));
  timing_row(N_("Panels"), times.of(kPanels));
  timing_row(N_("Display"), times.of(kDisplay));
  ImGui::Separator();
  Seconds swing = 0;
  for (const Actor& actor : editor.scene().all_actors()) swing += actor.shown_step_time();
  timing_row(N_("A step of swing"), swing);
  if (editor.transport.is_playing())
    ImGui::TextDisabled(tr("%.0f pictures a second"), static_cast<double>(ImGui::GetIO().Framerate));
  ImGui::End();
}

}  // namespace odori
