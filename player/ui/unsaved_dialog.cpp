#include "player/ui/actions.h"
#include "player/ui/panels.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

enum class Answer : uint8_t { kNotYet, kDiscard, kCancel };

// Saving needs no answer, as the reason for asking then goes.
Answer ask_to_save(const Role& role, bool is_closed, UiState& ui) {
  bool open = true;
  if (ui.browser.is_open()) return Answer::kNotYet;
  const SettingsKind kind = role.unsaved_kind().value_or(SettingsKind::kSwing);
  if (!begin_dialog("Save the settings?", open, {em(24), em(9)}))
    return open ? Answer::kNotYet : Answer::kCancel;
  const bool has_both = role.has_unsaved(SettingsKind::kSwing) && role.has_unsaved(SettingsKind::kIk);
  const char* settings = tr(has_both ? "swing and IK settings" : names_of(kind).title);
  wrapped_text(tr_format("The {} of {} have changed.", settings, file_label(role.rig->asset->path)));
  if (is_closed) wrapped_text(tr("It is closed now; Undo brings it back."));
  ImGui::SetCursorPosY(ImGui::GetContentRegionMax().y - ImGui::GetFrameHeight());
  Answer answer = Answer::kNotYet;
  const bool saves = ImGui::Button(tr_label("Save"));
  ImGui::SameLine();
  if (ImGui::Button(is_closed ? tr_label("Don't save") : tr_label("Quit without saving")))
    answer = Answer::kDiscard;
  ImGui::SameLine();
  if (!is_closed && ImGui::Button(tr_label("Cancel"))) answer = Answer::kCancel;
  if (saves || answer != Answer::kNotYet) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (saves) save_settings(role, kind, ui);
  return answer;
}

}  // namespace

void draw_unsaved_dialog(UiState& ui) {
  const std::vector<Role>& roles = ui.session.cast().roles;
  const auto unsaved = std::ranges::find_if(roles, &Role::is_unsaved);
  const Role* closed = ui.session.closed_unsaved_role();
  if (!closed && unsaved == roles.end()) {
    ui.quit = ui.quit || std::exchange(ui.asks_before_quitting, false);
    return;
  }
  // Asked a second time, it goes.
  if (ui.quit && !ui.asks_before_quitting) {
    ui.quit = false;
    ui.asks_before_quitting = true;
    ui.browser.close();
    ui.exporter.close();
    ui.help_open = ui.bake_open = false;
  }
  if (closed) {
    const Role role = *closed;
    if (ask_to_save(role, true, ui) != Answer::kNotYet) ui.session.forget_closed_role(role);
  } else if (ui.asks_before_quitting) {
    const Answer answer = ask_to_save(*unsaved, false, ui);
    if (answer == Answer::kDiscard) ui.quit = true;
    if (answer == Answer::kCancel) ui.asks_before_quitting = false;
  }
}

}  // namespace odori
