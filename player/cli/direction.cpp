#include "player/cli/direction.h"

#include "player/cli/console.h"
#include "player/listening/beats.h"
#include "player/listening/lip_sync.h"
#include "player/project/shot_plans.h"
#include "player/project/timing.h"

namespace odori {
namespace {

// The last of the first `count` models, or else the first of all.
ModelId dancer_among(const Project& project, size_t count, const std::filesystem::path& voice) {
  std::optional<ModelId> found;
  for (size_t index = 0; const ModelEntry& entry : project.models) {
    if (is_dancer(entry) && (index < count || !found)) found = entry.id;
    ++index;
  }
  if (!found) throw Error(about_file(voice, "there is no dancer for this voice"));
  return *found;
}

void plan_shots_of(Project& project) {
  Scene scene(project, {.physics = Physics::kOff, .ik = project.settings.ik});
  const std::vector<Seconds> bars =
      project.sound.asset ? find_bars(decode_sound(*project.sound.asset)) : std::vector<Seconds>{};
  replan_shots(project, scene.blocking(), bars);
  if (project.camerawork.automatic.shots.empty()) throw Error("--camera auto: there is no dancer to film");
}

}  // namespace

void direct_project(const Options& options, std::span<const size_t> models_before, Project& project) {
  const Direction& direction = options.direction;
  if (direction.start) set_dance_start(project, *direction.start);
  for (const auto& [files_before, path] : direction.voices) {
    const LipSync sync = load_lip_sync(path);
    print_notes(sync.notes);
    print_warnings(
        set_lips(project, dancer_among(project, models_before[files_before], path), sync.lips, sync.sound));
  }
  for (ModelEntry& entry : project.models) {
    if (!is_dancer(entry)) continue;
    FaceActing& face = entry.adjustments.face;
    face.blinks = direction.blinks.value_or(face.blinks);
    face.looks_at_camera = direction.looks_at_camera.value_or(face.looks_at_camera);
  }

  Camerawork& camerawork = project.camerawork;
  camerawork.reframes = direction.reframes.value_or(camerawork.reframes);
  camerawork.automatic.style = direction.style.value_or(camerawork.automatic.style);
  camerawork.automatic.seed = direction.seed.value_or(camerawork.automatic.seed);
  if (options.camera.mode == CameraMode::kAuto &&
      (camerawork.automatic.shots.empty() || direction.style || direction.seed))
    plan_shots_of(project);
  if (direction.camera == CameraMode::kPath && camerawork.path.empty())
    throw Error("--camera keys: the scene has no camera keys; set some in the Camera tab");
}

Steering camera_to_write(const Options& options, const Scene& scene) {
  // A scene that was merely being looked around in still means its camera motion.
  const CameraMode mode = options.camera.mode;
  if (options.direction.camera.value_or(CameraMode::kMotion) != CameraMode::kMotion ||
      mode == CameraMode::kAuto || mode == CameraMode::kPath)
    return options.camera;
  if (!scene.has_camera_motion() && !scene.has_camera_links())
    throw Error("none of the files has camera keys; --camera auto makes some");
  return {};
}

}  // namespace odori
