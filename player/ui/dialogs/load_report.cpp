#include "player/ui/dialogs/load_report.h"

#include "formats/archive/readmes.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

constexpr size_t kMostReported = 6;
constexpr double kQuietReportSeconds = 6;

void draw_candidates(const Choice& choice, App& app) {
  const std::vector<Asset> assets = all_assets(app.editor.project());
  for (const std::filesystem::path& path : choice.candidates) {
    ImGui::PushID(&path);
    const bool is_open = std::ranges::count(assets, path, path_of) > 0;
    if (selectable_label({file_label(path), file_label(path.parent_path())}, is_open) && !is_open)
      open_files(request_for(choice, path), app);
    ImGui::PopID();
  }
}

// The first of each is playing already, so this can be ignored.
void draw_choice(const Choice& choice, App& app) {
  ImGui::PushID(&choice);
  ImGui::Separator();
  if (!choice.are_extras) {
    faint_text(
        tr_format("{} has {} {}:", file_label(choice.pack), choice.candidates.size(), tr(choice.kind)));
    draw_candidates(choice, app);
  } else if (ImGui::TreeNodeEx(
                 "##extras", ImGuiTreeNodeFlags_NoTreePushOnOpen, "%s",
                 tr_format("Also in it: {} ({})", tr(choice.kind), choice.candidates.size()).c_str())) {
    draw_candidates(choice, app);
  }
  ImGui::PopID();
}

// Returns whether it stays.
bool draw_report(LoadReport& report, App& app) {
  for (size_t index = 0; index < std::min(report.opened.size(), kMostReported); ++index) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    ImGui::TextDisabled("%s", report.opened[index].gloss.c_str());
    ImGui::SameLine(em(language() == Language::kJapanese ? 7.5f : 4.5f));
    show_label({report.opened[index].name}, ImGui::GetContentRegionAvail().x);
    ImGui::PopStyleVar();
  }
  if (report.opened.size() > kMostReported)
    ImGui::TextDisabled(tr("and %zu more"), report.opened.size() - kMostReported);
  for (size_t index = 0; index < std::min(report.troubles.size(), kMostReported); ++index)
    warning_text(report.troubles[index]);
  if (report.troubles.size() > kMostReported)
    ImGui::TextDisabled(tr("and %zu more"), report.troubles.size() - kMostReported);
  for (const Choice& choice : report.choices) draw_choice(choice, app);
  const bool is_done = button("Close");
  if (const ModelEntry* entry = app.editor.selected_entry()) {
    ImGui::SameLine();
    if (button("Readme and terms...")) app.dialogs.readme.show(*entry);
  }
  if (!report.shown_since || ImGui::IsWindowHovered()) report.shown_since = ImGui::GetTime();
  const bool matters = !report.troubles.empty() || !report.choices.empty();
  return !is_done && (matters || ImGui::GetTime() < *report.shown_since + kQuietReportSeconds);
}

}  // namespace

void draw_load_report(App& app, const Rect& picture) {
  const bool is_loading = app.files.loader.is_busy() && !app.is_in_dialog();
  if (!is_loading && (!app.messages.report || app.window.panels_hidden)) return;
  ImGui::SetNextWindowSizeConstraints({em(18), 0}, {em(18), picture.size.y - em(4.5f)});
  begin_notice("report", picture.corner + em(0.7f), {0, 0});
  if (is_loading) {
    show_label({file_label(app.files.loader.path())}, ImGui::GetContentRegionAvail().x);
    ImGui::ProgressBar(app.files.loader.share_done(), {em(10), 0}, "");
    ImGui::SameLine();
    if (button("Cancel")) app.files.loader.cancel();
  } else if (app.messages.report && !draw_report(*app.messages.report, app)) {
    app.messages.report.reset();
  }
  ImGui::End();
}

}  // namespace odori
