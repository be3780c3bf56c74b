#include "player/animation/ik/added_chains.h"

#include <algorithm>
#include <cassert>

#include "player/animation/humanoid.h"

namespace odori {
namespace {

int32_t put_chain(const ChainSettings& chain, IkSettings& ik_settings) {
  if (const int32_t old = added_chain_to(ik_settings, chain.effector); old != kNone)
    ik_settings.chains.erase(ik_settings.chains.begin() + old);
  ik_settings.chains.push_back(chain);
  return count_of(ik_settings.chains) - 1;
}

// The degrees are the left arm's. X twists it, Y swings it forwards and Z raises it.
LinkSettings arm_link(BoneIndex bone, bool is_right, AxisOrder order, glm::vec3 lower, glm::vec3 upper) {
  const glm::vec3 mirror = is_right ? glm::vec3(1, -1, -1) : glm::vec3(1);
  lower = lower * mirror * kDegree + 0.0f;
  upper = upper * mirror * kDegree + 0.0f;
  return {bone, AngleLimits{glm::min(lower, upper), glm::max(lower, upper)}, order, true};
}

}  // namespace

BoneIndex next_link(const Model& model, const ChainSettings& chain) {
  const Bone& last = model.bones[chain.links.empty() ? chain.effector : chain.links.back().bone];
  BoneIndex bone = last.parent;
  while (bone != kNone && (model.bones[bone].fixed_axis || !model.bones[bone].operable ||
                           glm::distance(model.bones[bone].position, last.position) < 1e-3f))
    bone = model.bones[bone].parent;
  return bone;
}

bool can_add_chain_to(const Model& model, BoneIndex effector, const IkSettings& ik_settings) {
  return effector != kNone && next_link(model, {.effector = effector}) != kNone &&
         added_chain_to(ik_settings, effector) == kNone &&
         std::ranges::count(ik_settings.chains, effector, &ChainSettings::goal) == 0;
}

int32_t add_chain_to(const Model& model, BoneIndex effector, IkSettings& ik_settings) {
  ChainSettings chain{.effector = effector};
  while (chain.links.size() < 2 && next_link(model, chain) != kNone)
    chain.links.push_back({next_link(model, chain)});
  return put_chain(chain, ik_settings);
}

void toggle_link(const Model& model, BoneIndex bone, ChainSettings& chain) {
  assert(is_above(model, bone, chain.effector));
  const auto is_it = [bone](const LinkSettings& link) { return link.bone == bone; };
  if (std::erase_if(chain.links, is_it) > 0 || chain.links.size() >= kMostAddedLinks) return;
  const auto is_below = [&](const LinkSettings& link) { return is_above(model, bone, link.bone); };
  chain.links.insert(std::ranges::find_if(chain.links.rbegin(), chain.links.rend(), is_below).base(), {bone});
}

int add_arm_chains(const Model& model, IkSettings& ik_settings) {
  int arms = 0;
  for (const BodySide& side : find_humanoid(model, ik_settings.names).sides) {
    if (!side.has_arm() || !is_above(model, side.arm, side.elbow) || !is_above(model, side.elbow, side.wrist))
      continue;
    const glm::vec3 along = direction_of(model.bones[side.elbow].position - model.bones[side.arm].position);
    const bool is_right = along.x < 0;
    // How far below level it rests: about 35 degrees in an A-pose, and none in a T-pose.
    const float droop = std::round(rounded::asin(std::clamp(-along.y, -1.0f, 1.0f)) / kDegree);
    ChainSettings chain{.effector = side.wrist, .iterations = 60, .step_radians = 30 * kDegree};
    chain.links = {
        arm_link(side.elbow, is_right, AxisOrder::kYzx, {0, 0, 0}, {0, 150, 0}),
        arm_link(side.arm, is_right, AxisOrder::kZyx, {-90, -50, droop - 110}, {90, 85, droop + 90})};
    if (is_above(model, side.shoulder, side.arm))
      chain.links.push_back(arm_link(side.shoulder, is_right, AxisOrder::kZyx, {0, -10, -5}, {0, 20, 25}));
    put_chain(chain, ik_settings);
    ++arms;
  }
  return arms;
}

}  // namespace odori
