#include "player/editor/session.h"

#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/animation/camera/camera.h"
#include "player/project/line_up.h"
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

Session swaying_session() {
  Session session(assemble_project({{asset_of(doll_model()), asset_of(sway_motion())}}), {});
  session.advance(0);
  return session;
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

TEST(Session, TheSelectionStaysWithItsModelUntilANewDancerComes) {
  Session session(
      assemble_project({{asset_of(stage_model()), asset_of(doll_model()), asset_of(doll_model())}}), {});
  session.select({1, kKnee});
  session.add({{asset_of(stage_model())}});
  session.remove_entry(0);
  EXPECT_EQ(session.selection().entry, 0U);
  EXPECT_EQ(session.selection().bone, kKnee);
  session.add({{asset_of(doll_model())}}, NewDancers::kJoin);
  EXPECT_EQ(session.selection().entry, 3U);
}

TEST(Session, TheClockWaitsOnlyUntilAScrubEnds) {
  Session session = swaying_session();
  session.scrub(30);
  for (int tick = 0; tick < 2; ++tick) session.advance(0.5);
  EXPECT_EQ(session.frame(), 30);
  session.end_scrub();
  for (int tick = 0; tick < 2; ++tick) session.advance(0.5);
  EXPECT_EQ(session.frame(), 45);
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

TEST(Session, AMotionWithNoDancerGetsTheUnderstudy) {
  Session session(assemble_project({{asset_of(stage_model())}}), {});
  session.make_default_dancer = [] { return asset_of(doll_model()); };
  session.add({{asset_of(sway_motion())}});
  ASSERT_EQ(session.project().models.size(), 2U);
  EXPECT_EQ(session.selected_actor()->bound_model().clip.last_frame, 90U);

  session.remove_entry(1);
  session.add({{asset_of(stage_model())}});
  EXPECT_EQ(session.project().models.size(), 2U) << "only a motion calls for her";
}

TEST(Session, PlaysAtItsSpeedThenLoopsOrStops) {
  Session session = swaying_session();
  session.speed = 2;
  session.advance(0.25);
  EXPECT_EQ(session.frame(), 15);
  for (const bool loops : {true, false}) {
    session.loops = loops;
    session.seek(80);
    session.advance(0.25);
    EXPECT_EQ(session.frame(), 80) << "a frame that was asked for is shown first";
    session.advance(0.25);
    EXPECT_EQ(session.frame(), loops ? 5 : 90);
    EXPECT_EQ(session.is_playing(), loops);
  }
}

TEST(Session, StepsByFrameAndByKey) {
  Session session = swaying_session();
  session.advance(0.41);
  session.step(Towards::kEnd);
  EXPECT_FALSE(session.is_playing());
  EXPECT_EQ(session.frame(), 13);
  session.step_to_key(Towards::kEnd);
  EXPECT_EQ(session.frame(), 20);
}

TEST(Session, ABadFileLeavesTheScenePlaying) {
  const TemporaryFolder folder;
  Session session = swaying_session();
  session.advance(0.5);
  const Project before = session.project();
  EXPECT_THAT(session.open({{folder.write("bad.pmx", "PMX ")}}),
              ElementsAre(testing::HasSubstr("bad.pmx: header")));
  session.advance(0.5);
  EXPECT_TRUE(session.project() == before);
  EXPECT_EQ(session.frame(), 30);
}

TEST(Session, AMorphSliderOverridesTheKeysAndADragIsOneStepOfUndo) {
  Session session = swaying_session();
  session.set_playing(false);
  const auto weight = [&] {
    session.advance(0);
    return session.selected_actor()->pose().morph_weights[0];
  };
  session.set_morph(0, 0.2f);
  session.set_morph(0, 0.7f);
  session.commit();
  EXPECT_EQ(weight(), 0.7f);
  session.undo();
  EXPECT_EQ(weight(), 0);
  EXPECT_FALSE(session.can_undo());
  session.redo();
  EXPECT_EQ(weight(), 0.7f);
}

TEST(Session, OpeningAndRemovingCanBeUndone) {
  const TemporaryFolder folder;
  Session session = swaying_session();
  session.select({0, 9});
  session.open({{folder.write("leg.pmx", write_pmx(leg_model())),
                 folder.write("camera.vmd", write_vmd(camera_motion()))}});
  EXPECT_EQ(session.selection().bone, kNone);
  EXPECT_EQ(session.viewpoint.mode(), CameraMode::kMotion);
  session.remove_entry(0);
  EXPECT_EQ(session.selected_actor(), nullptr);
  session.undo();
  session.undo();
  EXPECT_EQ(session.project().models[0].prepared->model().name, "人形");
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
    const Box box = posed_bounds(dancer.bound_model().prepared->bone_boxes, dancer.pose());
    for (const glm::vec3& corner : {box.lower, box.upper}) {
      const glm::vec4 clip = projection_matrix(camera, 0.75f) * view_matrix(camera) * glm::vec4(corner, 1);
      ASSERT_LT(std::max(std::abs(clip.x), std::abs(clip.y)), clip.w) << frame;
    }
    ASSERT_GT(camera.distance, -100);
  }
}

}  // namespace
}  // namespace odori::test
