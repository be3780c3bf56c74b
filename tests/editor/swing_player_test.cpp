#include "physics/settings/edits.h"
#include "tests/support/acting.h"

namespace odori::test {
namespace {

// The sway, over and over for half a minute, and ending somewhere else.
Motion long_motion() {
  Motion motion = sway_motion();
  for (uint32_t frame = 110; frame <= 900; frame += 20)
    motion.bones[0].keys.push_back(
        {.frame = frame, .value = {.translation = {frame % 40 == 10 ? 3 : -2, 0, frame % 3}}});
  return motion;
}

Session session_of(const Motion& motion, Physics physics) {
  Session session(assemble_project({{asset_of(doll_model()), asset_of(motion)}}), {.physics = physics});
  catch_up(session);
  return session;
}

glm::vec3 shown_tip(const Session& session) {
  return session.selected_actor()->pose().model_from_bone.back().translation;
}

Pose exported(const Session& session, Frame frame) {
  Scene scene(session.project(), session.settings());
  scene.pose_at(frame);
  return scene.actors()[0].pose();
}

// The furthest that the tip goes in any of so many pictures, 60 a second.
float longest_stride(Session& session, int pictures) {
  float longest = 0;
  for (; pictures > 0; --pictures) {
    const glm::vec3 before = shown_tip(session);
    session.advance(1.0 / 60);
    longest = std::max(longest, glm::distance(before, shown_tip(session)));
  }
  return longest;
}

INSTANTIATE_TEST_SUITE_P(SwingPlayer, EitherSolver, testing::Values(Physics::kBullet, Physics::kVerlet),
                         [](const auto& test) { return std::string(title_of({test.param})); });

TEST_P(EitherSolver, Frame600IsTheSameByReplayByRecordAndAtAnyDisplayRate) {
  Session session = session_of(long_motion(), GetParam());
  const Pose replayed = exported(session, 600);
  for (const int rate : {24, 30, 60, 144}) {
    Actor played(bound_model_of(doll_model(), long_motion()), GetParam());
    for (int picture = 0; picture <= 20 * rate; ++picture) played.pose_at(picture * kFramesPerSecond / rate);
    EXPECT_TRUE(played.pose() == replayed) << rate;

    session.seek(590);
    session.set_playing(true);
    while (session.frame() < 599.6) session.advance(1.0 / rate);
    EXPECT_TRUE(session.selected_actor()->pose() == exported(session, session.frame())) << rate;
  }
  session.scrub(600);
  session.advance(0);
  EXPECT_TRUE(session.selected_actor()->pose() == replayed);
  EXPECT_EQ(session.swing_source(), SwingSource::kExact);
}

TEST_P(EitherSolver, SteppingBackSlowMotionAndStallsShowTheExportedPose) {
  Session session = session_of(long_motion(), GetParam());
  session.seek(301);
  session.step(Towards::kStart);
  session.advance(0);
  EXPECT_TRUE(session.selected_actor()->pose() == exported(session, 300));
  session.set_playing(true);
  session.speed = 0.25f;
  for (const Seconds elapsed : {0.013, 3.0, 0.5}) {
    session.advance(elapsed);
    EXPECT_TRUE(session.selected_actor()->pose() == exported(session, session.frame())) << elapsed;
  }
}

TEST_P(EitherSolver, PastTheRecordIsAMarkedPreviewUntilTheRecordArrives) {
  Session session = session_of(long_motion(), GetParam());
  EXPECT_EQ(session.recorded_reach(), 890);
  change_gravity(session, 1.5f);  // No time passes below, so no new cache is begun.
  session.set_playing(false);
  session.seek(600);
  session.advance(0);
  EXPECT_LT(session.recorded_reach(), 0);
  EXPECT_EQ(session.swing_source(), SwingSource::kPreview);
  EXPECT_TRUE(near(shown_tip(session),
                   session.selected_actor()->pose().model_from_bone[5].translation - 5.0f * kAxisY, 0.1f));
  catch_up(session);
  EXPECT_EQ(session.swing_source(), SwingSource::kExact);
  EXPECT_TRUE(session.selected_actor()->pose() == exported(session, 600));
}

TEST_P(EitherSolver, AnEditActsAtOnceWithoutAJumpAndCanBeUndone) {
  Session session = session_of(long_motion(), GetParam());
  session.set_playing(false);
  session.seek(215);
  session.advance(0);
  const Pose recorded = session.selected_actor()->pose();
  const glm::vec3 before = shown_tip(session);

  change_gravity(session, -1);
  session.advance(0);
  EXPECT_TRUE(near(shown_tip(session), before, 0.05f));
  EXPECT_EQ(session.swing_source(), SwingSource::kLive);
  longest_stride(session, 100);
  EXPECT_GT(shown_tip(session).y, before.y + 2);

  session.undo();
  catch_up(session);
  EXPECT_TRUE(session.selected_actor()->pose() == recorded);
}

TEST_P(EitherSolver, WhilePlayingANewRecordFadesIn) {
  Session session = session_of(long_motion(), GetParam());
  session.seek(200);
  session.advance(0);
  change_gravity(session, 0.3f);
  const float longest = longest_stride(session, 16);
  EXPECT_EQ(session.swing_source(), SwingSource::kLive);
  while (session.is_recording()) std::this_thread::yield();
  const Pose recorded = exported(session, session.frame());
  const float jump = glm::distance(shown_tip(session), recorded.model_from_bone.back().translation);
  ASSERT_GT(jump, 2 * longest) << "or there is nothing to fade";
  EXPECT_LT(longest_stride(session, 1), jump / 2);
  longest_stride(session, 50);
  EXPECT_EQ(session.swing_source(), SwingSource::kExact);
}

TEST_P(EitherSolver, MovingAStillModelByHandShakesIt) {
  Session session = session_of({}, GetParam());
  for (int picture = 1; picture <= 6; ++picture) {
    session.set_placement({.position = {0.5f * static_cast<float>(picture), 0, 0}});
    session.advance(0.017);
  }
  EXPECT_LT(shown_tip(session).x, 2.5f);
  catch_up(session);
  EXPECT_TRUE(near(shown_tip(session), {3, 11, 1}, 0.1f));
}

TEST_P(EitherSolver, ASeamlessLoopKeepsItsSwingAndAnotherRestartsSettled) {
  Session seamless = session_of(sway_motion(), GetParam());
  const float usual = longest_stride(seamless, 178);
  const glm::vec3 at_the_end = shown_tip(seamless);
  longest_stride(seamless, 3);
  EXPECT_EQ(seamless.swing_source(), SwingSource::kLaterLap);
  EXPECT_TRUE(near(shown_tip(seamless), at_the_end, 3 * usual));
  EXPECT_FALSE(seamless.selected_actor()->pose() == exported(seamless, seamless.frame()));
  EXPECT_LT(longest_stride(seamless, 20 * 180), 1.2f * usual);

  Session broken = session_of(long_motion(), GetParam());
  broken.seek(889);
  for (int picture = 0; picture < 2; ++picture) broken.advance(0.1);
  EXPECT_EQ(broken.frame(), 2);
  EXPECT_TRUE(broken.selected_actor()->pose() == exported(broken, 2));
}

TEST(SwingPlayer, AnABLoopGoesRoundWithTheRecordedSwing) {
  Session session = session_of(long_motion(), Physics::kVerlet);
  session.seek(100);
  session.set_loop_start();
  session.seek(130);
  session.set_loop_end();
  session.seek(124);
  for (int picture = 0; picture < 2; ++picture) session.advance(0.5);
  EXPECT_EQ(session.frame(), 109);
  EXPECT_TRUE(session.selected_actor()->pose() == exported(session, 109));
  session.seek(200);
  session.set_loop_start();
  EXPECT_EQ(session.loop_range().value_or(LoopRange{}).end, 890) << "B moves out of A's way";
}

TEST(SwingCache, StopsAtItsCap) {
  const size_t room = 512 * size_t{6} * sizeof(Transform);
  const SwingCache cache(bound_model_of(doll_model(), long_motion()), Physics::kVerlet, 890, room + 100);
  while (cache.is_filling()) std::this_thread::yield();
  EXPECT_EQ(cache.reach(), 255.5);
  EXPECT_TRUE(cache.covers(255.5) && !cache.covers(255.6));
  static_assert((size_t{5} * 60 * kStepsPerSecond + 512) * 300 * sizeof(Transform) < kCacheBytes,
                "five minutes of 300 bones must fit");
}

TEST(Trails, AreTheSameInTheWindowAndInAnExport) {
  Session session = session_of(long_motion(), Physics::kVerlet);
  session.set_trails(tips_of_part(*session.selected_entry(), 0), true);
  session.seek(100);
  session.advance(0);
  Scene scene(session.project(), session.settings());
  scene.pose_at(100);
  EXPECT_EQ(scene.views({})[0].trails.size(), size_t{Trails::kFrames + 1});
  EXPECT_EQ(scene.views({})[0].trails, session.scene().views({})[0].trails);
}

TEST(Sides, OneCanKeepTheSettingsFromBeforeAnEdit) {
  Session session = session_of(long_motion(), Physics::kVerlet);
  const Pose before = exported(session, 50);
  session.set_settings({.compares = true, .sides = {{{Physics::kVerlet, true}, {Physics::kVerlet}}}});
  change_gravity(session, 0.2f);
  session.seek(50);
  catch_up(session);
  EXPECT_TRUE(session.scene().actors(0)[0].pose() == before);
  EXPECT_FALSE(session.scene().actors(1)[0].pose() == before);
}

TEST(Trails, GoWithTheBonesThatStopSwinging) {
  Session session = session_of(long_motion(), Physics::kVerlet);
  const std::vector<BoneIndex> tips = tips_of_part(*session.selected_entry(), 0);
  session.set_trails(tips, true);
  SwingSettings swing_settings = *session.selected_entry()->swing_settings;
  remove_swing_bones(tips, swing_settings);
  session.set_swing_settings(swing_settings);
  EXPECT_THAT(session.selected_entry()->adjustments.trails, testing::IsEmpty());
}

}  // namespace
}  // namespace odori::test
