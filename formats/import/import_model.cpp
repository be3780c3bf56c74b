#include "formats/import/import_model.h"

#include <algorithm>

#include "base/limits.h"
#include "formats/import/faces.h"
#include "formats/import/import_mesh.h"
#include "formats/import/mmd_stance.h"
#include "formats/import/node_names.h"
#include "formats/import/spring_bodies.h"
#include "formats/import/standard_rig.h"
#include "formats/model/human_body.h"
#include "formats/model/mend_numbers.h"
#include "formats/model/model_repair.h"
#include "formats/model/standard_names.h"

namespace odori {
namespace {

void add_scenery(const ImportedFile& file, Model& model) {
  Placings placings = stored_pose(file.nodes);
  const glm::quat upright = rotation_between(file.up, kAxisY);
  transform_all(mirror_into_mmd() * matrix_of({upright}, glm::vec3(kUnitsAMetre * file.metres_a_unit)),
                placings);
  model.bones.push_back({.name = standard_name(HumanBone::kCentre), .movable = true});
  add_meshes(file, placings, std::vector<BoneIndex>(placings.size(), 0), model);
}

// By node. One that only holds a mesh needs no bone.
std::vector<bool> find_bone_nodes(const ImportedFile& file, const HumanoidMap& body) {
  std::vector<bool> is_bone(file.nodes.size(), true);
  for (const ImportedMesh& mesh : file.meshes) is_bone[mesh.node] = false;
  const auto keep = [&](NodeIndex node) {
    if (node != kNone) is_bone[node] = true;
  };
  for (const Node& node : file.nodes) keep(node.parent);
  for (const BodyPart part : humanoid_parts()) keep(body[part]);
  for (const NodeConstraint& constraint : file.constraints) {
    keep(constraint.bone);
    keep(constraint.source);
  }
  if (!file.springs) return is_bone;
  for (const SpringBone& spring : file.springs->bones) keep(spring.bone);
  for (const SpringCollider& collider : file.springs->colliders) keep(collider.bone);
  return is_bone;
}

// A fringe's shadow makes blotches on a face, so MMD's authors switch it off there.
void spare_the_face_from_shadow(Model& model) {
  const BoneIndex head = model.humanoid.bone(HumanBone::kHead);
  for (std::span<const VertexIndex> rest = model.indices; Material & material : model.materials) {
    const auto on_the_head =
        std::ranges::count(rest.first(material.index_count), head,
                           [&](VertexIndex vertex) { return model.vertices[vertex].bones[0]; });
    material.receives_self_shadow = 2 * on_the_head <= material.index_count;
    rest = rest.subspan(material.index_count);
  }
}

class DancerBuilder {
 public:
  DancerBuilder(const ImportedFile& file, const HumanoidMap& body, Model& model)
      : file_(file),
        body_(body),
        model_(model),
        stance_(stand_as_in_mmd(file, body)),
        bone_of_(file.nodes.size()) {}

  void build() {
    add_bones();
    add_meshes(file_, stance_.placings, bone_of_, model_);
    spare_the_face_from_shadow(model_);
    model_.gaze = file_.gaze;
    add_standard_rig(model_);
    name_bones();
    for (const NodeConstraint& constraint : file_.constraints) add_constraint(constraint);
    if (file_.springs) model_.springs = placed_springs(*file_.springs);
    add_spring_bodies(model_);
  }

 private:
  BoneIndex bone_of(NodeIndex node) const { return node == kNone ? kNone : bone_of_[node]; }

  void add_bones() {
    const std::vector<bool> is_bone = find_bone_nodes(file_, body_);
    for (const NodeIndex index : nodes_in_order(stance_.nodes)) {
      const Node& node = stance_.nodes[index];
      const BoneIndex parent = bone_of(node.parent);
      bone_of_[index] = is_bone[index] || parent == kNone ? count_of(model_.bones) : parent;
      if (bone_of_[index] == parent) continue;
      if (parent != kNone && model_.bones[parent].tail_bone == kNone)
        model_.bones[parent].tail_bone = bone_of_[index];
      model_.bones.push_back(
          {.name = node.name, .position = origin_of(stance_.placings[index]), .parent = parent});
      if (file_.humanoid) model_.t_pose.push_back(glm::conjugate(stance_.turns[index]));
    }
    require_within(kBoneLimit, model_.bones.size(), N_("nodes"));
    for (const BodyPart part : humanoid_parts()) model_.humanoid[part] = bone_of(body_[part]);
    model_.bones[model_.humanoid[kHipsPart]].tail_bone = kNone;
    node_bones_ = model_.bones.size();
  }

  // The parts of the body get MMD's names, and keep their own as their English ones.
  void name_bones() {
    UniqueNames names;
    std::vector<bool> is_named(node_bones_);
    for (const Bone& added : std::span(model_.bones).subspan(node_bones_)) names.claim(added.name);
    for (const BodyPart part : humanoid_parts()) {
      if (body_[part] == kNone) continue;
      Bone& bone = model_.bones[model_.humanoid[part]];
      bone.english_name = std::exchange(bone.name, names.claim(standard_name(part)));
      is_named[model_.humanoid[part]] = true;
    }
    for (size_t bone = 0; bone < node_bones_; ++bone) {
      if (!is_named[bone]) model_.bones[bone].name = names.claim(model_.bones[bone].name);
    }
  }

  // From a node's own axes to those of the model in its T-pose.
  glm::mat4 axes_in_t_pose(NodeIndex node) const {
    return node == kNone ? matrix_of({}, file_.faces_backwards ? glm::vec3(-1, 1, 1) : glm::vec3(1, 1, -1))
                         : matrix_of({glm::conjugate(stance_.turns[node])}) * stance_.placings[node];
  }

  void add_constraint(NodeConstraint constraint) {
    const NodeIndex source_parent = file_.nodes[constraint.source].parent;
    // A roll goes by the axes of the two parents, and a rotation by the nodes' own.
    const bool rolls = constraint.kind == NodeConstraint::Kind::kRoll;
    constraint.bone_from_source =
        rotation_of(axes_in_t_pose(rolls ? file_.nodes[constraint.bone].parent : constraint.bone)) *
        glm::conjugate(rotation_of(axes_in_t_pose(rolls ? source_parent : constraint.source)));
    constraint.axis =
        direction_of(transform_vector(axes_in_t_pose(constraint.bone), constraint.axis), kAxisX);
    constraint.bone = bone_of(constraint.bone);
    constraint.source = bone_of(constraint.source);
    constraint.source_parent = bone_of(source_parent);
    model_.constraints.push_back(constraint);
  }

  Springs placed_springs(Springs springs) const {
    const auto place = [&](NodeIndex node, glm::vec3& point) {
      point = transform_point(stance_.placings[node], point) - model_.bones[bone_of(node)].position;
      mend(point, 0, 1e4f);
    };
    // Nothing of the body itself may swing.
    std::erase_if(springs.bones, [&](const SpringBone& spring) {
      return std::ranges::any_of(humanoid_parts(), [&](BodyPart part) {
        return body_[part] == spring.bone || is_above(stance_.nodes, spring.bone, body_[part]);
      });
    });
    for (SpringBone& spring : springs.bones) {
      place(spring.bone, spring.tail);
      for (float* length : {&spring.stiffness, &spring.gravity, &spring.radius}) *length *= kUnitsAMetre;
      spring.sideways *= kUnitsAMetre;
      spring.bone = bone_of(spring.bone);
      spring.centre = bone_of(spring.centre);
    }
    std::ranges::sort(springs.bones, {}, &SpringBone::bone);
    for (SpringCollider& collider : springs.colliders) {
      place(collider.bone, collider.offset);
      place(collider.bone, collider.tip);
      collider.radius *= kUnitsAMetre;
      collider.bone = bone_of(collider.bone);
    }
    return springs;
  }

  const ImportedFile& file_;
  const HumanoidMap& body_;
  Model& model_;
  Stance stance_;
  std::vector<BoneIndex> bone_of_;  // By node.
  size_t node_bones_ = 0;           // They come before those that are added.
};

}  // namespace

Model import_model(const ImportedFile& file, const HumanoidMap& body, Warnings& warnings) {
  Model model{.name = file.name, .comment = file.terms};
  is_complete(body) ? DancerBuilder(file, body, model).build() : add_scenery(file, model);
  add_face(file, model);
  sort_materials(model);
  // The map is known, so it is not to be guessed from the names.
  const HumanoidMap humanoid = model.humanoid;
  repair_model(model, warnings);
  if (is_complete(body)) model.humanoid = humanoid;
  return model;
}

}  // namespace odori
