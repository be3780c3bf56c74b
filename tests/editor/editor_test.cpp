#include "player/editor/editor.h"

#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/animation/camera/camera.h"
#include "player/editor/navigation.h"
#include "player/project/line_up.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

using testing::ElementsAre;

Model stage_model() { return scenery_model(50); }
Motion lip_motion() { return {.morphs = {{.name = "あ", .keys = {{0, 1}}}}}; }
Motion camera_motion() {
  return {.camera = {{0, {.distance = 0, .target = {0, 10, -20}, .rotation = {0, 0, 1}}}, {120}}};
}

Editor swaying_editor() {
  Editor editor(scene_of(assemble_project({{asset_of(doll_model()), asset_of(sway_motion())}})));
  editor.advance(0);
  return editor;
}

TEST(Project, AMotionGoesToTheModelBeforeItOrToAll) {
  const auto common = asset_of(lip_motion());
  const auto own = asset_of(sway_motion());
  const auto camera = asset_of(camera_motion());
  const Project project = assemble_project(
      {{common, asset_of(doll_model()), asset_of(stage_model()), own, asset_of(doll_model()), camera}});
  EXPECT_THAT(project.models[0].motions, ElementsAre(common, own));
  EXPECT_THAT(project.models[1].motions, ElementsAre());
  EXPECT_THAT(project.models[2].motions, ElementsAre(common));
  EXPECT_THAT(project.view_motions, ElementsAre(camera));
}

TEST(Project, AStageTakesAMotionThatWasMadeForIt) {
  const auto lift = asset_of(Motion{.bones = {moving_track("床", {{9, kAxisY}})}});
  EXPECT_THAT(assemble_project({{asset_of(doll_model()), asset_of(stage_model()), lift}}).models[1].motions,
              ElementsAre(lift));
}

TEST(Project, ADroppedLipFileJoinsTheDanceAndStaysWhenThatIsReplaced) {
  const auto dance = asset_of(sway_motion());
  Project project = assemble_project({{asset_of(doll_model()), dance}});
  for (const auto& lips : {asset_of(lip_motion()), asset_of(lip_motion())}) {
    add_to_project(project, {{lips}}, 0, NewDancers::kReplace);
    EXPECT_THAT(project.models[0].motions, ElementsAre(dance, lips));
  }
  const auto other = asset_of(sway_motion());
  const MotionSource lips = project.models[0].motions.back();
  add_to_project(project, {{other}}, 0, NewDancers::kReplace);
  EXPECT_THAT(project.models[0].motions, ElementsAre(other, lips));
}

TEST(Project, ADroppedDancerTakesUpTheDance) {
  const auto dance = asset_of(sway_motion());
  Project project;
  add_to_project(project, {{dance}}, 0, NewDancers::kReplace);
  for (const NewDancers how : {NewDancers::kReplace, NewDancers::kReplace, NewDancers::kJoin}) {
    add_to_project(project, {{asset_of(doll_model())}}, 0, how);
    EXPECT_THAT(project.models.back().motions, ElementsAre(dance));
  }
  ASSERT_EQ(project.models.size(), 2U);
  line_up(project);
  Scene scene(project, {});
  scene.pose_at(30);
  const auto tip_of = [&](size_t entry) {
    return scene.actors()[entry].pose().model_from_bone.back().translation;
  };
  EXPECT_TRUE(near(tip_of(1), tip_of(0) + glm::vec3(13, 0, 0), 0.05f));
}

TEST(Project, MotionsDroppedTogetherEachFindTheirOwnModel) {
  const auto lift = asset_of(Motion{.bones = {moving_track("床", {{9, kAxisY}})}});
  const auto dance = asset_of(sway_motion());
  Project project = assemble_project({{asset_of(doll_model())}});
  add_to_project(project, {{dance, lift, asset_of(stage_model())}}, 0, NewDancers::kReplace);
  EXPECT_THAT(project.models[0].motions, ElementsAre(dance));
  EXPECT_THAT(project.models[1].motions, ElementsAre(lift));
}

TEST(Editor, TheSelectionStaysWithItsModelUntilANewDancerComes) {
  Editor editor(scene_of(
      assemble_project({{asset_of(stage_model()), asset_of(doll_model()), asset_of(doll_model())}})));
  editor.selection = {1, kKnee};
  add_to(editor, {{asset_of(stage_model())}});
  remove_model_at(editor, 0);
  EXPECT_EQ(editor.selection.entry, 0U);
  EXPECT_EQ(editor.selection.bone, kKnee);
  add_to(editor, {{asset_of(doll_model())}}, NewDancers::kJoin);
  EXPECT_EQ(editor.selection.entry, 3U);
}

TEST(Editor, TheClockWaitsOnlyUntilAScrubEnds) {
  Editor editor = swaying_editor();
  editor.transport.scrub(30);
  for (int tick = 0; tick < 2; ++tick) editor.advance(0.5);
  EXPECT_EQ(editor.transport.frame(), 30);
  editor.transport.end_scrub();
  for (int tick = 0; tick < 2; ++tick) editor.advance(0.5);
  EXPECT_EQ(editor.transport.frame(), 45);
}

TEST(Project, ACameraFromTheFolderOfADanceGoesWithThatDance) {
  const auto unrelated = asset_of(Motion{.light = {{}}}, "lights/evening.vmd");
  Project project = assemble_project({{asset_of(doll_model()), asset_of(sway_motion(), "a/dance.vmd"),
                                       asset_of(camera_motion(), "a/camera.vmd"), unrelated}});
  add_to_project(project,
                 {{asset_of(sway_motion(), (std::filesystem::current_path() / "a/other.vmd").c_str())}}, 0,
                 NewDancers::kReplace);
  EXPECT_EQ(project.view_motions.size(), 2U);
  add_to_project(project, {{asset_of(sway_motion(), "b/dance.vmd")}}, 0, NewDancers::kReplace);
  EXPECT_THAT(project.view_motions, ElementsAre(unrelated));
}

TEST(Editor, AMotionWithNoDancerGetsTheDefaultDancer) {
  Editor editor(scene_of(assemble_project({{asset_of(stage_model())}})));
  const MakeDancer default_dancer = [] { return asset_of(doll_model()); };
  add_to(editor, {{asset_of(sway_motion())}}, NewDancers::kReplace, default_dancer);
  ASSERT_EQ(editor.project().models.size(), 2U);
  EXPECT_EQ(editor.selected_actor()->bound_model().clip.last_frame, 90U);

  remove_model_at(editor, 1);
  add_to(editor, {{asset_of(stage_model())}}, NewDancers::kReplace, default_dancer);
  EXPECT_EQ(editor.project().models.size(), 2U) << "only a motion calls for her";
}

TEST(Editor, PlaysAtItsSpeedThenLoopsOrStops) {
  Editor editor = swaying_editor();
  editor.transport.speed = 2;
  editor.advance(0.25);
  EXPECT_EQ(editor.transport.frame(), 15);
  for (const bool loops : {true, false}) {
    editor.transport.loops = loops;
    editor.transport.seek(80);
    editor.advance(0.25);
    EXPECT_EQ(editor.transport.frame(), 80) << "a frame that was asked for is shown first";
    editor.advance(0.25);
    EXPECT_EQ(editor.transport.frame(), loops ? 5 : 90);
    EXPECT_EQ(editor.transport.is_playing(), loops);
  }
}

TEST(Editor, StepsByFrameAndByKey) {
  Editor editor = swaying_editor();
  editor.advance(0.41);
  editor.transport.step(Towards::kEnd);
  EXPECT_FALSE(editor.transport.is_playing());
  EXPECT_EQ(editor.transport.frame(), 13);
  step_to_key(Towards::kEnd, editor);
  EXPECT_EQ(editor.transport.frame(), 20);
}

TEST(Editor, ABadFileLeavesTheScenePlaying) {
  const TemporaryFolder folder;
  Editor editor = swaying_editor();
  editor.advance(0.5);
  const Project before = editor.project();
  EXPECT_THAT(open_in(editor, {{folder.write("bad.pmx", "PMX ")}}),
              ElementsAre(testing::HasSubstr("bad.pmx: header")));
  editor.advance(0.5);
  EXPECT_TRUE(editor.project() == before);
  EXPECT_EQ(editor.transport.frame(), 30);
}

TEST(Editor, AMorphSliderOverridesTheKeysAndADragIsOneStepOfUndo) {
  Editor editor = swaying_editor();
  editor.transport.set_playing(false);
  const auto weight = [&] {
    editor.advance(0);
    return editor.selected_actor()->pose().morph_weights[0];
  };
  editor.edit_model().adjustments.morphs[0] = 0.2f;
  editor.edit_model().adjustments.morphs[0] = 0.7f;
  editor.commit();
  EXPECT_EQ(weight(), 0.7f);
  editor.undo();
  EXPECT_EQ(weight(), 0);
  EXPECT_FALSE(editor.can_undo());
  editor.redo();
  EXPECT_EQ(weight(), 0.7f);
}

TEST(Editor, OpeningAndRemovingCanBeUndone) {
  const TemporaryFolder folder;
  Editor editor = swaying_editor();
  editor.selection = {0, 9};
  open_in(editor, {{folder.write("leg.pmx", write_pmx(leg_model())),
                    folder.write("camera.vmd", write_vmd(camera_motion()))}});
  EXPECT_EQ(editor.selection.bone, kNone);
  EXPECT_EQ(editor.viewpoint.mode(), CameraMode::kMotion);
  remove_model_at(editor, 0);
  EXPECT_EQ(editor.selected_actor(), nullptr);
  editor.undo();
  editor.undo();
  EXPECT_EQ(editor.project().models[0].prepared->model().name, "人形");
}

TEST(Viewpoint, SteeringLeavesACameraMotionWithoutMovingTheEye) {
  Scene scene(assemble_project({{asset_of(camera_motion())}}), {});
  Viewpoint viewpoint;
  viewpoint.set_mode(CameraMode::kMotion);
  viewpoint.aim(scene, 0, 1);
  viewpoint.orbit({0, 0});
  EXPECT_EQ(viewpoint.mode(), CameraMode::kFree);
  EXPECT_TRUE(near(world_from_eye(viewpoint.aim(scene, 60, 1)).translation, {0, 10, -20}));
}

TEST(Framing, KeepsATravellingDancerInThePictureAndIgnoresTheStage) {
  const Motion walk{
      .bones = {moving_track("センター", {{60, {0, 0, 0}}, {200, {60, 0, 20}}, {300, {-10, 6, 0}}})}};
  Scene scene(assemble_project({{asset_of(stage_model()), asset_of(doll_model()), asset_of(walk)}}),
              {Physics::kOff});
  for (int frame = 0; frame <= 300; frame += 3) {
    scene.pose_at(frame);
    const Camera camera = scene.framing_camera(frame, 0.75f);
    const Actor& dancer = scene.actors()[1];
    const Box box = dancer.bound_model().prepared->bounds(dancer.pose());
    for (const glm::vec3& corner : {box.lower, box.upper}) {
      const glm::vec4 clip = projection_matrix(camera, 0.75f) * view_matrix(camera) * glm::vec4(corner, 1);
      ASSERT_LT(std::max(std::abs(clip.x), std::abs(clip.y)), clip.w) << frame;
    }
    ASSERT_GT(camera.distance, -100);
  }
}

TEST(Editor, HoldsStillUntilItsDraftIsApplied) {
  Editor editor = swaying_editor();
  const Actor* actor = editor.selected_actor();
  editor.edit().settings.physics = Physics::kVerlet;
  editor.edit_model().adjustments.morphs[0] = 1;
  EXPECT_EQ(editor.selected_actor(), actor);
  EXPECT_TRUE(editor.selected_entry()->adjustments.morphs.empty());
  const uint64_t built = editor.scene_revision();
  editor.apply();
  EXPECT_EQ(editor.selected_actor()->physics(), Physics::kVerlet);
  EXPECT_EQ(editor.scene_revision(), built + 1);

  editor.edit().picture.grid = false;
  editor.edit_model().adjustments.morphs.clear();
  editor.commit();
  EXPECT_EQ(editor.scene_revision(), built + 1) << "neither needs a new scene";
  const size_t allocations = allocation_count();
  editor.commit();
  EXPECT_EQ(allocation_count(), allocations) << "it runs on every frame";
}

// Gives a setting some other value than it has.
struct Nudge {
  void operator()(Toggle /*kind*/, bool& value) const { value = !value; }
  void operator()(ColourOrNone /*kind*/, glm::vec4& value) const { value = {0.5f, 0.25f, 0, 1}; }
  void operator()(PixelSize /*kind*/, std::optional<glm::ivec2>& value) const { value = {30, 20}; }
  void operator()(const NumberRange& /*kind*/, std::optional<double>& value) const { value = 29.97; }
  template <typename Number>
  void operator()(const NumberRange& kind, Number& value) const {
    value = static_cast<Number>(kind.most);
  }
  template <typename Enum>
  void operator()(const OneOf& kind, Enum& value) const {
    value = static_cast<Enum>(kind.words.size() - 1);
  }
};

TEST(Editor, EveryDescribedSettingIsSavedUndoneAndCountedAsUnsaved) {
  const TemporaryFolder folder;
  Editor editor(SavedScene{});
  const auto check = [&](const auto& setting, auto& value) {
    SCOPED_TRACE(setting.key);
    Nudge()(setting.kind, value);
    editor.commit();
    EXPECT_TRUE(editor.has_unsaved_changes());
    save_scene(editor.snapshot(), folder / "a.odori");
    EXPECT_TRUE(read_scene(folder / "a.odori").scene.project == editor.project());
    editor.undo();
    EXPECT_TRUE(editor.project() == Project{});
  };
  for_each_setting(std::tuple_cat(kPictureSettings, kLayoutSettings), editor.edit().picture, check);
  for_each_setting(kExportSettings, editor.edit().exporting, check);
  for_each_setting(kIkModeSettings, editor.edit().settings.ik, check);
}

TEST(Editor, UndoesTheOpeningOfASceneWithItsFileAndItsView) {
  const TemporaryFolder folder;
  const std::filesystem::path first = folder / "first.odori";
  const std::filesystem::path second = folder / "second.odori";
  Editor editor(SavedScene{});
  open_in(editor, {{folder.write("doll.pmx", write_pmx(doll_model())),
                    folder.write("sway.vmd", write_vmd(sway_motion()))}});
  editor.document().save(editor.snapshot(), first);
  save_scene(scene_of({}, {.physics = Physics::kBullet}), second);
  editor.transport.seek(40);
  editor.edit().picture.grid = false;

  open_in(editor, {{second}});
  EXPECT_EQ(editor.document().path().filename(), "second.odori");
  EXPECT_EQ(editor.selected_entry(), nullptr);
  editor.undo();
  EXPECT_EQ(editor.document().path().filename(), "first.odori")
      << "or saving would overwrite the other scene";
  EXPECT_EQ(editor.transport.frame(), 40);
  EXPECT_TRUE(editor.has_unsaved_changes());
  editor.undo();
  EXPECT_FALSE(editor.has_unsaved_changes());
  editor.redo();
  editor.redo();
  EXPECT_EQ(editor.project().settings.physics, Physics::kBullet);
  EXPECT_FALSE(editor.has_unsaved_changes());
}

TEST(Transport, LoopsWhenTheEndIsSetWhilePlaying) {
  Transport transport;
  transport.set_last_frame(300);
  transport.seek(30);
  transport.set_loop_start();
  transport.seek(70.25);
  transport.set_loop_end();
  for (int tick = 0; tick < 3; ++tick) transport.tick(0.25);
  EXPECT_NEAR(transport.frame(), 45, 1);
}

TEST(Transport, ReportsAWrapOnlyAtTheEndOfTheWholeDance) {
  Transport transport;
  transport.set_last_frame(30);
  transport.seek(24);
  transport.tick(0);
  EXPECT_TRUE(transport.tick(0.5).has_wrapped);
  EXPECT_EQ(transport.frame(), 9);
  transport.set_loop_range(LoopRange{5, 15});
  EXPECT_FALSE(transport.tick(0.5).has_wrapped);
  EXPECT_EQ(transport.frame(), 14);
  transport.set_last_frame(10);
  EXPECT_FALSE(transport.loop_range());
  EXPECT_EQ(transport.frame(), 10);
}

}  // namespace
}  // namespace odori::test
