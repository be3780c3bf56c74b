#include <random>

#include "tests/animation/posing.h"

namespace odori::test {
namespace {

// Lengths 3 and 2, straight along X, with no limits.
enum ArmBone : uint8_t { kShoulder, kElbow, kHand, kHandGoal };
Model arm_model(glm::vec3 goal, int32_t iterations, float step_radians = kPi) {
  Model model;
  add_bone(model, "shoulder", {0, 0, 0});
  add_bone(model, "elbow", {3, 0, 0}, kShoulder);
  add_bone(model, "hand", {5, 0, 0}, kElbow);
  add_bone(model, "goal", goal);
  model.ik_chains.push_back({kHandGoal, kHand, iterations, step_radians, {{kElbow}, {kShoulder}}});
  return model;
}

Pose leg_reaching(glm::vec3 goal) {
  return posed_by(leg_model(), {moving_track("左足ＩＫ", {{0, goal - kAxisY}})});
}

glm::vec3 knee_degrees(const Pose& pose) {
  return euler_angles(pose.local[kKnee].rotation, {2, 1, 0}) / kDegree;
}

TEST(Ccd, ConvergesSweepBySweep) {
  const glm::vec3 goal{2, 3, 0};
  for (int32_t sweeps = 0; const float error : {0.572f, 0.140f, 0.041f, 0.012f}) {
    EXPECT_NEAR(glm::distance(place(posed_by(arm_model(goal, ++sweeps), {}), kHand), goal), error, 5e-4)
        << sweeps;
  }
}

TEST(Ccd, BendsAKneeAsMmdDoes) {
  const Pose forward = leg_reaching({0, 3, -1});
  EXPECT_NEAR(knee_degrees(forward).x, -71.4, 0.05);
  EXPECT_TRUE(near(place(forward, kKnee), {0, 6.893f, -3.261f}, 0.002f));
  EXPECT_TRUE(near(place(forward, kAnkle), {0, 3, -1}, 0.003f));

  const Pose aside = leg_reaching({1, 4, 2});
  EXPECT_NEAR(knee_degrees(aside).x, -84.3, 0.05);
  EXPECT_TRUE(near(place(aside, kKnee), {0.459f, 5.991f, -2.002f}, 0.002f));
  EXPECT_TRUE(near(place(aside, kAnkle), {1, 4, 2}, 0.003f));
}

TEST(Ccd, EachLinkMayTurnFurtherThanTheOneBefore) {
  const Pose pose = posed_by(arm_model({0, 4, 0}, 1, 0.1f), {});
  EXPECT_TRUE(near(pose.local[kElbow].rotation, glm::angleAxis(0.1f, kAxisZ)));
  EXPECT_TRUE(near(pose.local[kShoulder].rotation, glm::angleAxis(0.2f, kAxisZ)));
}

TEST(Ccd, AMillionIterationsDoNotGrowTheStack) {
  // The steps are too small to get there, so every iteration runs.
  const Pose pose = posed_by(arm_model({0, 4, 0}, 1'000'000, 2e-7f), {});
  EXPECT_TRUE(near(pose.local[kShoulder].rotation, glm::angleAxis(0.4f, kAxisZ), 0.02f));
}

TEST(Ccd, StartsFromTheKeyedThigh) {
  const Pose pose = posed_by(
      leg_model(), {moving_track("センター", {{0, {0, -2, 0}}}), turned_track("左足", turn(30, kAxisY))});
  const glm::vec3 knee = place(pose, kKnee);
  EXPECT_NEAR(std::atan2(-knee.x, -knee.z) / kDegree, 30, 1);
  EXPECT_TRUE(near(place(pose, kAnkle), {0, 1, 0}, 0.01f));
}

TEST(Ccd, AKneeNeverBendsBackwardsOrSideways) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> coordinate(-12, 12);
  for (int trial = 0; trial < 300; ++trial) {
    const Pose pose = leg_reaching({coordinate(random), 10 + coordinate(random), coordinate(random)});
    const glm::vec3 knee = knee_degrees(pose);
    ASSERT_TRUE(knee.x <= -0.499f || knee.x > 179.99f) << trial;
    ASSERT_TRUE(near(glm::vec3(0, knee.y, knee.z), glm::vec3(0)));
    ASSERT_NEAR(glm::distance(place(pose, kHip), place(pose, kKnee)), 4.5044, 1e-3);
  }
}

TEST(Ccd, AKneeDoesNotFlipBetweenNeighbouringGoals) {
  const auto knee_at = [](int degrees) {
    return place(
        leg_reaching(glm::vec3(0, 10, 0) + turn(static_cast<float>(degrees), kAxisX) * glm::vec3(0, -7, 0)),
        kKnee);
  };
  for (int degrees = -120; degrees < 150; degrees += 2)
    ASSERT_TRUE(near(knee_at(degrees), knee_at(degrees + 2), 0.3f)) << degrees;
}

TEST(Ccd, SurvivesGoalsOnAJointAndStraightBehind) {
  for (const glm::vec3 goal : {glm::vec3(3, 0, 0), {0, 0, 0}, {-4, 0, 0}, {1e7f, 1e7f, 0}}) {
    const Pose pose = posed_by(arm_model(goal, 20), {});
    EXPECT_NEAR(glm::distance(place(pose, kElbow), place(pose, kHand)), 2, 1e-4);
  }
}

TEST(Ccd, LimitsApplyOnlyWhileTheChainIsOn) {
  const Motion motion{.bones = {turned_track("左ひざ", turn(40, kAxisX))},
                      .ik_switches = {{.name = "左足ＩＫ", .keys = {{0, false}}}}};
  EXPECT_NEAR(knee_degrees(posed(leg_model(), {motion})).x, 40, 1e-3);
}

TEST(Ccd, AFixedAxisLinkTurnsOnlyAboutItsAxis) {
  Model model = arm_model({2, 3, 1}, 30);
  model.bones[kElbow].fixed_axis = kAxisY;
  const Pose pose = posed_by(model, {});
  EXPECT_TRUE(near(pose.local[kElbow].rotation * kAxisY, kAxisY));
  EXPECT_TRUE(near(place(pose, kHand), {2, 3, 1}, 0.05f));
}

TEST(Ccd, ReachesThroughABoneThatIsNotALink) {
  Model model = arm_model({0, 5, 0}, 5);
  model.ik_chains[0].links = {{kShoulder}};
  EXPECT_TRUE(near(place(posed_by(model, {}), kHand), {0, 5, 0}));
}

TEST(AngleLimits, LeaveARotationInsideThemAloneInEveryOrder) {
  const glm::quat x = turn(20, kAxisX);
  const glm::quat y = turn(30, kAxisY);
  const glm::quat z = turn(-40, kAxisZ);
  for (const auto& [reach, rotation] :
       {std::pair{glm::vec3(1, 3, 3), y * x * z}, {{3, 1, 3}, z * y * x}, {{3, 3, 1}, x * z * y}}) {
    const PreparedLimits limits = prepare_limits({-reach, reach});
    EXPECT_TRUE(near(euler_angles(rotation, limits.order) / kDegree, {20, 30, -40}, 1e-3f));
    EXPECT_TRUE(near(limit_rotation(rotation, limits, Overshoot::kClamp), rotation));
  }
}

TEST(AngleLimits, ReflectOnlyWhereTheReflectionIsInside) {
  const PreparedLimits limits = prepare_limits({{-30 * kDegree, 0, 0}, {0, 0, 0}});
  EXPECT_TRUE(near(limit_rotation(turn(10, kAxisX), limits, Overshoot::kReflect), turn(-10, kAxisX)));
  EXPECT_TRUE(near(limit_rotation(turn(50, kAxisX), limits, Overshoot::kReflect), kNoRotation));
  EXPECT_TRUE(near(limit_rotation(turn(10, kAxisX), limits, Overshoot::kClamp), kNoRotation));
}

TEST(AngleLimits, AreTheSameForAHingeWithAndWithoutTrigonometry) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> angle(-kPi, kPi);
  int hinges = 0;
  for (int round = 0; round < 600; ++round) {
    AngleLimits range{glm::vec3(0), glm::vec3(0)};
    std::tie(range.lower[round % 3], range.upper[round % 3]) = std::minmax({angle(random), angle(random)});
    const PreparedLimits quick = prepare_limits(range, static_cast<AxisOrder>(random() % 7));
    PreparedLimits general = quick;
    general.hinge_range.reset();
    hinges += quick.hinge_range.has_value();
    const glm::quat rotation{angle(random), angle(random), angle(random), angle(random)};
    for (const Overshoot overshoot : {Overshoot::kClamp, Overshoot::kReflect})
      EXPECT_TRUE(
          near(limit_rotation(rotation, quick, overshoot), limit_rotation(rotation, general, overshoot)))
          << round;
  }
  EXPECT_GT(hinges, 300);
}

}  // namespace
}  // namespace odori::test
