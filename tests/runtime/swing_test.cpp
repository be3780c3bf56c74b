
#include "tests/support/acting.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/files.h"
#include "tests/support/model_entries.h"

namespace odori::test {
namespace {

constexpr BoneIndex kHead = 5;

Actor actor_for(const Motion& motion, Physics physics, const Model& model = doll_model()) {
  return {bound_model_of(model, motion), physics};
}

INSTANTIATE_TEST_SUITE_P(SwingSimulation, EitherSolver, testing::Values(Physics::kBullet, Physics::kVerlet),
                         [](const auto& test) { return std::string(title_of({test.param})); });

TEST_P(EitherSolver, AFrameIsTheSameInAnyOrder) {
  Actor direct = actor_for(sway_motion(), GetParam());
  direct.pose_at(60);
  Actor rewound = actor_for(sway_motion(), GetParam());
  for (const Frame frame : {80.3, 2.0, 90.0, 59.7, 60.2, 60.0}) rewound.pose_at(frame);
  EXPECT_TRUE(rewound.pose() == direct.pose());
}

TEST_P(EitherSolver, HairSwingsAndStaysAttachedBetweenSteps) {
  Actor actor = actor_for(sway_motion(), GetParam());
  float furthest = 0;
  for (int picture = 0; picture < 400; ++picture) {
    const glm::vec3 tip = tip_at(actor, picture * 0.21);
    const std::vector<Transform>& bones = actor.pose().model_from_bone;
    furthest = std::max(furthest, std::abs(tip.x - bones[kHead].translation.x));
    ASSERT_TRUE(near(bones[kHead + 1].translation, bones[kHead].translation, 0.1f));
  }
  EXPECT_GT(furthest, 1);
}

TEST_P(EitherSolver, HairHasSettledByFrameZeroEvenFarFromTheRestPose) {
  Model model = leg_model();
  add_chain(model, add_bone(model, "頭", {0, 16, 0}, kCentre), 6, kAxisX);
  Actor actor =
      actor_for({.bones = {{.name = "センター", .keys = {{.value = {turn(150, kAxisY), {20, -4, 0}}}}}}},
                GetParam(), model);
  for (int frame = 0; frame < 60; ++frame)
    ASSERT_TRUE(near(tip_at(actor, frame), {20, 7, 0}, 0.06f)) << frame;
}

TEST_P(EitherSolver, ALeadInKeepsASkirtOutsideALegThatStartsRaised) {
  Model model = leg_model();
  model.ik_chains.clear();
  model.bodies.push_back(
      {.bone = kHip, .shape = ShapeKind::kCapsule, .size = {0.8f, 4, 0}, .position = {0, 7.5f, 0}});
  add_chain(model, add_bone(model, "腰", {0, 10.5f, -1.3f}, kCentre), 3);
  for (Joint& joint : model.joints) joint.angular_lower.z = joint.angular_upper.z = 0;
  Actor actor = actor_for({.bones = {turned_track("左足", turn(80, kAxisX))}}, GetParam(), model);
  EXPECT_GT(tip_at(actor, 0).y, 10) << "it should lie on the thigh, not hang through it";
}

TEST_P(EitherSolver, AKeyedTeleportDoesNotFlingHair) {
  Actor actor =
      actor_for({.bones = {moving_track("センター", {{10, {0, 0, 0}}, {11, {100, 0, 0}}})}}, GetParam());
  const glm::vec3 hanging = tip_at(actor, 10);
  for (int frame = 11; frame < 40; ++frame)
    ASSERT_TRUE(near(tip_at(actor, frame), hanging + 100.0f * kAxisX, 0.02f));
}

TEST_P(EitherSolver, PhysicsOffKeysPinABoneToItsKeys) {
  Motion motion = sway_motion();
  motion.bones.push_back(
      {.name = "髪0", .keys = {{.frame = 0}, {10, {turn(60, kAxisZ)}, {}, {}, false}, {.frame = 50}}});
  motion.bones.back().keys.back().value.rotation = turn(60, kAxisZ);
  Actor actor = actor_for(motion, GetParam());
  actor.pose_at(30.2);
  EXPECT_TRUE(near(actor.pose().local[kHead + 1].rotation, turn(60, kAxisZ)));
  actor.pose_at(300);
  EXPECT_TRUE(near(actor.pose().local[kHead + 1].rotation * kAxisY, kAxisY, 0.1f));
}

size_t allocations_while_playing(Scene& scene) {
  scene.pose_at(0);
  scene.framing_camera(0, 1);
  const size_t before = allocation_count();
  for (int picture = 1; picture * 0.7 < scene.last_frame(); ++picture) {
    scene.pose_at(picture * 0.7);
    scene.views(scene.framing_camera(picture * 0.7, 1));
  }
  return allocation_count() - before;
}

TEST(FrameLoop, DoesNotAllocate) {
  const size_t before = allocation_count();
  Motion motion = sway_motion();
  const Model model = kitchen_sink_model();
  for (const Morph& morph : std::span(model.morphs).subspan(1))
    motion.morphs.push_back({.name = morph.name, .keys = {{90, 1}}});
  Scene scene(assemble_project({{asset_of(model), asset_of(motion)}}), {.compares = true});
  ASSERT_GT(allocation_count(), before) << "the counter is not counting";
  EXPECT_EQ(allocations_while_playing(scene), 0U);
}

TEST_F(RealFiles, TheFrameLoopDoesNotAllocate) {
  for (const char* model :
       {"lat-miku/Lat式ミクVer2.31_Sailor冬服.pmd", "mokou/mokou_B.pmd", "hzeo-kaito/hzeoV3kaito_F.pmx"}) {
    Scene scene(assemble_project(
                    load_assets({{corpus / "models" / model, corpus / "motions/wavefile/wavefile_v2.vmd"}})),
                {.compares = true});
    EXPECT_EQ(allocations_while_playing(scene), 0U) << model;
  }
}

bool is_finite(const Pose& pose) {
  return std::ranges::all_of(pose.model_from_bone, [](const Transform& bone) {
    return std::isfinite(glm::length(bone.translation) + glm::length(bone.rotation));
  });
}

TEST_F(RealFiles, EveryModelDances) {
  const Asset dance = load_asset(corpus / "motions/suki-yuki/suki_yuki_maji_magic.vmd");
  for (const auto& path : find({".pmd", ".pmx"})) {
    Scene scene(assemble_project({{load_asset(path), dance}}),
                {.compares = true, .sides = {{{Physics::kAuto}, {Physics::kVerlet}}}});
    scene.pose_at(100.25);
    for (const Actor& actor : scene.all_actors()) EXPECT_TRUE(is_finite(actor.pose())) << path;
  }
}

TEST_P(EitherSolver, DancersComeOutTheSameOnAnyNumberOfThreads) {
  Project project;
  for (int links = 1; links <= 5; ++links) {
    Model model = doll_model();
    add_chain(model, kHip, links);
    project.models.push_back(make_entry(asset_of(model), {asset_of(sway_motion())}));
  }
  Scene alone(project, {.physics = GetParam()}, 1);
  Scene together(project, {.physics = GetParam()});
  for (int picture = 0; picture < 30; ++picture) {
    alone.pose_at(picture * 0.7);
    together.pose_at(picture * 0.7);
    ASSERT_TRUE(std::ranges::equal(alone.actors(), together.actors(), {}, &Actor::pose, &Actor::pose))
        << picture;
  }
}

TEST_P(EitherSolver, GoesOnlyByTheRatiosOfMasses) {
  const auto tips = [](float scale) {
    Model model = doll_model();
    const size_t bodies = model.bodies.size();
    add_chain(model, kCentre, 4, kAxisZ);
    for (size_t body = 0; body < model.bodies.size(); ++body) {
      model.bodies[body].mask = 0;
      if (body < bodies) model.bodies[body].mass *= scale;
    }
    Actor actor(bound_model_of(model, sway_motion()), GetParam());
    actor.pose_at(30);
    return std::pair(actor.pose().place_of(count_of(doll_model().bones) - 1),
                     actor.pose().model_from_bone.back().translation);
  };
  for (const float scale : {6e34f, 1e-30f}) {
    EXPECT_TRUE(near(tips(scale).first, tips(1).first, 0.05f)) << scale;
    EXPECT_TRUE(near(tips(scale).second, tips(1).second, 0.05f))
        << scale << ": the other part is of the usual mass";
  }
}

TEST_P(EitherSolver, MovesABoneThatAppendsFromASwingingOne) {
  Model model = doll_model();
  const BoneIndex source = count_of(model.bones) - 5;
  model.bones[add_bone(model, "従", {})].append = {.source = source, .rotation = true};
  Actor actor(bound_model_of(model, sway_motion()), GetParam());
  actor.pose_at(30);
  EXPECT_FALSE(near(actor.pose().local[source].rotation, kNoRotation));
  EXPECT_TRUE(near(actor.pose().model_from_bone.back().rotation, actor.pose().local[source].rotation));
}

}  // namespace
}  // namespace odori::test
