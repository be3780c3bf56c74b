#include "player/ui/dialogs/lost_files_dialog.h"

#include "formats/archive/pack.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

// The others that are lost are then looked for beside it.
void ask_where(const std::string& name, OpenRequest request, App& app) {
  app.dialogs.browser.ask_to_open(
      "Show where the file is now", [&app, name, request = std::move(request)](const auto& paths) mutable {
        const std::filesystem::path& path = paths.front();
        if (!is_pack(path)) request.hints.replacements[name] = path;
        request.hints.folders.push_back(is_pack(path) ? path : path.parent_path());
        request.is_open_already = false;
        app.files.waiting_scene.reset();
        open_files(request, app);
      });
}

}  // namespace

void draw_lost_files_dialog(App& app) {
  if (!app.files.waiting_scene || app.files.waiting_scene->does_without_lost_files) return;
  WaitingScene& waiting = *app.files.waiting_scene;
  const Opened& opened = waiting.loaded.opened;
  bool open = true;
  if (opened.scene && begin_dialog("Some files are lost", open, {em(36), em(18)})) {
    wrapped_text(tr_format("{} needs these. Show where one is, and the others are looked for beside it.",
                           file_label(opened.scene->path)));
    ImGui::BeginChild("lost", {0, -ImGui::GetFrameHeightWithSpacing()}, true);
    for (const LostFile& lost : opened.scene->lost) {
      if (!lost.is_needed) continue;
      ImGui::PushID(&lost);
      if (button("Find...")) ask_where(lost.name, opened.request, app);
      ImGui::SameLine();
      warning_text(lost.cause);
      ImGui::PopID();
    }
    ImGui::EndChild();
    waiting.does_without_lost_files = button("Open without them");
    tooltip(opened.scene->mmd ? N_("Their keys are kept, and you can supply them later in the Scene tab")
                              : N_("The scene's file stays as it is"));
    ImGui::SameLine();
    open = !button("Cancel") && open;
    // Opening it again would drop the options of the command line.
    if (waiting.does_without_lost_files && opened.request.is_open_already) open = false;
    if (!open || waiting.does_without_lost_files || app.dialogs.browser.is_open()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  if (!open) app.files.waiting_scene.reset();
}

}  // namespace odori
