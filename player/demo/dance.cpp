// Seven phrases of eight beats, and the shots that go with them.
#include "player/demo/choreography.h"
#include "player/demo/demo.h"

namespace odori::demo {
namespace {

constexpr float kDanceBeats = 56;

constexpr HandShape kOpenHand{0, 0.02f, 0.05f, 0.08f, 0.1f};
constexpr HandShape kSoftHand{0.2f, 0.12f, 0.22f, 0.3f, 0.36f};
constexpr HandShape kFist{0.9f, 1, 1, 1, 1};
constexpr HandShape kPointing{0.9f, 0, 1, 1, 1};
constexpr HandShape kVictory{1, 0, 0, 1, 1};

constexpr ArmPose kLow{{0.62f, -0.78f, 0.05f}, {0.72f, -0.62f, -0.28f}, {-0.3f, -1, 0}, kSoftHand, 40};
constexpr ArmPose kSwungOut{{0.85f, -0.5f, 0.1f}, {0.95f, -0.05f, -0.3f}, {0, -1, 0}, kSoftHand, 25};
constexpr ArmPose kSwungIn{
    {0.35f, -0.85f, -0.35f}, {-0.55f, 0.25f, -0.8f}, {-0.3f, -1, 0.3f}, kSoftHand, -10};
constexpr ArmPose kApart{{0.55f, -0.72f, -0.4f}, {0.35f, 0.65f, -0.68f}, {-1, 0, -0.3f}, kOpenHand, 15};
constexpr ArmPose kClap{{0.1f, -0.72f, -0.68f}, {-0.56f, 0.58f, -0.58f}, {-1, 0, 0}, kOpenHand, 32};
constexpr ArmPose kWaveOut{{0.88f, 0.35f, -0.3f}, {0.72f, 0.66f, -0.25f}, {0, 0, -1}, kOpenHand};
constexpr ArmPose kWaveIn{{0.8f, 0.35f, -0.5f}, {0.05f, 0.93f, -0.36f}, {0, 0, -1}, kOpenHand};
constexpr ArmPose kOnHip{{0.72f, -0.64f, 0.25f}, {-0.55f, -0.66f, -0.5f}, {0, -0.5f, 1}, kFist, 15};
constexpr ArmPose kPointUp{{0.76f, 0.45f, -0.46f}, {0.62f, 0.66f, -0.42f}, {0, 0, -1}, kPointing};
constexpr ArmPose kTucked{{0.4f, -0.88f, -0.25f}, {-0.12f, 0.62f, -0.78f}, {-1, 0, 0}, kFist};
constexpr ArmPose kPawUp{{0.5f, -0.35f, -0.8f}, {0.1f, 0.92f, -0.38f}, {-0.4f, 0, -1}, kFist, -55};
constexpr ArmPose kPawDown{{0.4f, -0.8f, -0.45f}, {0, 0.6f, -0.8f}, {-0.4f, -0.6f, -0.6f}, kFist, -60};
constexpr ArmPose kWings{{0.97f, -0.22f, 0}, {0.95f, -0.05f, -0.28f}, {0, -1, 0}, kSoftHand, 20};
constexpr ArmPose kSwungBack{{0.55f, -0.7f, 0.45f}, {0.62f, -0.76f, 0.15f}, {-1, -0.5f, 0}, kSoftHand, 20};
constexpr ArmPose kHurrah{{0.74f, 0.6f, -0.3f}, {0.55f, 0.8f, -0.24f}, {0, 0, -1}, kOpenHand};
constexpr ArmPose kPumped{{0.5f, -0.75f, 0.4f}, {0.15f, 0, -1}, {-1, 0, 0}, kFist};
constexpr ArmPose kPeace{{0.75f, -0.2f, -0.62f}, {-0.25f, 0.85f, -0.46f}, {-0.3f, 0, -1}, kVictory};

Side side_towards(float direction) { return direction > 0 ? kLeft : kRight; }

// `leading` is for the arm on the side of `direction`.
void arms_towards(Choreography& dance, float beat, float direction, const ArmPose& leading,
                  const ArmPose& trailing) {
  dance.arms(beat, direction > 0 ? leading : trailing, direction > 0 ? trailing : leading);
}

void lean_towards(Choreography& dance, float beat, float direction, const Lean& chest, const Lean& head) {
  const Lean mirror{1, direction, direction};
  dance.chest(beat, chest * mirror, head * mirror);
}

// From standing on `beat`: one foot steps out to `x` on the next, and the other taps beside it on the one
// after.
void step_and_touch(Choreography& dance, float beat, float direction, float x) {
  dance.step(side_towards(direction), beat + 1, {x});
  dance.step(side_towards(-direction), beat + 2, {x + 0.15f * direction, 0.3f, 0, 22});
  dance.hips(beat, {x - 2.35f * direction, -0.12f, 0}, 0.4f, {0, -7 * direction, 5 * direction});
  dance.hips(beat + 1, {x - direction, -0.3f, 0}, 0.4f);
}

// Left, right, left, right, calling `upper_body(beat, direction)` as each begins.
template <typename UpperBody>
void four_touches(Choreography& dance, float start, UpperBody upper_body) {
  for (int touch = 0; touch < 4; ++touch) {
    const float beat = start + 2 * static_cast<float>(touch);
    const float direction = touch % 2 == 0 ? 1 : -1;
    step_and_touch(dance, beat, direction, direction);
    upper_body(beat, direction);
  }
}

void swing_in(Choreography& dance) {
  four_touches(dance, 0, [&](float beat, float direction) {
    arms_towards(dance, beat, -direction, kSwungOut, kSwungIn);
    dance.arms(beat + 1, kLow, kLow);
    lean_towards(dance, beat, -direction, {2, 12, 5}, {-2, -6, 9});
  });
  dance.blink(2.5f);
  dance.express("にやり", 3, 8);
  dance.blink(6.2f);
}

void clap_and_wave(Choreography& dance) {
  four_touches(dance, 8, [&](float beat, float direction) {
    if (beat < 13) {
      dance.arms(beat, kClap, kClap);
      dance.arms(beat + 1, kApart, kApart);
    } else {
      arms_towards(dance, beat, -direction, kWaveOut, kWaveIn);
      arms_towards(dance, beat + 1, direction, kWaveOut, kWaveIn);
    }
    lean_towards(dance, beat, -direction, {4, 14, 7}, {-3, -8, 12});
  });
  dance.express("笑い", 9.8f, 10.8f);
  dance.express("あ", 9.8f, 10.8f, 0.8f);
  dance.blink(12.6f);
  dance.express("あ", 13.6f, 15.6f, 0.7f);
  dance.express("にこり", 9, 16);
}

void point_and_paw(Choreography& dance) {
  dance.hips(16, {-1.35f, -0.12f, 0}, 0.4f, {0, -7, 5});
  dance.step(kLeft, 17, {1});
  dance.arms(16, kTucked, kTucked);
  dance.chest(16, {4, 0, 0}, {3, 0, 0});
  for (const auto& [beat, direction] : {std::pair{17.0f, 1.0f}, {19.0f, -1.0f}}) {
    for (const float held : {beat, beat + 0.8f}) {
      dance.hips(held, {0.9f * direction, -0.4f, 0}, 0.2f, {0, 0, -9 * direction});
      arms_towards(dance, held, direction, kPointUp, kOnHip);
      lean_towards(dance, held, direction, {-3, 8, -7}, {-8, 14, -4});
    }
    dance.hips(beat + 1.4f, {0, -0.75f, 0}, 0.2f);
    arms_towards(dance, beat + 1.4f, direction, kTucked, kTucked);
    dance.express("お", beat, beat + 0.8f, 0.7f);
  }
  for (const auto& [beat, direction] : {std::pair{21.0f, 1.0f}, {22.0f, -1.0f}, {23.0f, 1.0f}}) {
    dance.hips(beat, {0.55f * direction, -0.35f, 0}, 0.35f, {0, 6 * direction, -8 * direction});
    arms_towards(dance, beat, direction, kPawUp, kPawDown);
    lean_towards(dance, beat, direction, {7, 0, 5}, {-6, 0, 12});
  }
  dance.blink(18.4f);
  dance.blink(20.5f);
  dance.express("にやり", 21, 23.6f);
  dance.express("笑い", 22.8f, 23.6f);
}

void twirl(Choreography& dance) {
  dance.hips(24.3f, {-0.3f, -1, 0}, 0, {0, -18, 0});
  arms_towards(dance, 24.3f, 1, kSwungIn, kSwungBack);
  dance.chest(24.3f, {8, -30, 0}, {0, 18, 0});

  dance.pirouette(24.5f, 27.5f);
  dance.step(kLeft, 25.2f, {1, 0, 0, 24}, 0.6f, 0);
  dance.step(kRight, 25.3f, {1.3f, 0.9f, 1.4f, 55}, 0.8f, 0.3f);
  for (const float beat : {25.3f, 26.8f}) {
    dance.hips(beat, {1.5f, 0.68f, -0.7f}, 0);
    dance.arms(beat, kWings, kWings);
    dance.chest(beat, {-4, 8, 0}, {-6, 10, 6});
  }
  dance.step(kRight, 27.9f, {-0.6f}, 0.7f, 0.2f);
  dance.step(kLeft, 28, {1}, 0.6f, 0);
  dance.hips(28, {0.3f, -0.7f, 0}, 0.2f);
  dance.arms(28, kLow, kLow);
  dance.chest(28, {6, 0, 0}, {0, 0, -8});
  dance.express("笑い", 25, 27.4f);
  dance.express("あ", 25, 28, 0.8f);

  // A heel flicks up behind, on each side.
  for (const auto& [beat, direction, x] : {std::tuple{29.0f, 1.0f, -0.6f}, {31.0f, -1.0f, 0.6f}}) {
    dance.step(side_towards(-direction), beat, {x - 0.5f * direction, 3.4f, 2.4f, 95}, 0.8f, 0);
    dance.step(side_towards(-direction), beat + 1, {x}, 0.8f, 0);
    dance.hips(beat, {1.1f * direction, -0.15f, 0}, 0.1f, {4, 0, -4 * direction});
    dance.hips(beat + 1, {0, -0.5f, 0}, 0.2f);
    arms_towards(dance, beat, direction, kWaveOut, kLow);
    dance.arms(beat + 1, kTucked, kTucked);
    lean_towards(dance, beat, direction, {3, -8, 9}, {-3, 4, 9});
  }
  dance.blink(30.1f);
}

void leap(Choreography& dance) {
  dance.hips(33, {0, -0.3f, 0}, 0.3f);
  dance.arms(33, kApart, kApart);
  dance.chest(33, {-3, 0, 0}, {-5, 0, 0});
  dance.hips(34.3f, {0, -2.3f, 0.7f}, 0, {18, 0, 0});
  dance.arms(34.3f, kSwungBack, kSwungBack);
  dance.chest(34.3f, {24, 0, 0}, {-16, 0, 0});
  dance.express("真面目", 33.6f, 34.6f);
  dance.express("う", 33.6f, 34.6f);

  dance.jump(35, 36);
  dance.hips(35, {0, -0.1f, 0}, 0);
  dance.arms(34.9f, kApart, kApart);
  for (const Side side : kSides) {
    dance.step(side, 35.5f, {1.5f * side.sign, 2.6f, 1.9f, 80}, 0.5f, 0);
    dance.step(side, 36, {0.6f * side.sign}, 0.45f, 0);
  }
  dance.chest(35.4f, {-8, 0, 0}, {-8, 0, 0});
  for (const float beat : {35.3f, 35.8f}) dance.arms(beat, kHurrah, kHurrah);
  dance.express("笑い", 35.1f, 36.6f);
  dance.express("あ", 35.1f, 36.2f);

  dance.hips(36, {0, -0.15f, 0}, 0);
  dance.hips(36.45f, {0, -1.9f, 0.5f}, 0, {14, 0, 0});
  dance.arms(36.6f, kWings, kWings);
  dance.chest(36.55f, {16, 0, 0}, {2, 0, 0});
  for (const auto& [beat, direction] : {std::pair{38.0f, -1.0f}, {39.0f, 1.0f}}) {
    dance.hips(beat, {0.6f * direction, -0.25f, 0}, 0.35f, {0, 0, -7 * direction});
    arms_towards(dance, beat, direction, kPointUp, kTucked);
    lean_towards(dance, beat, direction, {0, 6, -4}, {-4, 0, 8});
  }
  dance.blink(38.5f);
}

// A gallop and a dart to her left that end dead on a pose, so that only her hair and skirt go on.
void dash_and_freeze(Choreography& dance) {
  dance.hips(40, {-0.6f, -0.8f, 0}, 0.1f);
  dance.chest(40, {8, -10, -5}, {0, 22, 0});
  for (const auto& [beat, x] : {std::pair{41.0f, 2.6f}, {42.0f, 4.4f}}) {
    dance.step(kLeft, beat - 0.25f, {x}, 0.5f, 0.9f);
    dance.step(kRight, beat + 0.125f, {x - 0.5f}, 0.5f, 0.9f);
    dance.arms(beat - 1, kTucked, kPumped);
    dance.arms(beat - 0.5f, kPumped, kTucked);
    dance.hips(beat - 0.4f, {x - 1.3f, -0.4f, 0}, 0.1f);
  }
  dance.hips(42.25f, {3.7f, -1.3f, 0}, 0, {6, -12, 0});
  dance.arms(42.25f, kSwungIn, kSwungBack);
  dance.chest(42.25f, {12, -28, -10}, {0, 16, -6});
  dance.step(kLeft, 42.875f, {9.8f}, 0.55f, 1.3f);
  dance.step(kRight, 43, {8.2f}, 0.55f, 1.3f);
  dance.hips(42.875f, {8.8f, -0.3f, 0}, 0, {0, -6, -6});
  for (const float beat : {43.0f, 47.0f}) {
    dance.hips(beat, {9.5f, -0.5f, 0}, 0, {0, -6, -7});
    dance.arms(beat, kPeace, kOnHip);
    dance.chest(beat, {5, 8, 3}, {-3, -8, 11});
  }
  dance.express("びっくり", 43, 44);
  dance.express("お", 43, 44, 0.6f);
  dance.express("ウィンク", 44.8f, 46.6f);
  dance.express("あ", 44.8f, 46.6f, 0.7f);
}

// Back to where she began, ready to step to her left again.
void wave_home(Choreography& dance) {
  for (int stride = 0; stride < 4; ++stride) {
    const float beat = 48 + 2 * static_cast<float>(stride);
    const float x = 6.2f - 2.4f * static_cast<float>(stride);
    dance.step(kRight, beat + 1, {x});
    dance.step(kLeft, beat + 2, {x - 0.15f, 0.3f, 0, stride == 3 ? 22.0f : 0});
    dance.hips(beat, {x + 2.5f, -0.15f, 0}, 0.4f, {0, 5, -4});
    dance.hips(beat + 1, {x + 1.1f, -0.35f, 0}, 0.4f, {0, -3, 3});
    lean_towards(dance, beat, stride % 2 == 0 ? 1 : -1, {2, 8, 5}, {-2, -5, 9});
    dance.arms(beat, stride == 3 ? kSwungOut : kLow, stride == 3 ? kSwungIn : kWaveOut);
    dance.arms(beat + 1, kLow, stride == 3 ? kLow : kWaveIn);
  }
  dance.blink(48.4f);
  dance.express("笑い", 50, 52);
  dance.express("い", 50, 52, 0.8f);
  dance.blink(54.5f);
}

Camera view_of(const glm::vec3& target, float distance, float degrees_round, float degrees_above) {
  return {.distance = -distance,
          .target = target,
          .rotation = glm::vec3(-degrees_above, degrees_round, 0) * kDegree};
}

std::shared_ptr<const MotionAsset> motion_asset(const char* path, Motion motion) {
  return std::make_shared<MotionAsset>(
      MotionAsset{.path = path, .format = *format_by_extension(".vmd"), .motion = std::move(motion)});
}

}  // namespace

std::shared_ptr<const MotionAsset> make_dance() {
  Choreography dance(kDanceBeats);
  for (const auto phrase : {swing_in, clap_and_wave, point_and_paw, twirl, leap, dash_and_freeze, wave_home})
    phrase(dance);
  return motion_asset("built-in/dance.vmd", dance.to_motion());
}

std::shared_ptr<const MotionAsset> make_camera() {
  Motion motion{.model_name = "カメラ・照明"};
  // Each shot ends one frame before the next begins, which makes a cut.
  const auto shot = [&](uint32_t first_beat, const Camera& from, const Camera& to) {
    if (!motion.camera.empty()) motion.camera.back().frame = first_beat * kFramesPerBeat - 1;
    motion.camera.push_back({first_beat * kFramesPerBeat, from});
    motion.camera.push_back({static_cast<uint32_t>(kDanceBeats) * kFramesPerBeat, to});
  };
  const Camera opening = view_of({0, 10.4f, 0}, 46, 0, 4);
  shot(0, opening, view_of({0, 10.6f, 0}, 43, -10, 4));
  shot(8, view_of({0, 15.4f, 0}, 25, 22, 3), view_of({0, 15.6f, 0}, 23, -8, 2));
  shot(16, view_of({0, 11, 0}, 44, -20, 3), view_of({0, 11, 0}, 44, 5, 5));
  shot(21, view_of({0, 16.4f, 0}, 18, -6, 3), view_of({0, 16.5f, 0}, 16, 6, 3));
  shot(24, view_of({0.8f, 10.6f, 0}, 46, 18, 14), view_of({0, 10.6f, 0}, 45, -12, 6));
  shot(33, view_of({0, 12, 0}, 53, -14, 9), view_of({0, 12, 0}, 51, 8, 7));
  shot(40, view_of({4, 10.4f, 0}, 48, 0, 5), view_of({8, 10.4f, 0}, 46, 8, 5));
  shot(45, view_of({9.4f, 16.3f, 0}, 19, 6, 2), view_of({9.4f, 16.5f, 0}, 17, -2, 2));
  shot(47, view_of({8, 10.4f, 0}, 48, 14, 6), opening);
  return motion_asset("built-in/camera.vmd", std::move(motion));
}

}  // namespace odori::demo
