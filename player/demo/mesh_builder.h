// Meshes from functions of two parameters.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "player/demo/paints.h"
#include "player/demo/spline.h"

namespace odori::demo {

struct Weighting {
  Weighting(BoneIndex bone = 0) : bones{bone, kNone, kNone, kNone} {}

  std::array<BoneIndex, 4> bones;
  glm::vec4 weights{1, 0, 0, 0};
};

// Each of the two may have two bones at most.
Weighting mix_skins(const Weighting& a, const Weighting& b, float share_of_b);

// Wholly on each bone at its stop, and blending smoothly between stops.
struct SkinStop {
  float at;
  BoneIndex bone;
};
Weighting skin_along(std::span<const SkinStop> stops, float at);

struct SurfacePoint {
  glm::vec3 position{0};
  Weighting skin;
  glm::vec2 uv{0.5f};
  float edge_scale = 1;
  bool in_hole = false;  // The faces that touch it are left out.
};

enum class Form : uint8_t {
  kTube,   // Closed in U, and facing outwards.
  kRing,   // Closed in U, and facing forwards.
  kDecal,  // Open, and facing forwards.
};

struct Patch {
  Paint paint;
  int columns;
  int rows;
  Form form = Form::kTube;
};

// A tube of elliptical section along a path, for V from 0 to 1.
struct Strand {
  std::function<glm::vec3(float)> path;
  std::function<glm::vec2(float)> radii;   // Across, and towards `facing`.
  std::function<glm::vec3(float)> facing;  // Roughly; it need not be square to the path.

  glm::vec3 operator()(float u, float v) const;
};

inline auto always(const glm::vec3& value) {
  return [value](float /*v*/) { return value; };
}

// A point on the unit circle in X and Z, for U from 0 to 1: first the front, then her left.
inline glm::vec2 round_about(float u) { return {rounded::sin(2 * kPi * u), -rounded::cos(2 * kPi * u)}; }

// For a texture that varies only downwards. It stops short of the edges, which would wrap round.
inline glm::vec2 band_uv(float v) { return {0.5f, 0.02f + 0.96f * v}; }

class MeshBuilder {
 public:
  // Samples `surface(u, v)` from 0 to 1. Normals and winding follow from the shape and its form.
  void add(const Patch& patch, const std::function<SurfacePoint(float, float)>& surface);

  const std::vector<Vertex>& vertices() const { return vertices_; }

  // The model must have its paints.
  void move_into(Model& model);

 private:
  std::vector<Vertex> vertices_;
  std::array<std::vector<VertexIndex>, kPaintCount> indices_;
};

}  // namespace odori::demo
