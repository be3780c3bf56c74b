// Giving a model the bones that MMD's dances move. A new bone goes at the end, so no index changes, and into
// Model::humanoid.
#pragma once

#include "formats/model/model.h"

namespace odori {

BoneIndex add_standard_bone(Model& model, BodyPart part, glm::vec3 position, BoneIndex parent,
                            bool is_movable = false);

// The names of those that the model lacks and has a place for, such as グルーブ and 左腕捩.
std::vector<std::string> addable_bones(const Model& model);
// One of those. The model keeps its poses for as long as nothing moves the new bone.
void add_bone_named(Model& model, const std::string& name);

// Whichever it lacks of the foot's and the toes' goals and chains. The side must have a thigh, a knee and an
// ankle.
void add_leg_ik(Model& model, Side side);

// Moves one bone's skin over to another, gradually from `start` to `end`, and wholly beyond that.
void hand_over_skin(Model& model, BoneIndex from, BoneIndex to, const glm::vec3& start, const glm::vec3& end);

bool bends_as_a_knee(const AngleLimits& limits);

// The mirror image of the other leg's chain if that is sound, and otherwise what most models have. Its first
// link is the knee.
IkChain usual_leg_chain(const Model& model, Side side);

}  // namespace odori
