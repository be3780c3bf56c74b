#include <random>

#include "player/animation/simulated_bones.h"
#include "tests/animation/posing.h"

namespace odori::test {
namespace {

Model bones_in_a_row(int count) {
  Model model;
  for (int bone = 0; bone < count; ++bone) add_bone(model, std::to_string(bone), {bone, 0, 0});
  return model;
}

TEST(Bones, AParentMayComeAfterItsChild) {
  Model model = bones_in_a_row(2);
  model.bones[0].parent = 1;
  EXPECT_TRUE(near(place(posed_by(model, {turned_track("1", turn(90, kAxisZ))}), 0), {1, -1, 0}));
}

TEST(Append, ScalesWithoutClampingAndPassesAlongAChain) {
  Model model = bones_in_a_row(3);
  model.bones[1].append = {.source = 2, .ratio = -2, .translation = true};
  model.bones[0].append = {.source = 1, .ratio = 0.25f, .translation = true};
  const Pose pose = posed_by(model, {{.name = "2", .keys = {{.value = {turn(40, kAxisY), kAxisY}}}}});
  EXPECT_TRUE(near(pose.local[1].rotation, turn(-80, kAxisY)));
  EXPECT_TRUE(near(pose.local[0].rotation, turn(-20, kAxisY)));
  EXPECT_TRUE(near(place(pose, 0), {0, -0.5f, 0}));
}

TEST(Append, ActsBeforeTheBonesOwnKey) {
  Model model = bones_in_a_row(2);
  model.bones[1].append = {.source = 0};
  const Pose pose =
      posed_by(model, {turned_track("0", turn(90, kAxisX)), turned_track("1", turn(90, kAxisY))});
  EXPECT_TRUE(near(pose.local[1].rotation, turn(90, kAxisY) * turn(90, kAxisX)));
}

TEST(Append, TakesInTheSourcesAncestorsOnlyWithTheLocalFlag) {
  Model model = bones_in_a_row(4);
  model.bones[1].parent = 0;
  model.bones[2].append = {.source = 1, .translation = true};
  model.bones[3].append = {.source = 1, .translation = true, .from_model_space = true};
  const Pose pose = posed_by(model, {turned_track("0", turn(90, kAxisZ))});
  EXPECT_EQ(pose.local[2], Transform{});
  EXPECT_TRUE(near(pose.local[3].rotation, turn(90, kAxisZ)));
  EXPECT_TRUE(near(pose.local[3].translation, {-1, 1, 0}));
}

TEST(Append, DeformingLegBonesFollowIk) {
  Model model = leg_model();
  BoneIndex copy = kCentre;
  for (const BoneIndex bone : {kHip, kKnee, kAnkle}) {
    copy = add_bone(model, "D", model.bones[bone].position, copy);
    model.bones[copy].append = {.source = bone};
  }
  EXPECT_TRUE(
      near(place(posed_by(model, {moving_track("左足ＩＫ", {{0, {1, 3, 2}}})}), copy), {1, 4, 2}, 0.003f));
}

TEST(Layers, DecideWhichOfTwoChainsHasTheLastWord) {
  Model model = leg_model();
  const BoneIndex other_goal = add_bone(model, "other", {0, 4, -2});
  model.ik_chains.push_back(model.ik_chains[0]);
  model.ik_chains[1].goal = other_goal;
  model.bones[kFootGoal].position = {0, 3, 1};
  EXPECT_TRUE(near(place(posed_by(model, {}), kAnkle), {0, 4, -2}, 0.01f));
  model.bones[kFootGoal].layer = 1;
  EXPECT_TRUE(near(place(posed_by(model, {}), kAnkle), {0, 3, 1}, 0.01f));
  model.bones[other_goal].after_physics = true;
  EXPECT_TRUE(near(place(posed_by(model, {}), kAnkle), {0, 4, -2}, 0.01f));
}

// Bone 1 hangs from bone 0 and is simulated. Bone 2 is its child; 3 and 4 append from it.
Pose after_simulation(bool rotation_only, float physics_weight) {
  Model model = bones_in_a_row(5);
  model.bones[1].parent = 0;
  model.bones[2].parent = 1;
  model.bones[3].append = model.bones[4].append = Append{.source = 1};
  model.bones[4].after_physics = true;
  const Skeleton skeleton = build_skeleton(model);
  const SimulatedBones simulated = prepare_simulated_bones(skeleton, {{{1, rotation_only}}});
  Pose stepped = posed_by(model, {});
  stepped.physics_weights[1] = physics_weight;
  Pose shown = stepped;
  std::array<Transform, 1> locals;
  capture_simulation(skeleton, simulated, {{{turn(90, kAxisZ), {1, 2, 0}}}}, stepped, locals);
  apply_simulation(skeleton, simulated, locals, shown);
  EXPECT_TRUE(shown == stepped);
  return shown;
}

TEST(SimulatedBones, CarryTheirChildrenAndWhatAppendsFromThem) {
  const Pose pose = after_simulation(false, 1);
  EXPECT_TRUE(near(place(pose, 2), {1, 3, 0}));
  EXPECT_TRUE(near(pose.local[3].rotation, turn(90, kAxisZ)));
  EXPECT_TRUE(near(pose.local[4].rotation, turn(90, kAxisZ)));
}

TEST(SimulatedBones, MayKeepTheirPlaceOnTheParent) {
  EXPECT_TRUE(near(place(after_simulation(true, 1), 2), {1, 1, 0}));
}

TEST(SimulatedBones, FadeToTheKeys) {
  EXPECT_TRUE(near(after_simulation(false, 0.5f).local[1].rotation, turn(45, kAxisZ)));
  EXPECT_EQ(after_simulation(false, 0).local[1], Transform{});
}

TEST(SimulatedBones, SuspendIkWhilePhysicsHasTheLinks) {
  const Model model = leg_model();
  const Skeleton skeleton = build_skeleton(model);
  for (const float weight : {0.0f, 1.0f}) {
    Pose pose(model);
    pose.physics_weights[kKnee] = weight;
    suspend_simulated_chains(skeleton, prepare_simulated_bones(skeleton, {{{kKnee}}}), pose);
    EXPECT_EQ(pose.ik_enabled[0], weight == 0);
  }
}

TEST(WideTransform, GivesTheBitsOfThePlainProduct) {
  std::mt19937 random(1);
  const auto any_vector = [&] {
    std::uniform_real_distribution<float> any(-9, 9);
    return glm::vec3{any(random), any(random), any(random)};
  };
  for (int trial = 0; trial < 200; ++trial) {
    const Transform a{rotation_from_yxz(any_vector()), any_vector()};
    const Transform b{rotation_from_yxz(any_vector()), any_vector()};
    ASSERT_TRUE((WideTransform(a) * WideTransform(b)).narrow() == a * b) << trial;
  }
}

}  // namespace
}  // namespace odori::test
