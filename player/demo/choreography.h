// A dance written as steps and poses on beats, and turned into keys.
#pragma once

#include <map>
#include <string>

#include "formats/model/motion.h"
#include "player/demo/figure.h"
#include "player/demo/spline.h"

namespace odori::demo {

inline constexpr uint32_t kFramesPerBeat = 16;  // 112.5 beats a minute.

// Where a foot goes, relative to where it rests.
struct Footing {
  float x = 0;
  float z = 0;
  float height = 0;
  float heel_degrees = 0;  // Raised, about the toe.
};

// How far each finger is curled, from the thumb on: 0 straight, 1 in a fist.
using HandShape = std::array<float, 5>;

// For the left arm, in the chest's axes. It is mirrored for the right.
struct ArmPose {
  glm::vec3 upper_arm;
  glm::vec3 forearm;
  glm::vec3 palm;  // The way it faces, roughly.
  HandShape hand;
  float wrist_degrees = 0;  // Bent towards the back of the hand.
};

// Degrees: forwards, turned to her left, and tilted to her left.
using Lean = glm::vec3;

// Each kind of call must come in the order of its beats, from 0 to just before the end, where the dance wraps
// round.
class Choreography {
 public:
  explicit Choreography(float beats) : beats_(beats) {}

  // The foot is planted until `duration` before `beat`, and arrives on it. It starts where its last step
  // ends.
  void step(Side side, float beat, const Footing& to, float duration = 0.7f, float lift = 0.6f);

  // `bounce` is how far she dips on every beat.
  void hips(float beat, const glm::vec3& offset, float bounce, const Lean& lean = Lean(0));
  void chest(float beat, const Lean& chest, const Lean& head);
  void arms(float beat, const ArmPose& left, const ArmPose& right);

  // One whole turn to her left, on the ball of her left foot.
  void pirouette(float from, float to) { turn_ = {from, to}; }
  // She falls as a real body would, so the time decides the height.
  void jump(float from, float to) { jump_ = {from, to}; }

  // The morph fades in before `from`, and out after `to`.
  void express(const std::string& morph, float from, float to, float weight = 1);
  void blink(float beat) { express("まばたき", beat, beat + 0.07f); }

  Motion to_motion();

 private:
  struct Step {
    float from;
    float to;
    Footing footing;
    float lift;
  };

  struct Limbs {
    std::vector<Step> steps;
    Spline<float> shrug;
    Spline<glm::vec4> arm;  // These two are quaternions.
    Spline<glm::vec4> wrist;
    Spline<float> elbow;
    std::array<Spline<float>, 5> curls;
  };

  Limbs& limbs(Side side) { return limbs_[side.sign > 0 ? 0 : 1]; }
  void pose_arm(Side side, float beat, const ArmPose& pose);
  void close_loops();

  Transform foot_at(Side side, float beat);
  Transform flight_at(float beat);
  void key_trunk(Motion& motion);
  void key_limbs(Side side, Motion& motion);

  float beats_;
  std::array<Limbs, 2> limbs_;
  Spline<glm::vec4> centre_;  // With the bounce.
  Spline<Lean> hips_;
  Spline<Lean> chest_;
  Spline<Lean> head_;
  glm::vec2 turn_{-2, -1};
  glm::vec2 jump_{-2, -1};
  std::map<std::string, std::vector<MorphKey>> morphs_;
};

}  // namespace odori::demo
