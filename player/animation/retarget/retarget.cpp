#include "player/animation/retarget/retarget.h"

#include <algorithm>

#include "formats/model/human_body.h"
#include "player/animation/bones.h"
#include "player/animation/clip.h"
#include "player/animation/expressions.h"

namespace odori {
namespace {

HumanoidMap tracks_by_part(const Motion& motion) {
  HumanoidMap tracks;
  for_each_human_bone([&](HumanBone bone, Side side) {
    tracks.set(bone, side, index_of(motion.bones, standard_name(bone, side)));
  });
  return tracks;
}

// It works in model space, so the turn of a bone that the model or the motion lacks passes to the bones below
// it.
class BodyRetargeter {
 public:
  using enum HumanBone;

  BodyRetargeter(const Motion& motion, const Model& model, const Skeleton& skeleton, const Humanoid& body)
      : motion_(motion),
        model_(model),
        skeleton_(skeleton),
        body_(body),
        pose_(model),
        wanted_(model.bones.size()),
        is_vrm_on_vrm_(motion.rig == MotionRig::kVrm && !model.t_pose.empty() && is_complete(model.humanoid)),
        to_t_pose_(turns_to_t_pose(body, skeleton.rest_positions)) {
    for (const BodyPart part : humanoid_parts()) {
      if (body[part] != kNone && is_vrm_on_vrm_) to_t_pose_[part] = model.t_pose[body[part]];
      if (body[part] != kNone && keys_for(part)) add_joint(part);
    }
    if (joints_.empty()) return;
    for (const Side side : kBothSides) {
      add_twist({kArmTwist, side}, {kArm, side}, {kElbow, side});
      add_twist({kWristTwist, side}, {kElbow, side}, {kWrist, side});
    }
    measure_legs();
  }

  void add_tracks(Motion& out) {
    if (joints_.empty()) return;
    for (uint32_t frame = 0; frame <= last_frame(motion_); ++frame) {
      turn_joints(frame);
      place_hips(frame);
      for (const Joint& joint : joints_) record(joint.part, frame);
      for (const Twist& twist : twists_) record(twist.part, frame);
      record({kCentre}, frame);
      if (is_vrm_on_vrm_) record({kWaist}, frame);
      for (const BodySide& side : body_.sides) place_goal(side, frame);
    }
    for (auto& [name, keys] : tracks_) out.bones.push_back({.name = name, .keys = std::move(keys)});
    switch_off_ik(out);
  }

 private:
  struct Joint {
    BodyPart part;
    std::optional<BodyPart> parent;
    std::optional<BodyPart> keyed_parent;  // In the motion.
    std::optional<BodyPart> stands_for;    // The top of the motion's spine, if the model's ends lower.
  };

  // A bone between two joints, that takes the twist of one of them.
  struct Twist {
    BodyPart part;
    BodyPart upper;
    BodyPart lower;
    glm::vec3 axis;
  };

  const std::vector<BoneKey>* keys_for(BodyPart part) const {
    return keyed_[part] == kNone ? nullptr : &motion_.bones[keyed_[part]].keys;
  }

  glm::quat keyed_turn(std::optional<BodyPart> part, uint32_t frame) const {
    return part ? sample_bone(*keys_for(*part), frame).rotation : kNoRotation;
  }

  void add_joint(BodyPart part) {
    const BodyPart top = parent_part(keyed_, {kNeck}).value_or(part);
    const bool ends_lower = part == parent_part(body_, {kNeck}) && part != kHipsPart && part.bone < top.bone;
    joints_.push_back({part, parent_part(joined_, part), parent_part(keyed_, part),
                       ends_lower ? std::optional(top) : std::nullopt});
    joined_[part] = body_[part];
  }

  // From the T-pose. Other VRM players leave out a bone that the model lacks, and a VRMA is made to look
  // right in those.
  glm::quat turn_of(const Joint& joint, uint32_t frame) const {
    const glm::quat turn = keyed_turn(joint.part, frame);
    if (is_vrm_on_vrm_)
      return (joint.parent ? turns_[*joint.parent] : kNoRotation) *
             glm::conjugate(keyed_turn(joint.keyed_parent, frame)) * turn;
    return joint.stands_for ? slerp(turn, keyed_turn(joint.stands_for, frame), 0.5f) : turn;
  }

  // Adds a twist bone, except on a VRM, whose constraints spread the twist.
  void add_twist(BodyPart part, BodyPart upper, BodyPart lower) {
    const BoneIndex bone = body_[part];
    if (!model_.t_pose.empty() || !is_above(model_, body_[upper], bone) ||
        !is_above(model_, bone, body_[lower]) || !keys_for(upper) || !keys_for(lower))
      return;
    twists_.push_back(
        {part, upper, lower,
         model_.bones[bone].fixed_axis.value_or(direction_of(rest_of(lower) - rest_of(upper), kAxisX))});
  }

  glm::vec3 rest_of(BodyPart part) const { return skeleton_.rest_positions[body_[part]]; }

  void measure_legs() {
    if (!std::ranges::all_of(body_.sides, &BodySide::has_leg) || body_.bone(kCentre) == kNone) return;
    hips_carrier_ = skeleton_.parents[body_.sides[0].thigh];
    while (hips_carrier_ != kNone && !is_above(model_, hips_carrier_, body_.sides[1].thigh))
      hips_carrier_ = skeleton_.parents[hips_carrier_];
    const auto rest = [&](HumanBone bone) { return rest_of({bone, Side::kLeft}); };
    hips_ = is_vrm_on_vrm_ ? rest_of({kWaist}) : (rest(kThigh) + rest_of({kThigh, Side::kRight})) / 2.0f;
    const glm::vec3 leg = to_t_pose_[{kThigh, Side::kLeft}] * (rest(kKnee) - rest(kThigh)) +
                          to_t_pose_[{kKnee, Side::kLeft}] * (rest(kAnkle) - rest(kKnee));
    standing_hips_ = {hips_.x, hips_.y - rest(kThigh).y - leg.y + rest(kAnkle).y, hips_.z};
    travel_scale_ = motion_.rig == MotionRig::kVrm ? standing_hips_.y : -leg.y;
    floor_ = motion_.rig == MotionRig::kVrm ? 0 : rest(kAnkle).y;
  }

  // An upper arm gives up its twist, and a forearm's twist bone takes on the hand's.
  void share_twist(const Twist& twist) {
    const glm::quat upper = wanted_[body_[twist.upper]].value_or(kNoRotation);
    if (twist.part.bone == kWristTwist) {
      const glm::quat hand = glm::conjugate(upper) * wanted_[body_[twist.lower]].value_or(upper);
      wanted_[body_[twist.part]] = upper * twist_about(twist.axis, hand);
      return;
    }
    const std::optional<BodyPart> parent = parent_part(body_, twist.upper);
    const glm::quat shoulder = parent ? wanted_[body_[*parent]].value_or(upper) : upper;
    wanted_[body_[twist.part]] = upper;
    wanted_[body_[twist.upper]] =
        upper * glm::conjugate(twist_about(twist.axis, glm::conjugate(shoulder) * upper));
  }

  void turn_joints(uint32_t frame) {
    for (const Joint& joint : joints_) {
      turns_[joint.part] = turn_of(joint, frame);
      wanted_[body_[joint.part]] = turns_[joint.part] * to_t_pose_[joint.part];
    }
    // The waist is where the VRM has its hips.
    if (is_vrm_on_vrm_) wanted_[body_.bone(kWaist)] = turns_[kHipsPart];
    for (const Twist& twist : twists_) share_twist(twist);
    std::ranges::fill(pose_.own, Transform{});
    pose_.local = pose_.own;
    for (const BoneStep& step : skeleton_.steps) {
      if (const std::optional<glm::quat>& wanted = wanted_[step.bone];
          wanted && step.kind == BoneStep::Kind::kPlace)
        turn_bone_to(*wanted, step.bone);
      run_steps(skeleton_, {&step, 1}, pose_);
    }
  }

  void turn_bone_to(const glm::quat& wanted, BoneIndex bone) {
    const glm::quat local =
        glm::normalize(glm::conjugate(model_from_parent(skeleton_, bone, pose_).rotation) * wanted);
    pose_.own[bone].rotation = local * glm::conjugate(appended_share(skeleton_, bone, pose_).rotation);
    pose_.local[bone].rotation = local;
  }

  // The bones that the centre carries are not posed again, so their places lack `shift_`.
  void place_hips(uint32_t frame) {
    if (hips_carrier_ == kNone) return;
    const glm::vec3 wanted =
        travel_ ? sample_bone(*travel_, frame).translation * travel_scale_ + floor_ * kAxisY : standing_hips_;
    shift_ =
        wanted - pose_.model_from_bone[hips_carrier_] * (hips_ - skeleton_.rest_positions[hips_carrier_]);
    shift_bone(skeleton_, body_.bone(kCentre), shift_, pose_);
  }

  void place_goal(const BodySide& side, uint32_t frame) {
    if (side.foot_goal == kNone || side.ankle == kNone) return;
    const Transform& foot = pose_.model_from_bone[side.ankle];
    shift_bone(skeleton_, side.foot_goal, foot.translation + shift_ - pose_.place_of(side.foot_goal), pose_);
    turn_bone_to(foot.rotation, side.foot_goal);
    record({kFootGoal, side.which}, frame);
  }

  void record(BodyPart part, uint32_t frame) {
    if (body_[part] == kNone) return;
    std::vector<BoneKey>*& keys = track_of_[part];
    if (!keys) keys = &tracks_[standard_name(part)];
    Transform value = pose_.own[body_[part]];
    // Of the two quaternions for a rotation, MMD's twist bones need the one with a positive w.
    if (value.rotation.w < 0) value.rotation = -value.rotation;
    keys->push_back({frame, value});
  }

  void switch_off_ik(Motion& out) const {
    for (const IkChain& chain : model_.ik_chains) {
      if (std::ranges::any_of(chain.links,
                              [&](const IkLink& link) { return wanted_[link.bone].has_value(); }))
        out.ik_switches.push_back({.name = model_.bones[chain.goal].name, .keys = {{0, false}}});
    }
  }

  const Motion& motion_;
  const Model& model_;
  const Skeleton& skeleton_;
  const Humanoid& body_;
  HumanoidMap keyed_ = tracks_by_part(motion_);
  HumanoidMap joined_;  // The bones that have a Joint.
  ByBodyPart<glm::quat> turns_{kNoRotation};
  Pose pose_;
  std::vector<std::optional<glm::quat>> wanted_;  // By bone, in model space.
  bool is_vrm_on_vrm_;
  ByBodyPart<glm::quat> to_t_pose_;
  std::vector<Joint> joints_;
  std::vector<Twist> twists_;

  const std::vector<BoneKey>* travel_ = keys_for({kCentre});
  BoneIndex hips_carrier_ = kNone;
  glm::vec3 hips_{0};           // The point that the motion's travel is of, at rest.
  glm::vec3 standing_hips_{0};  // The same in a T-pose.
  float travel_scale_ = 1;
  float floor_ = 0;
  glm::vec3 shift_{0};

  std::map<std::string, std::vector<BoneKey>> tracks_;
  ByBodyPart<std::vector<BoneKey>*> track_of_;
};

// `value` takes a gaze.
template <typename Key, typename Value>
void add_gaze_track(const std::string& name, const std::vector<BoneKey>& gazes,
                    std::vector<Track<Key>>& tracks, Value value) {
  Track<Key>& track = tracks.emplace_back(Track<Key>{.name = name});
  for (const BoneKey& key : gazes) track.keys.push_back({key.frame, value(gaze_of(key.value.rotation))});
}

void retarget_gaze(const std::vector<BoneKey>& gazes, const Model& model, const Humanoid& body, Motion& out) {
  if (!model.gaze) {
    if (body.bone(HumanBone::kBothEyes) == kNone) return;
    add_gaze_track(standard_name(HumanBone::kBothEyes), gazes, out.bones, [](const glm::vec2& gaze) {
      return Transform{turn_for_gaze(glm::clamp(gaze / (kPi / 2), -1.0f, 1.0f) * kWidestEyeTurn)};
    });
    return;
  }
  const Gaze& ranges = *model.gaze;
  for (size_t way = 0; way < ranges.morphs.size(); ++way) {
    if (ranges.uses_morphs && ranges.morphs[way] != kNone)
      add_gaze_track(model.morphs[ranges.morphs[way]].name, gazes, out.morphs,
                     [&](const glm::vec2& gaze) { return gaze_weights(ranges, gaze)[way]; });
  }
  for (const Side side : kBothSides) {
    if (ranges.uses_morphs || body.bone(HumanBone::kEye, side) == kNone) continue;
    add_gaze_track(standard_name(HumanBone::kEye, side), gazes, out.bones, [&](const glm::vec2& gaze) {
      const float sign = outwards_on(side).x;
      return Transform{
          turn_for_gaze({sign * (ranges.outer.follow(sign * gaze.x) - ranges.inner.follow(-sign * gaze.x)),
                         ranges.down.follow(gaze.y) - ranges.up.follow(-gaze.y)})};
    });
  }
}

}  // namespace

Motion retarget(const Motion& motion, const Model& model, const Skeleton& skeleton, const Humanoid& body) {
  Motion out{.morphs = motion.morphs};
  BodyRetargeter(motion, model, skeleton, body).add_tracks(out);
  if (const int32_t gazes = index_of(motion.bones, standard_name(HumanBone::kBothEyes)); gazes != kNone)
    retarget_gaze(motion.bones[gazes].keys, model, body, out);
  return out;
}

NameMap retargeted_names(const Humanoid& body) {
  NameMap names;
  for_each_human_bone([&](HumanBone bone, Side side) {
    if (body.bone(bone, side) != kNone) names[standard_name(bone, side)] = body.bone(bone, side);
  });
  return names;
}

}  // namespace odori
