// What a project's keys do.
#include "formats/mmd/vmd.h"
#include "player/analysis/bake.h"
#include "player/animation/camera/camera.h"
#include "player/project/link_edits.h"
#include "player/project/opening/loaded_assets.h"
#include "player/project/timing.h"
#include "player/runtime/viewpoint.h"
#include "tests/projects/projects.h"

namespace odori::test {
namespace {

using Playing = Projects;

Motion turning_and_swaying() {
  Motion motion = sway_motion();
  motion.bones.push_back(turned_track("頭", turn(70, glm::normalize(glm::vec3(1, 2, 3)))));
  return motion;
}

TEST_F(Playing, GivesThePosesOfTheSameFilesOpenedSingly) {
  const Asset doll = load_asset(folder / "UserFile/Model/doll.pmx");
  const Project singly = assemble_project(std::vector<Asset>{doll, asset_of(sway_motion())});
  show.add_model(doll_model(), kDollPath, sway_motion()).slot = 7;
  show.seed = 5;
  for (show.version = 1; show.version <= 2; ++show.version)
    EXPECT_TRUE(poses_of(open(), {0, 33.5, 90}) == poses_of(singly, {0, 33.5, 90})) << show.version;
}

TEST_F(Playing, TellsBonesApartWhoseNamesWereCutToTheSameBytes) {
  Model model;
  for (const char* end : {"a", "b", "c"})
    add_bone(model, std::string("A very long name of a bone ") + end, {});
  show.add_model(model, "long.pmx", {.bones = {moving_track(model.bones[1].name, {{0, kAxisX}})}});
  const auto moved_bones = [&] {
    folder.write("long.pmx", write_pmx(model));
    const Pose pose = poses_of(open(), {0}).front();
    std::vector<size_t> moved;
    for (size_t bone = 0; bone < pose.own.size(); ++bone) {
      if (pose.own[bone] != Transform{}) moved.push_back(bone);
    }
    return moved;
  };
  EXPECT_THAT(moved_bones(), testing::ElementsAre(1));
  model.bones[1].name = "Renamed";
  model.bones[2].name = "A very long name of a bone still";
  EXPECT_THAT(moved_bones(), testing::ElementsAre(1));
  model.bones[1].name = model.bones[0].name + "2";
  model.bones.insert(model.bones.begin(), {.name = "New"});
  EXPECT_THAT(moved_bones(), testing::ElementsAre(2));
}

TEST_F(Playing, HangsABoneFromAnotherModelAndThenFromTheGround) {
  const Motion nodding{.bones = {moving_track("頭", {{0, kAxisX}})}};
  show.add_model(doll_model(), kDollPath, nodding).links = {
      {10, head, 4, head}, {20, head, PmmLink::kGround}, {30, head}};
  show.add_model(doll_model(), kDollPath, turning_and_swaying()).slot = 4;
  Scene scene(saved_and_opened(open()));
  const glm::vec3 own = bone_at(scene, 9, 0, head).translation;
  EXPECT_TRUE(near(own, doll_model().bones[head].position + kAxisX));
  EXPECT_TRUE(near(bone_at(scene, 15, 0, head).translation, bone_at(scene, 15, 1, head) * kAxisX));
  EXPECT_TRUE(near(bone_at(scene, 20, 0, head).translation, kAxisX));
  EXPECT_TRUE(near(bone_at(scene, 30, 0, head).translation, own));
}

TEST_F(Playing, BreaksACircleAtTheModelThatIsWorkedOutLast) {
  show.add_model(doll_model(), kDollPath).links = {{0, kNone, 1, head}};
  show.add_model(doll_model(), kDollPath).links = {{0, kNone, 0, head}};
  show.models[0].calculation_order = 9;
  const SceneReading reading = read();
  EXPECT_THAT(reading.warnings, mentions("hangs from itself"));
  EXPECT_TRUE(reading.scene.project.models[0].links.empty());
  EXPECT_EQ(reading.scene.project.models[1].links.size(), 1U);
}

TEST_F(Playing, BlendsAnAccessorysScaleAndOpacityAndHoldsTheRest) {
  show.add_model(doll_model(), kDollPath, turning_and_swaying());
  show.add_accessory(kPropPath,
                     {{0, {.position = kAxisX}},
                      {10, {.position = kAxisZ, .rotation = {0, 1, 0}, .scale = 3, .opacity = 0.5f}},
                      {20, {.is_visible = false}}})
      .links = {{10, kNone, 0, head}};
  Scene scene(open());
  const Pose& prop = scene.actors()[1].pose();
  EXPECT_TRUE(near(bone_at(scene, 5, 1, 0).translation, kAxisX));
  EXPECT_EQ(std::pair(prop.scale, prop.opacity), std::pair(2.0f, 0.75f));
  const Transform held = bone_at(scene, 10, 0, head) * Transform{rotation_about(kAxisY, 1), kAxisZ};
  EXPECT_TRUE(near(bone_at(scene, 10, 1, 0).translation, held.translation));
  EXPECT_TRUE(near(bone_at(scene, 10, 1, 0).rotation, held.rotation));
  scene.pose_at(20);
  EXPECT_FALSE(prop.visible);
}

TEST_F(Playing, HasTheCameraFollowABoneAndBakesThat) {
  const Camera keyed{.distance = -30, .target = {1, 2, -20}, .rotation = {0.2f, 0.4f, 0.1f}};
  show.add_model(doll_model(), kDollPath, turning_and_swaying());
  show.view.camera = {{0, keyed}, {10, keyed}, {40, keyed}};
  show.camera_links = {{10, kNone, 0, head}, {40}};
  for (show.version = 1; show.version <= 2; ++show.version) {
    Scene scene(saved_and_opened(open()));
    const std::vector<CameraKey> baked = bake_view(scene, {}, 1).camera;
    const Transform bone = bone_at(scene, 25, 0, head);
    const glm::quat axes = bone.rotation * rotation_from_yxz(-keyed.rotation);
    for (const Camera& camera : {scene.motion_camera(25), sample_camera(baked, 25)}) {
      EXPECT_TRUE(near(world_from_eye(camera).translation, bone.translation + axes * keyed.target, 0.05f));
      EXPECT_TRUE(near(world_from_eye(camera).rotation, axes, 3e-3f));
    }
    EXPECT_TRUE(scene.motion_camera(9) == keyed && scene.motion_camera(40) == keyed);
  }
}

TEST_F(Playing, PullsWhatSwingsAsItsGravityKeysSay) {
  show.add_model(doll_model(), kDollPath);
  show.gravity = {{},
                  {10},
                  {20, {.direction = {1, -1, 0}}},
                  {120, {.direction = {1, -1, 0}, .noise = 10, .has_noise = true}}};
  const BoneIndex tip = count_of(doll_model().bones) - 1;
  for (const Physics physics : {Physics::kBullet, Physics::kVerlet}) {
    Scene scene(open(), {physics});
    EXPECT_NEAR(bone_at(scene, 10, 0, tip).translation.x, 0, 0.05f);
    const glm::vec3 blown = bone_at(scene, 119, 0, tip).translation;
    EXPECT_GT(blown.x, 0.5f);
    const glm::vec3 gusted = bone_at(scene, 200, 0, tip).translation;
    EXPECT_GT(glm::distance(gusted, blown), 0.02f);
    scene.pose_at(0);
    EXPECT_EQ(bone_at(scene, 200, 0, tip).translation, gusted);
  }
}

TEST_F(Playing, IsTheSameFromASavedSceneAndWhenItStartsLater) {
  for (const int version : {1, 2}) {
    show = kitchen_sink_show(version);
    show.physics_mode = 0;
    Project project = open();
    const std::vector<Pose> poses = poses_of(project, {0, 15, 25, 75});
    const Project again = saved_and_opened(project);
    EXPECT_TRUE(poses_of(again, {0, 15, 25, 75}) == poses);
    EXPECT_TRUE(again.picture == project.picture);
    EXPECT_EQ(again.effects.size(), 1U);
    EXPECT_TRUE(again.models[1].adjustments == project.models[1].adjustments);
    set_dance_start(project, 100);
    EXPECT_TRUE(poses_of(saved_and_opened(project), {100, 115, 125, 175}) == poses);
    EXPECT_TRUE(Scene(project).motion_camera(115) == Scene(again).motion_camera(15));
  }
}

TEST_F(Playing, BakesOutsideParentsIntoAModelsKeys) {
  show.add_model(doll_model(), kDollPath).links = {
      {10, kNone, 1, head}, {40, kFootGoal, 1, kKnee}, {70, head, 1, kAnkle}};
  show.add_model(doll_model(), kDollPath, turning_and_swaying());
  Project project = open();
  project.settings.physics = Physics::kOff;
  Scene linked(project);
  Progress unseen;
  Warnings unheard;
  const Bake bake = bake_entry(
      project.models[0], {.physics = Physics::kOff, .links = linked.links_of(project.models[0])}, unseen);
  Project plain = project_of_one(project.models[0]);
  plain.models[0].motions = {asset_of(read_vmd(bake.file, unheard))};
  Scene baked(plain, project.settings);
  for (const Frame frame : {5, 10, 60, 85}) {
    for (const BoneIndex bone : {head, BoneIndex{kAnkle}})
      EXPECT_TRUE(near(bone_at(baked, frame, 0, bone).translation,
                       bone_at(linked, frame, 0, bone).translation, 0.03f))
          << frame;
  }
}

TEST_F(Playing, LetsTheUserPassAPropOnWithoutAJump) {
  show.add_model(doll_model(), kDollPath, turning_and_swaying());
  show.add_accessory(kPropPath, {{0, {.position = kAxisX, .scale = 2}}}).links = {{0, kNone, 0, head}};
  Project project = open();
  Scene before(project);
  const Transform mount = bone_at(before, 20, 0, kKnee);
  const Transform held = bone_at(before, 20, 1, 0);
  const Actor& prop = before.actors()[1];
  Pose keyed = prop.pose();
  sample_keys(prop.bound_model(), 20, keyed);
  set_link(project.models[1],
           {project.models[0].id, "左ひざ", "", 20, false, offset_to_stay(kNone, prop.pose(), keyed, mount)});
  set_link(project.models[1],
           {.frame = 60, .is_on_ground = true, .offset = offset_to_stay(kNone, prop.pose(), keyed, {})});
  Scene after(saved_and_opened(project));
  for (const Frame frame : {20, 70})
    EXPECT_TRUE(near(bone_at(after, frame, 1, 0).translation, held.translation, 1e-3f));
  EXPECT_TRUE(near(bone_at(after, 45, 1, 0).translation,
                   bone_at(after, 45, 0, kKnee) * (inverse(mount) * held.translation), 1e-3f));
}

}  // namespace
}  // namespace odori::test
