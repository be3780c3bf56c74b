#include "player/analysis/comparison.h"

#include <numeric>

#include <fmt/format.h>

#include "base/percentile.h"
#include "base/thread_pool.h"
#include "base/translation.h"
#include "physics/settings/part_names.h"
#include "player/analysis/timing.h"
#include "player/runtime/swing_warnings.h"

namespace odori {
namespace {

// Of a long dance, the mean clipping is taken over about this many frames.
constexpr size_t kClipSamples = 400;
// The mesh is measured on every frame, unless that would come to more triangles than this.
constexpr int64_t kMostTriangleFrames = 100'000'000;
constexpr int64_t kMostComparedFrames = int64_t{30} * 60 * 30;

struct Run {
  SwingLog log;
  std::vector<MeshReading> readings;  // By frame. One that was not measured repeats the last.
  std::vector<float> microseconds;    // A step, by frame.
  std::vector<Marker> markers;
  Warnings warnings;
};

Run run_side(Actor actor, const SwingMeter& meter, const ClothMesh& mesh, FrameRange frames,
             Progress& progress) {
  Run run;
  MeshMeter mesh_meter(mesh);
  MarkerFinder finder(actor.bound_model(), meter);
  const int64_t stride = frames.size() * std::ssize(mesh.triangles) / kMostTriangleFrames + 1;
  for (int64_t frame = 0; frame <= frames.last; ++frame) {
    actor.pose_at(static_cast<Frame>(frame));
    progress.add();
    if (frame < frames.first) continue;
    meter.observe(actor.pose(), true, run.log);
    run.microseconds.push_back(static_cast<float>(1e6 * actor.last_step_time()));
    finder.look_for_explosions(static_cast<Frame>(frame), actor.pose(), run.log, actor.blow_ups());
    const bool is_measured = (frame - frames.first) % stride == 0;
    run.readings.push_back(is_measured ? mesh_meter.measure(actor.pose()) : MeshReading(run.readings.back()));
    if (is_measured)
      finder.look_for_crossings(static_cast<Frame>(frame), actor.pose(), run.log, mesh_meter.crossings());
  }
  run.markers = finder.markers();
  run.warnings = blow_up_warnings(actor);
  return run;
}

Figure cost_of(std::vector<float> microseconds, float share) {
  for (float& time : microseconds) time *= share;
  return {median_of(microseconds), std::move(microseconds)};
}

// kNone stands for the whole model.
const MeshFaults& faults_of(const MeshReading& reading, PartIndex part) {
  return part == kNone ? reading.whole : reading.parts[part];
}

RegionLengths mean_by_region(std::span<const MeshReading> readings, PartIndex part) {
  RegionLengths means{};
  for (const MeshReading& reading : readings) {
    for (size_t region = 0; region < means.size(); ++region)
      means[region] += faults_of(reading, part).regions[region] / static_cast<float>(readings.size());
  }
  return means;
}

Figure mesh_figure(std::span<const MeshReading> readings, PartIndex part, MeshFault fault) {
  Figure figure;
  for (const MeshReading& reading : readings) {
    figure.by_frame.push_back(faults_of(reading, part)[fault]);
    figure.value += figure.by_frame.back() / static_cast<float>(readings.size());
  }
  return figure;
}

PartComparison compare_part(std::string name, const SwingMeter& meter, float unit, PartIndex part,
                            const std::array<Run, 2>& runs) {
  std::vector<PartIndex> parts(part == kNone ? meter.part_count() : 1);
  std::iota(parts.begin(), parts.end(), std::max(part, 0));
  const SwingFigures figures(meter, std::move(parts));
  PartComparison result{std::move(name), figures.bone_count()};
  const float share = static_cast<float>(figures.bone_count()) / static_cast<float>(meter.bones().size());
  for (size_t side = 0; side < 2; ++side) {
    const SwingLog& log = runs[side].log;
    const std::vector<MeshReading>& readings = runs[side].readings;
    result.sides[side] = {mesh_figure(readings, part, MeshFault::kThroughBody),
                          mesh_figure(readings, part, MeshFault::kThroughParts),
                          mesh_figure(readings, part, MeshFault::kCrumpled),
                          mesh_figure(readings, part, MeshFault::kCreased),
                          figures.jolts(log, kLeastJolt * unit),
                          figures.clip(log, log.frames / kClipSamples + 1),
                          figures.stretch(log),
                          figures.swing(log),
                          figures.shake(log),
                          figures.distance(log, runs[1 - side].log),
                          cost_of(runs[side].microseconds, share)};
    result.regions[side] = mean_by_region(readings, part);
  }
  return result;
}

}  // namespace

Comparison compare_swing(const ModelEntry& entry, const SceneSettings& settings, FrameRange frames,
                         Progress& progress, const Neighbours& neighbours) {
  const std::filesystem::path file = entry.prepared->asset->path.filename();
  if (frames.last >= kMostComparedFrames)
    throw Error(
        tr_format("only the first {} frames can be compared; name fewer with --frames", kMostComparedFrames));
  Warnings unbound;
  const BoundModel bound_model = bind_model(entry, unbound);
  const SwingMeter meter(bound_model);
  if (meter.bones().empty()) throw Error(about_file(file, tr("nothing on this model swings")));

  const ClothMesh mesh(bound_model);
  progress.expect(2 * (frames.last + 1));
  std::array<Run, 2> runs;
  for_each_in_parallel(2, [&](size_t side) {
    Warnings repeated;
    const CompareSide& compare_side = settings.sides[side];
    BoundModel dancer = bind_side(entry, compare_side, settings.ik, repeated);
    dancer.neighbours = neighbours;
    runs[side] = run_side({std::move(dancer), compare_side.physics}, meter, mesh, frames, progress);
  });

  Comparison comparison{settings.sides, frames, compare_part(kWholeModel, meter, mesh.unit, kNone, runs)};
  for (PartIndex part = 0; part < meter.part_count(); ++part) {
    PartComparison result =
        compare_part(name_of_part(*entry.swing_settings, part), meter, mesh.unit, part, runs);
    if (result.bones > 0) comparison.parts.push_back(std::move(result));
  }
  for (size_t side = 0; side < 2; ++side) {
    for (Marker& marker : runs[side].markers) marker.side = side;
    std::ranges::move(runs[side].markers, std::back_inserter(comparison.markers));
    std::ranges::move(runs[side].warnings, std::back_inserter(comparison.warnings));
  }
  std::ranges::stable_sort(comparison.markers, {}, &Marker::frame);
  return comparison;
}

}  // namespace odori
