// Chains other than legs have no right pose to be held to, and riggers put odd ones to clever uses. Nothing
// here is an error.
#include "base/translation.h"
#include "player/doctor/leg_faults.h"

namespace odori {
namespace {

void examine_links(const RigUnderTest& rig, int32_t index, Findings& findings) {
  ChainSettings chain = rig.ik_settings.chains[index];
  const std::string& goal = rig.name(chain.goal);
  const auto is_stray = [&](const LinkSettings& link) {
    return !is_above(rig.model, link.bone, chain.effector);
  };
  const auto stray = std::ranges::find_if(chain.links, is_stray);
  const auto report = [&](Fault fault, std::string message, std::string advice) -> Finding& {
    return findings.emplace_back(
        Finding{fault, Severity::kWarning, chain.goal, std::move(message), std::move(advice)});
  };
  if (std::ranges::all_of(chain.links, is_stray)) {
    report(Fault::kWrongEffector,
           tr_format("No link of {} is an ancestor of its effector {}, so the chain cannot move it.", goal,
                     rig.name(chain.effector)),
           tr_format("Set the IK target of {} to the bone at the tip of {}.", goal,
                     rig.name(chain.links.front().bone)));
  } else if (stray != chain.links.end()) {
    Finding& finding =
        report(Fault::kLinkNotAncestor,
               tr_format("The link {} of {} is no ancestor of the effector {}, so it turns to no purpose.",
                         rig.name(stray->bone), goal, rig.name(chain.effector)),
               tr_format("Take {} out of the links.", rig.name(stray->bone)));
    std::erase_if(chain.links, is_stray);
    finding.fix.chains[index] = {rig.ik_settings.chains[index], chain};
  } else if (has_links_out_of_order(rig.model, chain)) {
    sort_links(rig.model, chain);
    report(Fault::kLinkOrder,
           tr_format("The links of {} do not run from the effector towards the body.", goal),
           tr_format("Put them in this order: {}.", list_links(rig, chain)))
        .fix.chains[index] = {rig.ik_settings.chains[index], chain};
  }
}

void examine_effort(const RigUnderTest& rig, int32_t index, Findings& findings) {
  ChainSettings chain = rig.ik_settings.chains[index];
  const std::string& goal = rig.name(chain.goal);
  const ChainSettings usual;
  if (chain.iterations == 0) {
    chain.iterations = usual.iterations;
    findings.push_back({Fault::kFewIterations,
                        Severity::kWarning,
                        chain.goal,
                        tr_format("{} has no iterations, so it does nothing.", goal),
                        tr_format("Set its loop count to about {}.", usual.iterations),
                        {},
                        {{{index, {rig.ik_settings.chains[index], chain}}}}});
  } else if (chain.step_radians * static_cast<float>(chain.iterations) < kDegree) {
    chain.step_radians = usual.step_radians;
    findings.push_back({Fault::kSmallStep,
                        Severity::kWarning,
                        chain.goal,
                        tr_format("All the steps of {} together turn a link by less than a degree.", goal),
                        tr("Raise its unit angle."),
                        {},
                        {{{index, {rig.ik_settings.chains[index], chain}}}}});
  }
}

// Hair is often made to hang by a goal far below it.
void examine_reach(const RigUnderTest& rig, int32_t index, Findings& findings) {
  const PreparedChain& chain = chain_at(rig.skeleton, index);
  const float distance = glm::distance(rig.rest(chain.goal), rig.rest(chain.root));
  if (chain.links.size() < 2 || chain.root == chain.effector || distance <= 1.05f * chain.reach) return;
  findings.push_back(
      {Fault::kOutOfReach, Severity::kNote, chain.goal,
       tr_format("{} is out of reach even at rest: it is {:.2f} from {}, and the chain is {:.2f} long. The "
                 "chain stays straight.",
                 rig.name(chain.goal), distance, rig.name(chain.root), chain.reach),
       tr_format("Unless that is meant, move it to {}.", rig.name(chain.effector))});
}

// Its goal is moved each way, and the effector should follow in one of them at least.
void examine_freedom(const RigUnderTest& rig, int32_t index, Findings& findings) {
  const PreparedChain& chain = chain_at(rig.skeleton, index);
  const Pose still = rig.posed({});
  const float step = 0.3f * chain.reach;
  TestPose test{tr_format("a move of {}", rig.name(chain.goal)), {.ignores_motion = true}};
  for (const glm::vec3& way : {kAxisX, kAxisY, kAxisZ, -kAxisX, -kAxisY, -kAxisZ}) {
    test.pose.bones[chain.goal].translation = step * way;
    if (glm::distance(rig.posed(test.pose).place_of(chain.effector), still.place_of(chain.effector)) >=
        0.01f * step)
      return;
  }
  findings.push_back({Fault::kChainStuck, Severity::kWarning, chain.goal,
                      tr_format("{} stays where it is, whichever way {} is moved.", rig.name(chain.effector),
                                rig.name(chain.goal)),
                      tr("Look for limits that allow no turn, or for a fixed axis on its links."), test});
}

}  // namespace

void examine_chains(const RigUnderTest& rig, Findings& findings) {
  for (int32_t index = 0; index < count_of(rig.ik_settings.chains); ++index) {
    const ChainSettings& chain = rig.ik_settings.chains[index];
    const bool is_leg = std::ranges::any_of(
        rig.body.sides, [&](const BodySide& side) { return side.has_leg() && side.foot_goal == chain.goal; });
    const bool is_known = std::ranges::any_of(
        findings, [&](const Finding& finding) { return finding.fix.chains.contains(index); });
    if (is_leg || is_known || chain.links.empty()) continue;
    const size_t earlier = findings.size();
    for (const auto examine : {examine_links, examine_effort, examine_reach}) examine(rig, index, findings);
    // Nobody sees a chain whose bones physics moves, or that moves no skin.
    const BoneIndex link = chain.links.front().bone;
    const bool is_seen =
        rig.entry.skin->shows[link] && !find_swing_bone(rig.entry.swing_document->defaults(), link);
    if (is_seen && findings.size() == earlier && rig.model.bones[chain.goal].visible)
      examine_freedom(rig, index, findings);
    for (Finding& finding : std::span(findings).subspan(is_seen ? findings.size() : earlier))
      finding.severity = Severity::kNote;
  }
}

}  // namespace odori
