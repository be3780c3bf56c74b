#include "player/animation/node_constraints.h"

#include "player/animation/bones.h"

namespace odori {
namespace {

// Constraints are written for the T-pose, and the model rests with its arms lowered.
glm::quat turn_from_t_pose(const Model& model, const Pose& pose, BoneIndex bone) {
  return bone == kNone ? pose.placement.rotation
                       : pose.model_from_bone[bone].rotation * glm::conjugate(model.t_pose[bone]);
}

// Relative to the bone's parent.
glm::quat wanted_turn(const Model& model, const NodeConstraint& constraint, const glm::quat& parent,
                      const Pose& pose) {
  if (constraint.kind == NodeConstraint::Kind::kAim)
    return rotation_between(constraint.axis, glm::conjugate(parent) * (pose.place_of(constraint.source) -
                                                                       pose.place_of(constraint.bone)));
  const glm::quat source = glm::conjugate(turn_from_t_pose(model, pose, constraint.source_parent)) *
                           turn_from_t_pose(model, pose, constraint.source);
  const glm::quat copied = constraint.bone_from_source * source * glm::conjugate(constraint.bone_from_source);
  return constraint.kind == NodeConstraint::Kind::kRoll ? twist_about(constraint.axis, copied) : copied;
}

}  // namespace

void apply_node_constraints(const Model& model, const Skeleton& skeleton, Pose& pose) {
  for (size_t index = 0; const NodeConstraint& constraint : model.constraints) {
    const BoneIndex bone = constraint.bone;
    const glm::quat parent = turn_from_t_pose(model, pose, skeleton.parents[bone]);
    const glm::quat in_model =
        parent * scale_rotation(wanted_turn(model, constraint, parent, pose), constraint.weight) *
        model.t_pose[bone];
    pose.own[bone].rotation = pose.local[bone].rotation =
        glm::normalize(glm::conjugate(model_from_parent(skeleton, bone, pose).rotation) * in_model);
    run_steps(skeleton, skeleton.constraint_followers[index++], pose);
  }
}

}  // namespace odori
