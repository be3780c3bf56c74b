// What the examinations of a rig share.
#pragma once

#include <algorithm>

#include <fmt/format.h>

#include "player/animation/humanoid.h"
#include "player/doctor/finding.h"

namespace odori {

// The model as its file has it, which is how MMD would play it.
struct Patient {
  explicit Patient(const Role& examined)
      : role(examined),
        model(role.rig->model()),
        skeleton(role.rig->skeleton),
        rigging(role.rigging_document->defaults()),
        body(find_humanoid(model, role.rigging->names)) {}

  const std::string& name(BoneIndex bone) const { return model.bones[bone].name; }
  glm::vec3 rest(BoneIndex bone) const { return model.bones[bone].position; }
  bool is_character() const {
    return std::ranges::any_of(body.sides,
                               [](const BodySide& side) { return side.has_leg() || side.has_arm(); });
  }

  const BodySide& other_than(const BodySide& side) const {
    return body.sides[&side == body.sides.data() ? 1 : 0];
  }
  // Whether the two foot goals are sound but for having each other's names.
  bool has_swapped_goals() const;

  const Role& role;
  const Model& model;
  const Skeleton& skeleton;
  const Rigging& rigging;
  Humanoid body;
};

// One file each.
void examine_layout(const Patient& patient, Findings& findings);
void examine_legs(const Patient& patient, Findings& findings);
void examine_chains(const Patient& patient, Findings& findings);  // All but the legs'.
void examine_names(const Patient& patient, Findings& findings);
void examine_deform_order(const Patient& patient, Findings& findings);
void examine_weights(const Patient& patient, Findings& findings);
void examine_bodies(const Patient& patient, Findings& findings);

}  // namespace odori
