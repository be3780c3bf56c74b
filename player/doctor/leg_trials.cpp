#include "player/doctor/leg_trials.h"

#include <cmath>

#include "base/translation.h"

namespace odori {
namespace {

constexpr float kVisibleMiss = 0.04f;
constexpr float kVisibleDegrees = 8;

}  // namespace

TestPose kick_with(const RigUnderTest& rig, const BodySide& side) {
  return {
      tr("a kick"),
      {.bones = {{side.foot_goal, {.translation = glm::vec3(0, 0.75f, -0.7f) * leg_length(rig.model, side)}}},
       .ignores_motion = true}};
}

float LegTrial::badness() const {
  return std::max(miss / kVisibleMiss, std::max(backward_degrees, sideways_degrees) / kVisibleDegrees);
}

std::string LegTrial::symptom() const {
  if (backward_degrees > std::max(sideways_degrees, kVisibleDegrees))
    return tr_format("the knee bends {:.0f}° backwards", backward_degrees);
  if (sideways_degrees > kVisibleDegrees)
    return tr_format("the knee bends {:.0f}° sideways", sideways_degrees);
  return tr_format("the ankle misses its goal by {:.0f}% of the leg's length", 100 * miss);
}

LegTrials::LegTrials(const RigUnderTest& rig, const BodySide& side, int32_t chain)
    : rig_(rig),
      side_(side),
      chain_(chain),
      length_(leg_length(rig.model, side)),
      mirror_(&side == rig.body.sides.data() ? 1 : -1, 1, 1) {
  add_pose(tr("a squat"), 0.35f, {});
  add_pose(tr("a kick"), 0, {.translation = {0, 0.55f, -0.6f}});
  add_pose(tr("a side step"), 0.15f, {.translation = {0.35f, 0, 0}});
  add_pose(tr("a stand on tiptoe"), 0, {glm::angleAxis(-35 * kDegree, kAxisX), {0, 0.09f, -0.06f}});
  add_sweep();
}

// In lengths of the left leg. Where the body cannot sink, the foot rises instead.
void LegTrials::add_pose(std::string name, float sink, const Transform& foot) {
  const BoneIndex centre = rig_.body.bone(HumanBone::kCentre);
  const bool can_sink =
      is_above(rig_.model, centre, side_.thigh) && !is_above(rig_.model, centre, side_.foot_goal);
  ManualPose pose{.ignores_motion = true};
  if (can_sink && sink > 0) pose.bones[centre].translation = -sink * length_ * kAxisY;
  pose.bones[side_.foot_goal] = {foot.rotation,
                                 length_ * (foot.translation * mirror_ + (can_sink ? 0 : sink) * kAxisY)};
  poses_.push_back({std::move(name), std::move(pose)});
}

void LegTrials::add_sweep() {
  const glm::vec3 hip = (rig_.rest(side_.thigh) - rig_.rest(side_.ankle)) * mirror_ / length_;
  for (const float share : {0.97f, 0.85f, 0.6f}) {
    for (const float forwards : {0.0f, 25.0f, -25.0f, 60.0f, -45.0f}) {
      for (const float outwards : {0.0f, 25.0f, -12.0f}) {
        const glm::quat swing =
            glm::angleAxis(outwards * kDegree, kAxisZ) * glm::angleAxis(forwards * kDegree, kAxisX);
        const char* way = forwards < 0 ? tr("backwards") : tr("forwards");
        add_pose(forwards == 0 ? tr("a lift of the foot") : tr_format("a reach {}", way), 0,
                 {.translation = hip - share * (swing * hip)});
      }
    }
  }
}

LegTrial LegTrials::judge(const Pose& pose) const {
  const glm::vec3 hip = pose.place_of(side_.thigh);
  const glm::vec3 knee = pose.place_of(side_.knee);
  const glm::vec3 ankle = pose.place_of(side_.ankle);
  // Some goals rest away from the ankle, and pull on a helper there.
  const glm::vec3 beside = rig_.rest(side_.ankle) - rig_.rest(side_.foot_goal);
  const glm::vec3 goal = pose.place_of(side_.foot_goal);
  const float miss = std::min(glm::distance(ankle, goal),
                              glm::distance(ankle, pose.model_from_bone[side_.foot_goal] * beside));

  // The shin in the thigh's axes, now and at rest.
  const glm::vec3 shin =
      glm::conjugate(pose.model_from_bone[side_.thigh].rotation) * direction_of(ankle - knee);
  const glm::vec3 rest_shin = direction_of(rig_.rest(side_.ankle) - rig_.rest(side_.knee));
  const auto tilt = [](const glm::vec3& direction) {
    return std::asin(std::clamp(direction.x, -1.0f, 1.0f));
  };
  const glm::vec3 thigh = rig_.rest(side_.knee) - rig_.rest(side_.thigh);
  const float backward =
      radians_about(kAxisX, thigh, shin) - std::max(radians_about(kAxisX, thigh, rest_shin), 0.0f);
  return {.miss = miss / length_,
          .backward_degrees = backward / kDegree,
          .sideways_degrees = std::abs(tilt(shin) - tilt(rest_shin)) / kDegree,
          .knee = (knee - hip - thigh) * mirror_ / length_};
}

std::vector<LegTrial> LegTrials::run(const ChainSettings& settings) const {
  Skeleton skeleton = rig_.skeleton;
  *std::ranges::find(skeleton.chains, chain_, &PreparedChain::index) =
      prepare_chain(rig_.model, skeleton, settings, chain_);
  // Hair and the like have no part in this, and may take long.
  std::erase_if(skeleton.chains, [&](const PreparedChain& chain) {
    return chain.index != chain_ && !can_move(chain, side_.ankle);
  });
  std::vector<LegTrial> trials;
  for (const TestPose& pose : poses_) {
    trials.push_back(judge(pose_for_test(rig_.model, skeleton, pose.pose)));
    trials.back().pose = trials.size() - 1;
  }
  return trials;
}

LegVerdict LegTrials::worst(const ChainSettings& settings) const {
  const std::vector<LegTrial> trials = run(settings);
  return {std::ranges::max(
              trials, {}, [](const LegTrial& trial) { return std::min(trial.badness(), 2 * kPlainlyWrong); }),
          static_cast<int>(std::ranges::count_if(
              trials, [](const LegTrial& trial) { return trial.badness() > kPlainlyWrong; }))};
}

}  // namespace odori
