#include "base/files/file_io.h"
#include "player/cli/console.h"
#include "player/cli/direction.h"
#include "player/cli/request.h"
#include "player/project/saving/pose_csv.h"
#include "player/project/saving/safe_output.h"

namespace odori {

void run_pose(const Options& options) {
  const Project project = requested_project(options);
  Scene scene(project);
  const FrameList frames = requested_frames(options, scene.last_frame(), options.samples_a_second);
  Viewpoint viewpoint(options.of_camera ? camera_to_write(options, scene) : options.camera);
  const bool needs_camera =
      options.of_camera || std::ranges::any_of(project.models, [](const ModelEntry& entry) {
        return entry.adjustments.face.looks_at_camera;
      });
  print_warnings(scene.warnings());

  std::optional<OutputFile> file;
  if (options.writes_to_file()) {
    require_safe_output(options.output, OutputKind::kPoseTable, project);
    file.emplace(options.output);
  }
  ProgressBar progress(file ? frames.size() : 1);
  std::string csv(options.of_morphs ? kMorphCsvHeader : kBoneCsvHeader);
  if (options.of_camera) csv = kCameraCsvHeader;
  const auto append_rows = options.of_morphs ? append_morph_rows : append_bone_rows;
  for (size_t index = 0; index < frames.size(); ++index) {
    const Frame frame = frames[index];
    const Camera camera = needs_camera ? viewpoint.aim(scene, frame, output_aspect(project)) : Camera{};
    if (options.of_camera) {
      append_camera_row(frame, camera, csv);
    } else {
      scene.pose_at(frame);
      for (const FrameView& view : scene.views(camera)) {
        for (const ActorView& actor : view.actors)
          append_rows(frame, actor.prepared->model(), *actor.pose, csv);
      }
    }
    file ? file->write(as_bytes(csv)) : print_result(csv);
    csv.clear();
    progress.show(index + 1);
  }
  if (file) file->commit();
  print_warnings(scene.swing_warnings());
}

}  // namespace odori
