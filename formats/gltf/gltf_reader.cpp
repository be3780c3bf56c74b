#include "base/limits.h"
#include "formats/gltf/gltf.h"
#include "formats/gltf/gltf_parts.h"
#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

void refuse_unreadable_meshes(const GltfFile& gltf) {
  for (const LenientJson extension : gltf.root()["extensionsRequired"].items()) {
    if (extension.text() == "KHR_draco_mesh_compression")
      throw Error(
          tr("its meshes are compressed with Draco, which odori does not read; export it again without "
             "compression"));
    if (extension.text() == "KHR_meshopt_compression")
      throw Error(tr("its meshopt data is damaged, or of a newer kind than odori reads"));
  }
}

std::vector<Node> read_gltf_nodes(const GltfFile& gltf) {
  const std::vector<LenientJson> items = gltf.root()["nodes"].items();
  require_within(kNodeLimit, items.size(), N_("nodes"));
  std::vector<Node> nodes(items.size());
  for (NodeIndex index = 0; const LenientJson item : items) {
    Node& node = nodes[index];
    node.name = item["name"].text().empty() ? fmt::format("node{}", index) : std::string(item["name"].text());
    node.parent_from_node = GltfTransform(item).matrix();
    for (int at = 0; at < 16 && item["matrix"].size() == 16; ++at)
      node.parent_from_node[at / 4][at % 4] = item["matrix"].item(at).number();
    for (const LenientJson child : item["children"].items()) {
      if (index_into(nodes, child) != kNone) nodes[child.index()].parent = index;
    }
    ++index;
  }
  nodes_in_order(nodes);
  return nodes;
}

}  // namespace

GltfTransform::GltfTransform(LenientJson node)
    : translation(node["translation"].vector(glm::vec4(0))),
      rotation(node["rotation"].vector(glm::vec4(0, 0, 0, 1))),
      scale(node["scale"].vector(glm::vec4(1))) {}

glm::mat4 GltfTransform::matrix() const {
  glm::quat turn(rotation.w, glm::vec3(rotation));
  mend(turn);
  return matrix_of({turn, translation}, scale);
}

ImportedFile read_gltf(ByteView bytes, const ReadBeside& read_beside, Warnings& warnings) {
  const auto gltf = std::make_shared<GltfFile>(bytes, read_beside);
  refuse_unreadable_meshes(*gltf);
  ImportedFile file{.extension = vrma_of(*gltf) ? ".vrma" : ".glb",
                    .terms = std::string(gltf->root()["asset"]["copyright"].text())};
  file.nodes = read_gltf_nodes(*gltf);
  if (vrma_of(*gltf) && !is_vrm(*gltf)) {
    list_gltf_clips(gltf, {}, file);
    read_vrm_humanoid(*gltf, file);
    return file;
  }
  read_gltf_materials(*gltf, file, warnings);
  const GltfMorphs morphs = read_gltf_meshes(*gltf, file);
  if (!is_vrm(*gltf)) {
    list_gltf_clips(gltf, morphs, file);
    return file;
  }
  file.extension = ".vrm";
  read_vrm_humanoid(*gltf, file);
  read_vrm_face(*gltf, morphs, file);
  read_vrm_springs(*gltf, file);
  read_vrm_constraints(*gltf, file, warnings);
  read_vrm_terms(*gltf, file);
  return file;
}

}  // namespace odori
