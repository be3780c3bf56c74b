#include "player/ui/dialogs/export_dialog.h"

#include "player/ui/dialogs/stop_question.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void count_slider(const char* title, int& count, int most, const char* format, const char* meaning) {
  lead_with(title);
  ImGui::PushID(title);
  ImGui::SliderInt("##count", &count, 1, most, tr(count == 1 ? "off" : format), ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopID();
  tooltip(meaning);
}

void draw_size_choice(glm::ivec2& size) {
  constexpr std::array<std::pair<const char*, glm::ivec2>, 4> kPresets{
      {{"720p", {1280, 720}}, {"1080p", {1920, 1080}}, {"4K", {3840, 2160}}, {"Vertical", {1080, 1920}}}};
  lead_with("Size", em(15.5f));
  ImGui::InputInt2("##size", &size.x);
  size = glm::clamp(size, 16, 8192);
  for (const auto& [title, preset] : kPresets) {
    ImGui::SameLine();
    if (ImGui::Button(tr_label(title))) size = preset;
  }
}

// Pictures go into a new folder of that name, so that none can replace a file.
std::filesystem::path new_sequence_in(const std::filesystem::path& folder) {
  std::error_code error;
  if (!std::filesystem::create_directory(folder, error))
    throw Error(about_file(
        folder, error ? "cannot be made: " + error.message() : "this folder exists; choose another name"));
  return folder / "%05d.png";
}

}  // namespace

void ExportDialog::show(const UiState& ui) {
  const LoopRange range = ui.session.loop_range().value_or(LoopRange{0, ui.session.scene().last_frame()});
  range_ = {range.start, range.end};
  outcome_.clear();
  open_ = true;
}

void ExportDialog::draw_choices(Frame last_frame) {
  lead_with("Format");
  if (choose_from("##format", format_, std::array{"MP4", "WebM", "GIF", "PNG pictures"}))
    plan_.fps = format_ == Format::kPng ? kFramesPerSecond : usual_fps(static_cast<VideoKind>(format_));
  draw_size_choice(plan_.size);
  lead_with("Frames");
  ImGui::DragIntRange2("##frames", &range_.x, &range_.y, 1, 0, static_cast<int>(std::max(last_frame, 1.0)),
                       tr("from %d"), tr("to %d"), ImGuiSliderFlags_AlwaysClamp);
  lead_with("Rate");
  ImGui::InputDouble("##fps", &plan_.fps, 0, 0, tr("%g a second"));
  plan_.fps = plan_.fps >= 1 ? std::min(plan_.fps, format_ == Format::kGif ? kFastestGif : 240.0) : 1;
  count_slider("Sharpen", plan_.look.supersampling, kMostSupersampling, "drawn %d times as large",
               "Supersampling. Smoother, and much slower");
  count_slider("Blur", plan_.look.shutter_samples, 16, "%d moments a picture",
               "Motion blur. That many times slower");
  count_slider("Hold", plan_.look.hold, 4, "each pose for %d frames", "2 or 3 looks like anime");
  if (format_ != Format::kMp4) ImGui::Checkbox(tr_label("Transparent background"), &is_transparent_);
}

void ExportDialog::start(const Session& session, const std::filesystem::path& path) {
  plan_.picture = session.picture;
  plan_.picture.background.a = is_transparent_ && format_ != Format::kMp4 ? 0 : 1;
  plan_.camera = session.viewpoint.steering();
  if (format_ == Format::kMp4) plan_.size = plan_.size / 2 * 2;
  const Project& project = session.project();
  since_start_ = {};
  has_failed_ = false;
  outcome_.clear();
  try {
    plan_.output = format_ == Format::kPng ? new_sequence_in(path) : path;
    exporter_.emplace(project, scene_.emplace(project, session.settings()), plan_,
                      FrameList::pictures_of({range_.x, std::max(range_.x, range_.y)}, plan_.fps));
  } catch (const std::exception& error) {
    outcome_ = describe_failure(error);
    has_failed_ = true;
  }
}

void ExportDialog::shoot_for_a_while() {
  constexpr Seconds kWhile = 0.3;
  const Stopwatch watch;
  try {
    while (exporter_ && !exporter_->is_finished() && watch.elapsed() < kWhile) exporter_->draw_next();
    if (!exporter_ || !exporter_->is_finished()) return;
    outcome_ = about_file(format_ == Format::kPng ? plan_.output.parent_path() : plan_.output, "done");
  } catch (const std::exception& error) {
    outcome_ = describe_failure(error);
    has_failed_ = true;
  }
  exporter_.reset();
}

void ExportDialog::draw_progress() const {
  if (!exporter_) {
    has_failed_ ? warning_text(tr_message(outcome_)) : wrapped_text(tr_message(outcome_));
    return;
  }
  const double share = static_cast<double>(exporter_->done()) / static_cast<double>(exporter_->size());
  const auto left = static_cast<int64_t>(share == 0 ? 0 : since_start_.elapsed() * (1 - share) / share);
  ImGui::ProgressBar(
      static_cast<float>(share), {-FLT_MIN, 0},
      tr_format("{} of {}, {}:{:02} left", exporter_->done(), exporter_->size(), left / 60, left % 60)
          .c_str());
}

void ExportDialog::draw(UiState& ui) {
  if (ui.browser.is_open()) return;
  if (!open_) exporter_.reset();
  if (!exporter_) scene_.reset();
  if (!begin_work_dialog("Export", open_, {em(32), em(22)}, ui)) return;
  ui.session.set_playing(false);
  shoot_for_a_while();
  ImGui::BeginDisabled(is_busy());
  draw_choices(ui.session.scene().last_frame());
  ImGui::EndDisabled();
  ImGui::BeginChild("progress", {0, -ImGui::GetFrameHeightWithSpacing()});
  draw_progress();
  ImGui::EndChild();
  if (!draw_stop_question(ui)) draw_buttons(ui);
  ImGui::EndPopup();
}

void ExportDialog::draw_buttons(UiState& ui) {
  if (!is_busy()) {
    if (ImGui::Button(tr_label("Export..."))) {
      ImGui::CloseCurrentPopup();
      constexpr std::array kTitles{"Save the MP4", "Save the WebM", "Save the GIF",
                                   "Name a new folder for the pictures"};
      constexpr std::array kExtensions{".mp4", ".webm", ".gif", ""};
      const auto format = static_cast<size_t>(format_);
      ui.browser.ask_to_save(kTitles[format], kExtensions[format],
                             [this, &ui](const auto& path) { start(ui.session, path); });
    }
    ImGui::SameLine();
  }
  if (ImGui::Button(is_busy() ? tr_label("Cancel") : tr_label("Close"))) close();
}

}  // namespace odori
