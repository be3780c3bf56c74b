#include "player/project/reshaping.h"

#include <algorithm>

namespace odori {
namespace {

std::vector<VertexIndex> vertices_under(const Lattice& lattice, const Model& model) {
  std::vector<VertexIndex> vertices;
  std::span<const VertexIndex> rest = model.indices;
  for (MaterialIndex index = 0; const Material& material : model.materials) {
    if (std::ranges::count(lattice.materials, index++) > 0)
      std::ranges::copy(rest.first(material.index_count), std::back_inserter(vertices));
    rest = rest.subspan(material.index_count);
  }
  std::ranges::sort(vertices);
  vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
  return vertices;
}

// The weight of one of `count` points along a side, at `t` of the way.
float bernstein(int point, int count, float t) {
  float weight = 1;
  for (int factor = 0; factor < count - 1; ++factor)
    weight *=
        factor < point ? t * static_cast<float>(count - 1 - factor) / static_cast<float>(factor + 1) : 1 - t;
  return weight;
}

}  // namespace

void Lattice::move(int point, glm::vec3 shift) {
  const glm::ivec3 cell = cell_of(point);
  const int across = point_at({kSize.x - 1 - cell.x, cell.y, cell.z});
  if (is_mirrored && across == point) shift.x = 0;
  moves[point] += shift;
  if (is_mirrored && across != point) moves[across] += shift * glm::vec3(-1, 1, 1);
}

Box box_of(const Lattice& lattice, const Model& model) {
  Box box;
  for (const VertexIndex vertex : vertices_under(lattice, model))
    box.include(model.vertices[vertex].position);
  return box;
}

glm::vec3 place_of_point(const Lattice& lattice, const Box& box, int point) {
  return box.lower + box.size() * glm::vec3(Lattice::cell_of(point)) / glm::vec3(Lattice::kSize - 1) +
         lattice.moves[point];
}

VertexMorph morph_of(const Lattice& lattice, const Model& model) {
  const Box box = box_of(lattice, model);
  VertexMorph morph;
  for (const VertexIndex vertex : vertices_under(lattice, model)) {
    const glm::vec3 share = (model.vertices[vertex].position - box.lower) / glm::max(box.size(), 1e-6f);
    glm::vec3 offset(0);
    for (int point = 0; point < Lattice::kPoints; ++point) {
      if (lattice.moves[point] == glm::vec3(0)) continue;
      glm::vec3 pull = lattice.moves[point];
      for (int axis = 0; axis < 3; ++axis)
        pull *= bernstein(Lattice::cell_of(point)[axis], Lattice::kSize[axis], share[axis]);
      offset += pull;
    }
    if (offset != glm::vec3(0)) morph.entries.push_back({vertex, offset});
  }
  return morph;
}

void reshape_physics(const Reshaping& reshaping, Model& model) {
  for (const auto& [index, body] : reshaping.bodies) model.bodies[index] = body;
  for (const auto& [index, joint] : reshaping.joints) model.joints[index] = joint;
}

void reshape_model(const Reshaping& reshaping, Model& model) {
  reshape_physics(reshaping, model);
  // As morphs would, each goes by the mesh as it was modelled.
  std::vector<VertexShift> shifts;
  for (const Lattice& lattice : reshaping.lattices)
    std::ranges::copy(morph_of(lattice, model).entries, std::back_inserter(shifts));
  for (const VertexShift& shift : shifts) model.vertices[shift.vertex].position += shift.offset;
}

}  // namespace odori
