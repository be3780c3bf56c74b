#include <iostream>

#include "formats/mmd/vmd.h"
#include "player/analysis/bake.h"
#include "player/animation/ik/added_chains.h"
#include "player/editor/picking.h"
#include "player/editor/tasks/clash_task.h"
#include "player/project/fix_edits.h"
#include "player/project/swapping.h"
#include "player/project/timing.h"
#include "tests/directing/show.h"

namespace odori::test {
namespace {

class Acting : public testing::Test {
 protected:
  const Model& model() const { return editor.project().models[0].prepared->model(); }
  BoneIndex bone(const char* name) const { return index_of(model().bones, name); }
  MorphIndex morph(const char* name) const { return index_of(model().morphs, name); }
  Adjustments& adjustments() { return editor.edit().models[0].adjustments; }

  Pose pose_at(Frame at, const Camera& camera = {}) {
    editor.commit();
    editor.scene().pose_at(at);
    return *editor.scene().views(camera).front().actors.front().pose;
  }

  Actor baked(BakePlan plan = {}) {
    editor.commit();
    plan.physics = Physics::kOff;
    Progress progress;
    Warnings warnings;
    return {bound_model_of(model(),
                           read_vmd(bake_entry(editor.project().models[0], plan, progress).file, warnings)),
            Physics::kOff};
  }

  Editor editor{demo_show()};
};

TEST_F(Acting, FixesGoToASwappedModelByName) {
  const Transform raised{turn(40, kAxisZ)};
  adjustments().fixes = {{{10, 20}, 6, false, {{bone("右腕"), raised}}},
                         {{500, 530}, 3, true, {{bone("左腕"), raised}}, {{morph("え"), 0.5f}}}};
  Model other = model();
  other.bones[bone("右腕")].name = "another";
  std::swap(other.bones[bone("左腕")].name, other.bones[bone("頭")].name);
  std::swap(other.morphs[morph("え")].name, other.morphs[morph("あ")].name);
  swap_model(editor.edit(), editor.project().models[0].id, make_entry(asset_of(other)));
  const PoseFix expected{{500, 530}, 3, true, {{bone("頭"), raised}}, {{morph("あ"), 0.5f}}};
  EXPECT_TRUE(adjustments().fixes == std::vector{expected});
}

TEST_F(Acting, AFixChangesItsFramesFadesAndLeavesTheRestExactly) {
  std::map<Frame, Pose> before;
  for (const Frame at : {0.0, 494.0, 497.0, 500.0, 530.0, 536.0, 800.0}) before.emplace(at, pose_at(at));
  adjustments().fixes = {{{500, 530}, 6, false, {{bone("左腕"), {turn(40, kAxisZ)}}}, {{morph("え"), 0.5f}}}};
  const auto turned = [&](Frame at) {
    return radians_between(pose_at(at).own[bone("左腕")].rotation, before.at(at).own[bone("左腕")].rotation) /
           kDegree;
  };
  for (const Frame at : {0, 494, 536, 800}) EXPECT_TRUE(pose_at(at) == before.at(at)) << at;
  EXPECT_NEAR(turned(500), 40, 0.1f);
  EXPECT_NEAR(turned(530), 40, 0.1f);
  EXPECT_NEAR(turned(497), 20, 0.1f);
  EXPECT_EQ(pose_at(500).morph_weights[morph("え")], 0.5f);
  adjustments().fixes[0].is_muted = true;
  EXPECT_TRUE(pose_at(500) == before.at(500));
}

TEST_F(Acting, AHandPoseWithAPinBecomesAFixThatIsSavedBakedAndOutlivesItsMotion) {
  IkSettings arms = *editor.project().models[0].ik_settings;
  add_arm_chains(model(), arms);
  set_ik_settings(editor.edit().models[0], arms);
  adjustments().pose = {{{bone("頭"), {turn(20, kAxisY)}}}, {{bone("左手首"), {3, 14, -3}}}};
  adjustments().morphs = {{morph("え"), 0.7f}};
  const Pose by_hand = pose_at(100);
  PoseFix fix{{95, 105}};
  move_hand_pose_into(fix, editor.selected_actor()->bound_model(), 100, adjustments());
  adjustments().fixes = {fix};
  EXPECT_FALSE(has_hand_pose(adjustments()));
  EXPECT_TRUE(near(pose_at(100).place_of(bone("左手首")), by_hand.place_of(bone("左手首")), 1e-3f));

  Actor played = baked({.frames = FrameRange{60, 130}});
  for (const Frame at : {70, 92, 100}) {
    played.pose_at(at);
    EXPECT_TRUE(near(played.pose().place_of(bone("左手首")), pose_at(at).place_of(bone("左手首")), 0.03f))
        << at;
    EXPECT_NEAR(played.pose().morph_weights[morph("え")], pose_at(at).morph_weights[morph("え")], 0.01f)
        << at;
  }
  EXPECT_TRUE(saved_and_read(editor.project()).models[0].adjustments.fixes == std::vector{fix});
  add_to(editor, {{asset_of(sway_motion())}});
  EXPECT_TRUE(adjustments().fixes == std::vector{fix});
}

TEST_F(Acting, AHandInTheChestOrTheHeadIsFoundAndMovedClear) {
  IkSettings arms = *editor.project().models[0].ik_settings;
  add_arm_chains(model(), arms);
  set_ik_settings(editor.edit().models[0], arms);
  editor.edit().models[0].motions.clear();
  const glm::vec3 head = model().bones[bone("頭")].position;
  for (const auto& [frames, place] : {std::pair(FrameRange{20, 30}, head + glm::vec3(0.4f, -2.5f, -0.2f)),
                                      {{60, 65}, head + glm::vec3(1.2f, 1, -0.6f)}}) {
    adjustments().pose.pins = {{bone("左手首"), place}};
    editor.commit();
    PoseFix fix{frames, 0};
    move_hand_pose_into(fix, editor.selected_actor()->bound_model(), 0, adjustments());
    adjustments().fixes.push_back(fix);
  }
  const auto find = [&] {
    editor.commit();
    Progress progress;
    return HandStudy(editor.selected_actor()->bound_model()).find_clashes({0, 90}, progress);
  };
  const std::vector<HandClash> clashes = find();
  ASSERT_EQ(clashes.size(), 2U);
  EXPECT_TRUE(clashes[0].frames == (FrameRange{20, 30}) && clashes[0].side == 0 && !clashes[0].is_in_head);
  EXPECT_TRUE(clashes[1].is_in_head);
  const glm::vec3 inside = pose_at(25).place_of(bone("左手首"));
  EXPECT_GE(clear_clashes(clashes, editor), 2U);
  EXPECT_EQ(find().size(), 0U);
  EXPECT_LT(glm::distance(pose_at(25).place_of(bone("左手首")), inside), 2);
}

TEST_F(RealFiles, NearlyEveryHandThatEntersABodyIsMovedClear) {
  int64_t before = 0;
  int64_t after = 0;
  for (const char* name : {"mokou/mokou_A.pmd", "lat-miku/Lat式ミクVer2.31_Sailor冬服.pmd",
                           "hzeo-kaito/hzeoV3kaito_F.pmx", "mei-jacket/mei_black_jacket.pmd"}) {
    for (const char* dance : {"galaxias/galaxias_miku_v2.vmd", "magic-of-xyz/magic_of_xyz.vmd"}) {
      Editor editor(
          scene_of(assemble_project(load_assets({{corpus / "models" / name, corpus / "motions" / dance}})),
                   {.physics = Physics::kOff}));
      for (int64_t* frames : {&before, &after}) {
        Progress progress;
        const std::vector<HandClash> clashes =
            HandStudy(editor.selected_actor()->bound_model())
                .find_clashes({0, static_cast<int64_t>(editor.scene().last_frame())}, progress);
        for (const HandClash& clash : clashes) *frames += clash.frames.size();
        if (frames == &before) clear_clashes(clashes, editor);
        editor.commit();
      }
    }
  }
  std::cout << "Frames with a hand inside: " << before << ", and " << after << " once cleared\n";
  EXPECT_GT(before, 100);
  EXPECT_LT(after, before / 10);
}

TEST_F(Acting, SheBlinksOnlyWhereTheMotionDoesNot) {
  adjustments().face.blinks = true;
  const auto shut_frames = [&] {
    int count = 0;
    for (int frame = 0; frame < 890; ++frame)
      count += pose_at(frame).morph_weights[morph("まばたき")] > 0.99f ? 1 : 0;
    return count;
  };
  const int with_own_blinks = shut_frames();
  adjustments().face.blinks = false;
  EXPECT_EQ(shut_frames(), with_own_blinks);
  editor.edit().models[0].motions = {asset_of(sway_motion())};
  EXPECT_EQ(shut_frames(), 0);
  adjustments().face.blinks = true;
  EXPECT_THAT(shut_frames(), testing::AllOf(testing::Ge(8), testing::Le(20)));
}

TEST_F(Acting, SheLooksAtACameraInFrontWithinLimitsAndNotAtOneBehind) {
  editor.edit().models[0].motions.clear();
  const Pose plain = pose_at(0);
  adjustments().face.looks_at_camera = true;
  const auto facing = [&](const char* name, const glm::vec3& eye) {
    return pose_at(0, camera_looking_at(eye, {0, 15, 0}, 30)).model_from_bone[bone(name)].rotation * -kAxisZ;
  };
  for (const float x : {-30.0f, 30.0f}) {
    EXPECT_THAT(facing("頭", {x, 16, -30}).x * x / 30, testing::AllOf(testing::Gt(0.1f), testing::Lt(0.25f)));
    EXPECT_THAT(facing("左目", {x, 16, -30}).x * x / 30,
                testing::AllOf(testing::Gt(0.3f), testing::Lt(0.5f)));
  }
  EXPECT_GT(facing("左目", {0, 35, -30}).y, 0.1f);
  EXPECT_TRUE(pose_at(0, camera_looking_at({5, 16, 30}, {0, 15, 0}, 30)) == plain);

  editor.edit().models[0].motions = {asset_of(sway_motion())};
  Actor played = baked({.eye_places = {{30, 16, -30}}});
  played.pose_at(0);
  EXPECT_TRUE(near(played.pose().model_from_bone[bone("左目")].rotation * -kAxisZ,
                   facing("左目", {30, 16, -30}), 0.02f));
}

TEST_F(Acting, LipsReplaceTheVowelsFollowTheSoundsDelayAndAreSavedAndBaked) {
  const auto lips =
      std::make_shared<Lips>(Lips{"voice.wav", 3, {{1, 1.5, Vowel::kI}, {1.5, 2, Vowel::kO, 0.5f}}});
  const auto weight = [&](const char* name, Frame at) { return pose_at(at).morph_weights[morph(name)]; };
  const float danced = weight("あ", 165);
  ASSERT_GT(danced, 0);
  set_lips(editor.edit(), editor.project().models[0].id, lips);
  set_delay(editor.edit(), 3);
  EXPECT_EQ(weight("あ", 165), 0);
  set_delay(editor.edit(), 1);
  EXPECT_EQ(weight("あ", 165), danced) << "the recording is over";
  EXPECT_EQ(weight("い", 58), 0);
  EXPECT_GT(weight("い", 59), 0.3f);
  EXPECT_NEAR(weight("お", 80), 0.475f, 1e-3f);
  EXPECT_EQ(weight("お", 90), 0);

  const FaceActing saved = saved_and_read(editor.project()).models[0].adjustments.face;
  EXPECT_TRUE(saved.lips && *saved.lips == *lips && saved.lip_delay == 1);
  Actor played = baked({.frames = FrameRange{0, 100}});
  played.pose_at(80);
  EXPECT_NEAR(played.pose().morph_weights[morph("お")], 0.475f, 0.01f);
  editor.edit().models[0].motions.clear();
  editor.commit();
  EXPECT_EQ(editor.scene().last_frame(), 120);
  editor.edit().models[0].motions = {asset_of(Motion{.morphs = {{"まばたき", "", {{0, 0}, {10, 1}}}}})};
  EXPECT_EQ(baked().bound_model().clip.last_frame, 120U)
      << "a motion for the face does not cut the voice short";
}

TEST_F(Acting, ADanceStartsLaterOrEarlierWithItsCameraAndItsFixes) {
  editor.edit().view_motions = {demo::make_camera()};
  adjustments().fixes = {{{200, 210}, 6, false, {{bone("左腕"), {turn(40, kAxisZ)}}}}};
  for (const int frame : {104, 205}) {
    set_dance_start(editor.edit(), 0);
    const glm::vec3 wrist = pose_at(frame).place_of(bone("左手首"));
    const Camera camera = editor.scene().motion_camera(frame);
    for (const int start : {45, -101}) {
      set_dance_start(editor.edit(), start);
      EXPECT_TRUE(near(pose_at(frame + start).place_of(bone("左手首")), wrist, 1e-3f)) << start;
      EXPECT_TRUE(near(editor.scene().motion_camera(frame + start).target, camera.target, 1e-3f)) << start;
      EXPECT_EQ(editor.scene().last_frame(), 896 + start);
      EXPECT_EQ(dance_start(saved_and_read(editor.project())), start);
    }
  }
}

TEST(Opening, ALipMotionOrAnotherModelKeepsTheFrameThePauseAndTheOrder) {
  Editor editor(demo_show(3));
  editor.transport.set_playing(false);
  editor.transport.seek(321);
  editor.selection = {0};
  const ModelId last = editor.project().models[2].id;
  add_to(editor, {{asset_of(Motion{.morphs = {{.name = "あ", .keys = {{0, 1}, {9, 0}}}}}, "lips.vmd")}});
  add_to(editor, {{asset_of(doll_model())}});
  EXPECT_EQ(editor.project().models[0].prepared->model().name, "人形");
  EXPECT_EQ(editor.project().models[2].id, last);
  EXPECT_EQ(editor.selection.entry, 0U);
  add_to(editor, {{asset_of(scenery_model(1))}});
  EXPECT_EQ(editor.selection.entry, 3U);
  EXPECT_EQ(editor.transport.frame(), 321);
  EXPECT_FALSE(editor.transport.is_playing());
}

TEST(Picking, FindsADancerBeforeTheStageAroundHer) {
  SavedScene show = demo_show(3);
  Model stage = scenery_model(25);
  add_square(stage, {0, 0, -9}, 1);
  show.project.models.push_back(make_entry(asset_of(stage)));
  Scene scene(show.project);
  scene.pose_at(0);
  const Camera camera{.distance = -80};
  const auto pick = [&](const glm::vec3& point) {
    return model_at(scene.actors(), camera, 2, place_in_picture(camera, 2, point));
  };
  EXPECT_EQ(pick({-12, 12, 0}), 0U);
  EXPECT_EQ(pick({12, 12, 0}), 2U);
  EXPECT_EQ(pick({22, 12, 0}), 3U);
  EXPECT_EQ(pick({40, 12, 0}), std::nullopt);
}

}  // namespace
}  // namespace odori::test
