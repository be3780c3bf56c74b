#include "player/ui/dialogs/work_dialog.h"

#include "player/ui/app/app.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

void WorkDialog::set_open(bool is_open) {
  is_open_ = is_open;
  question_.reset();
}

bool WorkDialog::begin(const char* title, glm::vec2 size, bool is_busy) {
  if (!is_busy) question_.reset();
  const bool is_shown = begin_dialog(title, is_open_, size);
  if (is_busy && !std::exchange(is_open_, true)) question_ = Question::kBeforeClosing;
  return is_shown;
}

bool WorkDialog::draw_question(App& app) {
  if (!question_) return false;
  const bool quits = question_ == Question::kBeforeQuitting;
  if (button("Keep going")) question_.reset();
  ImGui::SameLine();
  if (button(quits ? N_("Stop and quit") : N_("Stop"))) {
    app.close_dialogs();
    app.dialogs.unsaved.is_about_quitting = quits;
  }
  ImGui::SameLine();
  warning_text(tr("It is not finished yet."));
  return true;
}

}  // namespace odori
