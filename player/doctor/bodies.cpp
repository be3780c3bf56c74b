#include "base/text.h"
#include "base/translation.h"
#include "physics/bullet/body_overlaps.h"
#include "physics/bullet/bullet_solver.h"
#include "physics/choice.h"
#include "physics/settings/body_repairs.h"
#include "physics/settings/part_names.h"
#include "physics/settings/rings.h"
#include "player/doctor/leg_trials.h"
#include "player/runtime/swing_simulation.h"

namespace odori {
namespace {

// By body: how far it goes to and fro in a step, under MMD's Bullet, while the model stands still.
std::vector<float> trembling_at_rest(const RigUnderTest& rig) {
  constexpr int kSteps = 30;
  Warnings unheard;
  const BoundModel still = bind_model({.prepared = rig.entry.prepared,
                                       .skin = rig.entry.skin,
                                       .swing_settings = rig.entry.swing_settings,
                                       .ik_settings = std::make_shared<IkSettings>(rig.ik_settings)},
                                      unheard);
  SwingSimulation swing(still, make_bullet_solver(rig.model));
  swing.restart(still, 0);
  std::array<std::vector<Transform>, 3> places;
  places.fill(std::vector<Transform>(rig.model.bodies.size()));
  std::vector<float> trembling(rig.model.bodies.size());
  for (int step = -kSteps; step < kSteps; ++step) {
    swing.advance(still);
    std::ranges::rotate(places, places.begin() + 1);
    swing.solver().read_bodies(places[2]);
    for (size_t body = 0; step >= 0 && body < trembling.size(); ++body)
      trembling[body] += glm::distance(places[2][body].translation + places[0][body].translation,
                                       2.0f * places[1][body].translation) /
                         kSteps;
  }
  return trembling;
}

// Authors let bodies overlap on purpose, to hold hair off the head, so most overlaps do no harm.
void examine_overlaps(const RigUnderTest& rig, Findings& findings) {
  constexpr float kLeastDepth = 0.05f;
  constexpr float kThrownOut = 1;
  constexpr float kVisibleTrembling = 0.03f;
  const std::vector<RigidBody>& bodies = rig.model.bodies;
  const float unit = rig.entry.skin->unit;
  const std::vector<BodyOverlap> all = find_body_overlaps(rig.model, kLeastDepth * unit);
  if (all.empty()) return;
  const std::vector<float> trembling = trembling_at_rest(rig);
  std::vector<BodyOverlap> seen;
  std::ranges::copy_if(all, std::back_inserter(seen), [&](const BodyOverlap& overlap) {
    return overlap.depth > kThrownOut * unit || trembling[overlap.swinging] > kVisibleTrembling * unit;
  });
  const std::vector<BodyOverlap>& told = seen.empty() ? all : seen;
  const auto [swinging, other, depth] = told.front();
  Finding& finding = findings.emplace_back(Finding{
      Fault::kBodiesOverlap, seen.empty() ? Severity::kNote : Severity::kWarning, bodies[swinging].bone,
      tr_format("The rigid body {} lies {:.2f} inside {} at rest.", trim(bodies[swinging].name), depth,
                trim(bodies[other].name)),
      tr_format("Make one of them smaller, or tick group {} among those that {} does not collide with.",
                bodies[other].group + 1, trim(bodies[swinging].name)),
      TestPose{tr("the rest pose"), {.ignores_motion = true}}});
  if (told.size() > 1) finding.message += tr_format(" The same goes for {} more.", told.size() - 1);
  finding.message += seen.empty() ? tr(" Nothing trembles for it, so it does no harm.")
                                  : tr(" It is pushed far out of its place, or trembles.");
  if (seen.empty()) return;
  finding.cure = [seen](Model& model) {
    for (const BodyOverlap& overlap : seen) stop_colliding(model, overlap.swinging, overlap.other);
  };
}

void examine_skirts(const RigUnderTest& rig, Findings& findings) {
  const SwingSettings& swing_settings = rig.entry.swing_document->defaults();
  const auto chains = arrange_chains(rig.model, *rig.entry.skin, swing_settings);
  const std::vector<RingLink> jointed = links_from_joints(rig.model, chains);
  const BodySide& side = rig.body.sides[0];
  const std::vector<PartSolver> solvers = assign_parts(rig.model, swing_settings, Physics::kBullet);
  for (PartIndex part = 0; part < count_of(solvers); ++part) {
    if (solvers[part] != PartSolver::kBullet || !lacks_side_joints(swing_settings, part, jointed)) continue;
    // Strips of one bone cannot fold round a leg.
    const bool is_seen =
        swing_settings.parts[part].solver != PartSolver::kVerlet &&
        std::ranges::any_of(swing_settings.bones, [&](const SwingBone& bone) {
          return bone.part == part && !chains.segments[chains.segment_of[bone.bone]].is_root();
        });
    findings.push_back(
        {Fault::kSkirtUnlinked, is_seen ? Severity::kWarning : Severity::kNote,
         std::ranges::find(swing_settings.bones, part, &SwingBone::part)->bone,
         tr_format("The strips of \"{}\" have no joints between them, so under Bullet a leg "
                   "can slip through. Verlet adds its own.",
                   part_title(swing_settings.parts[part].name)),
         tr("Add a joint from each of its rigid bodies to the one beside it."),
         side.has_leg() && side.foot_goal != kNone ? std::optional(kick_with(rig, side)) : std::nullopt});
    findings.back().cure = [swing_settings, part](Model& model) {
      add_side_joints(model, swing_settings, part);
    };
  }
}

}  // namespace

void examine_bodies(const RigUnderTest& rig, Findings& findings) {
  examine_skirts(rig, findings);
  examine_overlaps(rig, findings);
}

}  // namespace odori
