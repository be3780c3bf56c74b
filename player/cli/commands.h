// The subcommands. Each takes its options as plain values, and throws an Error or a UsageError.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "player/analysis/bake.h"
#include "player/film/film.h"
#include "player/scene/scene.h"

namespace odori {

// The options make no sense together, whatever is in the files.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// All commands share one set, as most options mean the same to each.
struct Options {
  std::vector<std::filesystem::path> files;
  std::filesystem::path output;
  SceneSettings scene;
  std::optional<std::filesystem::path> jiggle;
  std::optional<std::filesystem::path> earlier_jiggle;
  Tailoring tailoring;
  std::optional<std::filesystem::path> made_for;
  BakePlan bake;
  std::vector<std::string> trails;
  std::optional<std::string> frames;
  std::optional<double> fps;
  Seconds audio_offset = 0;

  RenderSettings picture;
  FilmLook look;
  std::optional<glm::ivec2> size;
  std::optional<int> samples;
  std::optional<Camera> fixed_camera;
  std::optional<float> fov_degrees;

  uint32_t seed = 1;
  bool force = false;
  bool json = false;
  bool of_camera = false;
  bool paused = false;
  bool saves_names = false;
  std::optional<float> ui_scale;
};

// Returns false if a file could not be read. The others are described all the same.
bool run_info(const Options& options);
void run_bake(const Options& options);
// Returns false if it found an error.
bool run_check(const Options& options);
void run_compare(const Options& options);
void run_demo(const Options& options);
void run_play(const Options& options);
void run_pose(const Options& options);
void run_render(const Options& options);
void run_tune(const Options& options);

}  // namespace odori
