#include <algorithm>
#include <numeric>

#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include "base/limits.h"
#include "formats/gltf/gltf_parts.h"

namespace odori {
namespace {

enum PrimitiveMode : uint8_t { kTriangleList = 4, kTriangleStrip, kTriangleFan };

std::vector<VertexIndex> as_triangle_list(uint64_t mode, std::vector<VertexIndex> indices) {
  if (mode == kTriangleList) {
    indices.resize(indices.size() / 3 * 3);
    return indices;
  }
  std::vector<VertexIndex> list;
  for (size_t last = 2; last < indices.size(); ++last) {
    const bool is_turned = mode == kTriangleStrip && last % 2 == 1;
    list.insert(list.end(), {indices[mode == kTriangleFan ? 0 : last - 2],
                             indices[is_turned ? last : last - 1], indices[is_turned ? last - 1 : last]});
  }
  return list;
}

class GltfMeshReader {
 public:
  GltfMeshReader(GltfFile& gltf, ImportedFile& file) : gltf_(gltf), file_(file) {}

  GltfMorphs read() {
    const std::vector<bool> is_shown = nodes_of_the_scene();
    for (NodeIndex node = 0; const LenientJson item : gltf_.root()["nodes"].items()) {
      if (item["mesh"].index() != kNone && is_shown[node]) read_node(node, item);
      ++node;
    }
    note_bind_pose();
    return std::move(morphs_);
  }

 private:
  std::vector<bool> nodes_of_the_scene() const {
    const LenientJson scenes = gltf_.root()["scenes"];
    std::vector<bool> is_shown(file_.nodes.size(), scenes.size() < 2);
    for (const LenientJson root : scenes.item(std::max(gltf_.root()["scene"].index(), 0))["nodes"].items()) {
      if (index_into(file_.nodes, root) != kNone) is_shown[root.index()] = true;
    }
    for (const NodeIndex node : nodes_in_order(file_.nodes)) {
      if (file_.nodes[node].parent != kNone && is_shown[file_.nodes[node].parent]) is_shown[node] = true;
    }
    return is_shown;
  }

  std::vector<SkinJoint> read_skin(LenientJson index) {
    const LenientJson skin = gltf_.require("skins", index);
    const std::vector<float> matrices = skin["inverseBindMatrices"].index() == kNone
                                            ? std::vector<float>()
                                            : gltf_.floats(skin["inverseBindMatrices"], 16);
    std::vector<SkinJoint> joints;
    for (const LenientJson node : skin["joints"].items()) {
      gltf_.require("nodes", node);
      const size_t first = 16 * joints.size();
      joints.push_back(
          {node.index(), first < matrices.size() ? glm::make_mat4(&matrices[first]) : glm::mat4(1)});
    }
    if (joints.size() > largest_skin_.size()) largest_skin_ = joints;
    return joints;
  }

  // Each skin may have a space of its own, so only one can say where the joints were. Its size is taken from
  // the stored pose, since a quantised mesh has its scale in these matrices.
  void note_bind_pose() {
    const auto volume = [](const glm::mat4& matrix) { return std::abs(glm::determinant(matrix)); };
    std::erase_if(largest_skin_,
                  [&](const SkinJoint& joint) { return !std::isnormal(volume(joint.node_from_mesh)); });
    if (largest_skin_.empty()) return;
    const SkinJoint& first = largest_skin_.front();
    const float scale =
        rounded::pow(volume(stored_pose(file_.nodes)[first.node] * first.node_from_mesh), 1.0f / 3);
    for (const SkinJoint& joint : largest_skin_)
      file_.nodes[joint.node].as_bound = matrix_of({}, glm::vec3(scale)) * glm::inverse(joint.node_from_mesh);
  }

  void read_node(NodeIndex node, LenientJson item) {
    const LenientJson mesh = gltf_.require("meshes", item["mesh"]);
    std::vector<SkinJoint> joints =
        item["skin"].index() == kNone ? std::vector<SkinJoint>() : read_skin(item["skin"]);
    joints.push_back({node});                             // For vertices that have no weights.
    std::map<std::vector<int32_t>, size_t> by_accessors;  // Primitives often share their vertices.
    for (const LenientJson primitive : mesh["primitives"].items()) {
      const uint64_t mode = primitive["mode"].count(kTriangleList);
      if (mode < kTriangleList || mode > kTriangleFan || !primitive["attributes"]["POSITION"]) continue;
      const auto [shared, is_new] = by_accessors.emplace(accessors_of(primitive), file_.meshes.size());
      if (is_new) {
        require_within(kRecordLimit, joints_ += joints.size(), N_("meshes"));
        ImportedMesh& added = file_.meshes.emplace_back(ImportedMesh{node, joints});
        read_vertices(primitive, added);
        read_targets(item, primitive, added);
      }
      read_triangles(primitive, mode, file_.meshes[shared->second]);
    }
  }

  LenientJson uvs_of(LenientJson primitive) const {
    const LenientJson material = gltf_.root()["materials"].item(primitive["material"].index());
    return primitive["attributes"][fmt::format(
        "TEXCOORD_{}", material["pbrMetallicRoughness"]["baseColorTexture"]["texCoord"].count())];
  }

  std::vector<int32_t> accessors_of(LenientJson primitive) const {
    std::vector<int32_t> accessors{uvs_of(primitive).index()};
    for (const auto& [name, accessor] : primitive["attributes"].members())
      accessors.push_back(accessor.index());
    for (const LenientJson target : primitive["targets"].items())
      accessors.push_back(target["POSITION"].index());
    return accessors;
  }

  // Calls `use(vertex, value)` for as many as there are of both.
  template <glm::length_t kSize, typename Use>
  void for_each_value(LenientJson accessor, const ImportedMesh& mesh, Use use, float padding = 0) {
    if (accessor.index() == kNone) return;
    const std::vector<float> values = gltf_.floats(accessor, kSize, padding);
    for (VertexIndex vertex = 0; vertex < std::min(values.size() / kSize, mesh.vertices.size()); ++vertex) {
      glm::vec<kSize, float> value;
      std::copy_n(&values[size_t{vertex} * kSize], kSize, glm::value_ptr(value));
      use(vertex, value);
    }
  }

  void read_vertices(LenientJson primitive, ImportedMesh& mesh) {
    const LenientJson attributes = primitive["attributes"];
    const uint64_t count = gltf_.require("accessors", attributes["POSITION"])["count"].count();
    require_within(kVertexLimit, vertices_ += count, N_("meshes"));
    std::vector<Vertex>& vertices = mesh.vertices;
    vertices.assign(count, {.normal = {}, .weights = {}});
    for_each_value<3>(attributes["POSITION"], mesh,
                      [&](VertexIndex at, glm::vec3 value) { vertices[at].position = value; });
    for_each_value<3>(attributes["NORMAL"], mesh,
                      [&](VertexIndex at, glm::vec3 value) { vertices[at].normal = value; });
    for_each_value<2>(uvs_of(primitive), mesh,
                      [&](VertexIndex at, glm::vec2 value) { vertices[at].uv = value; });
    for_each_value<4>(
        attributes["COLOR_0"], mesh,
        [&](VertexIndex /*at*/, glm::vec4 value) { mesh.colours.push_back(value); }, 1);
    for (int set = 0; set < 2; ++set)
      read_weights(attributes[fmt::format("JOINTS_{}", set)], attributes[fmt::format("WEIGHTS_{}", set)],
                   mesh);
    for (Vertex& vertex : vertices) {
      if (vertex.weights[0] == 0) add_weight(vertex, count_of(mesh.joints) - 1, 1);
    }
  }

  void read_weights(LenientJson joint_accessor, LenientJson weight_accessor, ImportedMesh& mesh) {
    if (joint_accessor.index() == kNone) return;
    const std::vector<uint32_t> joints = gltf_.integers(joint_accessor, 4);
    for_each_value<4>(weight_accessor, mesh, [&](size_t at, glm::vec4 weights) {
      for (int slot = 0; slot < 4 && 4 * at < joints.size(); ++slot) {
        const uint32_t joint = joints[4 * at + slot];
        if (joint < mesh.joints.size() - 1)
          add_weight(mesh.vertices[at], static_cast<int32_t>(joint), weights[slot]);
      }
    });
  }

  // A VRM's expressions name each mesh's targets by themselves. Elsewhere, those of one name go together.
  MorphIndex morph_for(LenientJson node, LenientJson primitive, int32_t target) {
    const std::pair key(node["mesh"].index(), target);
    if (const auto known = morphs_.find(key); known != morphs_.end()) return known->second;
    const LenientJson mesh = gltf_.require("meshes", node["mesh"]);
    std::string name(mesh["extras"]["targetNames"].item(target).text(
        primitive["extras"]["targetNames"].item(target).text()));
    if (name.empty()) name = fmt::format("{} {}", mesh["name"].text("mesh"), target);
    const auto [named, is_new] = by_name_.emplace(name, count_of(file_.morph_names));
    if (!is_new && !is_vrm(gltf_)) return morphs_[key] = named->second;
    file_.morph_names.push_back(name);
    require_within(kMorphLimit, file_.morph_names.size(), N_("meshes"));
    return morphs_[key] = count_of(file_.morph_names) - 1;
  }

  void read_targets(LenientJson node, LenientJson primitive, ImportedMesh& mesh) {
    const LenientJson weights =
        node["weights"] ? node["weights"] : gltf_.require("meshes", node["mesh"])["weights"];
    for (int32_t target = 0; target < primitive["targets"].size(); ++target) {
      std::vector<VertexShift>& shifts = mesh.targets[morph_for(node, primitive, target)];
      const float starting_weight = weights.item(target).number();
      for_each_value<3>(primitive["targets"].item(target)["POSITION"], mesh,
                        [&](VertexIndex at, glm::vec3 offset) {
                          if (offset == glm::vec3(0)) return;
                          shifts.push_back({at, offset});
                          mesh.vertices[at].position += starting_weight * offset;
                        });
      require_within(kVertexShiftLimit, shifts_ += shifts.size(), N_("meshes"));
    }
  }

  void read_triangles(LenientJson primitive, uint64_t mode, ImportedMesh& mesh) {
    std::vector<VertexIndex> indices;
    if (primitive["indices"].index() == kNone) {
      indices.resize(mesh.vertices.size());
      std::iota(indices.begin(), indices.end(), 0);
    } else {
      require_within(kCornerLimit, gltf_.require("accessors", primitive["indices"])["count"].count(),
                     N_("meshes"));
      indices = gltf_.integers(primitive["indices"], 1);
    }
    if (!indices.empty() && std::ranges::max(indices) >= mesh.vertices.size())
      throw Error(tr_format("{}: a triangle uses a vertex that its mesh does not have",
                            describe_item(N_("node"), mesh.node, file_.nodes[mesh.node].name)));
    indices = as_triangle_list(mode, std::move(indices));
    require_within(kCornerLimit, corners_ += indices.size(), N_("meshes"));
    const MaterialIndex material = index_into(file_.materials, primitive["material"]);
    std::ranges::copy(
        indices,
        std::back_inserter(mesh.triangles[material == kNone ? count_of(file_.materials) - 1 : material]));
  }

  GltfFile& gltf_;
  ImportedFile& file_;
  GltfMorphs morphs_;
  std::map<std::string, MorphIndex> by_name_;
  std::vector<SkinJoint> largest_skin_;
  // So far, for the limits.
  uint64_t vertices_ = 0;
  uint64_t corners_ = 0;
  uint64_t shifts_ = 0;
  uint64_t joints_ = 0;
};

}  // namespace

GltfMorphs read_gltf_meshes(GltfFile& gltf, ImportedFile& file) { return GltfMeshReader(gltf, file).read(); }

}  // namespace odori
