#include <algorithm>

#include <fmt/format.h>

#include "base/translation.h"
#include "formats/model/mend_numbers.h"
#include "formats/model/model_repair.h"

namespace odori {
namespace {

// Returns true if weight had been given to a bone that does not exist, or to no bone at all.
bool repair_weights(Vertex& vertex, const std::vector<Bone>& bones) {
  bool lost = mend(vertex.weights);
  for (int slot = 0; slot < 4; ++slot) {
    float& weight = vertex.weights[slot];
    weight = std::max(weight, 0.0f);
    if (is_index_into(bones, vertex.bones[slot])) continue;
    lost |= vertex.bones[slot] != kNone && weight > 0;
    vertex.bones[slot] = kNone;
    weight = 0;
  }
  const float sum = glm::dot(vertex.weights, glm::vec4(1));
  if (sum < 1e-6f) {
    vertex.bones[0] = std::max(vertex.bones[0], 0);
    vertex.weights = {1, 0, 0, 0};
    return true;
  }
  if (std::abs(sum - 1) > 1e-5f) vertex.weights /= sum;
  return lost;
}

void repair_vertices(Model& model, RepairLog& log) {
  for (size_t index = 0; index < model.vertices.size(); ++index) {
    Vertex& vertex = model.vertices[index];
    bool bad_number = mend_all(vertex.position, vertex.normal, vertex.uv, vertex.edge_scale,
                               vertex.sdef.centre, vertex.sdef.r0, vertex.sdef.r1);
    for (std::vector<glm::vec4>& channel : model.extra_uvs) bad_number |= mend(channel[index]);
    if (bad_number) log.add(tr_format("vertex {}", index), tr(kBadNumberFault));
    if (repair_weights(vertex, model.bones)) {
      log.add(tr_format("vertex {}", index),
              tr("its weights name no bone, or one that does not exist; mended"));
    }
  }
}

// A bad triangle is collapsed, not removed, so that the materials' ranges stay where they are.
void repair_triangles(Model& model, RepairLog& log) {
  if (model.indices.size() % 3 != 0 || (model.vertices.empty() && !model.indices.empty())) {
    log.add(tr("the triangle list"), tr("it has corners that make no triangle; left out"));
    model.indices.resize(model.vertices.empty() ? 0 : model.indices.size() / 3 * 3);
  }
  for (auto corners = model.indices.begin(); corners != model.indices.end(); corners += 3) {
    const VertexIndex highest = *std::max_element(corners, corners + 3);
    if (highest < model.vertices.size()) continue;
    log.add(tr_format("triangle {}", (corners - model.indices.begin()) / 3), tr("no such vertex; not drawn"),
            tr_format("index {} of {}", highest, model.vertices.size()));
    std::fill_n(corners, 3, 0);
  }
}

void repair_materials(Model& model, RepairLog& log) {
  size_t indices_left = model.indices.size();
  for (MaterialIndex index = 0; index < count_of(model.materials); ++index) {
    Material& material = model.materials[index];
    const std::string item = describe_item(N_("material"), index, material.name);
    if (mend(material.shading)) log.add(item, tr(kBadNumberFault));
    // Even models that come with MMD have an alpha of 99.
    material.shading.diffuse.a = std::clamp(material.shading.diffuse.a, 0.0f, 1.0f);
    for (TextureIndex* texture : {&material.texture, &material.sphere, &material.toon}) {
      if (const auto bad = clear_bad_index(*texture, model.textures)) {
        log.add(item, tr("no such texture; drawn without it"), *bad);
      }
    }
    if (material.shared_toon < kNone || material.shared_toon >= kSharedToonCount) {
      log.add(item, tr("no such shared toon; drawn without it"));
      material.shared_toon = kNone;
    }
    if (material.sphere_mode > SphereMode::kSubTexture) {
      if (material.sphere != kNone) log.add(item, tr("unknown sphere mode; drawn without the sphere map"));
      material.sphere_mode = SphereMode::kOff;
    }
    if (material.index_count > indices_left || material.index_count % 3 != 0) {
      log.add(item, tr("it claims triangles that the mesh does not have; cut short"));
      material.index_count =
          static_cast<uint32_t>(std::min<size_t>(material.index_count, indices_left) / 3 * 3);
    }
    indices_left -= material.index_count;
  }
}

}  // namespace

void repair_normals(Model& model, RepairLog& log) {
  const auto lacks_normal = [](const Vertex& vertex) {
    return glm::dot(vertex.normal, vertex.normal) < 1e-12f;
  };
  if (std::ranges::none_of(model.vertices, lacks_normal)) return;

  std::vector<glm::vec3> face_sums(model.vertices.size(), glm::vec3(0));
  for (size_t first = 0; first < model.indices.size(); first += 3) {
    const auto corner = [&](size_t k) { return model.vertices[model.indices[first + k]].position; };
    const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    for (size_t k = 0; k < 3; ++k) face_sums[model.indices[first + k]] += normal;
  }
  for (size_t index = 0; index < model.vertices.size(); ++index) {
    if (!lacks_normal(model.vertices[index])) continue;
    const float length = glm::length(face_sums[index]);
    model.vertices[index].normal = length > 1e-12f ? face_sums[index] / length : kAxisY;
    log.add(tr_format("vertex {}", index), tr("it has no normal; that of its faces is used"));
  }
}

void repair_mesh(Model& model, RepairLog& log) {
  repair_vertices(model, log);
  repair_triangles(model, log);
  repair_normals(model, log);
  repair_materials(model, log);
}

}  // namespace odori
