#include "player/demo/mesh_builder.h"

#include <algorithm>

namespace odori::demo {
namespace {

// The samples of a patch. A closed one has its first column twice, for the sake of the texture.
class Grid {
 public:
  Grid(const Patch& patch, const std::function<SurfacePoint(float, float)>& surface) : patch_(patch) {
    points_.reserve(index(patch.columns, patch.rows) + 1);
    for (int row = 0; row <= patch.rows; ++row) {
      for (int column = 0; column <= patch.columns; ++column) {
        const glm::vec2 uv = glm::vec2(column, row) / glm::vec2(patch.columns, patch.rows);
        points_.push_back(surface(uv.x, uv.y));
      }
    }
  }

  VertexIndex index(int column, int row) const { return row * (patch_.columns + 1) + column; }
  const SurfacePoint& point(int column, int row) const { return points_[index(column, row)]; }

  // Not of unit length, and either all inwards or all outwards.
  glm::vec3 normal(int column, int row) const {
    return glm::cross(place(column + 1, row) - place(column - 1, row),
                      place(column, row + 1) - place(column, row - 1));
  }

  // At the tip of a tube, where a whole row is one point.
  glm::vec3 pole_normal(int row) const { return centre(row) - centre(row == 0 ? 1 : row - 1); }

  bool is_inside_out() const {
    float agreement = 0;
    for (int row = 0; row <= patch_.rows; ++row) {
      const glm::vec3 axis = centre(row);
      for (int column = 0; column < patch_.columns; ++column) {
        agreement +=
            glm::dot(normal(column, row), patch_.form == Form::kTube ? place(column, row) - axis : -kAxisZ);
      }
    }
    return agreement < 0;
  }

 private:
  glm::vec3 place(int column, int row) const {
    column = patch_.form == Form::kDecal ? std::clamp(column, 0, patch_.columns)
                                         : (column + patch_.columns) % patch_.columns;
    return point(column, std::clamp(row, 0, patch_.rows)).position;
  }

  glm::vec3 centre(int row) const {
    glm::vec3 sum(0);
    for (int column = 0; column < patch_.columns; ++column) sum += place(column, row);
    return sum / static_cast<float>(patch_.columns);
  }

  Patch patch_;
  std::vector<SurfacePoint> points_;
};

Vertex make_vertex(const SurfacePoint& point, const glm::vec3& normal) {
  const auto used = std::ranges::count_if(point.skin.bones, [](BoneIndex bone) { return bone != kNone; });
  constexpr std::array kKinds{Skinning::kBdef1, Skinning::kBdef2, Skinning::kBdef4, Skinning::kBdef4};
  return {.position = point.position,
          .normal = glm::normalize(normal),
          .uv = point.uv,
          .skinning = kKinds[used - 1],
          .bones = point.skin.bones,
          .weights = point.skin.weights,
          .edge_scale = point.edge_scale};
}

}  // namespace

Weighting mix_skins(const Weighting& a, const Weighting& b, float share_of_b) {
  Weighting mixed(kNone);
  mixed.weights = glm::vec4(0);
  for (const auto& [skin, share] : {std::pair{a, 1 - share_of_b}, {b, share_of_b}}) {
    for (int slot = 0; slot < 2; ++slot) {
      if (skin.weights[slot] * share <= 0) continue;
      int place = 0;
      while (mixed.bones[place] != kNone && mixed.bones[place] != skin.bones[slot]) ++place;
      mixed.bones[place] = skin.bones[slot];
      mixed.weights[place] += skin.weights[slot] * share;
    }
  }
  // As a file will give them back.
  if (mixed.bones[1] == kNone) return mixed.bones[0];
  if (mixed.bones[2] == kNone) mixed.weights[1] = 1 - mixed.weights[0];
  return mixed;
}

Weighting skin_along(std::span<const SkinStop> stops, float at) {
  const auto next = std::ranges::upper_bound(stops, at, {}, &SkinStop::at);
  if (next == stops.begin()) return next->bone;
  const SkinStop& from = *std::prev(next);
  return next == stops.end() ? from.bone
                             : mix_skins(from.bone, next->bone, glm::smoothstep(from.at, next->at, at));
}

glm::vec3 Strand::operator()(float u, float v) const {
  constexpr float kStep = 0.01f;
  const glm::vec3 along = glm::normalize(path(std::min(v + kStep, 1.0f)) - path(std::max(v - kStep, 0.0f)));
  const glm::vec3 across = glm::normalize(glm::cross(along, facing(v)));
  const glm::vec2 offset = round_about(u) * radii(v);
  return path(v) + across * offset.x + glm::cross(across, along) * offset.y;
}

void MeshBuilder::add(const Patch& patch, const std::function<SurfacePoint(float, float)>& surface) {
  const Grid grid(patch, surface);
  const bool flip = grid.is_inside_out();
  const auto first = static_cast<VertexIndex>(vertices_.size());
  for (int row = 0; row <= patch.rows; ++row) {
    for (int column = 0; column <= patch.columns; ++column) {
      glm::vec3 normal = flip ? -grid.normal(column, row) : grid.normal(column, row);
      if (glm::length(normal) < 1e-6f) normal = grid.pole_normal(row);
      vertices_.push_back(
          make_vertex(grid.point(column, row), patch.form == Form::kDecal ? -kAxisZ : normal));
    }
  }

  constexpr std::array<glm::ivec2, 6> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};
  std::vector<VertexIndex>& indices = indices_[static_cast<size_t>(patch.paint)];
  for (int cell = 0; cell < patch.columns * patch.rows; ++cell) {
    const glm::ivec2 origin{cell % patch.columns, cell / patch.columns};
    const auto in_hole = [&](glm::ivec2 corner) {
      return grid.point(origin.x + corner.x, origin.y + corner.y).in_hole;
    };
    if (std::ranges::any_of(kCorners, in_hole)) continue;
    for (const glm::ivec2 corner : kCorners)
      indices.push_back(first + grid.index(origin.x + corner.x, origin.y + corner.y));
    if (flip) std::reverse(indices.end() - kCorners.size(), indices.end());
  }
}

void MeshBuilder::move_into(Model& model) {
  model.vertices = std::move(vertices_);
  for (size_t paint = 0; paint < kPaintCount; ++paint) {
    model.materials[paint].index_count = static_cast<uint32_t>(indices_[paint].size());
    model.indices.insert(model.indices.end(), indices_[paint].begin(), indices_[paint].end());
  }
}

}  // namespace odori::demo
