#include "player/analysis/bake.h"

#include "base/files/file_io.h"
#include "formats/mmd/vmd.h"
#include "player/cli/direction.h"
#include "player/cli/request.h"
#include "player/project/saving/safe_output.h"

namespace odori {
namespace {

void bake_camera_of(const Options& options, const Project& project) {
  require_safe_output(options.output, OutputKind::kCameraMotion, project);
  require_writable(options.output);
  Scene scene(project, {.physics = Physics::kOff, .ik = options.scene.ik, .cuts = options.scene.cuts});
  print_warnings(scene.warnings());
  write_file(options.output,
             write_vmd(bake_view(scene, camera_to_write(options, scene), output_aspect(project))));
}

}  // namespace

void run_bake(const Options& options) {
  const Project project = requested_project(options);
  if (options.of_camera) {
    bake_camera_of(options, project);
    return;
  }
  const ModelEntry& entry = requested_model(options, project);
  require_safe_output(options.output, OutputKind::kMotion, project);
  // The name after -o was forgotten, and the dance has taken its place.
  if (entry.motions.empty() && !options.saved && !read_start_of_file(options.output, 1).empty())
    throw Error(about_file(
        options.output,
        "there is no motion to bake, and this one would be overwritten; give -o a name of its own"));
  require_writable(options.output);
  Scene scene(project, {.physics = Physics::kOff, .ik = options.scene.ik});
  print_warnings(scene.warnings());

  BakePlan plan = options.bake;
  plan.physics = physics_of(entry, options.scene);
  plan.ik = options.scene.ik;
  take_surroundings(scene, entry, options.camera, output_aspect(project), plan);
  if (options.frames) plan.frames = requested_range(options, scene.last_frame());
  const auto bake =
      run_with_progress<Bake>([&](Progress& progress) { return bake_entry(entry, plan, progress); });
  print_warnings(bake.warnings);
  write_file(options.output, bake.file);
  print_result(about_file(options.output, summarise(bake)) + "\n");
}

}  // namespace odori
