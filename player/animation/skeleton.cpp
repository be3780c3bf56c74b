#include "player/animation/skeleton.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "formats/model/deform_order.h"

namespace odori {
namespace {

// Of the bones that the links carry, those that the solve reads: the effector, the links and their ancestors.
std::vector<BoneIndex> find_path(const Skeleton& skeleton, std::span<const BoneIndex> links,
                                 BoneIndex effector, std::span<const BoneStep> followers) {
  std::vector<bool> is_read(skeleton.parents.size());
  const auto mark_with_ancestors = [&](BoneIndex bone) {
    for (; bone != kNone && !is_read[bone]; bone = skeleton.parents[bone]) is_read[bone] = true;
  };
  mark_with_ancestors(effector);
  std::ranges::for_each(links, mark_with_ancestors);

  std::vector<BoneIndex> path;
  for (const BoneStep step : followers) {
    if (step.kind == BoneStep::Kind::kPlace && is_read[step.bone]) path.push_back(step.bone);
  }
  return path;
}

// The axis with the widest range, if it has limits. A knee bends backwards and an elbow forwards.
glm::vec3 natural_bend_axis(const std::optional<PreparedLimits>& limits, const glm::vec3& along) {
  if (!limits) return std::abs(along.x) > 0.5f ? direction_of(glm::cross(along, -kAxisZ)) : -kAxisX;
  const glm::vec3 range = limits->radians.upper - limits->radians.lower;
  const int widest = std::ranges::max({0, 1, 2}, {}, [&](int axis) { return range[axis]; });
  glm::vec3 axis(0);
  axis[widest] = limits->radians.lower[widest] + limits->radians.upper[widest] > 0 ? 1 : -1;
  return limits->tilt() * axis;
}

}  // namespace

PreparedChain prepare_chain(const Model& model, const Skeleton& skeleton, const ChainSettings& chain,
                            int32_t index) {
  PreparedChain prepared{.index = index,
                         .goal = chain.goal,
                         .effector = chain.effector,
                         .iterations = chain.iterations,
                         .after_physics = model.bones[chain.handle()].after_physics,
                         .blend = chain.blend,
                         .softening = chain.softening};
  std::vector<BoneIndex> bones(chain.links.size());
  std::ranges::transform(chain.links, bones.begin(), &LinkSettings::bone);
  prepared.followers = steps_affected_by(skeleton, bones);
  prepared.path = find_path(skeleton, bones, chain.effector, prepared.followers);

  prepared.root = chain.effector;
  for (BoneIndex bone = chain.effector; bone != kNone; bone = skeleton.parents[bone]) {
    if (std::ranges::count(bones, bone) > 0)
      prepared.reach += glm::distance(skeleton.rest_positions[std::exchange(prepared.root, bone)],
                                      skeleton.rest_positions[bone]);
  }

  BoneIndex below = chain.effector;
  for (const LinkSettings& link : chain.links) {
    const float most_turn = std::min(static_cast<float>(prepared.links.size() + 1) * chain.step_radians, kPi);
    const auto place = std::ranges::find(prepared.path, link.bone) - prepared.path.begin();
    const glm::vec3 bone =
        skeleton.rest_positions[std::exchange(below, link.bone)] - skeleton.rest_positions[link.bone];
    std::optional<PreparedLimits> limits;
    if (link.limits) limits = prepare_limits(*link.limits, link.order);
    // X points to the model's left on either side, so that limits mirror as they do without a tilt.
    if (limits && link.along_bone)
      limits->parent_from_limits = rotation_between(kAxisX, bone.x < 0 ? -bone : bone);

    prepared.links.push_back({.bone = link.bone,
                              .place_in_path = static_cast<size_t>(place),
                              .most_half_turn = {rounded::cos(most_turn / 2), rounded::sin(most_turn / 2)},
                              .limits = limits,
                              .fixed_axis = model.bones[link.bone].fixed_axis,
                              .bend_axis = natural_bend_axis(limits, direction_of(bone))});
  }
  return prepared;
}

std::vector<PreparedChain> prepare_chains(const Model& model, const Skeleton& skeleton,
                                          const IkSettings& ik_settings) {
  std::vector<int32_t> order = order_ik_chains(model);
  while (order.size() < ik_settings.chains.size()) order.push_back(count_of(order));
  std::vector<PreparedChain> chains;
  chains.reserve(order.size());
  for (const int32_t index : order)
    chains.push_back(prepare_chain(model, skeleton, ik_settings.chains[index], index));
  return chains;
}

bool can_move(const PreparedChain& chain, BoneIndex bone) {
  return std::ranges::count(chain.followers, bone, &BoneStep::bone) > 0;
}

const PreparedChain& chain_at(const Skeleton& skeleton, int32_t index) {
  assert(std::ranges::count(skeleton.chains, index, &PreparedChain::index) == 1);
  return *std::ranges::find(skeleton.chains, index, &PreparedChain::index);
}

Skeleton build_skeleton(const Model& model) {
  Skeleton skeleton;
  for (const Bone& bone : model.bones) {
    const glm::vec3 origin = bone.parent == kNone ? glm::vec3(0) : model.bones[bone.parent].position;
    skeleton.parents.push_back(bone.parent);
    skeleton.rest_positions.push_back(bone.position);
    skeleton.rest_offsets.push_back(bone.position - origin);
    skeleton.appends.push_back(bone.append.value_or(Append{}));
  }
  skeleton.steps = order_bones(model.bones).steps;
  skeleton.chains = prepare_chains(model, skeleton, ik_settings_of(model));
  for (const NodeConstraint& constraint : model.constraints)
    skeleton.constraint_followers.push_back(steps_affected_by(skeleton, {&constraint.bone, 1}));
  return skeleton;
}

std::vector<BoneStep> steps_affected_by(const Skeleton& skeleton, std::span<const BoneIndex> changed) {
  std::vector<bool> replaced(skeleton.parents.size());
  for (const BoneIndex bone : changed) replaced[bone] = true;
  std::vector<bool> local_differs = replaced;
  std::vector<bool> model_differs(skeleton.parents.size());

  std::vector<BoneStep> affected;
  for (const BoneStep step : skeleton.steps) {
    const BoneIndex bone = step.bone;
    if (step.kind == BoneStep::Kind::kPlace) {
      const BoneIndex parent = skeleton.parents[bone];
      if (!local_differs[bone] && (parent == kNone || !model_differs[parent])) continue;
      model_differs[bone] = true;
    } else {
      const Append& append = skeleton.appends[bone];
      if (replaced[bone]) continue;
      if (!(append.from_model_space ? model_differs : local_differs)[append.source]) continue;
      local_differs[bone] = true;
    }
    affected.push_back(step);
  }
  return affected;
}

}  // namespace odori
