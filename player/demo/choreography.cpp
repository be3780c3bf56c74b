#include "player/demo/choreography.h"

#include <cmath>

#include <glm/gtc/quaternion.hpp>

namespace odori::demo {
namespace {

constexpr uint32_t kFramesPerKey = 2;

// In beats. What hangs from something moves a little after it, which keeps a pose from arriving all at once.
constexpr float kFollowThrough = 0.09f;

uint32_t frame_of_beat(float beat) { return static_cast<uint32_t>(std::lround(beat * kFramesPerBeat)); }

glm::quat rotation_of(const Lean& lean) { return rotation_from_yxz(-lean * kDegree); }

glm::quat mirrored(Side side, const glm::quat& left) {
  return {left.w, left.x, left.y * side.sign, left.z * side.sign};
}

// Keeps neighbouring knots in one hemisphere, so that the spline takes the short way.
void add_rotation(Spline<glm::vec4>& spline, float beat, const glm::quat& rotation) {
  const glm::vec4 value{rotation.x, rotation.y, rotation.z, rotation.w};
  spline.add(beat, rotation.w < 0 ? -value : value);
}

glm::quat rotation_at(const Spline<glm::vec4>& spline, float beat) {
  const glm::vec4 value = glm::normalize(spline(beat));
  return {value.w, value.x, value.y, value.z};
}

// The share of the way through `span`.
float progress(float beat, glm::vec2 span) {
  return std::clamp((beat - span.x) / (span.y - span.x), 0.0f, 1.0f);
}

// Samples `value_at(beat)` through the dance, leaving out the keys inside a hold.
template <typename ValueAt>
void add_track(Motion& motion, std::string name, float beats, ValueAt value_at) {
  std::vector<BoneKey>& keys = motion.bones.emplace_back(Track<BoneKey>{.name = std::move(name)}).keys;
  const uint32_t end = frame_of_beat(beats);
  for (uint32_t frame = 0; frame <= end; frame += kFramesPerKey) {
    const Transform value{value_at(static_cast<float>(frame % end) / kFramesPerBeat)};
    if (keys.size() >= 2 && keys.back().value == value && keys[keys.size() - 2].value == value)
      keys.pop_back();
    keys.push_back({frame, value});
  }
}

}  // namespace

void Choreography::step(Side side, float beat, const Footing& to, float duration, float lift) {
  limbs(side).steps.push_back({beat - duration, beat, to, lift});
}

void Choreography::hips(float beat, const glm::vec3& offset, float bounce, const Lean& lean) {
  // Her knees are never quite straight, so that her feet stay within reach, and so do those of other models.
  constexpr float kSoftKnees = 0.36f;
  centre_.add(beat, {offset - kAxisY * kSoftKnees, bounce});
  hips_.add(beat, lean);
}

void Choreography::chest(float beat, const Lean& chest, const Lean& head) {
  chest_.add(beat, chest);
  head_.add(beat + kFollowThrough, head);
}

void Choreography::arms(float beat, const ArmPose& left, const ArmPose& right) {
  pose_arm(kLeft, beat, left);
  pose_arm(kRight, beat, right);
}

// The elbow is a hinge that bends forwards at rest, so the two directions decide how the upper arm is rolled.
void Choreography::pose_arm(Side side, float beat, const ArmPose& pose) {
  const glm::vec3 upper = glm::normalize(pose.upper_arm);
  const glm::vec3 lower = glm::normalize(pose.forearm);
  const glm::vec3 hinge = glm::normalize(glm::cross(upper, lower));
  const auto axes = [](const glm::vec3& along, const glm::vec3& about) {
    return glm::mat3(along, about, glm::cross(along, about));
  };
  const glm::quat arm = glm::quat_cast(axes(upper, hinge) * glm::transpose(axes(kAlongArm, kBackOfHand)));
  const float roll =
      rounded::atan2(glm::dot(glm::cross(-hinge, pose.palm), lower), glm::dot(-hinge, pose.palm));
  // A shoulder rises with an arm that goes above it.
  const float shrug = 0.35f * glm::smoothstep(-0.3f, 1.0f, upper.y);

  Limbs& limb = limbs(side);
  limb.shrug.add(beat, shrug);
  add_rotation(limb.arm, beat, rotation_about(kAxisZ, -shrug) * arm);
  limb.elbow.add(beat + kFollowThrough / 2, rounded::acos(glm::dot(upper, lower)));
  add_rotation(limb.wrist, beat + kFollowThrough,
               rotation_about(kAlongArm, roll) * rotation_about(kAxisZ, pose.wrist_degrees * kDegree));
  for (size_t finger = 0; finger < pose.hand.size(); ++finger)
    limb.curls[finger].add(beat, pose.hand[finger]);
}

void Choreography::express(const std::string& morph, float from, float to, float weight) {
  constexpr uint32_t kFade = 3;
  std::vector<MorphKey>& keys = morphs_[morph];
  keys.insert(keys.end(), {{frame_of_beat(from) - kFade, 0},
                           {frame_of_beat(from), weight},
                           {frame_of_beat(to), weight},
                           {frame_of_beat(to) + kFade, 0}});
}

void Choreography::close_loops() {
  centre_.close_loop(beats_);
  for (Spline<Lean>* spline : {&hips_, &chest_, &head_}) spline->close_loop(beats_);
  for (Limbs& limb : limbs_) {
    for (Spline<glm::vec4>* spline : {&limb.arm, &limb.wrist}) spline->close_loop(beats_);
    for (Spline<float>* spline : {&limb.shrug, &limb.elbow}) spline->close_loop(beats_);
    for (Spline<float>& spline : limb.curls) spline.close_loop(beats_);
  }
}

// Where the ankle is in model space, and how the foot is turned, without the turn or the jump.
Transform Choreography::foot_at(Side side, float beat) {
  const auto numbers = [](const Footing& footing) {
    return glm::vec4(footing.x, footing.height, footing.z, footing.heel_degrees);
  };
  const std::vector<Step>& steps = limbs(side).steps;
  glm::vec4 now = numbers(steps.back().footing);
  for (const Step& step : steps) {
    if (beat <= step.from) break;
    const float share = progress(beat, {step.from, step.to});
    const float arc = 4 * share * (1 - share);
    now = glm::mix(now, numbers(step.footing), glm::smoothstep(0.0f, 1.0f, share)) +
          glm::vec4(0, 0.6f, 0, 22) * step.lift * arc;
  }
  const glm::quat rotation = rotation_from_yxz({-now.w * kDegree, 0, 0});
  return {rotation, side(kToeTip) + glm::vec3(now) + rotation * (kAnkleJoint - kToeTip)};
}

// What the turn and the jump do to the whole of her.
Transform Choreography::flight_at(float beat) {
  constexpr float kGravity = 98;
  const float seconds_aloft = (jump_.y - jump_.x) * kFramesPerBeat / static_cast<float>(kFramesPerSecond);
  const float aloft = progress(beat, jump_);
  const float height = kGravity * seconds_aloft * seconds_aloft * aloft * (1 - aloft) / 2;
  if (beat <= turn_.x || beat >= turn_.y) return {.translation = {0, height, 0}};

  const glm::quat spin = rotation_about(kAxisY, -2 * kPi * glm::smoothstep(turn_.x, turn_.y, beat));
  const glm::vec3 pivot = foot_at(kLeft, beat) * (kToeTip - kAnkleJoint);
  return {spin, pivot - spin * pivot};
}

void Choreography::key_trunk(Motion& motion) {
  const auto dip = [](float beat) { return (1 + rounded::cos(2 * kPi * (beat - 0.1f))) / 2; };
  add_track(motion, "センター", beats_, [&](float beat) {
    const glm::vec4 centre = centre_(beat);
    return flight_at(beat) * Transform{.translation = glm::vec3(centre) - kAxisY * centre.w * dip(beat)};
  });
  // She nods a little into each bounce.
  const auto nod = [&](float beat) {
    return Lean(8 * centre_(beat).w * (dip(beat - kFollowThrough) - 0.5f), 0, 0);
  };
  add_track(motion, "下半身", beats_, [&](float beat) { return rotation_of(hips_(beat)); });
  add_track(motion, "上半身", beats_, [&](float beat) { return rotation_of(chest_(beat) + nod(beat)); });
  for (const char* bone : {"首", "頭"}) {
    add_track(motion, bone, beats_,
              [&](float beat) { return rotation_of((head_(beat) + nod(beat)) / 2.0f); });
  }
  // Her eyes stay on the audience.
  add_track(motion, "両目", beats_, [&](float beat) {
    return rotation_of(glm::clamp((chest_(beat) + head_(beat)) * Lean(-0.3f, -0.4f, 0), -9.0f, 9.0f));
  });
}

void Choreography::key_limbs(Side side, Motion& motion) {
  add_track(motion, side("足ＩＫ"), beats_, [&](float beat) {
    return Transform{.translation = -side(kAnkleJoint)} * flight_at(beat) * foot_at(side, beat);
  });
  // IK starts from these. From a straight leg, it would not always get there in its forty iterations.
  for (const auto& [bone, degrees] : {std::pair{"足", 20.0f}, {"ひざ", -40.0f}}) {
    motion.bones.push_back(
        {.name = side(bone), .keys = {{.value = {rotation_about(kAxisX, degrees * kDegree)}}}});
  }
  const Limbs& limb = limbs(side);
  const auto add_turns = [&](std::string name, auto left_rotation_at) {
    add_track(motion, std::move(name), beats_,
              [&](float beat) { return mirrored(side, left_rotation_at(beat)); });
  };
  add_turns(side("肩"), [&](float beat) { return rotation_about(kAxisZ, limb.shrug(beat)); });
  add_turns(side("腕"), [&](float beat) { return rotation_at(limb.arm, beat); });
  add_turns(side("ひじ"), [&](float beat) { return rotation_about(kBackOfHand, limb.elbow(beat)); });
  add_turns(side("手首"), [&](float beat) { return rotation_at(limb.wrist, beat); });
  for (size_t finger = 0; finger < kFingers.size(); ++finger) {
    // A thumb folds across the palm. Its first bone is not a standard one.
    const bool is_thumb = finger == 0;
    const glm::vec3 axis =
        is_thumb ? glm::normalize(-kAlongArm - 0.8f * kBackOfHand - 0.4f * kAxisZ) : -kAxisZ;
    for (int joint = is_thumb ? 1 : 0; joint < 3; ++joint) {
      add_turns(kFingers[finger].bone_name(side, joint), [&](float beat) {
        return rotation_about(axis, limb.curls[finger](beat) * (is_thumb ? 1 : 1.4f));
      });
    }
  }
}

Motion Choreography::to_motion() {
  close_loops();
  Motion motion;
  key_trunk(motion);
  for (const Side side : kSides) key_limbs(side, motion);
  for (const auto& [name, keys] : morphs_) motion.morphs.push_back({.name = name, .keys = keys});
  return motion;
}

}  // namespace odori::demo
