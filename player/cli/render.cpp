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
  const std::optional<VideoKind> kind = video_kind_of(options.output);
  if (!kind && !has_extension(path_to_text(options.output), ".png"))
    throw UsageError(
        "-o: the name must end in .png, .mp4, .webm or .gif; use name_%05d.png for several pictures");
  ExportPlan plan{options.output,
                  options.size.value_or(ExportPlan{}.size),
                  options.fps.value_or(kind ? usual_fps(*kind) : kFramesPerSecond),
                  options.samples.value_or(kDefaultSamples),
                  options.picture,
                  options.look,
                  options.camera,
                  options.fov_degrees};
  if (kind == VideoKind::kMp4 && (plan.size.x % 2 != 0 || plan.size.y % 2 != 0))
    throw UsageError("--size: an MP4 needs an even width and height");
  if (kind == VideoKind::kMp4 && plan.picture.background.a < 1)
    throw UsageError("--background: an MP4 cannot be transparent; use WebM or PNG");
  if (kind == VideoKind::kGif && plan.fps > kFastestGif) {
    plan.fps = kFastestGif;
    print_note(fmt::format("a GIF cannot play faster than {0} fps, so it is written at {0}", kFastestGif));
  }
  return plan;
}

FrameList frames_of_export(const Options& options, const ExportPlan& plan, Frame last_frame) {
  if (video_kind_of(plan.output)) {
    Options by_frame = options;
    by_frame.fps.reset();
    return FrameList::pictures_of(requested_range(by_frame, last_frame), plan.fps);
  }
  const bool is_numbered = SequenceName(plan.output).is_numbered();
  const FrameList frames =
      options.frames || is_numbered ? requested_frames(options, last_frame) : FrameList({0});
  if (frames.size() > 1 && !is_numbered)
    throw UsageError("-o: several frames need a numbered name, such as name_%05d.png");
  const std::optional<FrameRange> range = frames.whole_range();
  return range && is_numbered ? FrameList::pictures_of(*range, plan.fps) : frames;
}

}  // namespace

void run_render(const Options& options) {
  const ExportPlan plan = requested_export(options);
  const Project project = requested_project(options);
  Scene scene(project, options.scene);
  const FrameList frames = frames_of_export(options, plan, scene.last_frame());
  const GlContext context = GlContext::offscreen();
  const OrderlyEnd orderly_end;
  const Warnings warnings = scene.warnings();
  Exporter exporter(project, scene, plan, frames);
  print_warnings(warnings);
  print_warnings(exporter.texture_warnings());
  ProgressBar progress(exporter.size());
  while (!exporter.is_finished()) {
    if (OrderlyEnd::is_due()) throw Error(about_file(plan.output, "stopped before the end"));
    exporter.draw_next();
    progress.show(exporter.done());
  }
  print_warnings(scene.swing_warnings());
}

}  // namespace odori
