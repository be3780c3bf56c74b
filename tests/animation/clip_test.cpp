#include "base/code_page.h"
#include "formats/mmd/vmd.h"
#include "player/animation/keys.h"
#include "tests/animation/posing.h"

namespace odori::test {
namespace {

constexpr Curve kEaseInOut{64, 0, 64, 127};

Motion as_stored(const Motion& motion) {
  Warnings warnings;
  return read_vmd(write_vmd(motion), warnings);
}

TEST(Curve, IsWithinTwelveHalvingsOfTheExactRoot) {
  EXPECT_NEAR(ease(kEaseInOut, 0.25f), 0.1041, 2e-4);
  EXPECT_NEAR(ease(kEaseInOut, 0.5f), 0.4941, 2e-4);
  EXPECT_NEAR(ease(kEaseInOut, 0.75f), 0.8923, 2e-4);
  EXPECT_EQ(ease({}, 0.3f), 0.3f);
}

TEST(Curve, RisesSteadilyEvenWithFlatTangents) {
  for (const Curve curve : {Curve{127, 0, 0, 127}, {0, 127, 127, 0}, {0, 127, 0, 127}, {127, 0, 127, 0}}) {
    float previous = 0;
    for (int step = 1; step < 100; ++step) {
      const float eased = ease(curve, static_cast<float>(step) / 100);
      ASSERT_GE(eased, std::exchange(previous, eased));
      ASSERT_LE(eased, 1);
    }
  }
}

TEST(Clip, EachAxisUsesItsOwnCurveFromTheLaterKey) {
  Track<BoneKey> track = moving_track("センター", {{0, {0, 0, 0}}, {10, {1, 1, 1}}});
  track.keys[0].translation_curves[0] = kEaseInOut;
  track.keys[1].translation_curves[1] = kEaseInOut;
  EXPECT_TRUE(near(posed_by(leg_model(), {track}, 2.5).own[kCentre].translation, {0.25f, 0.1041f, 0.25f}));
}

TEST(Clip, RotationTakesTheShortWay) {
  const Track<BoneKey> track{.name = "センター",
                             .keys = {{0, {turn(170, kAxisY)}}, {10, {turn(-170, kAxisY)}}}};
  EXPECT_TRUE(near(posed_by(leg_model(), {track}, 5).own[kCentre].rotation, turn(180, kAxisY)));
}

TEST(Clip, StartsFromRestAndHoldsTheLastKey) {
  const Track<BoneKey> track = moving_track("センター", {{10, {4, 0, 0}}});
  EXPECT_TRUE(near(posed_by(leg_model(), {track}, 5).own[kCentre].translation, {2, 0, 0}));
  EXPECT_TRUE(near(posed_by(leg_model(), {track}, 500).own[kCentre].translation, {4, 0, 0}));
}

TEST(Clip, AFixedAxisKeepsTheAngleOfAKeyAndReplacesItsAxis) {
  Model model = leg_model();
  model.bones[kCentre].fixed_axis = kAxisX;
  const glm::quat key = turn(60, glm::normalize(glm::vec3(-1, 3, 0)));
  EXPECT_TRUE(
      near(posed_by(model, {turned_track("センター", key)}).own[kCentre].rotation, turn(-60, kAxisX)));
}

TEST(Clip, SwitchesHoldTheEarlierKey) {
  const Motion motion{.ik_switches = {{.name = "左足ＩＫ", .keys = {{0, false}, {60, true}}}},
                      .visibility = {{30, false}}};
  EXPECT_FALSE(posed(leg_model(), {motion}, 59.9).ik_enabled[0]);
  EXPECT_TRUE(posed(leg_model(), {motion}, 60).ik_enabled[0]);
  EXPECT_TRUE(posed(leg_model(), {motion}, 29.9).visible);
  EXPECT_FALSE(posed(leg_model(), {motion}, 30).visible);
}

TEST(Clip, PhysicsFadesOutAndSwitchesOn) {
  const Track<BoneKey> track{.name = "左足",
                             .keys = {{.frame = 0}, {.frame = 10, .physics = false}, {.frame = 20}}};
  for (const auto& [frame, weight] : {std::pair{0, 1.0f}, {5, 0.5f}, {10, 0.0f}, {19, 0.0f}, {20, 1.0f}}) {
    EXPECT_EQ(posed_by(leg_model(), {track}, frame).physics_weights[kHip], weight) << frame;
  }
}

TEST(Clip, FindsNeighbouringKeys) {
  const Clip clip = clip_of(doll_model(), {sway_motion()});
  EXPECT_EQ(nearest_key(clip, kNone, 20, Towards::kEnd), 45U);
  EXPECT_EQ(nearest_key(clip, kCentre, 20, Towards::kStart), 0U);
  EXPECT_FALSE(nearest_key(clip, kHip, 20, Towards::kEnd));
}

TEST(Merge, ALipFileOverridesTheDanceInEitherOrder) {
  Motion lips{.bones = {moving_track("センター", {{0, {0, 0, 0}}})},
              .morphs = {{.name = "あ", .keys = {{0, 0.25f}}}}};
  for (const auto& motions : {std::vector{sway_motion(), lips}, std::vector{lips, sway_motion()}}) {
    const Pose pose = posed(doll_model(), motions, 45);
    EXPECT_EQ(pose.morph_weights[0], 0.25f);
    EXPECT_EQ(pose.own[kCentre].translation, glm::vec3(-3, -1, 1));
  }
  lips.morphs[0].keys = {{0, 0}};
  EXPECT_EQ(posed(doll_model(), {sway_motion(), lips}, 45).morph_weights[0], 1)
      << "a placeholder must not win";
}

TEST(Merge, TheLaterOfTwoDancesWinsTrackByTrack) {
  const Pose pose =
      posed(doll_model(), {sway_motion(), {.bones = {moving_track("センター", {{0, kAxisX}})}}}, 45);
  EXPECT_EQ(pose.own[kCentre].translation, kAxisX);
  EXPECT_EQ(pose.morph_weights[0], 1);
}

TEST(Binding, MatchesANameThatWasCutInsideACharacter) {
  Model model;
  for (const char* name : {"右ひじ補助ボー", "右ひじ補助ボー先", "右ひじ補助ボーン"})
    add_bone(model, name, {});
  const Motion motion = as_stored({.bones = {turned_track("右ひじ補助ボーン", kNoRotation),
                                             turned_track("右ひじ補助ボー", kNoRotation)}});
  Warnings warnings;
  EXPECT_THAT(bind_tracks(model, motion, warnings).bones, testing::ElementsAre(2, 0));
}

TEST(Binding, FindsTheCodePageThatBindsMost) {
  for (const CodePage page : {CodePage::kGbk, CodePage::kCp949, CodePage::kUtf8}) {
    Motion motion;
    for (const char* name : {"左足", "左ひざ"})
      motion.bones.push_back({.stored_name = encode(name, page), .keys = {{}}});
    Warnings warnings;
    EXPECT_THAT(bind_tracks(leg_model(), as_stored(motion), warnings).bones,
                testing::ElementsAre(kHip, kKnee));
  }
}

TEST(Binding, NamesOnlyTheUnboundTracksThatMove) {
  const Motion motion{.bones = {moving_track("センター", {{0, kAxisY}}),
                                moving_track("左足IK親", {{0, kAxisY}}),
                                moving_track("袖", {{0, {0, 0, 0}}})}};
  Warnings warnings;
  bind_tracks(leg_model(), motion, warnings);
  EXPECT_THAT(warnings, testing::ElementsAre("1 of 2 moving bone tracks bound; the model has no 左足IK親"));
}

}  // namespace
}  // namespace odori::test
