#include "player/animation/acting/face_acting.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "player/animation/bones.h"
#include "player/animation/expressions.h"
#include "player/animation/face.h"
#include "player/animation/morphs.h"

namespace odori {
namespace {

// She blinks once in each stretch of time, at a random moment. The lid falls quickly, and rises slowly.
float blink_weight(Frame at, uint32_t salt) {
  constexpr Frame kStretch = 100;
  constexpr Frame kLength = 7;
  const Frame stretch = std::floor(at / kStretch);
  std::minstd_rand random(static_cast<uint32_t>(stretch) * 2'654'435'761U + salt);
  random.discard(2);
  const Frame since = at - stretch * kStretch - static_cast<Frame>(15 + random() % 70);
  return static_cast<float>(std::clamp(std::min(since / 2, (kLength - since) / 4), 0.0, 1.0));
}

void move_lips(const FaceActing& acting, const FaceRig& rig, Frame at, Pose& pose) {
  const Seconds time = at / kFramesPerSecond - acting.lip_delay;
  // Before and after the recording, the mouth is the motion's.
  constexpr Seconds kHandover = 0.1;
  const auto share =
      static_cast<float>(std::clamp(std::min(time, acting.lips->length - time) / kHandover + 2, 0.0, 1.0));
  std::array<float, kVowelCount> weights = vowel_weights(acting.lips->syllables, time);
  const auto of = [&](Vowel vowel) -> float& { return weights[static_cast<size_t>(vowel)]; };
  // As MMD does for the many models that lack it.
  if (rig.vowels[static_cast<size_t>(Vowel::kE)] == kNone) {
    of(Vowel::kA) += 0.5f * of(Vowel::kE);
    of(Vowel::kI) += 0.3f * of(Vowel::kE);
  }
  for (const Vowel vowel : {Vowel::kI, Vowel::kU, Vowel::kO}) {
    if (rig.vowels[static_cast<size_t>(vowel)] == kNone) of(Vowel::kA) += 0.4f * of(vowel);
  }
  for (size_t vowel = 0; vowel < kVowelCount; ++vowel) {
    if (rig.vowels[vowel] == kNone) continue;
    float& weight = pose.keyed_morph_weights[rig.vowels[vowel]];
    weight = std::lerp(weight, weights[vowel], share);
  }
}

// It follows small angles, and eases into its limit.
glm::vec2 within_limits(const glm::vec2& radians, const glm::vec2& most) {
  const glm::vec2 share = radians / most;
  return radians / glm::sqrt(1.0f + share * share);
}

void turn_head(const glm::quat& turn, BoneIndex head, const Skeleton& skeleton, const FaceRig& rig,
               std::span<const int32_t> swing_slots, Pose& pose) {
  pose.own[head].rotation *= turn;
  pose.local[head].rotation *= turn;
  for (const auto [bone, kind] : rig.head_followers) {
    if (kind != BoneStep::Kind::kPlace) continue;
    if (!swing_slots.empty() && swing_slots[bone] != kNone)
      pose.local[bone].rotation = glm::conjugate(model_from_parent(skeleton, bone, pose).rotation) *
                                  pose.model_from_bone[bone].rotation;
    place_bone(skeleton, bone, pose);
  }
}

}  // namespace

FaceRig::FaceRig(const PreparedModel& prepared) {
  const Model& model = prepared.model();
  std::ranges::transform(std::array{"あ", "い", "う", "え", "お"}, vowels.begin(),
                         [&](const char* name) { return index_of(model.morphs, name); });
  blink = index_of(model.morphs, "まばたき");
  for (const char* name :
       {"笑い", "ウィンク", "ウィンク右", "ウィンク２", "ウィンク２右", "ｳｨﾝｸ２右", "なごみ", "はぅ"}) {
    if (const MorphIndex morph = index_of(model.morphs, name); morph != kNone) eye_morphs.push_back(morph);
  }
  const BoneIndex head = model.humanoid.bone(HumanBone::kHead);
  if (head == kNone) return;
  head_followers = steps_affected_by(prepared.skeleton, {&head, 1});
  const BoneIndex both = model.humanoid.bone(HumanBone::kBothEyes);
  eyes = {model.humanoid.bone(HumanBone::kEye, Side::kLeft),
          model.humanoid.bone(HumanBone::kEye, Side::kRight)};
  if (both != kNone) eyes = {both};
  std::erase(eyes, kNone);
  eye_followers = steps_affected_by(prepared.skeleton, eyes);
}

void act_with_face(const FaceActing& acting, const FaceRig& rig, const Clip& clip, Frame at, uint32_t salt,
                   Pose& pose) {
  if (acting.lips) move_lips(acting, rig, at, pose);
  if (!acting.blinks || rig.blink == kNone || !clip.morphs[rig.blink].empty()) return;
  float open = 1;
  for (const MorphIndex morph : rig.eye_morphs)
    open -= std::clamp(pose.keyed_morph_weights[morph], 0.0f, 1.0f);
  pose.keyed_morph_weights[rig.blink] = std::max(open, 0.0f) * blink_weight(at, salt);
}

void look_at(const glm::vec3& eye, const PreparedModel& prepared, const FaceRig& rig, bool may_turn,
             std::span<const int32_t> swing_slots, Pose& pose) {
  constexpr glm::vec2 kMostHeadTurn = glm::vec2(14, 8) * kDegree;
  // A drawn eye is large and flat, so it seems to look much further than its bone turns.
  constexpr float kEyeGain = 0.5f;
  constexpr glm::vec2 kMostEyeTurn = glm::vec2(15, 8) * kDegree;
  const std::optional<Face> face = locate_face(prepared, pose);
  if (!face) return;
  const BoneIndex head = prepared.model().humanoid.bone(HumanBone::kHead);
  const glm::vec3 way = direction_of(
      glm::conjugate(pose.model_from_bone[head].rotation) * (eye - face->centre / pose.scale), -kAxisZ);
  // She gives up on a camera that is beside or behind her.
  const float interest = glm::smoothstep(0.0f, 0.55f, -way.z);
  if (interest == 0) return;
  const glm::vec2 gaze = gaze_of(rotation_between(-kAxisZ, way));
  const glm::vec2 by_head = may_turn ? interest * within_limits(0.3f * gaze, kMostHeadTurn) : glm::vec2(0);
  turn_head(turn_for_gaze(by_head), head, prepared.skeleton, rig, swing_slots, pose);

  const glm::quat by_eyes = turn_for_gaze(within_limits(kEyeGain * (gaze - by_head), kMostEyeTurn));
  for (const BoneIndex bone : rig.eyes)
    pose.local[bone].rotation = pose.own[bone].rotation = slerp(pose.own[bone].rotation, by_eyes, interest);
  run_steps(prepared.skeleton, rig.eye_followers, pose);
  if (prepared.model().gaze) resolve_morph_weights(prepared.model(), pose);
}

}  // namespace odori
