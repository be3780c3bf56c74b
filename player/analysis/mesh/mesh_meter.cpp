#include "player/analysis/mesh/mesh_meter.h"

#include <algorithm>

namespace odori {
namespace {

void note_crossing(const Crossing& crossing, MeshFaults& faults) {
  faults[crossing.other == kNone ? MeshFault::kThroughBody : MeshFault::kThroughParts] += crossing.length();
  if (crossing.other == kNone) faults.regions[static_cast<size_t>(crossing.region)] += crossing.length();
}

void note_strain(const Strain& strain, float area, MeshFaults& faults) {
  faults[MeshFault::kCrumpled] = 100 * strain.crumpled / std::max(area, 1e-20f);
  faults[MeshFault::kCreased] = 100 * strain.creased / std::max(area, 1e-20f);
}

}  // namespace

MeshReading MeshMeter::measure(const Pose& pose) {
  mesh_.skin(pose, points_);
  MeshReading reading{.parts = std::vector<MeshFaults>(mesh_.part_count)};

  crossings_ = finder_.find(points_);
  for (const Crossing& crossing : crossings_) {
    note_crossing(crossing, reading.whole);
    note_crossing(crossing, reading.parts[crossing.part]);
    if (crossing.other != kNone && crossing.other != crossing.part)
      note_crossing(crossing, reading.parts[crossing.other]);
  }

  Strain total;
  float area = 0;
  for (PartIndex part = 0; const Strain& strain : gauge_.measure(points_)) {
    note_strain(strain, gauge_.area_of(part), reading.parts[part]);
    total = {total.crumpled + strain.crumpled, total.creased + strain.creased};
    area += gauge_.area_of(part++);
  }
  note_strain(total, area, reading.whole);
  return reading;
}

}  // namespace odori
