#include "player/ui/dialogs/stop_question.h"

#include "player/ui/widgets/widgets.h"

namespace odori {

bool begin_work_dialog(const char* title, bool& open, glm::vec2 size, UiState& ui) {
  const bool is_guarded = open && ui.is_writing_a_file();
  const bool is_shown = begin_dialog(title, open, size);
  if (is_guarded && !std::exchange(open, true)) ui.stop_question = StopQuestion::kBeforeClosingItsDialog;
  return is_shown;
}

bool draw_stop_question(UiState& ui) {
  if (!ui.is_writing_a_file()) ui.stop_question.reset();
  if (!ui.stop_question) return false;
  const bool quits = ui.stop_question == StopQuestion::kBeforeQuitting;
  if (ImGui::Button(tr_label("Keep going"))) ui.stop_question.reset();
  ImGui::SameLine();
  if (ImGui::Button(quits ? tr_label("Stop and quit") : tr_label("Stop"))) {
    ui.close_dialogs();
    ui.asks_before_quitting = quits;
  }
  ImGui::SameLine();
  warning_text(tr("It is not finished yet."));
  return true;
}

}  // namespace odori
