#include "formats/import/import_mesh.h"

#include <algorithm>
#include <numeric>

#include <glm/matrix.hpp>

#include "formats/model/model_repair.h"

namespace odori {
namespace {

// A joint's matrices for points and for normals.
struct JointMatrices {
  explicit JointMatrices(const glm::mat4& matrix)
      : points(matrix), is_mirrored(glm::determinant(glm::mat3(matrix)) < 0) {
    const glm::vec3 x = matrix[0];
    const glm::vec3 y = matrix[1];
    const glm::vec3 z = matrix[2];
    // The inverse transpose but for its size, so it needs no inverse to exist.
    normals = glm::mat3(glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)) /
              ((is_mirrored ? -1.0f : 1.0f) * (glm::dot(x, x) + 1e-30f));
  }

  glm::mat4 points;
  glm::mat3 normals{1};
  bool is_mirrored;
};

// `apply` takes the matrices of each of the vertex's joints.
template <typename Apply>
glm::vec3 blend_joints(const Vertex& vertex, std::span<const JointMatrices> joints, Apply apply) {
  glm::vec3 sum(0);
  for (int slot = 0; slot < 4 && vertex.weights[slot] > 0; ++slot)
    sum += vertex.weights[slot] * apply(joints[vertex.bones[slot]]);
  return sum / glm::dot(vertex.weights, glm::vec4(1));
}

Vertex placed_vertex(const Vertex& from, const ImportedMesh& mesh, std::span<const JointMatrices> joints,
                     std::span<const BoneIndex> bone_of) {
  Vertex vertex{.position = blend_joints(
                    from, joints,
                    [&](const JointMatrices& joint) { return transform_point(joint.points, from.position); }),
                .normal = direction_of(blend_joints(
                    from, joints, [&](const JointMatrices& joint) { return joint.normals * from.normal; })),
                .uv = from.uv,
                .weights = from.weights / glm::dot(from.weights, glm::vec4(1))};
  int slot = 0;
  for (; slot < 4 && from.weights[slot] > 0; ++slot)
    vertex.bones[slot] = bone_of[mesh.joints[from.bones[slot]].node];
  vertex.skinning = std::array{Skinning::kBdef1, Skinning::kBdef1, Skinning::kBdef2, Skinning::kBdef4,
                               Skinning::kBdef4}[slot];
  return vertex;
}

// `corners` are by material.
void add_mesh(const ImportedMesh& mesh, const Placings& placings, std::span<const BoneIndex> bone_of,
              std::vector<std::vector<VertexIndex>>& corners, Model& model) {
  if (mesh.vertices.empty()) return;
  std::vector<JointMatrices> joints;
  joints.reserve(mesh.joints.size());
  for (const SkinJoint& joint : mesh.joints) joints.emplace_back(placings[joint.node] * joint.node_from_mesh);

  const auto first = static_cast<VertexIndex>(model.vertices.size());
  for (const Vertex& vertex : mesh.vertices)
    model.vertices.push_back(placed_vertex(vertex, mesh, joints, bone_of));
  if (!mesh.colours.empty()) {
    model.extra_uvs.resize(1);
    model.extra_uvs[0].resize(first, glm::vec4(1));
    std::ranges::copy(mesh.colours, std::back_inserter(model.extra_uvs[0]));
  }
  const size_t second = joints[mesh.vertices.front().bones[0]].is_mirrored ? 2 : 1;
  for (const auto& [material, indices] : mesh.triangles) {
    for (size_t at = 0; at + 2 < indices.size(); at += 3)
      corners[material].insert(corners[material].end(), {first + indices[at], first + indices[at + second],
                                                         first + indices[at + 3 - second]});
  }
  for (const auto& [morph, shifts] : mesh.targets) {
    for (const VertexShift& shift : shifts) {
      std::get<VertexMorph>(model.morphs[morph].effect)
          .entries.push_back(
              {first + shift.vertex,
               blend_joints(mesh.vertices[shift.vertex], joints, [&](const JointMatrices& joint) {
                 return transform_vector(joint.points, shift.offset);
               })});
    }
  }
}

// Sets what the rest of odori knows a material by.
Material finished_material(Material material) {
  const MToon& mtoon = material.mtoon;
  material.shading_model = ShadingModel::kMToon;
  material.shading.diffuse.a = mtoon.alpha_mode == AlphaMode::kOpaque ? 1 : mtoon.factors[MToon::kBase].a;
  material.casts_self_shadow = mtoon.alpha_mode < AlphaMode::kBlendWithDepth;
  return material;
}

}  // namespace

void add_meshes(const ImportedFile& file, const Placings& placings, std::span<const BoneIndex> bone_of,
                Model& model) {
  for (const ImportedImage& image : file.images) model.textures.push_back(image.name);
  for (const std::string& name : file.morph_names) model.morphs.push_back({.name = name});
  std::vector<std::vector<VertexIndex>> corners(file.materials.size());
  for (const ImportedMesh& mesh : file.meshes) add_mesh(mesh, placings, bone_of, corners, model);
  for (std::vector<glm::vec4>& colours : model.extra_uvs) colours.resize(model.vertices.size(), glm::vec4(1));
  for (size_t index = 0; index < corners.size(); ++index) {
    model.materials.push_back(finished_material(file.materials[index]));
    model.materials.back().index_count = static_cast<uint32_t>(corners[index].size());
    std::ranges::copy(corners[index], std::back_inserter(model.indices));
  }
  RepairLog unheard;  // These formats may leave normals out.
  repair_normals(model, unheard);
}

void sort_materials(Model& model) {
  const std::vector<Material> materials = std::exchange(model.materials, {});
  const std::vector<VertexIndex> indices = std::exchange(model.indices, {});
  std::vector<size_t> starts{0};
  for (const Material& material : materials) starts.push_back(starts.back() + material.index_count);
  std::vector<MaterialIndex> order(materials.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](MaterialIndex index) {
    return std::pair(materials[index].mtoon.alpha_mode, materials[index].mtoon.queue);
  });

  std::vector<MaterialIndex> new_index(order.size(), kNone);
  for (const MaterialIndex index : order) {
    if (materials[index].index_count == 0) continue;
    new_index[index] = count_of(model.materials);
    model.materials.push_back(materials[index]);
    std::ranges::copy(std::span(indices).subspan(starts[index], materials[index].index_count),
                      std::back_inserter(model.indices));
  }
  for (Expression& expression : model.expressions) {
    for (MToonShift& shift : expression.shifts) shift.material = new_index[shift.material];
    std::erase_if(expression.shifts, [](const MToonShift& shift) { return shift.material == kNone; });
  }
}

}  // namespace odori
