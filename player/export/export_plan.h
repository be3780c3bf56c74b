#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "player/project/project.h"
#include "player/project/steering.h"
#include "player/runtime/frame_list.h"

namespace odori {

// An export with nothing left open. The window and `odori render` both get theirs from plan_export().
struct ExportPlan {
  std::filesystem::path output;  // A video's name, or a SequenceName.
  ExportFormat format = ExportFormat::kPng;
  glm::ivec2 size{1280, 720};
  double fps = kFramesPerSecond;
  int supersampling = 1;
  int shutter_samples = 1;
  int hold = 1;
  ExportQuality quality = ExportQuality::kHigh;
  glm::vec2 fades{0};  // In and out, in seconds.
  RenderSettings picture;
  Steering camera;
  int samples = kDefaultSamples;
  std::optional<float> fov_degrees;
  Warnings notes;  // These tell the user where it differs from what they asked for.
};

// Settings that cannot be exported together.
class ExportRefused : public Error {
 public:
  ExportRefused(const char* flag, const std::string& message) : Error(message), flag_(flag) {}

  // The option of the setting that has to change.
  const char* flag() const { return flag_; }

 private:
  const char* flag_;
};

// By its extension.
std::optional<ExportFormat> export_format_of(const std::filesystem::path& path);

double usual_fps(ExportFormat format);

// The project's settings as the window shows them, with a suggestion for each that is not set.
ExportSettings settings_to_show(const Project& project);
// Takes what the user has changed in those. A suggestion that they have left alone stays unset.
void take_shown_settings(const ExportSettings& shown, Project& project);

// The caller gives the plan its output. Throws an ExportRefused.
ExportPlan plan_export(const ExportSettings& settings, const RenderSettings& picture, const Steering& camera);

}  // namespace odori
