#include "player/ui/app/file_actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

enum class Answer : uint8_t { kNotYet, kSave, kDiscard, kCancel };

Answer ask_to_save(const char* title, std::string_view question, bool can_cancel) {
  bool open = true;
  if (!begin_dialog(title, open, {em(24), em(9)})) return open ? Answer::kNotYet : Answer::kCancel;
  wrapped_text(question);
  ImGui::SetCursorPosY(ImGui::GetContentRegionMax().y - ImGui::GetFrameHeight());
  Answer answer = Answer::kNotYet;
  if (ImGui::Button(tr_label("Save"))) answer = Answer::kSave;
  ImGui::SameLine();
  if (ImGui::Button(tr_label("Don't save"))) answer = Answer::kDiscard;
  ImGui::SameLine();
  if (can_cancel && ImGui::Button(tr_label("Cancel"))) answer = Answer::kCancel;
  if (answer != Answer::kNotYet) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return answer;
}

// Saving needs nothing more, as the reason for asking then goes.
Answer ask_about_settings(const ModelEntry& entry, bool is_closed, UiState& ui) {
  const SettingsKind kind = entry.unsaved_kind().value_or(SettingsKind::kSwing);
  const bool has_both = entry.has_unsaved(SettingsKind::kSwing) && entry.has_unsaved(SettingsKind::kIk);
  const char* settings = tr(has_both ? "swing and IK settings" : names_of(kind).title);
  std::string question =
      tr_format("The {} of {} have changed.", settings, file_label(entry.prepared->asset->path));
  if (is_closed && ui.session.can_undo()) (question += '\n') += tr("It is closed now; Undo brings it back.");
  const Answer answer = ask_to_save("Save the settings?", question, !is_closed);
  if (answer == Answer::kSave) save_settings(entry, kind, ui);
  return answer;
}

Answer ask_about_scene(UiState& ui) {
  const std::string question = ui.document.path().empty()
                                   ? tr("This scene has never been saved.")
                                   : tr_format("{} has changed.", file_label(ui.document.path()));
  const Answer answer = ask_to_save("Save the scene?", question, true);
  if (answer == Answer::kSave) save_open_scene(ui);
  return answer;
}

// A scene's file holds the unsaved settings of its models too.
void ask_before_quitting(UiState& ui) {
  const std::vector<ModelEntry>& models = ui.session.project().models;
  const auto unsaved = std::ranges::find_if(models, &ModelEntry::is_unsaved);
  Answer answer = Answer::kDiscard;
  if (ui.document.lacks_changes_of_its_own(ui.session)) {
    answer = ask_about_scene(ui);
  } else if (ui.document.path().empty() && unsaved != models.end()) {
    answer = ask_about_settings(*unsaved, false, ui);
  }
  if (answer == Answer::kDiscard) ui.quit = true;
  if (answer == Answer::kCancel) ui.asks_before_quitting = false;
}

}  // namespace

void draw_unsaved_dialog(UiState& ui) {
  if (ui.browser.is_open()) return;
  if (const ModelEntry* closed = ui.session.closed_unsaved_entry()) {
    const ModelEntry entry = *closed;
    const Answer answer = ask_about_settings(entry, true, ui);
    if (answer == Answer::kDiscard || answer == Answer::kCancel) ui.session.forget_closed_entry(entry);
  } else if (ui.asks_before_quitting) {
    ask_before_quitting(ui);
  } else if (ui.waiting_scene && ui.waiting_scene->does_without_lost_files &&
             ui.document.lacks_changes(ui.session)) {
    const Answer answer = ask_about_scene(ui);
    if (answer == Answer::kDiscard && ui.waiting_scene) ui.waiting_scene->may_lose_changes = true;
    if (answer == Answer::kCancel) ui.waiting_scene.reset();
  }
}

}  // namespace odori
