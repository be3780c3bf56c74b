#include "physics/bullet/mass_scales.h"

#include <algorithm>

#include "base/disjoint_sets.h"

namespace odori {
namespace {

// By body: one of the simulated bodies that it is jointed to, directly or not, which is the same for all of
// them.
std::vector<BodyIndex> jointed_groups(const Model& model) {
  DisjointSets groups(model.bodies.size());
  const auto is_simulated = [&](BodyIndex body) { return model.bodies[body].mode != BodyMode::kFollowsBone; };
  for (const Joint& joint : model.joints) {
    if (has_both_bodies(joint) && is_simulated(joint.body_a) && is_simulated(joint.body_b))
      groups.join(joint.body_a, joint.body_b);
  }
  return groups.leaders();
}

}  // namespace

std::vector<float> mass_scales_of(const Model& model) {
  constexpr float kHeaviest = 1000;
  constexpr float kLightestPart = 1e-15f;
  const std::vector<BodyIndex> groups = jointed_groups(model);
  std::vector<float> heaviest_in_group(groups.size());
  float heaviest = kHeaviest;
  for (size_t body = 0; body < groups.size(); ++body) {
    if (model.bodies[body].mode == BodyMode::kFollowsBone) continue;
    heaviest = std::max(heaviest, model.bodies[body].mass);
    heaviest_in_group[groups[body]] = std::max(heaviest_in_group[groups[body]], model.bodies[body].mass);
  }
  std::vector<float> scales;
  scales.reserve(groups.size());
  for (const BodyIndex group : groups)
    scales.push_back(std::max(kHeaviest / heaviest,
                              heaviest_in_group[group] > 0 ? kLightestPart / heaviest_in_group[group] : 0));
  return scales;
}

}  // namespace odori
