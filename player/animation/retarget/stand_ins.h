// Semi-standard bones that a model lacks. A stand-in is no bone of the skeleton: its movement is folded into
// the bones around its place, so the model keeps its own numbering, and a bake plays on it in MMD.
#pragma once

#include "formats/model/motion.h"
#include "player/animation/ik_settings.h"
#include "player/animation/pose.h"

namespace odori {

struct StandIn {
  struct Share {
    BoneIndex bone = kNone;
    bool is_above = true;  // As the bone's parent. Otherwise as its child, at the same place.
    float ratio = 1;
    glm::vec3 from_pivot{0};  // To the bone, at rest.
  };

  std::string name;
  std::vector<Share> shares;
  std::optional<glm::vec3> fixed_axis;
  std::vector<BoneKey> keys;
};

// One, without keys, for each that the model could use. They are to be applied in this order.
std::vector<StandIn> find_stand_ins(const Model& model, const NameMap& names);

void apply_stand_in(const StandIn& stand_in, Frame at, Pose& pose);

}  // namespace odori
