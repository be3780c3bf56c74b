#include <fmt/format.h>

#include "base/os/interruption.h"
#include "base/text.h"
#include "player/cli/console.h"
#include "player/cli/request.h"
#include "player/media/sequence_name.h"
#include "player/render/gl/gl_context.h"

namespace odori {
namespace {

ExportPlan requested_export(const Options& options) {
  const std::optional<ExportFormat> format = export_format_of(options.output);
  if (!format)
    throw UsageError(
        "-o: the name must end in .png, .mp4, .webm or .gif; use name_%05d.png for several pictures");
  ExportSettings settings = options.exporting;
  settings.format = *format;
  try {
    ExportPlan plan = plan_export(settings, options.picture, options.camera);
    plan.output = options.output;
    plan.samples = options.samples.value_or(plan.samples);
    plan.fov_degrees = options.fov_degrees;
    print_notes(plan.notes);
    return plan;
  } catch (const ExportRefused& refusal) {
    throw UsageError(fmt::format("--{}: {}", refusal.flag(), refusal.what()));
  }
}

FrameList frames_of_export(const Options& options, const ExportPlan& plan, Frame last_frame) {
  const bool is_one_picture = plan.format == ExportFormat::kPng && !SequenceName(plan.output).is_numbered();
  if (options.exporting.frames && !options.frames && !is_one_picture)
    return FrameList::pictures_of(*options.exporting.frames, plan.fps);
  if (plan.format != ExportFormat::kPng)
    return FrameList::pictures_of(requested_range(options, last_frame), plan.fps);
  const bool is_numbered = SequenceName(plan.output).is_numbered();
  const FrameList frames =
      options.frames || is_numbered ? requested_frames(options, last_frame, plan.fps) : FrameList({0});
  if (frames.size() > 1 && !is_numbered)
    throw UsageError("-o: several frames need a numbered name, such as name_%05d.png");
  const std::optional<FrameRange> range = frames.whole_range();
  return range && is_numbered ? FrameList::pictures_of(*range, plan.fps) : frames;
}

}  // namespace

void run_render(const Options& options) {
  ExportPlan plan = requested_export(options);
  const Project project = requested_project(options);
  plan.picture.look = project.picture.look;  // An effect among the files may have changed it.
  Scene scene(project);
  const FrameList frames = frames_of_export(options, plan, scene.last_frame());
  const GlContext context = GlContext::offscreen();
  const OrderlyEnd orderly_end;
  const Warnings warnings = scene.warnings();
  Exporter exporter(project, scene, plan, frames);
  print_warnings(warnings);
  print_warnings(exporter.texture_warnings());
  if (exporter.resumed() > 0)
    print_note(
        about_file(plan.output, fmt::format("going on from picture {} of {}, where an earlier export stopped",
                                            exporter.resumed(), exporter.size())));
  ProgressBar progress(exporter.size());
  while (!exporter.is_finished()) {
    if (OrderlyEnd::is_due())
      throw Error(about_file(plan.output, exporter.can_resume()
                                              ? "stopped before the end; the same command goes on from there"
                                              : "stopped before the end"));
    exporter.draw_next();
    progress.show(exporter.done());
  }
  print_warnings(scene.swing_warnings());
}

}  // namespace odori
