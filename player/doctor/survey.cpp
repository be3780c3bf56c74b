#include <utility>

#include <fmt/format.h>

#include "base/translation.h"
#include "player/animation/bones.h"
#include "player/animation/humanoid.h"
#include "player/animation/ik/chains.h"
#include "player/doctor/doctor.h"

namespace odori {
namespace {

// The frames on which something is wrong, and the worst of them.
struct Tally {
  void note(uint32_t frame, float amount) {
    if (periods.empty() || periods.back().last + 1 < frame) periods.push_back({frame});
    periods.back().last = frame;
    ++frames;
    if (amount <= worst) return;
    worst = amount;
    worst_frame = frame;
  }

  Finding finding(Fault fault, Severity severity, BoneIndex bone, std::string message,
                  std::string advice) const {
    return {.fault = fault,
            .severity = severity,
            .bone = bone,
            .message = std::move(message),
            .advice = std::move(advice),
            .periods = periods,
            .worst_frame = worst_frame};
  }

  std::string how_often() const { return frames == 1 ? tr("on 1 frame") : tr_format("on {} frames", frames); }

  std::vector<FrameRange> periods;
  uint32_t frames = 0;
  float worst = 0;
  uint32_t worst_frame = 0;
};

// Whether keys move the goal other than along with the whole body.
bool is_goal_keyed(const BoundModel& bound_model, const PreparedChain& chain) {
  const Model& model = bound_model.prepared->model();
  for (BoneIndex bone = chain.goal; bone != kNone && !is_above(model, bone, chain.effector);
       bone = model.bones[bone].parent) {
    if (!bound_model.clip.bones[bone].empty() || model.bones[bone].append) return true;
  }
  return false;
}

// Lengths are shares of the leg's.
class LegWatch {
 public:
  LegWatch(const BoundModel& bound_model, const BodySide& side, const PreparedChain& chain,
           std::span<const std::string> unbound)
      : model_(bound_model.prepared->model()),
        side_(side),
        chain_(chain),
        length_(leg_length(model_, side)),
        is_fk_(!is_goal_keyed(bound_model, chain) &&
               std::ranges::count(unbound, standard_name(HumanBone::kFootGoal, side.which)) == 0 &&
               !(bound_model.clip.bones[side.thigh].empty() && bound_model.clip.bones[side.knee].empty())) {}

  void see_keyed(const Pose& pose) { keyed_ankle_ = pose.place_of(side_.ankle); }

  void see_solved(uint32_t frame, const Pose& pose) {
    const glm::vec3 hip = pose.place_of(side_.thigh);
    const glm::vec3 ankle = pose.place_of(side_.ankle);
    const Stance now{is_switched_on(chain_, pose), (ankle - hip) / length_,
                     knee_offset(hip, pose.place_of(side_.knee), ankle) / length_};
    const Stance before = std::exchange(before_, now);
    if (!now.is_on) return;
    if (const float pull = glm::distance(ankle, keyed_ankle_) / length_; is_fk_ && pull > 0.15f)
      overridden_.note(frame, pull);

    // The knee passes to the other side of the leg, from clearly bent to clearly bent, while the foot hardly
    // moves.
    const float jump = glm::distance(now.knee, before.knee);
    if (before.is_on && glm::dot(now.knee, before.knee) < 0 &&
        std::min(glm::length(now.knee), glm::length(before.knee)) > 0.05f &&
        glm::distance(now.ankle, before.ankle) < jump)
      flips_.note(frame, jump);
  }

  // Returns whether the motion is not meant for this chain.
  bool report(uint32_t frames, Findings& findings) const {
    const std::string& goal = model_.bones[chain_.goal].name;
    if (overridden_.frames * 20 > frames) {
      findings.push_back(overridden_.finding(
          Fault::kFkWithIk, Severity::kWarning, chain_.goal,
          tr_format("The motion turns the {} leg itself and never moves {}, so IK holds the foot down {}.",
                    tr(side_.word), goal, overridden_.how_often()),
          tr("Switch IK off for this motion: with Solve IK or --no-ik here, or with the model's IK switches "
             "in "
             "MMD.")));
      return true;
    }
    if (flips_.frames > 0) {
      findings.push_back(flips_.finding(
          Fault::kKneeFlip, Severity::kWarning, side_.knee,
          tr_format("The {} knee jumps to the other side of the leg from one frame to the next, {}. The "
                    "worst is frame {}.",
                    tr(side_.word), flips_.how_often(), flips_.worst_frame),
          tr_format("Check the knee's limit. If it is right, the motion twists {} too suddenly there.",
                    model_.bones[side_.thigh].name)));
    }
    return false;
  }

  bool misses_its_goal(const Pose& pose) const {
    return is_switched_on(chain_, pose) && error_of(chain_, pose) > 0.03f * length_;
  }

  int32_t chain() const { return chain_.index; }

 private:
  struct Stance {
    bool is_on = false;
    glm::vec3 ankle{0};  // From the hip.
    glm::vec3 knee{0};   // From the line between them.
  };

  const Model& model_;
  const BodySide& side_;
  const PreparedChain& chain_;
  float length_;
  bool is_fk_;
  glm::vec3 keyed_ankle_{0};
  Stance before_;
  Tally overridden_;
  Tally flips_;
};

struct ReachWatch {
  // Dancers keep a leg straight by keying its goal a little too far, and jump by lifting the body alone, so
  // that much is not counted.
  void see(uint32_t frame, const PreparedChain& chain, const Pose& pose) {
    const float beyond = chain.links.size() < 2 ? 0 : distance_beyond_reach(chain, pose);
    if (beyond > 0.05f * chain.reach) tally.note(frame, beyond);
    if (beyond > 0.15f * chain.reach) ++plain_frames;
  }

  Tally tally;
  uint32_t plain_frames = 0;
};

const char* advice_on_reach(const RetargetSettings& retarget) {
  if (retarget.fits && retarget.locks_feet)
    return tr("The fit and the foot locks, which are on, make up for it as far as they can.");
  if (retarget.fits) return tr("If it shows, lock the feet, which lowers the hips.");
  return retarget.locks_feet
             ? tr("If it shows, fit the motion to this body.")
             : tr("If it shows, fit the motion to this body, or lock the feet, which lowers the hips.");
}

// `reaches` is by chain. Of the goals that are out of reach, only the worst is described.
void report(const BoundModel& bound_model, const RetargetSettings& retarget, std::span<const LegWatch> legs,
            std::span<const ReachWatch> reaches, Findings& findings) {
  const Model& model = bound_model.prepared->model();
  const uint32_t frames = bound_model.clip.last_frame + 1;
  const auto is_limb = [&](const PreparedChain& chain) {
    return !find_swing_bone(*bound_model.swing_settings, chain.links.front().bone);
  };
  std::map<int32_t, bool> is_fk_by_leg;
  for (const LegWatch& leg : legs) is_fk_by_leg[leg.chain()] = leg.report(frames, findings);
  std::vector<int32_t> short_chains;
  for (const PreparedChain& chain : bound_model.skeleton.chains) {
    if (chain.goal == kNone || reaches[chain.index].tally.frames == 0) continue;
    const auto leg = is_fk_by_leg.find(chain.index);
    if (leg == is_fk_by_leg.end() ? is_limb(chain) && is_goal_keyed(bound_model, chain) : !leg->second)
      short_chains.push_back(chain.index);
  }
  if (short_chains.empty()) return;
  const int32_t worst = std::ranges::max(short_chains, {}, [&](int32_t chain) {
    return std::pair(reaches[chain].plain_frames, reaches[chain].tally.frames);
  });
  const auto& [tally, plain_frames] = reaches[worst];
  const BoneIndex goal = model.ik_chains[worst].goal;
  findings.push_back(tally.finding(
      Fault::kOutOfReach,
      plain_frames * 20 > frames && !retarget.locks_feet ? Severity::kWarning : Severity::kNote, goal,
      tr_format("{} is out of reach {} of {}, by up to {:.2f} at frame {}. The limb is straight there, and "
                "stops short.",
                model.bones[goal].name, tally.how_often(), frames, tally.worst, tally.worst_frame),
      advice_on_reach(retarget)));
  if (short_chains.size() > 1)
    findings.back().message += tr_format(" The same goes for {} more.", short_chains.size() - 1);
}

// Steps that are too long for the body are what makes its feet fall short and its knees snap.
void blame_the_need_for_fit(Findings& findings) {
  const auto need = std::ranges::find(findings, Fault::kNeedsFit, &Finding::fault);
  if (need == findings.end() || need->severity == Severity::kNote) return;
  for (Finding& finding : findings) {
    if (finding.fault == Fault::kOutOfReach || finding.fault == Fault::kKneeFlip)
      finding.severity = Severity::kNote;
  }
}

// The foot locks would only hide what is wrong.
Survey play_through(ModelEntry entry, IkMode ik, Progress& progress) {
  Survey survey;
  const RetargetSettings chosen = entry.retarget;
  entry.retarget.locks_feet = false;
  examine_tracks(entry, survey);

  Warnings repeated;
  BoundModel bound_model = bind_model(entry, repeated, ik);
  bound_model.adjustments = {};
  prepare_ik(bound_model);
  const Model& model = entry.prepared->model();
  const Skeleton& skeleton = bound_model.skeleton;
  const Humanoid body = find_humanoid(model, entry.ik_settings->names);
  std::vector<LegWatch> legs;
  for (const BodySide& side : body.sides) {
    const int32_t chain = chain_with_goal(model, side.foot_goal);
    if (side.has_leg() && chain != kNone && leg_length(model, side) > 1e-3f)
      legs.emplace_back(bound_model, side, chain_at(skeleton, chain), survey.unbound_tracks);
  }

  const uint32_t frames = survey.frames = bound_model.clip.last_frame + 1;
  progress.expect(frames);
  survey.errors.assign(model.ik_chains.size(), std::vector<float>(frames));
  std::vector<ReachWatch> reaches(model.ik_chains.size());
  Pose pose(model);
  for (uint32_t frame = 0; frame < frames; ++frame) {
    sample_bound_model(bound_model, frame, pose);
    pose_forward(skeleton, pose);
    for (LegWatch& leg : legs) leg.see_keyed(pose);
    for (const Phase phase : {Phase::kBeforePhysics, Phase::kAfterPhysics})
      solve_chains(skeleton, phase, pose);
    for (LegWatch& leg : legs) leg.see_solved(frame, pose);
    survey.missed_frames +=
        std::ranges::any_of(legs, [&](const LegWatch& leg) { return leg.misses_its_goal(pose); });
    for (const PreparedChain& chain : skeleton.chains) {
      if (!is_switched_on(chain, pose)) continue;
      survey.errors[chain.index][frame] = error_of(chain, pose);
      reaches[chain.index].see(frame, chain, pose);
    }
    progress.add();
  }

  report(bound_model, chosen, legs, reaches, survey.findings);
  if (!entry.retarget.fits && !has_retargeted_dance(entry.motions))
    examine_need_for_fit(entry, bound_model.clip, body, survey);
  blame_the_need_for_fit(survey.findings);
  return survey;
}

}  // namespace

Survey survey_motions(const ModelEntry& entry, IkMode ik, Progress& progress) {
  if (entry.motions.empty()) return {};
  Survey survey = play_through(entry, ik, progress);
  sort_findings(survey.findings);
  if (entry.retarget.fits) {
    ModelEntry unfitted = entry;
    unfitted.retarget = {};
    survey.missed_frames_unfitted = play_through(unfitted, ik, progress).missed_frames;
  }
  return survey;
}

}  // namespace odori
