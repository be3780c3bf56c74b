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
  Session session(assemble_cast({{asset_of(doll_model()), asset_of(sway_motion())}}), {});
  session.advance(0);
  return session;
}

TEST(Cast, AMotionGoesToTheModelBeforeItOrToAll) {
  const auto common = asset_of(lip_motion());
  const auto own = asset_of(sway_motion());
  const auto camera = asset_of(camera_motion());
  const Cast cast = assemble_cast(
      {{common, asset_of(doll_model()), asset_of(stage_model()), own, asset_of(doll_model()), camera}});
  EXPECT_THAT(cast.roles[0].motions, ElementsAre(common, own));
  EXPECT_THAT(cast.roles[1].motions, ElementsAre());
  EXPECT_THAT(cast.roles[2].motions, ElementsAre(common));
  EXPECT_THAT(cast.view_motions, ElementsAre(camera));
}

TEST(Cast, AStageTakesAMotionThatWasMadeForIt) {
  const auto lift = asset_of(Motion{.bones = {moving_track("床", {{9, kAxisY}})}});
  EXPECT_THAT(assemble_cast({{asset_of(doll_model()), asset_of(stage_model()), lift}}).roles[1].motions,
              ElementsAre(lift));
}

TEST(Cast, ADroppedLipFileJoinsTheDanceAndStaysWhenThatIsReplaced) {
  const auto dance = asset_of(sway_motion());
  Cast cast = assemble_cast({{asset_of(doll_model()), dance}});
  for (const auto& lips : {asset_of(lip_motion()), asset_of(lip_motion())}) {
    add_to_cast(cast, {{lips}}, 0, NewDancers::kReplace);
    EXPECT_THAT(cast.roles[0].motions, ElementsAre(dance, lips));
  }
  const auto other = asset_of(sway_motion());
  const MotionPointer lips = cast.roles[0].motions.back();
  add_to_cast(cast, {{other}}, 0, NewDancers::kReplace);
  EXPECT_THAT(cast.roles[0].motions, ElementsAre(other, lips));
}

TEST(Cast, ADroppedDancerTakesUpTheDance) {
  const auto dance = asset_of(sway_motion());
  Cast cast;
  add_to_cast(cast, {{dance}}, 0, NewDancers::kReplace);
  for (const NewDancers how : {NewDancers::kReplace, NewDancers::kReplace, NewDancers::kJoin}) {
    add_to_cast(cast, {{asset_of(doll_model())}}, 0, how);
    EXPECT_THAT(cast.roles.back().motions, ElementsAre(dance));
  }
  ASSERT_EQ(cast.roles.size(), 2U);
  line_up(cast);
  Scene scene(cast, {});
  scene.pose_at(30);
  const auto tip_of = [&](size_t role) {
    return scene.actors()[role].pose().model_from_bone.back().translation;
  };
  EXPECT_TRUE(near(tip_of(1), tip_of(0) + glm::vec3(13, 0, 0), 0.05f));
}

TEST(Cast, MotionsDroppedTogetherEachFindTheirOwnModel) {
  const auto lift = asset_of(Motion{.bones = {moving_track("床", {{9, kAxisY}})}});
  const auto dance = asset_of(sway_motion());
  Cast cast = assemble_cast({{asset_of(doll_model())}});
  add_to_cast(cast, {{dance, lift, asset_of(stage_model())}}, 0, NewDancers::kReplace);
  EXPECT_THAT(cast.roles[0].motions, ElementsAre(dance));
  EXPECT_THAT(cast.roles[1].motions, ElementsAre(lift));
}

TEST(Session, TheSelectionStaysWithItsModelUntilANewDancerComes) {
  Session session(assemble_cast({{asset_of(stage_model()), asset_of(doll_model()), asset_of(doll_model())}}),
                  {});
  session.select({1, kKnee});
  session.add({{asset_of(stage_model())}});
  session.remove_role(0);
  EXPECT_EQ(session.selection().role, 0U);
  EXPECT_EQ(session.selection().bone, kKnee);
  session.add({{asset_of(doll_model())}}, NewDancers::kJoin);
  EXPECT_EQ(session.selection().role, 3U);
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

TEST(Cast, ACameraFromTheFolderOfADanceGoesWithThatDance) {
  const auto unrelated = asset_of(Motion{.light = {{}}}, "lights/evening.vmd");
  Cast cast = assemble_cast({{asset_of(doll_model()), asset_of(sway_motion(), "a/dance.vmd"),
                              asset_of(camera_motion(), "a/camera.vmd"), unrelated}});
  add_to_cast(cast, {{asset_of(sway_motion(), (std::filesystem::current_path() / "a/other.vmd").c_str())}}, 0,
              NewDancers::kReplace);
  EXPECT_EQ(cast.view_motions.size(), 2U);
  add_to_cast(cast, {{asset_of(sway_motion(), "b/dance.vmd")}}, 0, NewDancers::kReplace);
  EXPECT_THAT(cast.view_motions, ElementsAre(unrelated));
}

TEST(Session, AMotionWithNoDancerGetsTheUnderstudy) {
  Session session(assemble_cast({{asset_of(stage_model())}}), {});
  session.make_understudy = [] { return asset_of(doll_model()); };
  session.add({{asset_of(sway_motion())}});
  ASSERT_EQ(session.cast().roles.size(), 2U);
  EXPECT_EQ(session.selected_actor()->performance().clip.last_frame, 90U);

  session.remove_role(1);
  session.add({{asset_of(stage_model())}});
  EXPECT_EQ(session.cast().roles.size(), 2U) << "only a motion calls for her";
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
  const Cast before = session.cast();
  EXPECT_THAT(session.open({{folder.write("bad.pmx", "PMX ")}}),
              ElementsAre(testing::HasSubstr("bad.pmx: header")));
  session.advance(0.5);
  EXPECT_TRUE(session.cast() == before);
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
  session.remove_role(0);
  EXPECT_EQ(session.selected_actor(), nullptr);
  session.undo();
  session.undo();
  EXPECT_EQ(session.cast().roles[0].rig->model().name, "人形");
}

TEST(Viewpoint, SteeringLeavesACameraMotionWithoutMovingTheEye) {
  Scene scene(assemble_cast({{asset_of(camera_motion())}}), {});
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
  Scene scene(assemble_cast({{asset_of(stage_model()), asset_of(doll_model()), asset_of(walk)}}),
              {Physics::kOff});
  for (int frame = 0; frame <= 300; frame += 3) {
    scene.pose_at(frame);
    const Camera camera = scene.framing_camera(frame, 0.75f);
    const Actor& dancer = scene.actors()[1];
    const Box box = posed_bounds(dancer.performance().rig->bone_boxes, dancer.pose());
    for (const glm::vec3& corner : {box.lower, box.upper}) {
      const glm::vec4 clip = projection_matrix(camera, 0.75f) * view_matrix(camera) * glm::vec4(corner, 1);
      ASSERT_LT(std::max(std::abs(clip.x), std::abs(clip.y)), clip.w) << frame;
    }
    ASSERT_GT(camera.distance, -100);
  }
}

}  // namespace
}  // namespace odori::test
