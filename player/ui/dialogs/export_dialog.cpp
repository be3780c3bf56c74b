#include "player/ui/dialogs/export_dialog.h"

#include "player/ui/app/app.h"
#include "player/ui/widgets/setting_widgets.h"

namespace odori {
namespace {

// Shows why, and returns nothing, if the settings are refused.
std::optional<ExportPlan> draw_plan(Editor& editor) {
  try {
    ExportPlan plan =
        plan_export(settings_to_show(editor.edit()), editor.edit().picture, editor.viewpoint.steering());
    for (const std::string& note : plan.notes) faint_text(note);
    return plan;
  } catch (const ExportRefused& refusal) {
    warning_text(refusal.what());
    return std::nullopt;
  }
}

}  // namespace

void ExportDialog::show(Editor& editor) {
  const LoopRange range = editor.transport.loop_range().value_or(LoopRange{0, editor.transport.last_frame()});
  range_ = {range.start, range.end};
  editor.transport.set_playing(false);
  task_.forget_outcome();
  set_open(true);
}

void ExportDialog::close() {
  task_.cancel();
  set_open(false);
}

void ExportDialog::draw_choices(Editor& editor) {
  ExportSettings shown = settings_to_show(editor.edit());
  edit_settings(kExportSettings, shown);
  take_shown_settings(shown, editor.edit());

  lead_with("Frames", 0, title_width(kExportSettings));
  ImGui::DragIntRange2("##frames", &range_.x, &range_.y, 1, 0,
                       static_cast<int>(std::max(editor.transport.last_frame(), 1.0)), tr("from %d"),
                       tr("to %d"), ImGuiSliderFlags_AlwaysClamp);
}

void ExportDialog::draw_progress() const {
  const Exporter* exporter = task_.exporter();
  if (!exporter) {
    task_.has_failed() ? warning_text(task_.outcome()) : wrapped_text(task_.outcome());
    return;
  }
  const auto left = static_cast<int64_t>(task_.time_left());
  ImGui::ProgressBar(
      static_cast<float>(exporter->done()) / static_cast<float>(exporter->size()), {-FLT_MIN, 0},
      tr_format("{} of {}, {}:{:02} left", exporter->done(), exporter->size(), left / 60, left % 60).c_str());
}

void ExportDialog::draw_buttons(const std::optional<ExportPlan>& plan, App& app) {
  constexpr std::array kTitles{N_("Save the MP4"), N_("Save the WebM"), N_("Save the GIF"),
                               N_("Name a new folder for the pictures")};
  constexpr std::array kExtensions{".mp4", ".webm", ".gif", ""};
  if (!is_busy()) {
    ImGui::BeginDisabled(!plan);
    if (button("Export...") && plan) {
      ImGui::CloseCurrentPopup();
      const auto format = static_cast<size_t>(plan->format);
      app.dialogs.browser.ask_to_save(
          kTitles[format], kExtensions[format], [this, &app, chosen = *plan](const auto& path) {
            // Starting draws with OpenGL, which the panels are in the middle of using.
            app.later([this, &app, chosen, path] {
              if (is_open())
                task_.start(app.editor.project(), chosen, {range_.x, std::max(range_.x, range_.y)}, path);
            });
          });
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
  if (button(is_busy() ? N_("Cancel") : N_("Close"))) close();
}

void ExportDialog::draw(App& app) {
  if (!begin(N_("Export"), {em(35), em(23.5f)}, is_busy())) return;
  ImGui::BeginDisabled(is_busy());
  draw_choices(app.editor);
  ImGui::EndDisabled();

  ImGui::BeginChild("progress", {0, -ImGui::GetFrameHeightWithSpacing()});
  const std::optional<ExportPlan> plan = draw_plan(app.editor);
  draw_progress();
  ImGui::EndChild();
  if (!draw_question(app)) draw_buttons(plan, app);
  ImGui::EndPopup();
}

}  // namespace odori
