#include "player/animation/expressions.h"

#include <algorithm>

namespace odori {
namespace {

void follow_both_eyes(const Model& model, Pose& pose) {
  const BoneIndex eyes = model.humanoid.bone(HumanBone::kBothEyes);
  if (!model.gaze || !model.gaze->uses_morphs || eyes == kNone) return;
  const glm::vec2 gaze = gaze_of(pose.own[eyes].rotation) * (model.gaze->outer.most_gaze / kWidestEyeTurn);
  for (size_t way = 0; const float weight : gaze_weights(*model.gaze, gaze)) {
    if (const MorphIndex morph = model.gaze->morphs[way++]; morph != kNone)
      pose.morph_weights[morph] += weight;
  }
}

// By the kind that is held back: the share of it that is left.
std::array<float, 3> shares_left(const Model& model, const std::vector<float>& weights) {
  std::array<float, 3> left{1, 1, 1};
  for (const Expression& expression : model.expressions) {
    const float weight = weights[expression.morph];
    for (size_t kind = 0; kind < left.size(); ++kind) {
      if (weight == 0 || expression.overrides[kind] == Override::kNoOverride ||
          kind == static_cast<size_t>(expression.kind))
        continue;
      left[kind] = expression.overrides[kind] == Override::kBlock ? 0 : std::max(left[kind] - weight, 0.0f);
    }
  }
  return left;
}

void close_eyes_once(const Model& model, std::vector<float>& weights) {
  const auto eyes_of = [](const Expression& expression) {
    return glm::vec2(expression.closes_eyes[0], expression.closes_eyes[1]);
  };
  glm::vec2 closed(0);
  for (const Expression& expression : model.expressions)
    closed += weights[expression.morph] * eyes_of(expression);
  for (const Expression& expression : model.expressions) {
    const glm::vec2 own = closed * eyes_of(expression);
    weights[expression.morph] /= std::max({own.x, own.y, 1.0f});
  }
}

}  // namespace

glm::vec2 gaze_of(const glm::quat& turn) {
  const glm::vec3 way = turn * -kAxisZ;
  return {rounded::atan2(way.x, -way.z), rounded::asin(std::clamp(-way.y, -1.0f, 1.0f))};
}

glm::quat turn_for_gaze(const glm::vec2& gaze) { return rotation_from_yxz({-gaze.y, -gaze.x, 0}); }

std::array<float, 4> gaze_weights(const Gaze& ranges, const glm::vec2& gaze) {
  return {ranges.outer.follow(gaze.x), ranges.outer.follow(-gaze.x), ranges.up.follow(-gaze.y),
          ranges.down.follow(gaze.y)};
}

void apply_expression_rules(const Model& model, Pose& pose) {
  std::vector<float>& weights = pose.morph_weights;
  follow_both_eyes(model, pose);
  for (const Expression& expression : model.expressions) {
    float& weight = weights[expression.morph];
    weight = expression.is_binary ? static_cast<float>(weight > 0.5f) : std::clamp(weight, 0.0f, 1.0f);
  }
  const std::array<float, 3> left = shares_left(model, weights);
  for (const Expression& expression : model.expressions) {
    if (expression.kind == ExpressionKind::kOther) continue;
    const float share = left[static_cast<size_t>(expression.kind)];
    weights[expression.morph] *= expression.is_binary && share < 1 ? 0 : share;
  }
  close_eyes_once(model, weights);
}

}  // namespace odori
