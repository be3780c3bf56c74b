#include "base/limits.h"
#include "formats/fbx/fbx_objects.h"

namespace odori {
namespace {

// A corner of a polygon, by each of the things that a layer's values may go by.
struct FbxCorner {
  int64_t corner = 0;
  int64_t point = 0;
  int64_t polygon = 0;
};

// Normals, UVs or materials.
class FbxLayer {
 public:
  FbxLayer(FbxRecords& records, const FbxRecord& layer, const char* values, const char* indices)
      : values_(records.array(layer[values])), mapping_(layer["MappingInformationType"].text()) {
    if (layer["ReferenceInformationType"].text() != "Direct") indices_ = records.array(layer[indices]);
  }

  // `width` numbers, and then zeros.
  glm::vec3 at(const FbxCorner& corner, int width) const {
    int64_t index = 0;
    if (mapping_ == "ByPolygonVertex") index = corner.corner;
    if (mapping_ == "ByPolygon") index = corner.polygon;
    if (mapping_.starts_with("ByVert") || mapping_ == "ByControlPoint") index = corner.point;
    if (!indices_.empty()) index = is_index_into(indices_, index) ? as_index(indices_[index]) : kNone;
    glm::vec3 value(0);
    for (int axis = 0; axis < width && index >= 0 && is_index_into(values_, index * width + axis); ++axis)
      value[axis] = as_float(values_[index * width + axis]);
    return value;
  }

 private:
  std::vector<double> values_;
  std::vector<double> indices_;
  std::string_view mapping_;
};

// FBX has control points, which become a vertex for each normal and UV that their corners have.
class FbxMeshReader {
 public:
  FbxMeshReader(FbxRecords& records, ImportedFile& file) : records_(records), file_(file) {}

  // `materials` are by the model's slots.
  void read(const FbxObject& model, const FbxObject& geometry, std::span<const MaterialIndex> materials) {
    mesh_ = {model.node};
    const std::vector<double> places = records_.array((*geometry.record)["Vertices"]);
    require_within(kVertexLimit, vertices_ + places.size() / 3, N_("meshes"));
    points_.assign(places.size() / 3, {.weights = {}});
    vertices_of_.assign(points_.size(), {});
    for (int64_t point = 0; point < std::ssize(points_); ++point)
      points_[point].position = triple_at(places, point);

    const glm::mat4 geometric = geometric_transform(*model.record);
    for (const FbxObject* skin : geometry.inputs_of("Deformer", "Skin")) {
      for (const FbxObject* cluster : skin->inputs_of("Deformer", "Cluster"))
        read_cluster(*cluster, geometric);
    }
    read_loose_points(model.node, geometric);
    read_polygons(*geometry.record, materials);
    for (const FbxObject* shapes : geometry.inputs_of("Deformer", "BlendShape")) {
      for (const FbxObject* channel : shapes->inputs_of("Deformer", "BlendShapeChannel"))
        read_shape(*channel);
    }
    if (!mesh_.vertices.empty()) file_.meshes.push_back(std::move(mesh_));
  }

 private:
  glm::mat4 read_matrix(const FbxRecord& record) {
    const std::vector<double> numbers = records_.array(record);
    glm::mat4 matrix(1);
    for (int at = 0; at < 16 && numbers.size() == 16; ++at) matrix[at / 4][at % 4] = as_float(numbers[at]);
    return matrix;
  }

  // A file's Transform leads from the mesh to the bone, and its TransformLink from the bone to the world.
  void read_cluster(const FbxObject& cluster, const glm::mat4& geometric) {
    const std::vector<const FbxObject*> bones = cluster.inputs_of("Model");
    if (bones.empty()) return;
    const FbxRecord& record = *cluster.record;
    std::optional<glm::mat4>& as_bound = file_.nodes[bones.front()->node].as_bound;
    if (!as_bound && !record["TransformLink"].name.empty()) as_bound = read_matrix(record["TransformLink"]);
    const std::vector<double> points = records_.array(record["Indexes"]);
    const std::vector<double> weights = records_.array(record["Weights"]);
    for (size_t at = 0; at < std::min(points.size(), weights.size()); ++at) {
      if (is_index_into(points_, as_index(points[at])))
        add_weight(points_[as_index(points[at])], count_of(mesh_.joints), as_float(weights[at]));
    }
    mesh_.joints.push_back({bones.front()->node, read_matrix(record["Transform"]) * geometric});
    require_within(kRecordLimit, ++joints_, N_("meshes"));
  }

  // Those without weights ride on the model's own node.
  void read_loose_points(NodeIndex node, const glm::mat4& geometric) {
    for (Vertex& point : points_) {
      if (point.weights[0] == 0) add_weight(point, count_of(mesh_.joints), 1);
    }
    mesh_.joints.push_back({node, geometric});
  }

  VertexIndex vertex_for(int64_t point, const glm::vec3& normal, const glm::vec2& uv) {
    constexpr size_t kMostCompared = 16;
    std::vector<VertexIndex>& made = vertices_of_[point];
    for (const VertexIndex index : std::span(made).last(std::min(made.size(), kMostCompared))) {
      if (mesh_.vertices[index].normal == normal && mesh_.vertices[index].uv == uv) return index;
    }
    require_within(kVertexLimit, ++vertices_, N_("meshes"));
    made.push_back(static_cast<VertexIndex>(mesh_.vertices.size()));
    Vertex& vertex = mesh_.vertices.emplace_back(points_[point]);
    vertex.normal = normal;
    vertex.uv = uv;
    return made.back();
  }

  void read_polygons(const FbxRecord& geometry, std::span<const MaterialIndex> materials) {
    const FbxLayer normals(records_, geometry["LayerElementNormal"], "Normals", "NormalsIndex");
    const FbxLayer uvs(records_, geometry["LayerElementUV"], "UV", "UVIndex");
    const FbxLayer slots(records_, geometry["LayerElementMaterial"], "Materials", "");
    std::vector<VertexIndex> polygon;
    FbxCorner corner;
    for (const double stored : records_.array(geometry["PolygonVertexIndex"])) {
      // The last corner of a polygon has its bits inverted.
      corner.point = as_index(stored < 0 ? -1 - stored : stored);
      if (!is_index_into(points_, corner.point))
        throw Error(tr_format("{}: a triangle uses a vertex that its mesh does not have",
                              describe_item(N_("node"), mesh_.node, file_.nodes[mesh_.node].name)));
      const glm::vec3 uv = uvs.at(corner, 2);
      polygon.push_back(vertex_for(corner.point, normals.at(corner, 3), {uv.x, 1 - uv.y}));
      if (polygon.size() >= 3) {
        const auto slot = static_cast<size_t>(std::max(slots.at(corner, 1).x, 0.0f));
        std::vector<VertexIndex>& triangles =
            mesh_.triangles[slot < materials.size() ? materials[slot] : count_of(file_.materials) - 1];
        triangles.insert(triangles.end(), {polygon.front(), polygon[polygon.size() - 2], polygon.back()});
        require_within(kCornerLimit, corners_ += 3, N_("meshes"));
      }
      ++corner.corner;
      if (stored >= 0) continue;
      polygon.clear();
      ++corner.polygon;
    }
  }

  // Of a channel's shapes, the last is the one at full weight. Channels of one name go together.
  void read_shape(const FbxObject& channel) {
    const std::vector<const FbxObject*> shapes = channel.inputs_of("Geometry", "Shape");
    if (shapes.empty()) return;
    const auto [morph, is_new] = morphs_.emplace(morph_name_of(channel), count_of(file_.morph_names));
    if (is_new) file_.morph_names.push_back(morph->first);
    require_within(kMorphLimit, file_.morph_names.size(), N_("meshes"));
    const std::vector<double> points = records_.array((*shapes.back()->record)["Indexes"]);
    const std::vector<double> offsets = records_.array((*shapes.back()->record)["Vertices"]);
    std::vector<VertexShift>& shifts = mesh_.targets[morph->second];
    for (int64_t at = 0; at < std::ssize(points); ++at) {
      if (!is_index_into(points_, as_index(points[at])) || triple_at(offsets, at) == glm::vec3(0)) continue;
      const std::vector<VertexIndex>& vertices = vertices_of_[as_index(points[at])];
      require_within(kVertexShiftLimit, shifts_ += vertices.size(), N_("meshes"));
      for (const VertexIndex vertex : vertices) shifts.push_back({vertex, triple_at(offsets, at)});
    }
  }

  FbxRecords& records_;
  ImportedFile& file_;
  std::map<std::string, MorphIndex> morphs_;

  ImportedMesh mesh_;
  std::vector<Vertex> points_;
  std::vector<std::vector<VertexIndex>> vertices_of_;  // By point.

  // So far, for the limits.
  uint64_t vertices_ = 0;
  uint64_t corners_ = 0;
  uint64_t shifts_ = 0;
  uint64_t joints_ = 0;
};

}  // namespace

std::string morph_name_of(const FbxObject& channel) {
  const std::vector<const FbxObject*> shapes = channel.inputs_of("Geometry", "Shape");
  return shapes.size() == 1 && channel.name.ends_with('.' + shapes.front()->name) ? shapes.front()->name
                                                                                  : channel.name;
}

void read_fbx_meshes(FbxDocument& document, const std::map<const FbxObject*, MaterialIndex>& materials,
                     ImportedFile& file) {
  FbxMeshReader reader(document.records, file);
  for (const FbxObject* model : document.models) {
    std::vector<MaterialIndex> slots;
    for (const FbxObject* material : model->inputs_of("Material")) slots.push_back(materials.at(material));
    const std::vector<const FbxObject*> geometries = model->inputs_of("Geometry", "Mesh");
    if (!geometries.empty()) reader.read(*model, *geometries.front(), slots);
  }
}

}  // namespace odori
