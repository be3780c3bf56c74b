// What odori adds to a face: lips, blinks and a look at the camera. Each depends on the frame alone.
#pragma once

#include <memory>

#include "base/setting.h"
#include "player/animation/acting/lips.h"
#include "player/animation/clip.h"
#include "player/animation/prepared_model.h"

namespace odori {

struct FaceActing {
  // There must be lips.
  uint32_t last_frame_of_lips() const {
    return static_cast<uint32_t>(std::max(lips->length + lip_delay, 0.0) * kFramesPerSecond);
  }

  std::shared_ptr<const Lips> lips;  // In place of the motion's vowels.
  Seconds lip_delay = 0;
  bool blinks = false;
  bool looks_at_camera = false;

  bool operator==(const FaceActing&) const = default;
};

inline constexpr std::tuple kFaceSettings{
    Setting{&FaceActing::blinks, Toggle{}, "blink", "blink", N_("Blink"),
            N_("Blink now and then, if the motion has no blinks of its own")},
    Setting{&FaceActing::looks_at_camera, Toggle{}, "lookAtCamera", "look-at-camera",
            N_("Look at the camera"), N_("Turn the eyes, and the head a little, towards the camera")}};

// The parts of a model that these move. Any may be kNone.
struct FaceRig {
  FaceRig() = default;
  explicit FaceRig(const PreparedModel& prepared);

  bool has_mouth() const { return vowels[0] != kNone; }

  std::array<MorphIndex, kVowelCount> vowels{kNone, kNone, kNone, kNone, kNone};
  MorphIndex blink = kNone;
  std::vector<MorphIndex> eye_morphs;  // The others that may close an eye.
  std::vector<BoneIndex> eyes;         // 両目, or else each eye.
  std::vector<BoneStep> eye_followers;
  std::vector<BoneStep> head_followers;
};

// Sets keyed morph weights. Dancers with different `salt` blink at different times.
void act_with_face(const FaceActing& acting, const FaceRig& rig, const Clip& clip, Frame at, uint32_t salt,
                   Pose& pose);

// For a finished pose. `eye` is in its units. Unless the head `may_turn`, the eyes do all. A bone with a
// place in `swing_slots`, which may be empty, keeps hanging as it did.
void look_at(const glm::vec3& eye, const PreparedModel& prepared, const FaceRig& rig, bool may_turn,
             std::span<const int32_t> swing_slots, Pose& pose);

}  // namespace odori
