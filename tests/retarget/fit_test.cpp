#include "player/animation/camera/camera.h"
#include "player/animation/skinning.h"
#include "player/editor/editor.h"
#include "tests/retarget/bodies.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

TEST(Fit, ScalesTheTravelOfCentreAndFeetTogether) {
  const Motion dance = demo::make_dance()->motion;
  Dancing source(entry_of(usual_body(), dance));
  Dancing fitted(entry_of(body_scaled(0.7f), dance, fit_from(usual_body())));
  for (uint32_t frame = 0; frame < source.last_frame(); frame += 37) {
    for (const char* bone : {"センター", "左足首", "右ひざ", "右手首"})
      EXPECT_TRUE(near(fitted.place(bone, frame), 0.7f * source.place(bone, frame), 0.02f)) << bone << frame;
  }
}

TEST(Fit, AssumesLegsOfTenWithoutASource) {
  const Model model = body_scaled(0.7f);
  Dancing fitted(entry_of(model, {.bones = {moving_track("左足ＩＫ", {{0, {4, 0, 0}}})}}, {.fits = true}));
  EXPECT_NEAR(fitted.pose(0).own[index_of(model.bones, "左足ＩＫ")].translation.x, 4 * 0.7 * 0.926, 0.01);
}

TEST(Fit, KeepsTiptoeOnTheFloorInHighHeels) {
  Model heeled = usual_body();
  for (Bone& bone : heeled.bones) bone.position.y += bone.position.y > 0.5f ? 1.5f : 0;
  // The usual foot's toe is 1.15 below its ankle and 1.6 ahead.
  const glm::quat pitch = turn(-50, kAxisX);
  Track<BoneKey> tiptoe = turned_track("左足ＩＫ", pitch);
  tiptoe.keys[0].value.translation.y = -1.15f - (pitch * glm::vec3(0, -1.15f, -1.6f)).y;
  const Motion motion{.bones = {tiptoe}};
  EXPECT_NEAR(Dancing(entry_of(usual_body(), motion)).place("左つま先", 0).y, 0, 0.05);
  EXPECT_GT(Dancing(entry_of(heeled, motion)).place("左つま先", 0).y, 0.4);
  EXPECT_NEAR(Dancing(entry_of(heeled, motion, fit_from(usual_body()))).place("左つま先", 0).y, 0, 0.05);
}

TEST(Fit, BringsArmsFromATPoseToWhereTheDanceHasThem) {
  Model t_pose = usual_body();
  for (const auto& [name, degrees] : {std::pair("左腕", 35.0f), std::pair("右腕", -35.0f)}) {
    const BoneIndex arm = index_of(t_pose.bones, name);
    const glm::vec3 pivot = t_pose.bones[arm].position;
    for (BoneIndex index = 0; index < count_of(t_pose.bones); ++index) {
      if (!is_above(t_pose, arm, index)) continue;
      Bone& bone = t_pose.bones[index];
      bone.position = pivot + turn(degrees, kAxisZ) * (bone.position - pivot);
      if (bone.fixed_axis) bone.fixed_axis = turn(degrees, kAxisZ) * *bone.fixed_axis;
    }
  }
  const Motion dance = demo::make_dance()->motion;
  Dancing source(entry_of(usual_body(), dance));
  Dancing fitted(entry_of(t_pose, dance, fit_from(usual_body())));
  for (uint32_t frame = 0; frame < source.last_frame(); frame += 53) {
    for (const char* bone : {"左ひじ", "右手首", "左人指３"})
      EXPECT_TRUE(near(fitted.place(bone, frame), source.place(bone, frame), 0.01f)) << bone << frame;
  }
}

TEST(Fit, StandsInForSemiStandardBones) {
  Model full = usual_body();
  const auto bone = [&](const char* name) -> Bone& { return full.bones[index_of(full.bones, name)]; };
  // A stand-in has its neighbour's pivot.
  bone("グルーブ").position = bone("センター").position;
  bone("上半身2").position = bone("上半身").position;
  bone("腰").position = bone("下半身").position;
  for (const std::string name :
       {"全ての親", "グルーブ", "腰", "上半身2", "左肩P", "左腕捩", "左手捩", "左足IK親"}) {
    Motion motion{.bones = {turned_track(name, turn(25, glm::normalize(glm::vec3(1, -2, 0.5f)))),
                            turned_track("左ひじ", turn(60, kAxisY)),
                            moving_track("センター", {{0, {1, -2, 0}}})}};
    if (full.bones[index_of(full.bones, name)].movable)
      motion.bones[0].keys[0].value.translation = {0.5f, 0.3f, -1};
    Model lacking = full;
    lacking.bones[index_of(full.bones, name)].name = "unused";
    Dancing wanted(entry_of(full, motion));
    Dancing fitted(entry_of(lacking, motion, fit_from(full)));
    EXPECT_THAT(Dancing(entry_of(lacking, motion)).warnings, mentions(name.c_str()));
    EXPECT_THAT(fitted.warnings, testing::IsEmpty());
    for (const char* tip : {"左人指３", "頭", "左ひざ", "左つま先"})
      EXPECT_TRUE(near(fitted.place(tip, 0), wanted.place(tip, 0), 0.02f)) << name << tip;
  }
}

TEST(Fit, KeepsTheFaceWhereTheCameraHadIt) {
  Model short_legged = usual_body();
  for (Bone& bone : short_legged.bones) bone.position.y -= std::min(bone.position.y, 10.4f) / 2;
  const auto face_in_picture = [](const Model& model, const RetargetSettings& retarget) {
    const Motion aside{.bones = {moving_track("全ての親", {{0, {8, 0, 0}}})}};
    const Motion close_up{.camera = {{0, {.distance = -10, .target = {8, 17, 0}}}}};
    Scene scene({.models = {entry_of(model, aside, retarget)}, .view_motions = {asset_of(close_up)}},
                {.physics = Physics::kOff});
    scene.pose_at(0);
    const glm::vec3 seen = inverse(world_from_eye(scene.motion_camera(0))) *
                           scene.actors()[0].pose().place_of(index_of(model.bones, "左目"));
    return seen / seen.z;
  };
  const glm::vec3 wanted = face_in_picture(usual_body(), {});
  EXPECT_FALSE(near(face_in_picture(short_legged, {}), wanted, 0.3f));
  EXPECT_TRUE(near(face_in_picture(short_legged, fit_from(usual_body())), wanted, 0.04f));
}

TEST(Fit, IsAStepOfUndo) {
  Editor editor(scene_of({.models = {entry_of(body_scaled(0.5f), demo::make_dance()->motion)}},
                         {.physics = Physics::kOff}));
  editor.edit_model().retarget = {.fits = true};
  editor.apply();
  EXPECT_TRUE(editor.selected_actor()->bound_model().fit);
  editor.undo();
  EXPECT_FALSE(editor.selected_actor()->bound_model().fit);
}

TEST_F(RealFiles, AFittedShortModelReachesItsGoalsAndKeepsItsStride) {
  const Motion dance = load<MotionAsset>(corpus / "motions/wavefile/wavefile_v2.vmd")->motion;
  // The share of misses, and the stride in legs.
  const auto measure = [&](const char* path, const RetargetSettings& retarget) {
    const Model model = load<ModelAsset>(corpus / "models" / path)->model;
    const float leg = leg_length(model, find_humanoid(model, {}).sides[0]);
    Dancing dancing(entry_of(model, dance, retarget));
    glm::vec2 sums(0);
    for (uint32_t frame = 0; frame <= dancing.last_frame(); ++frame) {
      for (const std::string side : {"左", "右"})
        sums.x += glm::distance(dancing.place(side + "足首", frame), dancing.place(side + "足ＩＫ", frame)) >
                          0.03f * leg
                      ? 0.5f
                      : 0;
      sums.y +=
          glm::length(across(kAxisY, dancing.place("左足首", frame) - dancing.place("右足首", frame))) / leg;
    }
    return sums / static_cast<float>(dancing.last_frame() + 1);
  };
  const glm::vec2 usual = measure("lat-miku/Lat式ミクVer2.31_White.pmd", {});
  const glm::vec2 fitted = measure("lowpoly-miku-gumi/miku.pmd", {.fits = true});
  EXPECT_LE(fitted.x, usual.x + 0.01f);
  EXPECT_NEAR(fitted.y / usual.y, 1, 0.25);
}

// Shares of the frames: on which a sole is over 0.3 under the floor, and, by foot, on which a goal is missed.
glm::vec2 sunk_and_missed(const ModelEntry& entry) {
  Dancing dancing(entry);
  const Model& model = entry.prepared->model();
  const Humanoid body = find_humanoid(model, {});
  std::vector<Vertex> soles;
  std::ranges::copy_if(model.vertices, std::back_inserter(soles), [&](const Vertex& vertex) {
    return vertex.position.y < 0.5f * model.bones[body.sides[0].ankle].position.y &&
           std::ranges::none_of(model.bodies, [&](const RigidBody& each) {
             return each.mode != BodyMode::kFollowsBone && each.bone == heaviest_bone(vertex);
           });
  });
  glm::vec3 sums(0);
  std::vector<Transform> skins(model.bones.size());
  for (uint32_t frame = 0; frame <= dancing.last_frame(); frame += 5) {
    const Pose& pose = dancing.pose(frame);
    std::ranges::transform(pose.model_from_bone, model.bones, skins.begin(), skin_transform, {},
                           &Bone::position);
    sums += glm::vec3(
        std::ranges::any_of(
            soles, [&](const Vertex& vertex) { return skin_vertex(vertex, {}, skins).position.y < -0.3f; }),
        0, 1);
    for (const BodySide& side : body.sides) {
      if (glm::distance(pose.place_of(side.ankle), pose.place_of(side.foot_goal)) >
          0.03f * leg_length(model, side))
        sums.y += 0.5f;
    }
  }
  return glm::vec2(sums) / sums.z;
}

TEST_F(RealFiles, FittedShoesStayOutOfTheFloorAndReachTheirGoals) {
  for (const char* name : kDances) {
    const MotionPointer dance = load<MotionAsset>(corpus / "motions" / name);
    const glm::vec2 usual = sunk_and_missed(
        make_entry(load<ModelAsset>(corpus / "models/lat-miku/Lat式ミクVer2.31_White.pmd"), {dance}));
    for (const std::filesystem::path& path : find({".pmd", ".pmx"})) {
      ModelEntry entry = make_entry(load<ModelAsset>(path), {dance});
      if (entry.prepared->model().vertices.size() < 500 || entry.prepared->model().ik_chains.empty())
        continue;
      entry.retarget.fits = true;
      const glm::vec2 fitted = sunk_and_missed(entry);
      EXPECT_LE(fitted.x, 0.04f) << name << path;
      // Some models' own chains stop short of a goal that is in reach, on up to 2% of the frames.
      EXPECT_LE(fitted.y, usual.y + 0.025f) << name << path;
    }
  }
}

}  // namespace
}  // namespace odori::test
