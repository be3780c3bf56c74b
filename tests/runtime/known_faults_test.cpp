// What users of other players complain of in skirts and hair.
#include "player/runtime/swing_warnings.h"
#include "tests/support/acting.h"
#include "tests/support/files.h"
#include "tests/support/model_entries.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

// The left leg swings up to the front in a sixth of a second, and stays there.
Motion kick_motion() {
  return {.bones = {{.name = "左足", .keys = {{.frame = 10}, {15, {turn(85, kAxisX)}}}}}};
}

bool covers_both_legs(Actor& actor, Frame frame, const SkirtPlan& plan) {
  actor.pose_at(frame);
  return skirt_encloses(kLeftThigh, plan, actor.pose().model_from_bone) &&
         skirt_encloses(kRightThigh, plan, actor.pose().model_from_bone);
}

// The furthest that any bone goes from one frame to the next, in the fourth and fifth seconds.
float tremor_of(Actor actor) {
  actor.pose_at(90);
  float most = 0;
  for (int frame = 91; frame < 150; ++frame) {
    const std::vector<Transform> before = actor.pose().model_from_bone;
    actor.pose_at(frame);
    for (size_t bone = 0; bone < before.size(); ++bone)
      most =
          std::max(most, glm::distance(before[bone] * -kAxisY, actor.pose().model_from_bone[bone] * -kAxisY));
  }
  return most;
}

TEST(Skirt, NoPanelEndsUpBehindALegAfterADashAndBack) {
  const Motion dash{.bones = {moving_track("センター", {{5, {0, 0, 0}}, {11, {10, 0, 0}}, {17, {0, 0, 0}}})}};
  for (const Physics physics : {Physics::kVerlet, Physics::kBullet}) {
    Actor actor(with_settings(bound_model_of(skirt_model(), dash),
                              [](SwingSettings& swing_settings) { swing_settings.bullet.substeps = 4; }),
                physics);
    for (int frame = 50; frame < 70; ++frame) ASSERT_TRUE(covers_both_legs(actor, frame, {})) << frame;
  }
}

TEST(Skirt, IsOutsideTheLegsInADeepCrouchFarAwayOnTheFirstFrame) {
  const Motion crouch{.bones = {moving_track("センター", {{0, {20, -5, 0}}}),
                                turned_track("左足", turn(80, kAxisX)),
                                turned_track("右足", turn(80, kAxisX))}};
  Actor actor(bound_model_of(skirt_model(), crouch), Physics::kVerlet);
  EXPECT_TRUE(covers_both_legs(actor, 0, {}));
  Actor stiff(bound_model_of(skirt_model(), crouch), Physics::kOff);
  EXPECT_FALSE(covers_both_legs(stiff, 0, {}));
}

TEST(Skirt, AKickDoesNotSlipBetweenUnlinkedChainsAtAnyModelSize) {
  for (const float scale : {0.5f, 1.0f, 2.0f}) {
    const SkirtPlan plan{.chains = 8, .side_joints = false, .scale = scale};
    const BoundModel bound_model = bound_model_of(skirt_model(plan), kick_motion());
    Actor linked(bound_model, Physics::kVerlet);
    for (int frame = 40; frame < 60; ++frame)
      ASSERT_TRUE(covers_both_legs(linked, frame, plan)) << scale << " at " << frame;
    Actor curtain(
        with_settings(bound_model, [](SwingSettings& swing_settings) { swing_settings.links.clear(); }),
        Physics::kVerlet);
    EXPECT_FALSE(covers_both_legs(curtain, 60, plan)) << scale;
  }
}

TEST(Skirt, UnderBulletMissingLinksAreReported) {
  const auto warnings_of = [](const SkirtPlan& plan, Physics physics) {
    return rig_notes(make_entry(asset_of(skirt_model(plan))), physics);
  };
  EXPECT_THAT(warnings_of({.side_joints = false}, Physics::kBullet),
              mentions("\"skirt\" has no joints between its chains"));
  EXPECT_THAT(warnings_of({.side_joints = false}, Physics::kVerlet), testing::IsEmpty());
  EXPECT_THAT(warnings_of({}, Physics::kBullet), testing::IsEmpty());
}

TEST(Skirt, APanelThatIsCaughtBehindALegComesBackOut) {
  const BoundModel raised =
      bound_model_of(skirt_model(), {.bones = {turned_track("左足", turn(60, kAxisX))}});
  Actor stiff(raised, Physics::kOff);
  ASSERT_FALSE(covers_both_legs(stiff, 0, {}));
  const auto recovers_as = [&](PartKind kind) {
    const BoundModel bound_model = with_settings(raised, [&](SwingSettings& swing_settings) {
      swing_settings.parts[0].kind = kind;
      for (SwingBone& bone : swing_settings.bones) bone.values.shape_hold = kind == PartKind::kSkirt ? 1 : 0;
    });
    SwingSimulation swing(bound_model, make_solver(bound_model, Physics::kVerlet));
    swing.resume(bound_model, 0, stiff.pose(), stiff.pose());
    while (swing.step() < 60) swing.advance(bound_model);
    return skirt_encloses(kLeftThigh, {}, swing.pose().model_from_bone);
  };
  EXPECT_TRUE(recovers_as(PartKind::kSkirt));
  EXPECT_FALSE(recovers_as(PartKind::kHair)) << "only a skirt knows which side is out";
}

TEST(Skirt, ShowingTheModelLargerChangesNothingInItsOwnUnits) {
  for (const Physics physics : {Physics::kVerlet, Physics::kBullet}) {
    BoundModel bound_model = bound_model_of(skirt_model(), kick_motion());
    Actor usual(bound_model, physics);
    usual.pose_at(30);
    bound_model.adjustments.placement.scale = 2;
    Actor large(bound_model, physics);
    large.pose_at(30);
    EXPECT_TRUE(large.pose().model_from_bone == usual.pose().model_from_bone);
    EXPECT_EQ(large.pose().scale, 2);
  }
}

TEST_P(EitherSolver, HairThatOverlapsTheHeadLiesStillAndCanBeLetThrough) {
  Model model = doll_model();
  model.bodies.push_back({.bone = 5, .size = glm::vec3(1.5f), .position = {0.5f, 14.5f, 1}});
  const BoundModel bound_model = bound_model_of(model, {});
  EXPECT_LT(tremor_of({bound_model, GetParam()}), 1e-3f);
  EXPECT_THAT(rig_notes(make_entry(asset_of(model)), Physics::kBullet), mentions("髪1 lies 1.4 inside 頭"));
  Actor passing(with_settings(bound_model,
                              [](SwingSettings& swing_settings) {
                                for (SwingBone& bone : swing_settings.bones) bone.values.collision = 0;
                              }),
                GetParam());
  EXPECT_TRUE(near(tip_at(passing, 30), {0, 11, 1}, 0.1f));
}

TEST_P(EitherSolver, ALipFileDoesNotChangeTheHair) {
  Warnings warnings;
  const Motion lips{.morphs = {{.name = "あ", .keys = {{0, 1}, {7, 0}}}}};
  Actor singing(
      bind_model(make_entry(asset_of(doll_model()), {asset_of(sway_motion()), asset_of(lips)}), warnings),
      GetParam());
  Actor silent(bound_model_of(doll_model(), sway_motion()), GetParam());
  EXPECT_EQ(tip_at(singing, 50), tip_at(silent, 50));
}

TEST_P(EitherSolver, HairThatHasComeToRestSwingsAgain) {
  Actor actor(bound_model_of(doll_model(),
                             {.bones = {moving_track("センター", {{100, {0, 0, 0}}, {104, {4, 0, 0}}})}}),
              GetParam());
  EXPECT_LT(tip_at(actor, 104).x, 3);
  EXPECT_GT(tip_at(actor, 116).x, 3.5f);
}

TEST_F(RealFiles, HairOnAStillModelComesToRestUnderBothSolvers) {
  for (const char* name : {"lat-miku/Lat式ミクVer2.31_White.pmd", "lat-miku/Lat式ミクVer2.31_Sailor冬服.pmd",
                           "gene/Gene_light.pmx", "hzeo-kaito/hzeoV3kaito_F.pmx", "mokou/mokou_B.pmd"}) {
    Warnings warnings;
    const BoundModel bound_model =
        bind_model(make_entry(std::get<0>(load_asset(corpus / "models" / name))), warnings);
    EXPECT_LT(tremor_of({bound_model, Physics::kBullet}), 1e-3f) << name;
    EXPECT_LT(tremor_of({bound_model, Physics::kVerlet}), 0.01f) << name;
  }
}

}  // namespace
}  // namespace odori::test
