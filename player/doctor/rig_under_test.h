// What the examinations of a rig share.
#pragma once

#include <algorithm>

#include <fmt/format.h>

#include "player/animation/humanoid.h"
#include "player/animation/pose.h"
#include "player/doctor/finding.h"

namespace odori {

// The model as its file has it, which is how MMD would play it.
struct RigUnderTest {
  explicit RigUnderTest(const ModelEntry& examined)
      : entry(examined),
        model(entry.prepared->model()),
        skeleton(entry.prepared->skeleton),
        ik_settings(entry.ik_document->defaults()),
        body(find_humanoid(model, entry.ik_settings->names)) {}

  const std::string& name(BoneIndex bone) const { return model.bones[bone].name; }
  glm::vec3 rest(BoneIndex bone) const { return model.bones[bone].position; }
  bool is_character() const {
    return std::ranges::any_of(body.sides,
                               [](const BodySide& side) { return side.has_leg() || side.has_arm(); });
  }

  const BodySide& other_than(const BodySide& side) const {
    return body.sides[&side == body.sides.data() ? 1 : 0];
  }
  // With these bones turned and moved, and every chain solved.
  Pose posed(const ManualPose& test) const;
  // The bone of the same name on the other side, or kNone.
  BoneIndex mirror_of(BoneIndex bone) const;
  // Whether the two foot goals are sound but for having each other's names.
  bool has_swapped_goals() const;

  const ModelEntry& entry;
  const Model& model;
  const Skeleton& skeleton;
  const IkSettings& ik_settings;
  Humanoid body;
};

// With every chain solved.
Pose pose_for_test(const Model& model, const Skeleton& skeleton, const ManualPose& test);

inline Cure set_parent(BoneIndex child, BoneIndex parent) {
  return [=](Model& model) {
    if (child != parent && !is_above(model, child, parent)) model.bones[child].parent = parent;
  };
}

inline Cure set_position(BoneIndex bone, const glm::vec3& position) {
  return [=](Model& model) { model.bones[bone].position = position; };
}

// One file each.
void examine_layout(const RigUnderTest& rig, Findings& findings);
void examine_legs(const RigUnderTest& rig, Findings& findings);
void examine_chains(const RigUnderTest& rig, Findings& findings);  // All but the legs'.
void examine_toes(const RigUnderTest& rig, Findings& findings);
void examine_d_bones(const RigUnderTest& rig, Findings& findings);
void examine_arms(const RigUnderTest& rig, Findings& findings);
void examine_names(const RigUnderTest& rig, Findings& findings);
void examine_deform_order(const RigUnderTest& rig, Findings& findings);
void examine_weights(const RigUnderTest& rig, Findings& findings);
void examine_bodies(const RigUnderTest& rig, Findings& findings);

}  // namespace odori
