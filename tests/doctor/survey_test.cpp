#include <thread>

#include "player/editor/tasks/doctor_task.h"
#include "tests/doctor/broken_dancer.h"
#include "tests/support/editing.h"

namespace odori::test {
namespace {

using testing::ElementsAre;

Survey survey_of(const Dancer& dancer, const Motion& motion, IkMode ik = {}) {
  Progress progress;
  return survey_motions(dancer.entry({asset_of(motion)}), ik, progress);
}

Track<BoneKey> turning_track(std::string name, std::initializer_list<std::pair<uint32_t, glm::quat>> keys) {
  Track<BoneKey> track{std::move(name)};
  for (const auto& [frame, rotation] : keys) track.keys.push_back({frame, {rotation}});
  return track;
}

Motion fk_kick() {
  return {.bones = {turning_track("右足", {{0, kNoRotation}, {20, turn(70, kAxisX)}, {40, kNoRotation}})}};
}

TEST(Survey, FindsNothingInTheBuiltInDance) {
  const Dancer dancer;
  EXPECT_THAT(summaries(survey_of(dancer, demo::make_dance()->motion).findings, dancer.model),
              testing::IsEmpty());
}

TEST(Survey, NamesMovingTracksThatBindToNothing) {
  Dancer dancer;
  dancer.at("足IK親").name = "other";
  const Survey survey =
      survey_of(dancer, {.bones = {moving_track("左足IK親", {{0, {}}, {10, {}}, {20, {0, 3, 0}}, {30, {}}}),
                                   moving_track("placeholder", {{0, {}}})}});
  ASSERT_THAT(summaries(survey.findings, dancer.model),
              ElementsAre("warning track-unbound 左足IK親", "warning motion-needs-fit センター"));
  EXPECT_EQ(survey.findings[0].periods[0].first, 10U);
  EXPECT_EQ(survey.findings[0].worst_frame, 20U);
}

TEST(Survey, MarksWhereAGoalIsOutOfReach) {
  const Dancer dancer;
  const Survey survey = survey_of(
      dancer, {.bones = {moving_track("右足ＩＫ", {{0, {}}, {10, {}}, {20, {0, -4, 0}}, {30, {}}})}});
  ASSERT_THAT(summaries(survey.findings, dancer.model), ElementsAre("warning goal-out-of-reach 右足ＩＫ"));
  EXPECT_THAT(survey.findings[0].periods, ElementsAre(testing::FieldsAre(12, 28)));
  EXPECT_NEAR(survey.errors[2][20], 4, 0.05);
  EXPECT_NEAR(survey.errors[2][5], 0, 0.01);
  EXPECT_EQ(nearest_period(survey.findings, 25, Towards::kEnd), 12U);
}

TEST(Survey, MarksAKneeFlip) {
  const Dancer dancer;
  const Survey survey =
      survey_of(dancer, {.bones = {moving_track("左足ＩＫ", {{0, {0, 2, 0}}}),
                                   turning_track("左足", {{14, kNoRotation}, {15, turn(170, kAxisY)}})}});
  ASSERT_THAT(summaries(survey.findings, dancer.model), ElementsAre("warning knee-flip 左ひざ"));
  EXPECT_EQ(survey.findings[0].worst_frame, 15U);
}

TEST(Survey, NoticesAnFkMotionOnlyWhileIkIsOn) {
  const Dancer dancer;
  Motion motion = fk_kick();
  EXPECT_THAT(summaries(survey_of(dancer, motion).findings, dancer.model),
              ElementsAre("warning fk-motion-with-ik 右足ＩＫ"));
  EXPECT_TRUE(survey_of(dancer, motion, {.on = false}).findings.empty());
  motion.ik_switches = {{.name = "右足ＩＫ", .keys = {{0, false}}}};
  EXPECT_TRUE(survey_of(dancer, motion).findings.empty());
}

TEST(Survey, DoesNotTakeUnboundGoalsForAnFkMotion) {
  Dancer dancer{"右"};
  dancer.at("足ＩＫ").name = "右足IK";
  Motion motion = fk_kick();
  motion.bones.push_back(moving_track("右足ＩＫ", {{0, {}}, {20, {0, 6, -8}}}));
  EXPECT_THAT(summaries(survey_of(dancer, motion).findings, dancer.model),
              ElementsAre("warning track-unbound 右足ＩＫ"));
}

TEST(Survey, OffersAFitToAShortModelAndCountsWhatItGains) {
  Dancer dancer;
  for (Bone& bone : dancer.model.bones) bone.position *= 0.5f;
  Motion dance{
      dancer.model.name,
      {moving_track("センター", {{0, {0, -0.5f, 0}}}), moving_track("左足ＩＫ", {{0, {}}, {60, {4, 0, 0}}})}};
  EXPECT_THAT(summaries(survey_of(dancer, dance).findings, dancer.model), testing::Not(mentions("needs-fit")))
      << "it has the name of this very model";
  dance.model_name = "another";
  EXPECT_THAT(summaries(survey_of(dancer, dance).findings, dancer.model), mentions("motion-needs-fit"));

  ModelEntry entry = dancer.entry({asset_of(dance)});
  entry.retarget.fits = true;
  Progress progress;
  const Survey fitted = survey_motions(entry, {}, progress);
  EXPECT_TRUE(fitted.findings.empty());
  EXPECT_LT(fitted.missed_frames, 5U);
  EXPECT_GT(fitted.missed_frames_unfitted, 10U);
}

TEST(DoctorTask, FollowsTheEditorAndShowsThePoseThatFails) {
  Dancer dancer;
  dancer.chain().iterations = 1;
  Editor editor(scene_of({.models = {dancer.entry({asset_of(fk_kick())})}}, {.physics = Physics::kOff}));
  DoctorTask doctor_task;
  for (doctor_task.follow(editor); doctor_task.is_busy(); doctor_task.follow(editor))
    std::this_thread::yield();
  ASSERT_THAT(summaries(doctor_task.findings(), dancer.model),
              ElementsAre("error ik-few-iterations 左足ＩＫ", "warning fk-motion-with-ik 右足ＩＫ"));

  const auto miss = [&] {
    editor.advance(0);
    const Pose& pose = editor.selected_actor()->pose();
    return glm::distance(pose.place_of(dancer.bone("足首")), pose.place_of(dancer.bone("足ＩＫ")));
  };
  const Finding finding = doctor_task.findings()[0];
  const ManualPose own{.bones = {{0, {.translation = kAxisX}}}};
  editor.edit_model().adjustments.pose = own;
  editor.apply();
  show_finding(finding, editor);
  EXPECT_GT(miss(), 1);
  IkSettings ik_settings = *editor.selected_entry()->ik_settings;
  finding.fix.apply_to(ik_settings);
  set_ik_settings(editor.edit_model(), ik_settings);
  editor.apply();
  EXPECT_LT(miss(), 0.01);

  editor.transport.set_playing(true);
  editor.apply();
  EXPECT_EQ(editor.selected_entry()->adjustments.pose, own);

  remove_model_at(editor, 0);
  doctor_task.follow(editor);
  EXPECT_TRUE(doctor_task.findings().empty());
}

}  // namespace
}  // namespace odori::test
