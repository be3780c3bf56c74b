#include "base/text.h"
#include "base/translation.h"
#include "physics/bullet/body_overlaps.h"
#include "physics/choice.h"
#include "physics/settings/part_names.h"
#include "physics/settings/rings.h"
#include "player/doctor/leg_trials.h"

namespace odori {
namespace {

// One finding for each part and the bone or part that it lies in.
void examine_overlaps(const RigUnderTest& rig, const SwingSettings& swing_settings, Findings& findings) {
  constexpr float kLeastDepth = 0.05f;
  constexpr float kDeep = 0.25f;
  constexpr size_t kMostReported = 12;
  const std::vector<RigidBody>& bodies = rig.model.bodies;
  const float unit = rig.entry.skin->unit;
  const auto group_of = [&](BodyIndex body) {
    const SwingBone* bone = bodies[body].mode == BodyMode::kFollowsBone
                                ? nullptr
                                : find_swing_bone(swing_settings, bodies[body].bone);
    return bone ? count_of(rig.model.bones) + bone->part : bodies[body].bone;
  };
  std::map<std::pair<int32_t, int32_t>, int> counts;
  std::vector<BodyOverlap> deepest;
  for (const BodyOverlap& overlap : find_body_overlaps(rig.model, kLeastDepth * unit)) {
    if (counts[{group_of(overlap.swinging), group_of(overlap.other)}]++ == 0 &&
        deepest.size() < kMostReported)
      deepest.push_back(overlap);
  }
  for (const auto& [swinging, other, depth] : deepest) {
    const int more = counts[{group_of(swinging), group_of(other)}] - 1;
    findings.push_back(
        {Fault::kBodiesOverlap, depth > kDeep * unit ? Severity::kWarning : Severity::kNote,
         bodies[swinging].bone,
         tr_format("The rigid body {} lies {:.2f} inside {} at rest{}. They collide, so it is pushed out "
                   "and may tremble.",
                   trim(bodies[swinging].name), depth, trim(bodies[other].name),
                   more == 0 ? "" : tr_format(", and {} more like it less deeply", more)),
         tr_format("Make one of them smaller, or tick group {} among those that {} does not collide with.",
                   bodies[other].group + 1, trim(bodies[swinging].name)),
         TestPose{tr("the rest pose"), {.ignores_motion = true}}});
  }
}

void examine_skirts(const RigUnderTest& rig, const SwingSettings& swing_settings, Findings& findings) {
  const std::vector<RingLink> jointed =
      links_from_joints(rig.model, arrange_chains(rig.model, *rig.entry.skin, swing_settings));
  const BodySide& side = rig.body.sides[0];
  const std::vector<PartSolver> solvers = assign_parts(rig.model, swing_settings, Physics::kBullet);
  for (PartIndex part = 0; part < count_of(solvers); ++part) {
    if (solvers[part] != PartSolver::kBullet || !lacks_side_joints(swing_settings, part, jointed)) continue;
    findings.push_back(
        {Fault::kSkirtUnlinked, Severity::kWarning,
         std::ranges::find(swing_settings.bones, part, &SwingBone::part)->bone,
         tr_format("The strips of \"{}\" have no joints between them, so under Bullet a leg "
                   "can slip through. Verlet adds its own.",
                   part_title(swing_settings.parts[part].name)),
         tr("Add a joint from each of its rigid bodies to the one beside it."),
         side.has_leg() && side.foot_goal != kNone ? std::optional(kick_with(rig, side)) : std::nullopt});
  }
}

}  // namespace

void examine_bodies(const RigUnderTest& rig, Findings& findings) {
  const SwingSettings& swing_settings = rig.entry.swing_document->defaults();
  examine_skirts(rig, swing_settings, findings);
  examine_overlaps(rig, swing_settings, findings);
}

}  // namespace odori
