#include "player/ui/app/file_actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

// The others that are lost are then looked for beside it.
void ask_where(const std::string& name, OpenRequest request, UiState& ui) {
  ui.browser.ask_to_open("Show where the file is now",
                         [&ui, name, request = std::move(request)](const auto& paths) mutable {
                           const std::filesystem::path& path = paths.front();
                           if (!is_pack(path)) request.hints.replacements[name] = path;
                           request.hints.folders.push_back(is_pack(path) ? path : path.parent_path());
                           ui.waiting_scene.reset();
                           open_files(request, ui);
                         });
}

}  // namespace

void draw_lost_files_dialog(UiState& ui) {
  if (!ui.waiting_scene || ui.waiting_scene->does_without_lost_files || ui.browser.is_open()) return;
  WaitingScene& waiting = *ui.waiting_scene;
  const Opened& opened = waiting.loaded.opened;
  bool open = true;
  if (opened.scene && begin_dialog("Some files are lost", open, {em(36), em(18)})) {
    wrapped_text(tr_format("{} needs these. Show where one is, and the others are looked for beside it.",
                           file_label(opened.scene->path)));
    ImGui::BeginChild("lost", {0, -ImGui::GetFrameHeightWithSpacing()}, true);
    for (const LostFile& lost : opened.scene->lost) {
      ImGui::PushID(&lost);
      if (ImGui::Button(tr_label("Find..."))) ask_where(lost.name, opened.request, ui);
      ImGui::SameLine();
      warning_text(tr_message(lost.cause));
      ImGui::PopID();
    }
    ImGui::EndChild();
    waiting.does_without_lost_files = ImGui::Button(tr_label("Open without them"));
    tooltip("The scene's file stays as it is");
    ImGui::SameLine();
    open = !ImGui::Button(tr_label("Cancel")) && open;
    if (!open || waiting.does_without_lost_files || ui.browser.is_open()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  if (!open) ui.waiting_scene.reset();
}

}  // namespace odori
