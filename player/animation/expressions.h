// An imported model's face, by the rules of VRM.
#pragma once

#include "player/animation/pose.h"

namespace odori {

// Where an eye that has been turned so looks: to the model's left, and down, in radians.
glm::vec2 gaze_of(const glm::quat& turn);
glm::quat turn_for_gaze(const glm::vec2& gaze);

// Left, right, up and down, for a model whose eyes move by morphs.
std::array<float, 4> gaze_weights(const Gaze& ranges, const glm::vec2& gaze);

// To Pose::morph_weights, before the groups spread them: 両目 moves the gaze, and each expression keeps its
// rules.
void apply_expression_rules(const Model& model, Pose& pose);

}  // namespace odori
