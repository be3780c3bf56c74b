#pragma once

#include <array>
#include <vector>

#include "player/analysis/mesh/crossings.h"
#include "player/analysis/mesh/strain.h"

namespace odori {

enum class MeshFault : uint8_t {
  kThroughBody,  // This and the next are lengths of crossing, in units.
  kThroughParts,
  kCrumpled,  // This and the next are percentages of the area.
  kCreased,
};

// The length of crossing through the body, by BodyRegion.
using RegionLengths = std::array<float, kBodyRegionKeys.size()>;

// One frame's faults, for a part or for the whole model.
struct MeshFaults {
  std::array<float, 4> amounts{};
  RegionLengths regions{};

  float& operator[](MeshFault fault) { return amounts[static_cast<size_t>(fault)]; }
  float operator[](MeshFault fault) const { return amounts[static_cast<size_t>(fault)]; }
};

// What a meter saw in one frame.
struct MeshReading {
  MeshFaults whole;
  std::vector<MeshFaults> parts;  // Where two parts cross, each has the full length.
};

// Measures hair and cloth on the skinned mesh, which is what the user sees. A meter serves one thread.
class MeshMeter {
 public:
  // The mesh must outlive it.
  explicit MeshMeter(const ClothMesh& mesh) : mesh_(mesh), finder_(mesh), gauge_(mesh) {}

  MeshReading measure(const Pose& pose);

  // Those of the pose that was last measured.
  std::span<const Crossing> crossings() const { return crossings_; }

 private:
  const ClothMesh& mesh_;
  CrossingFinder finder_;
  StrainGauge gauge_;
  std::vector<glm::vec3> points_;
  std::span<const Crossing> crossings_;
};

}  // namespace odori
