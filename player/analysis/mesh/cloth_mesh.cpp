#include "player/analysis/mesh/cloth_mesh.h"

#include <algorithm>

#include "physics/settings/chains.h"
#include "player/animation/skinning.h"

namespace odori {
namespace {

// The weight that swinging bones have on a triangle's loosest corner.
constexpr float kLeastClothWeight = 0.25f;
constexpr float kMostBodyWeight = 0.01f;

// By bone: the group of the nearest of `roots` at or above it, or else the first group.
template <typename Group>
std::vector<Group> group_bones(const Model& model, const Skin& skin,
                               std::initializer_list<std::pair<BoneIndex, Group>> roots) {
  std::vector<Group> groups(model.bones.size());
  for (const BoneIndex bone : skin.parents_first) {
    if (model.bones[bone].parent != kNone) groups[bone] = groups[model.bones[bone].parent];
    for (const auto& [root, group] : roots) {
      if (bone == root) groups[bone] = group;
    }
  }
  return groups;
}

std::vector<Hanger> find_hangers(const Model& model, const Skin& skin) {
  return group_bones<Hanger>(model, skin,
                             {{model.humanoid.bone(HumanBone::kSpine), Hanger::kChest},
                              {model.humanoid.bone(HumanBone::kHead), Hanger::kHead},
                              {model.humanoid.bone(HumanBone::kArm, Side::kLeft), Hanger::kLeftArm},
                              {model.humanoid.bone(HumanBone::kArm, Side::kRight), Hanger::kRightArm}});
}

// On many models the legs' skin is on the D bones, which copy the legs.
std::vector<BodyRegion> find_regions(const Model& model, const Skin& skin) {
  return group_bones<BodyRegion>(model, skin,
                                 {{model.humanoid.bone(HumanBone::kThigh, Side::kLeft), BodyRegion::kLegs},
                                  {model.humanoid.bone(HumanBone::kThigh, Side::kRight), BodyRegion::kLegs},
                                  {index_of(model.bones, "左足D"), BodyRegion::kLegs},
                                  {index_of(model.bones, "右足D"), BodyRegion::kLegs},
                                  {model.humanoid.bone(HumanBone::kArm, Side::kLeft), BodyRegion::kArms},
                                  {model.humanoid.bone(HumanBone::kArm, Side::kRight), BodyRegion::kArms}});
}

struct Looseness {
  float weight = 0;        // Of all the vertex's swinging bones.
  BoneIndex bone = kNone;  // The heaviest of them.
};

Looseness looseness_of(const Vertex& vertex, std::span<const PartIndex> part_of) {
  Looseness looseness;
  float heaviest = 0;
  for (int slot = 0; slot < 4; ++slot) {
    if (vertex.weights[slot] <= 0 || part_of[vertex.bones[slot]] == kNone) continue;
    looseness.weight += vertex.weights[slot];
    if (vertex.weights[slot] > heaviest) looseness.bone = vertex.bones[slot];
    heaviest = std::max(heaviest, vertex.weights[slot]);
  }
  return looseness;
}

std::vector<Triangle> opaque_triangles(const Model& model) {
  std::vector<Triangle> triangles;
  for (size_t first = 0; const Material& material : model.materials) {
    const bool is_seen = material.primitive == Primitive::kTriangles && material.shading.diffuse.a > 0.5f;
    for (size_t at = first; is_seen && at + 3 <= first + material.index_count; at += 3)
      triangles.push_back({model.indices[at], model.indices[at + 1], model.indices[at + 2]});
    first += material.index_count;
  }
  return triangles;
}

}  // namespace

std::vector<PartIndex> measured_parts(const BoundModel& bound_model) {
  const SwingSettings& swing_settings = *bound_model.swing_settings;
  const std::vector<BodyIndex> drivers = find_drivers(bound_model.prepared->model());
  const bool has_bodies = std::ranges::count(drivers, kNone) < std::ssize(drivers);
  std::vector<PartIndex> part_of(drivers.size());
  std::ranges::transform(drivers, part_of.begin(), [&](BodyIndex body) {
    return body == kNone ? kNone : count_of(swing_settings.parts);
  });
  for (const SwingBone& bone : swing_settings.bones) {
    if (!has_bodies || drivers[bone.bone] != kNone) part_of[bone.bone] = bone.part;
  }
  return part_of;
}

ClothMesh::ClothMesh(const BoundModel& bound_model)
    : model(bound_model.prepared->model()),
      unit(bound_model.skin->unit / std::clamp(bound_model.skin->unit, 0.7f, 1.4f)),
      part_count(count_of(bound_model.swing_settings->parts) + 1) {
  if (model.bones.empty()) return;
  const std::vector<PartIndex> part_of = measured_parts(bound_model);
  const std::vector<Hanger> hangers = find_hangers(model, *bound_model.skin);
  const std::vector<BodyRegion> region_of = find_regions(model, *bound_model.skin);
  for (const Vertex& vertex : model.vertices) rest.push_back(vertex.position);
  triangles = opaque_triangles(model);
  parts.assign(triangles.size(), kNone);
  for (TriangleIndex index = 0; index < count_of(triangles); ++index) {
    regions.push_back(region_of[heaviest_bone(model.vertices[triangles[index][0]])]);
    Looseness loosest;
    for (const VertexIndex corner : triangles[index])
      loosest =
          std::ranges::max(loosest, looseness_of(model.vertices[corner], part_of), {}, &Looseness::weight);
    if (loosest.weight > kLeastClothWeight) {
      parts[index] = part_of[loosest.bone];
      cloth[static_cast<size_t>(hangers[loosest.bone])].push_back(index);
    } else {
      (loosest.weight < kMostBodyWeight ? body : seams).push_back(index);
    }
  }
}

void ClothMesh::skin(const Pose& pose, std::vector<glm::vec3>& points) const {
  std::vector<Transform> skins(model.bones.size());
  for (size_t bone = 0; bone < skins.size(); ++bone)
    skins[bone] = skin_transform(pose.model_from_bone[bone], model.bones[bone].position);
  points.resize(rest.size());
  for (size_t vertex = 0; vertex < points.size(); ++vertex)
    points[vertex] = skin_vertex(model.vertices[vertex], glm::vec3(0), skins).position;
}

}  // namespace odori
