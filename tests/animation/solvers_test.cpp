#include <random>

#include "player/animation/ik/added_chains.h"
#include "tests/animation/posing.h"

namespace odori::test {
namespace {

// One chain, solved for any goal.
struct Limb {
  Pose reaching(const glm::vec3& goal, IkSolver solver, Pose pose) const {
    const Skeleton skeleton = build_skeleton(model);
    PreparedChain prepared = prepare_chain(model, skeleton, chain, 0);
    prepared.solver = solver;
    prepared.pin = goal;
    pose_forward(skeleton, pose);
    solve_chain(skeleton, prepared, pose);
    return pose;
  }
  Pose reaching(const glm::vec3& goal, IkSolver solver) const { return reaching(goal, solver, Pose(model)); }
  PreparedChain prepared() const { return prepare_chain(model, build_skeleton(model), chain, 0); }

  Model model;
  ChainSettings chain;
};

Limb three_two_arm(float least_degrees, float most_degrees) {
  Limb arm;
  add_bone(arm.model, "shoulder", {0, 0, 0});
  add_bone(arm.model, "elbow", {3, 0, 0}, 0);
  add_bone(arm.model, "hand", {5, 0, 0}, 1);
  arm.chain = {
      .effector = 2,
      .iterations = 200,
      .links = {{1, AngleLimits{least_degrees * kDegree * kAxisZ, most_degrees * kDegree * kAxisZ}}, {0}}};
  return arm;
}

Limb plain_leg() {
  const Model model = leg_model();
  return {model, ik_settings_of(model).chains[0]};
}

Model arms_model(float droop_degrees) {
  Model model;
  add_bone(model, "上半身", {0, 12, 0});
  for (const auto& [side, x] : {std::pair<std::string, float>("左", 1), {"右", -1}}) {
    const glm::vec3 along{x * std::cos(droop_degrees * kDegree), -std::sin(droop_degrees * kDegree), 0};
    const glm::vec3 arm{1.2f * x, 15, 0};
    BoneIndex bone = add_bone(model, side + "肩", {0.3f * x, 15.2f, 0}, 0);
    for (const auto& [name, length] : {std::pair("腕", 0.0f), {"ひじ", 2.8f}, {"手首", 5.2f}})
      bone = add_bone(model, side + name, arm + length * along, bone);
  }
  return model;
}

Limb human_arm(size_t side, float droop_degrees = 35) {
  const Model model = mapped(arms_model(droop_degrees));
  IkSettings ik_settings;
  add_arm_chains(model, ik_settings);
  return {model, ik_settings.chains.at(side)};
}

float degrees_about_z(const Pose& pose, BoneIndex bone) {
  return radians_about(kAxisZ, kAxisX, pose.local[bone].rotation * kAxisX) / kDegree;
}

class Dice {
 public:
  float between(float least, float most) { return std::uniform_real_distribution(least, most)(engine_); }
  glm::vec3 vector(float size) { return {between(-size, size), between(-size, size), between(-size, size)}; }
  glm::quat rotation() { return glm::angleAxis(between(0, kPi), direction_of(vector(1), kAxisX)); }

  // Two to five links, each free, a hinge or limited in any order.
  Limb limb() {
    Limb limb;
    BoneIndex bone = add_bone(limb.model, "root", vector(5));
    for (int links = 2 + static_cast<int>(engine_() % 4); links > 0; --links) {
      LinkSettings link{bone, {}, static_cast<AxisOrder>(engine_() % 7), engine_() % 2 == 0};
      const glm::vec3 axes =
          engine_() % 2 == 0 ? glm::vec3(1) : glm::mat3(1)[static_cast<int>(engine_() % 3)];
      const glm::vec3 a = vector(1.4f) * axes;
      const glm::vec3 b = vector(1.4f) * axes;
      if (engine_() % 3 != 0) link.limits = AngleLimits{glm::min(a, b), glm::max(a, b)};
      limb.chain.links.insert(limb.chain.links.begin(), link);
      bone = add_bone(limb.model, "link", limb.model.bones[bone].position + vector(3), bone);
    }
    limb.chain.effector = bone;
    return limb;
  }

 private:
  std::mt19937 engine_{7};
};

void expect_lengths_and_limits(const Limb& limb, const Pose& pose) {
  for (const PreparedChain::Link& link : limb.prepared().links) {
    const BoneIndex child = link.bone + 1;
    // Neither holds for a NaN.
    EXPECT_NEAR(glm::distance(pose.place_of(link.bone), pose.place_of(child)),
                glm::length(limb.model.bones[child].position - limb.model.bones[link.bone].position), 1e-3);
    EXPECT_NEAR(glm::length(pose.local[link.bone].rotation), 1, 1e-4);
    if (!link.limits) continue;
    const glm::vec3 angles = limit_angles(pose.local[link.bone].rotation, *link.limits);
    EXPECT_TRUE(
        near(angles, glm::clamp(angles, link.limits->radians.lower, link.limits->radians.upper), 1e-3f));
  }
}

class EverySolver : public testing::TestWithParam<IkSolver> {};

TEST_P(EverySolver, FindsBothAnglesOfTheThreeTwoArm) {
  const glm::vec3 goal{3.1157f, 3.4319f, 0};
  const double tolerance = GetParam() == IkSolver::kTwoBone ? 0.01 : 0.3;
  const Pose up = three_two_arm(0, 170).reaching(goal, GetParam());
  EXPECT_NEAR(degrees_about_z(up, 0), 30, tolerance);
  EXPECT_NEAR(degrees_about_z(up, 1), 45, tolerance);
  const Pose down = three_two_arm(-170, 0).reaching(goal, GetParam());
  EXPECT_NEAR(degrees_about_z(down, 0), 65.53, tolerance);
  EXPECT_NEAR(degrees_about_z(down, 1), -45, tolerance);
}

TEST_P(EverySolver, StraightensTheArmForAGoalOutOfReach) {
  const Limb arm = three_two_arm(0, 170);
  Pose bent(arm.model);
  bent.own[0].rotation = bent.own[1].rotation = turn(40, kAxisZ);
  const Pose pose = arm.reaching({6, 0, 0}, GetParam(), bent);
  EXPECT_TRUE(near(pose.place_of(1), {3, 0, 0}, 0.02f));
  EXPECT_TRUE(near(pose.place_of(2), {5, 0, 0}, 0.02f));
}

TEST_P(EverySolver, KeepsLengthsAndLimitsForAnyGoal) {
  Dice dice;
  for (int round = 0; round < 150; ++round) {
    SCOPED_TRACE(round);
    const Limb limb = dice.limb();
    Pose start(limb.model);
    for (Transform& bone : start.own) bone.rotation = round % 2 == 0 ? kNoRotation : dice.rotation();
    const glm::vec3 root = limb.model.bones[0].position;
    const glm::vec3 tip = limb.model.bones.back().position;
    for (const glm::vec3& goal : {root, limb.model.bones[1].position, tip, 2.0f * root - tip,
                                  dice.vector(1e6f), root + dice.vector(5)})
      expect_lengths_and_limits(limb, limb.reaching(goal, GetParam(), start));
  }
}

TEST_P(EverySolver, SurvivesAStraightLimbWithItsGoalOnTheLine) {
  Limb free = three_two_arm(0, 0);
  free.chain.links[0].limits.reset();
  Limb collapsed = free;
  for (Bone& bone : collapsed.model.bones) bone.position = glm::vec3(0);
  for (const Limb& limb : {free, collapsed, three_two_arm(0, 170)}) {
    for (const float x : {0.0f, 3.0f, 5.0f, -4.0f, -1e6f, 1e6f})
      expect_lengths_and_limits(limb, limb.reaching({x, 0, 0}, GetParam()));
  }
}

TEST_P(EverySolver, BringsAFootToItsGoalWithTheKneeForwards) {
  Dice dice;
  const Limb leg = plain_leg();
  for (int round = 0; round < 200; ++round) {
    const glm::vec3 goal =
        glm::vec3(0, 10, 0) + direction_of(dice.vector(0.6f) - kAxisY) * dice.between(3, 8.6f);
    const Pose pose = leg.reaching(goal, GetParam());
    EXPECT_TRUE(near(pose.place_of(kAnkle), goal, 0.1f));
    EXPECT_LT(across(direction_of(goal - pose.place_of(kHip)), pose.place_of(kKnee) - pose.place_of(kHip)).z,
              0);
  }
}

TEST_P(EverySolver, DoesNotSpinAKnockKnee) {
  Limb leg = plain_leg();
  leg.model.bones[kKnee].position.x = 0.3f;
  const Pose pose = leg.reaching({0, 3, -1}, GetParam());
  EXPECT_TRUE(near(pose.place_of(kAnkle), {0, 3, -1}, 0.01f));
  EXPECT_NEAR(pose.place_of(kKnee).x, 0.3, 0.3);
}

TEST_P(EverySolver, MovesArmsAsMirrorImagesWithElbowsThatNeverBendBackwards) {
  Dice dice;
  const glm::vec3 mirror{-1, 1, 1};
  for (const float droop : {0.0f, 35.0f}) {
    const Limb left = human_arm(0, droop);
    const Limb right = human_arm(1, droop);
    for (int round = 0; round < 60; ++round) {
      const glm::vec3 goal = glm::vec3(1.2f, 15, 0) + dice.vector(5);
      const Pose pose = left.reaching(goal, GetParam());
      EXPECT_LE((glm::conjugate(pose.model_from_bone[2].rotation) * (pose.place_of(4) - pose.place_of(3))).z,
                1e-3f);
      EXPECT_TRUE(
          near(right.reaching(goal * mirror, GetParam()).place_of(7), pose.place_of(3) * mirror, 0.02f));
    }
    // In front of the chest, on the hip, and overhead.
    for (const glm::vec3& goal : {glm::vec3(0.8f, 14, -3), glm::vec3(2, 11.5f, -0.5f), glm::vec3(2, 19, -1)})
      EXPECT_TRUE(near(left.reaching(goal, GetParam()).place_of(4), goal, 0.1f));
  }
}

INSTANTIATE_TEST_SUITE_P(Ik, EverySolver,
                         testing::Values(IkSolver::kCcd, IkSolver::kTwoBone, IkSolver::kFabrik,
                                         IkSolver::kDls));

TEST(TwoBone, KeepsTheAnimatedBendPlane) {
  const Limb leg = plain_leg();
  Pose turned(leg.model);
  turned.own[kHip].rotation = turn(30, kAxisY);
  const glm::vec3 knee = leg.reaching({0, 3, 0}, IkSolver::kTwoBone, turned).place_of(kKnee);
  EXPECT_NEAR(radians_about(kAxisY, -kAxisZ, knee) / kDegree, 30, 0.1);
}

TEST(TwoBone, SofteningTakesThePopOutOfAKnee) {
  const auto largest_jump = [](float softening) {
    Limb arm = three_two_arm(0, 170);
    arm.chain.softening = softening;
    const auto elbow = [&](int step) {
      return degrees_about_z(
          arm.reaching({4.5f + 0.005f * static_cast<float>(step), 0, 0}, IkSolver::kTwoBone), 1);
    };
    float largest = 0;
    for (int step = 0; step < 200; ++step)
      largest = std::max(largest, std::abs(elbow(step + 1) - elbow(step)));
    return largest;
  };
  EXPECT_GT(largest_jump(0), 4);
  EXPECT_LT(largest_jump(0.05f), 0.5f);
}

TEST(Blend, GoesFromTheKeysToTheSolution) {
  Limb arm = three_two_arm(0, 170);
  arm.chain.blend = 0.4f;
  EXPECT_NEAR(degrees_about_z(arm.reaching({3.1157f, 3.4319f, 0}, IkSolver::kTwoBone), 1), 18, 0.01);
}

TEST(AngleLimits, GiveBackTheAnglesInEveryOrder) {
  const glm::vec3 angles{0.3f, -0.7f, 1.1f};
  for (int order = 1; order < 7; ++order) {
    const PreparedLimits limits = prepare_limits({}, static_cast<AxisOrder>(order));
    EXPECT_TRUE(near(limit_angles(rotation_of_angles(angles, limits), limits), angles));
  }
  EXPECT_TRUE(
      near(rotation_of_angles(angles, prepare_limits({}, AxisOrder::kYxz)), rotation_from_yxz(angles)));
}

}  // namespace
}  // namespace odori::test
