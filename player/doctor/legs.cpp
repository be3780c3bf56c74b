// Riggers have many ways to build a sound leg, so a leg is judged by what it does. A departure from the usual
// chain is an error only if the leg fails with it while all other departures are mended.
#include "base/translation.h"
#include "formats/model/standard_bones.h"
#include "player/doctor/leg_faults.h"
#include "player/doctor/leg_trials.h"

namespace odori {
namespace {

// How far the knee rests behind the line from hip to ankle, as a share of the leg.
float share_behind_line(const RigUnderTest& rig, const BodySide& side) {
  return knee_offset(rig.rest(side.thigh), rig.rest(side.knee), rig.rest(side.ankle)).z /
         leg_length(rig.model, side);
}

class LegExamination {
 public:
  LegExamination(const RigUnderTest& rig, const BodySide& side, int32_t chain)
      : rig_(rig),
        side_(side),
        index_(chain),
        chain_(rig.ik_settings.chains[chain]),
        trials_(rig, side, chain),
        as_it_is_(trials_.worst(chain_)) {}

  const LegTrials& trials() const { return trials_; }
  std::vector<LegTrial> all_trials() const { return trials_.run(chain_); }

  Findings examine() {
    if (!is_bird_leg() && examine_bones()) {
      examine_chain();
      examine_knee_place();
    }
    if (findings_.empty() && !is_bird_leg() && as_it_is_.is_grave()) {
      add({Fault::kLegFailsPose, Severity::kWarning, chain_.goal,
           tr_format("The chain of {} looks usual", rig_.name(chain_.goal)),
           tr("Look for a fixed axis, an append or a limit on the leg's other bones, or a second chain that "
              "turns them.")},
          as_it_is_);
      free_the_joints();
    }

    return std::move(findings_);
  }

 private:
  bool is_bird_leg() const { return share_behind_line(rig_, side_) > 0.12f; }

  void add(Finding finding, const LegTrial& trial) {
    finding.pose = trials_.poses()[trial.pose];
    finding.message = trial.badness() > 1
                          ? tr_format("{}. In {}, {}.", finding.message, finding.pose->name, trial.symptom())
                          : tr_format("{}. The test poses came out right all the same, but a dance may not.",
                                      finding.message);
    findings_.push_back(std::move(finding));
  }

  void free_the_joints() {
    const std::array joints{side_.thigh, side_.knee};
    if (std::ranges::none_of(joints,
                             [&](BoneIndex bone) { return rig_.model.bones[bone].fixed_axis.has_value(); }))
      return;
    findings_.back().advice =
        tr_format("Take the fixed axis off {} and {}.", rig_.name(side_.thigh), rig_.name(side_.knee));
    findings_.back().cure = [joints](Model& model) {
      for (const BoneIndex bone : joints) model.bones[bone].fixed_axis.reset();
    };
  }

  // Returns whether they hang from one another, without which no chain can work.
  bool examine_bones() {
    for (const auto& [upper, lower] :
         {std::pair(side_.thigh, side_.knee), std::pair(side_.knee, side_.ankle)}) {
      if (is_above(rig_.model, upper, lower)) continue;
      if (as_it_is_.badness() > 1) {
        add({Fault::kLinkNotAncestor, as_it_is_.is_grave() ? Severity::kError : Severity::kWarning, upper,
             tr_format("{} is no ancestor of {}, so turning it does not move the foot", rig_.name(upper),
                       rig_.name(lower)),
             tr_format("Set the parent of {} to {}.", rig_.name(lower), rig_.name(upper))},
            as_it_is_);
        findings_.back().cure = set_parent(lower, upper);
      }
      return false;
    }
    return true;
  }

  void examine_chain() {
    const std::vector<Suspicion> suspicions = suspect_leg_chain(rig_, side_, chain_);
    if (suspicions.empty()) return;
    const auto mended_except = [&](const Suspicion* kept) {
      ChainSettings chain = chain_;
      for (const Suspicion& suspicion : suspicions) {
        if (&suspicion != kept) suspicion.mend(chain);
      }
      return chain;
    };
    const LegVerdict best = trials_.worst(mended_except(nullptr));
    const auto is_worse = [&](const LegVerdict& verdict) {
      return verdict.badness() > std::max(1.0f, 1.5f * best.badness()) ||
             verdict.plainly_wrong > best.plainly_wrong + 2;
    };
    const auto report = [&](const Suspicion& suspicion, const LegVerdict& alone) {
      const bool is_error = alone.is_grave() && as_it_is_.is_grave() && !best.is_grave();
      ChainSettings mended = chain_;
      suspicion.mend(mended);
      add({suspicion.fault,
           is_error ? Severity::kError : Severity::kWarning,
           suspicion.bone,
           suspicion.cause,
           suspicion.advice,
           {},
           {{{index_, {chain_, mended}}}}},
          as_it_is_);
    };
    const bool fails = is_worse(as_it_is_);
    bool is_explained = false;
    for (const Suspicion& suspicion : suspicions) {
      const LegVerdict alone = trials_.worst(mended_except(&suspicion));
      const bool is_guilty = fails && is_worse(alone);
      if (is_guilty || suspicion.is_suspect_by_itself) report(suspicion, alone);
      is_explained = is_explained || is_guilty;
    }
    // Then it takes them all together, as with few iterations of a smallish step.
    for (const Suspicion& suspicion : suspicions) {
      if (fails && !is_explained && !suspicion.is_suspect_by_itself) report(suspicion, as_it_is_);
    }
  }

  void examine_knee_place() {
    const float behind = share_behind_line(rig_, side_);
    if (behind < 0.002f) return;
    const bool is_error = findings_.empty() && behind > 0.02f && as_it_is_.is_grave();
    const float units = behind * leg_length(rig_.model, side_);
    const std::string& knee = rig_.name(side_.knee);
    // As far forward as the other knee, if that is sound.
    const BodySide& other = rig_.other_than(side_);
    const float others = other.has_leg() ? -share_behind_line(rig_, other) : 0;
    const glm::vec3 place = rig_.rest(side_.knee) -
                            (behind + (others > 0 ? others : 0.02f)) * leg_length(rig_.model, side_) * kAxisZ;
    add({Fault::kKneeBehind, is_error ? Severity::kError : Severity::kWarning, side_.knee,
         tr_format("{} rests {:.2f} behind the line from hip to ankle, so the leg must lengthen before it "
                   "can shorten, and it sticks or snaps",
                   knee, units),
         tr_format("Move {} forwards: lower its Z by about {:.2f}.", knee,
                   rig_.rest(side_.knee).z - place.z)},
        as_it_is_);
    findings_.back().cure =
        [from = rig_.rest(side_.knee), place,
         joints = std::array{side_.knee, rig_.body.bone(HumanBone::kDeformKnee, side_.which)}](Model& model) {
          for (const BoneIndex bone : joints) {
            if (bone != kNone && model.bones[bone].position == from) model.bones[bone].position = place;
          }
        };
  }

  const RigUnderTest& rig_;
  const BodySide& side_;
  int32_t index_;
  const ChainSettings& chain_;
  LegTrials trials_;
  LegVerdict as_it_is_;
  Findings findings_;
};

void compare_legs(const RigUnderTest& rig, std::span<const LegExamination, 2> legs, Findings& findings) {
  constexpr float kVisibleGap = 0.04f;
  const std::array trials{legs[0].all_trials(), legs[1].all_trials()};
  const auto gap_in = [&](const LegTrial& left) {
    return glm::distance(left.knee, trials[1][left.pose].knee);
  };
  const LegTrial left = std::ranges::max(trials[0], {}, gap_in);
  if (gap_in(left) < kVisibleGap) return;
  const size_t worse = trials[1][left.pose].badness() > left.badness() ? 1 : 0;
  TestPose pose = legs[0].trials().poses()[left.pose];
  const ManualPose& right = legs[1].trials().poses()[left.pose].pose;
  pose.pose.bones.insert(right.bones.begin(), right.bones.end());
  findings.push_back(
      {Fault::kLegsDiffer, Severity::kWarning, rig.body.sides[worse].knee,
       tr_format(
           "In {} and its mirror image, the knees end {:.0f}% of a leg's length from mirroring each other.",
           pose.name, 100 * gap_in(left)),
       tr("Unless the legs are meant to differ, give both the same IK settings and mirrored bone positions."),
       pose});
}

void report_missing_chain(const RigUnderTest& rig, const BodySide& side, Findings& findings) {
  const bool has_goal = side.foot_goal != kNone;
  // The goal may work through a helper.
  if (has_goal && std::ranges::any_of(rig.skeleton.chains,
                                      [&](const PreparedChain& chain) { return can_move(chain, side.knee); }))
    return;
  const std::string wiring = tr_format("the target {} and the links {}, {}", rig.name(side.ankle),
                                       rig.name(side.knee), rig.name(side.thigh));
  if (has_goal) {
    findings.push_back({Fault::kLegWithoutIk, Severity::kError, side.foot_goal,
                        tr_format("{} is no IK bone, or has no target, so dances move it and the leg stays.",
                                  rig.name(side.foot_goal)),
                        tr_format("Tick IK on it, with {}.", wiring)});
  } else {
    findings.push_back(
        {Fault::kLegWithoutIk, Severity::kWarning, side.ankle,
         tr_format("The {} leg has no IK, and most dances move the feet by IK alone.", tr(side.word)),
         tr_format("Add an IK bone {} at the ankle, with {}.",
                   standard_name(HumanBone::kFootGoal, side.which), wiring)});
  }
  findings.back().cure = [body = HumanoidMap(rig.body), which = side.which](Model& model) {
    for (const HumanBone part :
         {HumanBone::kThigh, HumanBone::kKnee, HumanBone::kAnkle, HumanBone::kFootGoal})
      model.humanoid[{part, which}] = body[{part, which}];
    add_leg_ik(model, which);
  };
}

}  // namespace

void examine_legs(const RigUnderTest& rig, Findings& findings) {
  const bool is_laid_out = std::ranges::none_of(findings, [](const Finding& finding) {
    return finding.fault == Fault::kGoalParent || finding.fault == Fault::kGoalMisplaced;
  });
  std::vector<LegExamination> legs;
  std::array<Findings, 2> by_leg;
  for (const BodySide& side : rig.body.sides) {
    if (rig.has_swapped_goals() || !side.has_leg() || leg_length(rig.model, side) < 1e-3f) continue;
    if (const int32_t chain = chain_with_goal(rig.model, side.foot_goal); chain != kNone) {
      Findings& found = by_leg[legs.size()];
      found = legs.emplace_back(rig, side, chain).examine();
      continue;
    }
    report_missing_chain(rig, side, findings);
  }
  const bool has_pair = legs.size() == 2;
  if (has_pair && by_leg[0].empty() && by_leg[1].empty() && is_laid_out)
    compare_legs(rig, std::span(legs).first<2>(), findings);
  for (size_t leg = 0; leg < legs.size(); ++leg) {
    for (Finding& finding : by_leg[leg]) {
      if (has_pair && by_leg[1 - leg].empty() && is_laid_out)
        finding.message += tr_format(" The {} leg is sound.", tr(rig.body.sides[1 - leg].word));
      findings.push_back(std::move(finding));
    }
  }
}

}  // namespace odori
