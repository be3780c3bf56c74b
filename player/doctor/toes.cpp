// The chain that points a foot.
#include "base/translation.h"
#include "player/doctor/leg_faults.h"
#include "player/doctor/leg_trials.h"

namespace odori {
namespace {

TestPose lifting_the_toes(const RigUnderTest& rig, const BodySide& side) {
  return {tr("a lift of the toes"),
          {.bones = {{side.toe_goal, {.translation = 0.15f * leg_length(rig.model, side) * kAxisY}}},
           .ignores_motion = true}};
}

void examine_toe_links(const RigUnderTest& rig, const BodySide& side, int32_t index, Findings& findings) {
  const ChainSettings& chain = rig.ik_settings.chains[index];
  const auto is_in_leg = [&](const LinkSettings& link) {
    return link.bone == side.knee || link.bone == side.thigh;
  };
  const auto extra = std::ranges::find_if(chain.links, is_in_leg);
  if (extra == chain.links.end()) return;
  const TestPose pose = lifting_the_toes(rig, side);
  const float shift =
      glm::distance(rig.posed(pose.pose).place_of(side.ankle), rig.posed({}).place_of(side.ankle));
  if (has_link(chain, side.ankle) && shift < 0.002f * leg_length(rig.model, side)) return;
  ChainSettings mended = chain;
  mended.links = {{side.ankle}};
  findings.push_back({Fault::kLinkExtra,
                      Severity::kWarning,
                      chain.goal,
                      tr_format("{} is a link of {}, so pointing the foot pulls the leg off its goal.",
                                rig.name(extra->bone), rig.name(chain.goal)),
                      tr_format("Make {} the only link of {}.", rig.name(side.ankle), rig.name(chain.goal)),
                      pose,
                      {{{index, {chain, mended}}}}});
}

void examine_toe(const RigUnderTest& rig, const BodySide& side, int32_t index, Findings& findings) {
  constexpr float kVisibleTilt = 8 * kDegree;
  const ChainSettings& chain = rig.ik_settings.chains[index];
  const std::string& goal = rig.name(chain.goal);
  const bool turns_ankle = has_link(chain, side.ankle);
  if (!is_above(rig.model, side.ankle, chain.effector)) {
    if (!turns_ankle || !is_above(rig.model, side.ankle, side.toe)) return;
    ChainSettings mended = chain;
    mended.effector = side.toe;
    findings.push_back(
        {Fault::kWrongEffector,
         Severity::kWarning,
         chain.goal,
         tr_format(
             "The effector of {} is {}, which turning the ankle does not move, so the foot cannot point.",
             goal, rig.name(chain.effector)),
         tr_format("Set the IK target of {} to {}.", goal, rig.name(side.toe)),
         lifting_the_toes(rig, side),
         {{{index, {chain, mended}}}}});
    return;
  }
  examine_toe_links(rig, side, index, findings);
  const glm::vec3 ankle = rig.rest(side.ankle);
  const float tilt = radians_between(
      rotation_between(rig.rest(chain.effector) - ankle, rig.rest(chain.goal) - ankle), kNoRotation);
  if (!turns_ankle || tilt < kVisibleTilt) return;
  findings.push_back({Fault::kGoalMisplaced, Severity::kWarning, chain.goal,
                      tr_format("{} rests away from the toes, so the foot is always turned by {:.0f}°.", goal,
                                tilt / kDegree),
                      tr_format("Give it the position of {}.", rig.name(chain.effector)),
                      TestPose{tr("the rest pose"), {.ignores_motion = true}}});
  findings.back().cure = set_position(chain.goal, rig.rest(chain.effector));
}

}  // namespace

void examine_toes(const RigUnderTest& rig, Findings& findings) {
  for (const BodySide& side : rig.body.sides) {
    const int32_t chain = chain_with_goal(rig.model, side.toe_goal);
    if (side.has_leg() && chain != kNone && !rig.has_swapped_goals()) examine_toe(rig, side, chain, findings);
  }
}

}  // namespace odori
