// Two solvers, or two sets of settings, measured on one dancer and dance.
#pragma once

#include "base/job.h"
#include "base/translation.h"
#include "player/analysis/markers.h"
#include "player/analysis/mesh/mesh_meter.h"
#include "player/analysis/swing_figures.h"
#include "player/runtime/frame_list.h"
#include "player/runtime/scene.h"

namespace odori {

// The faults that can be seen come first. They are what a verdict goes by.
enum class Measure : uint8_t {
  kThroughBody,
  kThroughParts,
  kCrumple,
  kCrease,
  kJolt,
  kClip,
  kStretch,
  kSwing,
  kShake,
  kDistance,
  kCost
};

inline constexpr size_t kVisibleFaultCount = 5;
inline constexpr float kLeastJolt = 2;  // In the model's units a frame.

struct MeasureName {
  const char* title;
  const char* pointer;  // Its place in JSON.
  const char* unit;
  int decimals;
  const char* meaning;
};

inline constexpr auto kMeasures = std::to_array<MeasureName>({
    {N_("Through body"), "/through/all", N_("units"), 2,
     N_("The length of the lines where the body can be seen to come through hair or cloth. Over 1 is plain "
        "to see.")},
    {N_("Through parts"), "/through/parts", N_("units"), 2,
     N_("The length of the lines where one part can be seen to go through another, such as hair through a "
        "skirt.")},
    {N_("Crumpling"), "/crumple_pct", "%", 1,
     N_("The share of hair and cloth that is stretched or squashed by over a quarter.")},
    {N_("Creases"), "/crease_pct", "%", 1,
     N_("The share of hair and cloth that is folded sharply, as in a zigzag hem.")},
    {N_("Jolts"), "/jolt_pct", "%", 2, N_("The share of frames on which something snags, flips or pops.")},
    {N_("Clipping"), "/clip_pct", "%", 3,
     N_("The share of hair and cloth that is inside the model's colliders. It need not be visible.")},
    {N_("Stretch"), "/stretch_pct_p99", "%", 1,
     N_("How much bones are pulled out of their length. Lower is better.")},
    {N_("Swing"), "/swing", N_("units"), 2,
     N_("How far things travel about their usual place. Low is stiff.")},
    {N_("Shake"), "/shake", N_("units"), 4, N_("Jitter from one frame to the next. Lower is better.")},
    {N_("Distance"), "/distance", N_("units"), 2, N_("How far apart the two sides have the same bones.")},
    {N_("Cost"), "/cost_us", "\u00B5s", 1,
     N_("The solver's time for a step, 60 a second. Parts share it by their bones.")},
});

// The distance is the same from either side.
inline size_t sides_of(Measure measure) { return measure == Measure::kDistance ? 1 : 2; }

struct PartComparison {
  std::string name;
  size_t bones = 0;
  std::array<std::array<Figure, kMeasures.size()>, 2> sides;
  std::array<RegionLengths, 2> regions{};  // By side: the figure for kThroughBody, split up.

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
                         Progress& progress, const Neighbours& neighbours = {});

}  // namespace odori
