#include "player/runtime/swing_warnings.h"
#include "tests/support/acting.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

// The doll with a tie as well as her ponytail.
constexpr BoneIndex kHairTip = 11;
Model two_part_model() {
  Model model = doll_model();
  add_chain(model, add_bone(model, "胸元", {0, 14, -3}, kCentre), 3);
  for (Bone& bone : std::span(model.bones).last(3)) bone.name.replace(0, 3, "ネクタイ");
  return model;
}

std::array<glm::vec3, 2> tips_under(Physics physics, const BoundModel& bound_model) {
  Actor actor(bound_model, physics);
  const glm::vec3 tie = tip_at(actor, 25);
  return {actor.pose().model_from_bone[kHairTip].translation, tie};
}

TEST(Auto, IsBulletWhereThereAreBodiesAndVerletElsewhere) {
  const BoundModel rigged = bound_model_of(doll_model(), sway_motion());
  EXPECT_EQ(tips_under(Physics::kAuto, rigged), tips_under(Physics::kBullet, rigged));
  EXPECT_NE(tips_under(Physics::kAuto, rigged), tips_under(Physics::kVerlet, rigged));
  const BoundModel bare = bound_model_of(bodiless_model("髪", 10), sway_motion());
  EXPECT_EQ(tips_under(Physics::kAuto, bare), tips_under(Physics::kVerlet, bare));
  EXPECT_NE(tips_under(Physics::kAuto, bare), tips_under(Physics::kOff, bare));
  EXPECT_EQ(tips_under(Physics::kBullet, bare), tips_under(Physics::kOff, bare));
}

TEST(Auto, GivesEachPartToTheSolverThatItNames) {
  const BoundModel usual = bound_model_of(two_part_model(), sway_motion());
  for (const auto& [choice, physics] :
       {std::pair{PartSolver::kVerlet, Physics::kVerlet}, {PartSolver::kNeither, Physics::kOff}}) {
    const auto mixed = tips_under(Physics::kAuto, with_settings(usual, [&](SwingSettings& swing_settings) {
                                    swing_settings.parts[index_of(swing_settings.parts, "tie")].solver =
                                        choice;
                                  }));
    EXPECT_TRUE(near(mixed[0], tips_under(Physics::kBullet, usual)[0]));
    EXPECT_TRUE(near(mixed[1], tips_under(physics, usual)[1]));
    EXPECT_FALSE(near(mixed[1], tips_under(Physics::kBullet, usual)[1], 0.01f));
  }
}

TEST(Auto, APartThatBulletBlowsUpOnGoesToVerletWithAWarning) {
  Model model = two_part_model();
  for (Joint& joint : std::span(model.joints).last(3)) {
    joint.linear_lower = glm::vec3(1);
    joint.linear_upper = glm::vec3(-1);
    joint.linear_spring = glm::vec3(1e7f);
  }
  const BoundModel bound_model = bound_model_of(model, sway_motion());
  Actor actor(bound_model, Physics::kAuto);
  const glm::vec3 tip = tip_at(actor, 60);
  EXPECT_LT(glm::distance(tip, actor.pose().model_from_bone[kHairTip + 1].translation), 2.1f);
  EXPECT_THAT(blow_up_warnings(actor),
              testing::ElementsAre(testing::HasSubstr("model.pmx: Bullet blew up on \"tie\"")));
  tip_at(actor, 3);
  EXPECT_EQ(tip_at(actor, 60), tip) << "a replay must fall back at the same step";

  Actor sound(bound_model_of(two_part_model(), sway_motion()), Physics::kAuto);
  sound.pose_at(90);
  EXPECT_THAT(blow_up_warnings(sound), testing::IsEmpty());
}

// For a second, a morph drags the tie out along a springy joint.
TEST(Auto, HandsAPartOverWithoutAJumpAndTakesItBackWhenBulletCanSwingIt) {
  Model model = two_part_model();
  Joint& joint = model.joints[model.joints.size() - 2];
  joint.linear_lower = glm::vec3(1);
  joint.linear_upper = glm::vec3(-1);
  joint.linear_spring = glm::vec3(2000);
  const BodyIndex tip = count_of(model.bodies) - 1;
  model.morphs.push_back({.name = "風", .effect = ImpulseMorph{{{.body = tip, .linear = {0, -300, 0}}}}});
  const BoundModel bound_model =
      bound_model_of(model, {.morphs = {{.name = "風", .keys = {{10, 0}, {20, 1}, {40, 1}, {41, 0}}}}});
  Actor actor(bound_model, Physics::kAuto);
  Actor untended(bound_model, Physics::kBullet);
  EXPECT_GT(tip_at(actor, 40).y, tip_at(untended, 40).y + 1);
  ASSERT_THAT(actor.blow_ups(), testing::SizeIs(1));
  ASSERT_THAT(untended.blow_ups(), testing::SizeIs(1));
  const Frame blown_at = actor.blow_ups()[0].frame;
  EXPECT_EQ(untended.blow_ups()[0].frame, blown_at);
  for (int frame = static_cast<int>(blown_at) + 1; frame < 200; ++frame) {
    const glm::vec3 before = tip_at(actor, frame);
    EXPECT_TRUE(near(tip_at(actor, frame + 1), before, 1.5f)) << frame;
  }
  // Only under Bullet does the spring sag.
  Actor rigid(bound_model, Physics::kVerlet);
  EXPECT_TRUE(near(tip_at(actor, 300), tip_at(untended, 300), 0.02f));
  EXPECT_FALSE(near(tip_at(actor, 300), tip_at(rigid, 300), 0.04f));
}

TEST(Auto, LongHairInAFastPirouetteStaysWithBullet) {
  Model model = leg_model();
  add_chain(model, add_bone(model, "頭", {1, 16, 0}, kCentre), 14, kAxisX);
  Track<BoneKey> spin{.name = "センター"};
  for (uint32_t frame = 0; frame <= 60; ++frame)
    spin.keys.push_back({frame, {glm::angleAxis(glm::radians(40.0f) * static_cast<float>(frame), kAxisY)}});
  Actor actor(bound_model_of(model, {.bones = {spin}}), Physics::kAuto);
  actor.pose_at(60);
  EXPECT_THAT(blow_up_warnings(actor), testing::IsEmpty());
}

TEST(BulletSettings, EachChangesTheSwing) {
  const BoundModel usual = bound_model_of(two_part_model(), sway_motion());
  const auto tips_with = [&](const BulletSettings& settings) {
    return tips_under(Physics::kBullet, with_settings(usual, [&](SwingSettings& swing_settings) {
                        swing_settings.bullet = settings;
                        swing_settings.wind = {.strength = 0.5f, .gusts = 0};
                      }));
  };
  EXPECT_EQ(tips_with({.wind = 0}), tips_under(Physics::kBullet, usual));
  EXPECT_GT(tips_with({})[0].z, tips_with({.wind = 0})[0].z + 1);
  EXPECT_GT(tips_with({.gravity = -1})[0].y, 17);
  EXPECT_NE(tips_with({.iterations = 30}), tips_with({}));
  EXPECT_NE(tips_with({.substeps = 4}), tips_with({}));
  EXPECT_TRUE(near(tips_with({.substeps = 4})[0], tips_with({})[0], 0.4f));
}

}  // namespace
}  // namespace odori::test
