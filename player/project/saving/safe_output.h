// An output replaces only a file of its own kind. Otherwise a forgotten name after -o would destroy the next
// input.
#pragma once

#include "player/project/project.h"

namespace odori {

enum class OutputKind : uint8_t {
  kPoseTable,
  kReport,
  kPicture,
  kMp4,
  kWebm,
  kGif,
  kMotion,
  kCameraMotion,
  kPose,
  kScene,
  kSwingSettings,
  kIkSettings,
  kModel,
  kLook,
};

inline OutputKind output_kind_of(SettingsKind kind) {
  return kind == SettingsKind::kSwing ? OutputKind::kSwingSettings : OutputKind::kIkSettings;
}

// Throws an Error if there is a file at `path` whose contents are of another kind or of a newer version, or
// which is one of the project's own, textures included. An empty file may always be replaced.
void require_safe_output(const std::filesystem::path& path, OutputKind kind, const Project& project);

}  // namespace odori
