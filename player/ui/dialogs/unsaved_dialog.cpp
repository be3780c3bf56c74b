#include "player/ui/dialogs/unsaved_dialog.h"

#include "player/ui/app/file_actions.h"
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
  if (button("Save")) answer = Answer::kSave;
  ImGui::SameLine();
  if (button("Don't save")) answer = Answer::kDiscard;
  ImGui::SameLine();
  if (can_cancel && button("Cancel")) answer = Answer::kCancel;
  if (answer != Answer::kNotYet) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return answer;
}

// Saving needs nothing more, as the reason for asking then goes.
Answer ask_about_settings(const ModelEntry& entry, bool is_closed, App& app) {
  const SettingsKind kind = entry.unsaved_kind().value_or(SettingsKind::kSwing);
  const bool has_both = entry.has_unsaved(SettingsKind::kSwing) && entry.has_unsaved(SettingsKind::kIk);
  const char* settings = tr(has_both ? N_("swing and IK settings") : names_of(kind).title);
  std::string question =
      tr_format("The {} of {} have changed.", settings, file_label(entry.prepared->asset->path));
  if (is_closed && app.editor.can_undo()) (question += '\n') += tr("It is closed now; Undo brings it back.");
  const Answer answer = ask_to_save("Save the settings?", question, !is_closed);
  if (answer == Answer::kSave) save_settings(entry, kind, app);
  return answer;
}

Answer ask_about_scene(App& app) {
  const std::string question = app.editor.document().path().empty()
                                   ? tr("This scene has never been saved.")
                                   : tr_format("{} has changed.", file_label(app.editor.document().path()));
  const Answer answer = ask_to_save("Save the scene?", question, true);
  if (answer == Answer::kSave) save_open_scene(app);
  return answer;
}

Answer ask_before_quitting(App& app) {
  const SceneDocument& document = app.editor.document();
  if (document.lacks_changes_of_its_own(app.editor.project())) return ask_about_scene(app);
  const ModelEntry* entry = document.model_with_unkept_settings(app.editor.project());
  return entry ? ask_about_settings(*entry, false, app) : Answer::kDiscard;
}

}  // namespace

void UnsavedDialog::draw(App& app) {
  if (const ModelEntry* closed = app.editor.closed_models.first_unsaved()) {
    const ModelEntry entry = *closed;
    const Answer answer = ask_about_settings(entry, true, app);
    if (answer == Answer::kDiscard || answer == Answer::kCancel) app.editor.closed_models.forget(entry.id);
  } else if (is_about_quitting) {
    const Answer answer = ask_before_quitting(app);
    if (answer == Answer::kDiscard) app.window.quit = true;
    if (answer == Answer::kCancel) is_about_quitting = false;
  } else if (app.files.waiting_scene && app.files.waiting_scene->does_without_lost_files &&
             app.editor.has_unsaved_changes()) {
    const Answer answer = ask_about_scene(app);
    if (answer == Answer::kDiscard && app.files.waiting_scene)
      app.files.waiting_scene->may_lose_changes = true;
    if (answer == Answer::kCancel) app.files.waiting_scene.reset();
  }
}

}  // namespace odori
