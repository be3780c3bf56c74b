// The subcommands. Each takes its options as plain values, and throws an Error or a UsageError.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "player/analysis/bake.h"
#include "player/analysis/tuning/tuning.h"
#include "player/export/exporter.h"
#include "player/mend/mend.h"
#include "player/project/saving/scene_file.h"

namespace odori {

// The options make no sense together, whatever is in the files.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the options ask of the camera, the faces and the timing.
struct Direction {
  struct Voice {
    size_t files_before = 0;
    std::filesystem::path path;
  };

  std::optional<CameraMode> camera;
  std::optional<CameraStyle> style;
  std::optional<uint32_t> seed;
  std::optional<bool> reframes;
  std::optional<bool> blinks;
  std::optional<bool> looks_at_camera;
  std::optional<int32_t> start;
  std::vector<Voice> voices;
};

// All commands share one set, as most options mean the same to each.
struct Options {
  std::vector<std::filesystem::path> files;  // Other than a scene.
  std::optional<SceneReading> saved;
  SearchHints hints;
  std::vector<std::pair<std::string, std::filesystem::path>> swaps;  // Each names a model as `model` does.
  std::optional<std::string> model;                                  // By its number or its name.
  std::filesystem::path output;
  SceneSettings scene;
  bool names_physics = false;  // It then holds for every dancer.
  std::optional<std::filesystem::path> swing_settings;
  std::optional<std::filesystem::path> earlier_swing_settings;
  bool lines_up = true;
  std::optional<bool> fits;  // These two are otherwise as the scene has them.
  std::optional<bool> locks_feet;
  std::optional<std::filesystem::path> made_for;
  BakePlan bake;
  MendPlan mend;
  std::vector<std::string> trails;
  std::optional<std::string> frames;
  double samples_a_second = kFramesPerSecond;  // For `pose`.
  std::optional<Seconds> audio_offset;

  RenderSettings picture;
  bool names_look = false;
  ExportSettings exporting;
  std::optional<glm::ivec2> window_size;
  std::optional<int> samples;
  std::optional<glm::vec3> light_colour;
  std::optional<glm::vec3> light_direction;
  Direction direction;
  Steering camera;
  std::optional<float> fov_degrees;

  TuningGoal goal = TuningGoal::kLooks;
  uint32_t seed = 1;
  bool force = false;
  bool from_desktop = false;
  bool json = false;
  bool of_camera = false;
  bool of_morphs = false;
  bool paused = false;
  bool saves_names = false;
  std::optional<float> ui_scale;

  // For the commands that otherwise print their result.
  bool writes_to_file() const { return !output.empty() && output != "-"; }
};

// Returns false if a file could not be read. The others are described all the same.
bool run_info(const Options& options);
void run_bake(const Options& options);
void run_bench(const Options& options);
// Returns false if it found an error.
bool run_check(const Options& options);
void run_compare(const Options& options);
void run_demo(const Options& options);
void run_mend(const Options& options);
void run_play(const Options& options);
void run_pose(const Options& options);
void run_render(const Options& options);
void run_scene(const Options& options);
void run_tune(const Options& options);

}  // namespace odori
