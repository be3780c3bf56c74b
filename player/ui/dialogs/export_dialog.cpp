#include "player/ui/dialogs/export_dialog.h"

#include "player/ui/app/app.h"
#include "player/ui/app/file_actions.h"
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

FrameRange frames_to_export(Editor& editor) {
  return editor.edit().exporting.frames.value_or(
      FrameRange{0, static_cast<int64_t>(editor.transport.last_frame())});
}

// Looking around leaves a camera that moves by itself, which is easily forgotten by now.
void draw_camera_used(Editor& editor) {
  const CameraMode used = editor.viewpoint.steering().mode;
  faint_text(
      tr_format("Camera: {}. The Camera tab has the others.", tr(kCameraTitles[static_cast<size_t>(used)])));
  if (used != CameraMode::kFree) return;
  for (const auto& [mode, title] : {std::pair{CameraMode::kMotion, N_("Use the camera motion")},
                                    {CameraMode::kAuto, N_("Use the automatic camera")},
                                    {CameraMode::kPath, N_("Use my camera keys")}}) {
    if (!has_camera(editor.scene(), mode)) continue;
    warning_text(tr("The camera will stay where you put it, for the whole video."));
    if (button(title)) editor.viewpoint.set_mode(mode);
    return;
  }
}

}  // namespace

void ExportDialog::show(Editor& editor) {
  if (const std::optional<LoopRange>& loop = editor.transport.loop_range())
    editor.edit().exporting.frames = {static_cast<int64_t>(loop->start), static_cast<int64_t>(loop->end)};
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

  const FrameRange frames = frames_to_export(editor);
  glm::ivec2 typed(frames.first, frames.last);
  lead_with("Frames", em(15.5f), title_width(kExportSettings));
  if (ImGui::InputInt2("##frames", &typed.x)) {
    typed = glm::clamp(typed, 0, kFurthestStart);
    editor.edit().exporting.frames = {typed.x, std::max(typed.x, typed.y)};
  }
  tooltip("The first and the last. There are 30 to a second");
  ImGui::SameLine();
  ImGui::BeginDisabled(!editor.edit().exporting.frames);
  if (button("Whole dance")) editor.edit().exporting.frames.reset();
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::TextDisabled(tr("%.1f seconds"), static_cast<double>(frames.size()) / kFramesPerSecond);
  draw_camera_used(editor);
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
  if (exporter->can_resume())
    faint_text(tr("If you cancel, export it again under the same name to go on from there."));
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
              if (is_open()) task_.start(app.editor.project(), chosen, frames_to_export(app.editor), path);
            });
          });
      app.dialogs.browser.suggest_name(suggested_name(app.editor) + kExtensions[format]);
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
  if (button(is_busy() ? N_("Cancel") : N_("Close"))) close();
}

void ExportDialog::draw(App& app) {
  if (!begin(N_("Export"), {em(35), em(31)}, is_busy())) return;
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
