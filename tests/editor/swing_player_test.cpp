#include "physics/settings/edits.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"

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

Editor editor_of(const Motion& motion, Physics physics) {
  Editor editor(
      scene_of(assemble_project({{asset_of(doll_model()), asset_of(motion)}}), {.physics = physics}));
  catch_up(editor);
  return editor;
}

glm::vec3 shown_tip(const Editor& editor) {
  return editor.selected_actor()->pose().model_from_bone.back().translation;
}

Pose exported(const Editor& editor, Frame frame) {
  Scene scene(editor.project(), editor.project().settings);
  scene.pose_at(frame);
  return scene.actors()[0].pose();
}

// The furthest that the tip goes in any of so many pictures, 60 a second.
float longest_stride(Editor& editor, int pictures) {
  float longest = 0;
  for (; pictures > 0; --pictures) {
    const glm::vec3 before = shown_tip(editor);
    editor.advance(1.0 / 60);
    longest = std::max(longest, glm::distance(before, shown_tip(editor)));
  }
  return longest;
}

INSTANTIATE_TEST_SUITE_P(SwingPlayer, EitherSolver, testing::Values(Physics::kBullet, Physics::kVerlet),
                         [](const auto& test) { return std::string(title_of({test.param})); });

TEST_P(EitherSolver, Frame600IsTheSameByReplayByCacheAndAtAnyDisplayRate) {
  Editor editor = editor_of(long_motion(), GetParam());
  const Pose replayed = exported(editor, 600);
  for (const int rate : {24, 30, 60, 144}) {
    Actor played(bound_model_of(doll_model(), long_motion()), GetParam());
    for (int picture = 0; picture <= 20 * rate; ++picture) played.pose_at(picture * kFramesPerSecond / rate);
    EXPECT_TRUE(played.pose() == replayed) << rate;

    editor.transport.seek(590);
    editor.transport.set_playing(true);
    while (editor.transport.frame() < 599.6) editor.advance(1.0 / rate);
    EXPECT_TRUE(editor.selected_actor()->pose() == exported(editor, editor.transport.frame())) << rate;
  }
  editor.transport.scrub(600);
  editor.advance(0);
  EXPECT_TRUE(editor.selected_actor()->pose() == replayed);
  EXPECT_EQ(editor.scene().swing_source(), SwingSource::kExact);
}

TEST_P(EitherSolver, SteppingBackSlowMotionAndStallsShowTheExportedPose) {
  Editor editor = editor_of(long_motion(), GetParam());
  editor.transport.seek(301);
  editor.transport.step(Towards::kStart);
  editor.advance(0);
  EXPECT_TRUE(editor.selected_actor()->pose() == exported(editor, 300));
  editor.transport.set_playing(true);
  editor.transport.speed = 0.25f;
  for (const Seconds elapsed : {0.013, 3.0, 0.5}) {
    editor.advance(elapsed);
    EXPECT_TRUE(editor.selected_actor()->pose() == exported(editor, editor.transport.frame())) << elapsed;
  }
}

TEST_P(EitherSolver, PastTheCacheIsAMarkedPreviewUntilTheCacheArrives) {
  Editor editor = editor_of(long_motion(), GetParam());
  EXPECT_EQ(editor.scene().cached_reach(), 890);
  change_gravity(editor, 1.5f);  // No time passes below, so no new cache is begun.
  editor.transport.set_playing(false);
  editor.transport.seek(600);
  editor.advance(0);
  EXPECT_LT(editor.scene().cached_reach(), 0);
  EXPECT_EQ(editor.scene().swing_source(), SwingSource::kPreview);
  EXPECT_TRUE(near(shown_tip(editor),
                   editor.selected_actor()->pose().model_from_bone[5].translation - 5.0f * kAxisY, 0.1f));
  catch_up(editor);
  EXPECT_EQ(editor.scene().swing_source(), SwingSource::kExact);
  EXPECT_TRUE(editor.selected_actor()->pose() == exported(editor, 600));
}

TEST_P(EitherSolver, AnEditActsAtOnceWithoutAJumpAndCanBeUndone) {
  Editor editor = editor_of(long_motion(), GetParam());
  editor.transport.set_playing(false);
  editor.transport.seek(215);
  editor.advance(0);
  const Pose recorded = editor.selected_actor()->pose();
  const glm::vec3 before = shown_tip(editor);

  change_gravity(editor, -1);
  editor.advance(0);
  EXPECT_TRUE(near(shown_tip(editor), before, 0.05f));
  EXPECT_EQ(editor.scene().swing_source(), SwingSource::kLive);
  longest_stride(editor, 100);
  EXPECT_GT(shown_tip(editor).y, before.y + 2);

  editor.undo();
  catch_up(editor);
  EXPECT_TRUE(editor.selected_actor()->pose() == recorded);
}

TEST_P(EitherSolver, WhilePlayingANewCacheFadesIn) {
  Editor editor = editor_of(long_motion(), GetParam());
  editor.transport.seek(200);
  editor.advance(0);
  change_gravity(editor, 0.3f);
  const float longest = longest_stride(editor, 16);
  EXPECT_EQ(editor.scene().swing_source(), SwingSource::kLive);
  while (editor.scene().is_caching()) std::this_thread::yield();
  const Pose recorded = exported(editor, editor.transport.frame());
  const float jump = glm::distance(shown_tip(editor), recorded.model_from_bone.back().translation);
  ASSERT_GT(jump, 2 * longest) << "or there is nothing to fade";
  EXPECT_LT(longest_stride(editor, 1), jump / 2);
  longest_stride(editor, 50);
  EXPECT_EQ(editor.scene().swing_source(), SwingSource::kExact);
}

TEST_P(EitherSolver, MovingAStillModelByHandShakesIt) {
  Editor editor = editor_of({}, GetParam());
  for (int picture = 1; picture <= 6; ++picture) {
    place_model(editor.edit(), editor.selected_entry()->id,
                {.position = {0.5f * static_cast<float>(picture), 0, 0}});
    editor.advance(0.017);
  }
  EXPECT_LT(shown_tip(editor).x, 2.5f);
  catch_up(editor);
  EXPECT_TRUE(near(shown_tip(editor), {3, 11, 1}, 0.1f));
}

TEST_P(EitherSolver, ASeamlessLoopKeepsItsSwingAndAnotherRestartsSettled) {
  Editor seamless = editor_of(sway_motion(), GetParam());
  const float usual = longest_stride(seamless, 178);
  const glm::vec3 at_the_end = shown_tip(seamless);
  longest_stride(seamless, 3);
  EXPECT_EQ(seamless.scene().swing_source(), SwingSource::kLaterLap);
  EXPECT_TRUE(near(shown_tip(seamless), at_the_end, 3 * usual));
  EXPECT_FALSE(seamless.selected_actor()->pose() == exported(seamless, seamless.transport.frame()));
  EXPECT_LT(longest_stride(seamless, 20 * 180), 1.2f * usual);

  Editor broken = editor_of(long_motion(), GetParam());
  broken.transport.seek(889);
  for (int picture = 0; picture < 2; ++picture) broken.advance(0.1);
  EXPECT_EQ(broken.transport.frame(), 2);
  EXPECT_TRUE(broken.selected_actor()->pose() == exported(broken, 2));
}

TEST(SwingPlayer, AnABLoopGoesRoundWithTheCachedSwing) {
  Editor editor = editor_of(long_motion(), Physics::kVerlet);
  editor.transport.seek(100);
  editor.transport.set_loop_start();
  editor.transport.seek(130);
  editor.transport.set_loop_end();
  editor.transport.seek(124);
  for (int picture = 0; picture < 2; ++picture) editor.advance(0.5);
  EXPECT_EQ(editor.transport.frame(), 109);
  EXPECT_TRUE(editor.selected_actor()->pose() == exported(editor, 109));
  editor.transport.seek(200);
  editor.transport.set_loop_start();
  EXPECT_EQ(editor.transport.loop_range().value_or(LoopRange{}).end, 890) << "B moves out of A's way";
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
  Editor editor = editor_of(long_motion(), Physics::kVerlet);
  set_trails(editor.edit_model(), tips_of_part(*editor.selected_entry(), 0), true);
  editor.apply();
  editor.transport.seek(100);
  editor.advance(0);
  Scene scene(editor.project(), editor.project().settings);
  scene.pose_at(100);
  EXPECT_EQ(scene.views({})[0].trails.size(), size_t{Trails::kFrames + 1});
  EXPECT_EQ(scene.views({})[0].trails, editor.scene().views({})[0].trails);
}

TEST(Sides, OneCanKeepTheSettingsFromBeforeAnEdit) {
  Editor editor = editor_of(long_motion(), Physics::kVerlet);
  const Pose before = exported(editor, 50);
  editor.edit().settings = {.compares = true, .sides = {{{Physics::kVerlet, true}, {Physics::kVerlet}}}};
  editor.apply();
  change_gravity(editor, 0.2f);
  editor.transport.seek(50);
  catch_up(editor);
  EXPECT_TRUE(editor.scene().actors(0)[0].pose() == before);
  EXPECT_FALSE(editor.scene().actors(1)[0].pose() == before);
}

TEST(Trails, GoWithTheBonesThatStopSwinging) {
  Editor editor = editor_of(long_motion(), Physics::kVerlet);
  const std::vector<BoneIndex> tips = tips_of_part(*editor.selected_entry(), 0);
  set_trails(editor.edit_model(), tips, true);
  editor.apply();
  SwingSettings swing_settings = *editor.selected_entry()->swing_settings;
  remove_swing_bones(tips, swing_settings);
  set_swing_settings(editor.edit_model(), swing_settings);
  editor.apply();
  EXPECT_THAT(editor.selected_entry()->adjustments.trails, testing::IsEmpty());
}

}  // namespace
}  // namespace odori::test
