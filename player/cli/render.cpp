#include "formats/file_io.h"
#include "formats/text.h"
#include "player/cli/console.h"
#include "player/cli/job.h"
#include "player/media/sequence_name.h"
#include "player/render/gl_context.h"
#include "player/render/picture.h"
#include "player/scene/safe_output.h"

namespace odori {
namespace {

Camera camera_for(const Options& options, Scene& scene, Frame frame, float aspect) {
  if (options.fixed_camera) return *options.fixed_camera;
  Camera camera =
      scene.has_camera_motion() ? scene.motion_camera(frame) : scene.framing_camera(frame, aspect);
  camera.fov_degrees = options.fov_degrees.value_or(camera.fov_degrees);
  return camera;
}

}  // namespace

void run_render(const Options& options) {
  if (!has_extension(path_to_text(options.output), ".png")) {
    throw UsageError("-o: the name must end in .png; use name_%05d.png for several frames");
  }
  const SequenceName names(options.output);
  const Cast cast = requested_sound_cast(options);
  Scene scene(cast, options.scene);
  const FrameList frames =
      options.frames || names.is_numbered() ? requested_frames(options, scene.last_frame()) : FrameList({0});
  if (frames.size() > 1 && !names.is_numbered()) {
    throw UsageError("-o: several frames need a numbered name, such as name_%05d.png");
  }
  for (size_t index = 0; index < frames.size(); ++index)
    require_safe_output(names.path(frames.number(index)), cast);

  const GlContext context = GlContext::offscreen();
  Picture picture;
  const glm::ivec2 size = options.size.value_or(glm::ivec2(1280, 720));
  const glm::vec2 pane = pane_size(size, scene.sides().size(), options.picture.layout);
  print_warnings(scene.warnings());
  print_warnings(picture.load(scene.views({}).front()));
  ProgressBar progress(frames.size());
  for (size_t index = 0; index < frames.size(); ++index) {
    scene.pose_at(frames[index]);
    const auto views = scene.views(camera_for(options, scene, frames[index], pane.x / pane.y));
    const RenderTarget& drawn =
        picture.draw(views, options.picture, size, options.samples.value_or(kDefaultSamples));
    write_file(names.path(frames.number(index)), encode_png(drawn.read()));
    progress.show(index + 1);
  }
  print_warnings(scene.swing_warnings());
}

}  // namespace odori
