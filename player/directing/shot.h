// The automatic camera's plan. A shot says how to frame a dancer, and not where the camera is, so it suits
// any body and any shape of picture.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/setting.h"
#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori {

enum class ShotSize : uint8_t { kClose, kMedium, kFull, kWide };
inline constexpr std::array<const char*, 4> kShotSizeLabels{N_("Close-up"), N_("Medium"), N_("Full"),
                                                            N_("Wide")};

struct Setup {
  float span = 1.3f;       // The picture's height at the dancer, over her own.
  float side_degrees = 0;  // From the front.
  float down_degrees = 0;

  bool operator==(const Setup&) const = default;
};

inline ShotSize size_of_span(float span) {
  return static_cast<ShotSize>((span >= 0.4f ? 1 : 0) + (span >= 0.9f ? 1 : 0) + (span >= 1.6f ? 1 : 0));
}

struct Shot {
  ShotSize size() const { return size_of_span((from.span + to.span) / 2); }

  uint32_t start = 0;      // It lasts until the next one starts.
  int32_t dancer = kNone;  // Counted among the dancers, or kNone for all of them.
  Setup from;              // It moves evenly from the one to the other.
  Setup to;
  int fov_degrees = 30;        // Whole, as a VMD has it.
  std::optional<Camera> view;  // The user's own, in place of all that.

  bool operator==(const Shot&) const = default;
};

enum class CameraStyle : uint8_t { kCalm, kLively };
inline constexpr std::array<std::string_view, 2> kCameraStyleWords{"calm", "lively"};
inline constexpr std::array<const char*, 2> kCameraStyleLabels{N_("Calm shots"), N_("Lively shots")};

inline constexpr uint32_t kLargestSeed = 9'999'999;

struct ShotList {
  CameraStyle style = CameraStyle::kLively;
  uint32_t seed = 1;
  std::vector<Shot> shots;  // In order, from frame 0. Empty until they are planned.
  bool is_edited = false;   // Otherwise they are planned again for a new dance or song.

  bool operator==(const ShotList&) const = default;
};

inline constexpr Setting kCameraStyleSetting{
    &ShotList::style, OneOf{kCameraStyleWords, kCameraStyleLabels},
    "style",          "camera-style",
    N_("Style"),      N_("A calm camera cuts less often, and moves more slowly")};

inline constexpr uint32_t kShortestShot = 22;  // Frames.

// There must be one.
inline size_t shot_at(std::span<const Shot> shots, Frame at) {
  const auto after =
      std::ranges::upper_bound(shots, at, {}, [](const Shot& shot) -> Frame { return shot.start; });
  return static_cast<size_t>(std::max<ptrdiff_t>(after - shots.begin(), 1) - 1);
}

inline FrameRange frames_of_shot(std::span<const Shot> shots, size_t index, uint32_t last_frame) {
  return {shots[index].start,
          index + 1 < shots.size() ? shots[index + 1].start - 1 : std::max(last_frame, shots[index].start)};
}

}  // namespace odori
