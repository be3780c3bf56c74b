// Two solvers, or two sets of settings, measured on one dancer and dance.
#pragma once

#include "base/job.h"
#include "base/translation.h"
#include "player/analysis/markers.h"
#include "player/analysis/swing_figures.h"
#include "player/runtime/frame_list.h"
#include "player/runtime/scene.h"

namespace odori {

enum class Measure : uint8_t { kClip, kStretch, kSwing, kShake, kDistance, kCost };

struct MeasureName {
  const char* title;
  const char* key;  // In JSON.
  const char* unit;
  const char* meaning;
};

inline constexpr auto kMeasures = std::to_array<MeasureName>({
    {N_("Clipping"), "clip_pct", "%",
     N_("The share of hair and cloth that is inside the body. Lower is better.")},
    {N_("Stretch"), "stretch_pct_p99", "%",
     N_("How much bones are pulled out of their length. Lower is better.")},
    {N_("Swing"), "swing", N_("units"), N_("How far things travel about their usual place. Low is stiff.")},
    {N_("Shake"), "shake", N_("units"), N_("Jitter from one frame to the next. Lower is better.")},
    {N_("Distance"), "distance", N_("units"), N_("How far apart the two sides have the same bones.")},
    {N_("Cost"), "cost_us", "\u00B5s",
     N_("The solver's time for a step, 60 a second. Parts share it by their bones.")},
});

// The distance is the same from either side.
inline size_t sides_of(Measure measure) { return measure == Measure::kDistance ? 1 : 2; }

struct PartComparison {
  std::string name;
  size_t bones = 0;
  std::array<std::array<Figure, kMeasures.size()>, 2> sides;

  const Figure& figure(size_t side, Measure measure) const {
    return sides[side][static_cast<size_t>(measure)];
  }
};

struct Comparison {
  std::array<CompareSide, 2> compare_sides;
  FrameRange frames;
  PartComparison whole;
  std::vector<PartComparison> parts;
  std::vector<Marker> markers;  // In the order of their frames.
  Warnings warnings;
};

// Throws an Error if nothing swings on the model, or the frames are too many.
Comparison compare_swing(const ModelEntry& entry, const SceneSettings& settings, FrameRange frames,
                         Progress& progress);

}  // namespace odori
