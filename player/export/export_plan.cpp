#include "player/export/export_plan.h"

#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"
#include "player/media/video.h"

namespace odori {

std::optional<ExportFormat> export_format_of(const std::filesystem::path& path) {
  if (const std::optional<VideoKind> kind = video_kind_of(path)) return static_cast<ExportFormat>(*kind);
  return has_extension(path_to_text(path), ".png") ? std::optional(ExportFormat::kPng) : std::nullopt;
}

double usual_fps(ExportFormat format) {
  if (format == ExportFormat::kPng) return kFramesPerSecond;
  return format == ExportFormat::kGif ? 25 : 60;
}

ExportSettings settings_to_show(const Project& project) {
  ExportSettings settings = project.exporting;
  settings.size = settings.size.value_or(kUsualExportSize);
  settings.fps = settings.fps.value_or(usual_fps(settings.format));
  settings.is_transparent |= project.picture.background.a < 1;
  return settings;
}

void take_shown_settings(const ExportSettings& shown, Project& project) {
  const ExportSettings before = settings_to_show(project);
  const ExportSettings saved = std::exchange(project.exporting, shown);
  if (shown.size == before.size) project.exporting.size = saved.size;
  // Another format starts from its own usual rate.
  if (shown.fps == before.fps)
    project.exporting.fps = shown.format == before.format ? saved.fps : std::nullopt;
  if (shown.is_transparent == before.is_transparent) project.exporting.is_transparent = saved.is_transparent;
  if (!shown.is_transparent && project.picture.background.a < 1)
    project.picture.background = RenderSettings{}.background;
}

ExportPlan plan_export(const ExportSettings& settings, const RenderSettings& picture,
                       const Steering& camera) {
  ExportPlan plan{.format = settings.format,
                  .fps = settings.fps.value_or(usual_fps(settings.format)),
                  .supersampling = settings.supersampling,
                  .shutter_samples = settings.shutter_samples,
                  .hold = settings.hold,
                  .quality = settings.quality,
                  .fades = {settings.fade_in, settings.fade_out},
                  .picture = picture,
                  .camera = camera};
  plan.size = settings.size.value_or(plan.size);
  if (settings.is_transparent) plan.picture.background.a = 0;

  if (plan.format == ExportFormat::kMp4 && (plan.size.x % 2 != 0 || plan.size.y % 2 != 0))
    throw ExportRefused("size", tr("an MP4 needs an even width and height"));
  if (plan.format == ExportFormat::kMp4 && plan.picture.background.a < 1)
    throw ExportRefused(settings.is_transparent ? "transparent" : "background",
                        tr("an MP4 cannot be transparent; use WebM or PNG"));
  if (plan.format == ExportFormat::kGif && plan.fps > kFastestGif) {
    plan.fps = kFastestGif;
    plan.notes.push_back(
        tr_format("a GIF cannot play faster than {0} fps, so it is written at {0}", kFastestGif));
  }
  return plan;
}

}  // namespace odori
