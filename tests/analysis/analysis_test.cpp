#include "formats/mmd/vmd.h"
#include "player/analysis/bake.h"
#include "player/analysis/report.h"
#include "player/analysis/tuning/evolution_search.h"
#include "player/animation/bones.h"
#include "player/editor/tasks/compare_task.h"
#include "player/editor/tasks/tuning_task.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/model_entries.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

ModelEntry skirt_entry() {
  return make_entry(asset_of(skirt_model({.chains = 8, .rows = 2})), {asset_of(skirt_dance())});
}

Comparison compared(const ModelEntry& entry, Physics first, Physics second) {
  Progress progress;
  return compare_swing(entry, {.sides = {{{first}, {second}}}}, {0, 240}, progress);
}

TEST(SwingFigures, AreWhatTheirDefinitionsGive) {
  const BoundModel bound_model = bound_model_of(bodiless_model("髪", 1), {});
  const SwingMeter meter(bound_model);
  Pose pose(bound_model.prepared->model());
  SwingLog log;
  SwingLog still;
  for (int frame = 0; frame < 100; ++frame) {
    pose.own.back().translation = {};
    pose_forward(bound_model.prepared->skeleton, pose);
    meter.observe(pose, true, still);
    // Back and forth by a tenth of its distance from the head.
    pose.own.back().translation = glm::vec3(0, 0.2f, 0.2f) * (frame % 2 == 0 ? 1.0f : -1.0f);
    pose_forward(bound_model.prepared->skeleton, pose);
    meter.observe(pose, true, log);
  }
  const SwingFigures figures(meter, {0});
  const double reach = std::hypot(0.2, 0.2);
  EXPECT_NEAR(figures.stretch(log).value, 10, 1e-3);
  EXPECT_NEAR(figures.swing(log).value, reach, 1e-5);
  EXPECT_NEAR(figures.shake(log).value, reach, 1e-5);
  EXPECT_NEAR(figures.distance(log, still).value, reach, 1e-5);
  EXPECT_EQ(figures.clip(log, 1).value, 0);
  EXPECT_NEAR(figures.jolts(log, 3.9f * static_cast<float>(reach)).value, 100, 1e-3);
  EXPECT_EQ(figures.jolts(log, 4.1f * static_cast<float>(reach)).value, 0);

  pose.own.back().translation = {0, 0.5f, -2};
  pose_forward(bound_model.prepared->skeleton, pose);
  meter.observe(pose, true, log);
  EXPECT_EQ(figures.clip(log, 1).by_frame.back(), 100);
}

TEST(Comparison, MarksWhereASideClipsWithTheCameraOnTheSpot) {
  const ModelEntry entry = make_entry(asset_of(drawn_skirt_model({.chains = 24})), {asset_of(skirt_dance())});
  const Comparison comparison = compared(entry, Physics::kOff, Physics::kVerlet);
  EXPECT_GT(comparison.whole.figure(0, Measure::kClip).value,
            4 * comparison.whole.figure(1, Measure::kClip).value);
  const std::vector<float>& seen = comparison.whole.figure(0, Measure::kThroughBody).by_frame;
  EXPECT_EQ(seen[80], 0);
  EXPECT_GT(seen[100], 1);
  EXPECT_EQ(seen[120], 0);
  EXPECT_LT(comparison.whole.figure(0, Measure::kSwing).value, 1e-4f);
  EXPECT_GT(comparison.whole.figure(1, Measure::kCost).value, 0);
  ASSERT_FALSE(comparison.markers.empty());
  const Marker& marker = comparison.markers.front();
  EXPECT_EQ(marker.side, 0U);
  EXPECT_NEAR(marker.frame, 100, 6);
  EXPECT_THAT(describe(marker), HasSubstr("skirt clips the body"));
  EXPECT_GT(marker.length, 1);
  EXPECT_GT(marker.percent, 1);
  EXPECT_TRUE(near(marker.camera.target, {1.5f, 8.5f, -1}, 2));
}

TEST(Comparison, MarksAnExplosion) {
  Model model = skirt_model({.side_joints = false});
  model.joints.pop_back();
  const Comparison comparison =
      compared(make_entry(asset_of(model), {asset_of(skirt_dance())}), Physics::kBullet, Physics::kVerlet);
  EXPECT_THAT(comparison.markers,
              testing::Contains(testing::AllOf(testing::Field(&Marker::kind, Marker::Kind::kExplosion),
                                               testing::Field(&Marker::side, 0))));
}

TEST(Comparison, NeedsSomethingThatSwingsAndCanBeCancelled) {
  EXPECT_THAT(
      error_from([] { compared(make_entry(asset_of(leg_model())), Physics::kBullet, Physics::kVerlet); }),
      HasSubstr("nothing on this model swings"));
  Progress progress;
  progress.cancel();
  EXPECT_THROW(compare_swing(skirt_entry(), {}, {0, 240}, progress), Cancelled);
  EXPECT_THROW(tune_swing(skirt_entry(), plan_tuning(TuningGoal::kBullet, 240), progress), Cancelled);
}

// A stage with a block that the skirt's hem lies on, once the dancer has been placed beside it.
Project skirt_beside_a_block() {
  Model stage = scenery_model(20);
  stage.bodies.push_back({.bone = 0, .shape = ShapeKind::kBox, .size = {5, 4, 5}, .position = {36.5f, 4, 0}});
  Project project = assemble_project({{asset_of(skirt_model({.chains = 8, .rows = 2})), asset_of(stage)}});
  project.models[0].motions = {asset_of(skirt_dance())};
  project.models[0].adjustments.placement.position = {30, 0, 0};
  project.settings.physics = Physics::kVerlet;
  return project;
}

TEST(Comparison, MeasuresASwingThatMeetsTheStage) {
  const Project project = skirt_beside_a_block();
  const ModelEntry& entry = project.models[0];
  const auto swing_among = [&](const Neighbours& neighbours) {
    Progress progress;
    return compare_swing(entry, {}, {0, 60}, progress, neighbours).whole.figure(1, Measure::kSwing).value;
  };
  EXPECT_LT(swing_among(Scene(project).neighbours_of(entry)), 0.95f * swing_among({}))
      << "the block holds the hem";
}

TEST(Bake, KeepsWhatTheStageDidToASkirtAndStillStandsAtTheOrigin) {
  const Project project = skirt_beside_a_block();
  const ModelEntry& entry = project.models[0];
  Scene shown(project);
  shown.pose_at(12);
  const auto worst_miss_among = [&](const Neighbours& neighbours) {
    Progress progress;
    Warnings warnings;
    const Bake bake = bake_entry(
        entry, {.physics = Physics::kVerlet, .frames = {{0, 20}}, .neighbours = neighbours}, progress);
    EXPECT_LT(bake.worst_error, 0.02f);
    Actor replay(bound_model_of(entry.prepared->model(), read_vmd(bake.file, warnings)), Physics::kOff);
    replay.pose_at(12);
    float worst = 0;
    for (BoneIndex bone = 0; bone < count_of(entry.prepared->model().bones); ++bone)
      worst = std::max(worst, glm::distance(replay.pose().place_of(bone) + 30.0f * kAxisX,
                                            shown.actors()[0].pose().place_of(bone)));
    return worst;
  };
  EXPECT_LT(worst_miss_among(shown.neighbours_of(entry)), 0.02f);
  EXPECT_GT(worst_miss_among({}), 0.3f);
}

TEST(Report, KeepsNamesAsTextAndHoldsItsPictures) {
  Comparison comparison = compared(skirt_entry(), Physics::kBullet, Physics::kVerlet);
  comparison.parts[0].name = "<script>{}";
  const std::string html =
      write_report(comparison, "a&b", {{{.caption = "\"><b>", .png = {'M', 'a', 'n', 0xFF}}}});
  EXPECT_THAT(html, testing::AllOf(HasSubstr("&#60;script&#62;{}"), HasSubstr("a&#38;b"),
                                   HasSubstr("base64,TWFu/w==\"")));
  for (const char* stray : {"<script", "<b>", "http", "nan"})
    EXPECT_THAT(html, testing::Not(HasSubstr(stray)));
}

TEST(EvolutionSearch, FindsTheBottomOfABowl) {
  EvolutionSearch search(5, 1);
  for (int generation = 0; generation < 40; ++generation) {
    const std::vector<EvolutionSearch::Point> points = search.propose(15);
    std::vector<float> costs(points.size());
    for (size_t trial = 0; trial < points.size(); ++trial) {
      for (const float value : points[trial]) costs[trial] += (value - 2) * (value - 2);
    }
    search.learn(points, costs);
  }
  EXPECT_THAT(search.best(), testing::Each(testing::FloatNear(2, 0.2f)));
}

TEST(Tuning, NeverChecksOnFramesThatItFitsTo) {
  for (const int last : {100, 896, 1500, 9000}) {
    for (const auto& wanted : std::vector<std::optional<FrameRange>>{
             {}, {{0, std::min(last, 3000)}}, {{last / 2, last / 2 + 2000}}}) {
      const auto plan = plan_tuning(TuningGoal::kBullet, last, wanted);
      EXPECT_TRUE(plan.checked.first > plan.fitted.last || plan.checked.last < plan.fitted.first) << last;
      EXPECT_GE(std::min(plan.fitted.size(), plan.checked.size()), 30) << last;
      EXPECT_LE(std::max(plan.fitted.last, plan.checked.last), last);
    }
  }
  EXPECT_THAT(error_from([] { plan_tuning(TuningGoal::kBullet, 20); }), HasSubstr("at least 3 seconds"));
}

TEST(Tuning, GetsCloserToBulletAndDependsOnlyOnItsSeed) {
  const auto tuned = [](uint32_t seed) {
    TuningPlan plan = plan_tuning(TuningGoal::kBullet, 240);
    plan.seed = seed;
    plan.generations = 6;
    Progress progress;
    Tuning tuning = tune_swing(skirt_entry(), plan, progress);
    EXPECT_NEAR(progress.share(), 1, 0.02);
    return tuning;
  };
  const Tuning tuning = tuned(1);
  EXPECT_LT(tuning.whole.after.distance, 0.8f * tuning.whole.before.distance);
  EXPECT_EQ(tuning.swing_settings.parts[0].solver, PartSolver::kVerlet);
  EXPECT_TRUE(tuned(1).swing_settings == tuning.swing_settings);
  EXPECT_FALSE(tuned(2).swing_settings == tuning.swing_settings);
}

void finish(auto& task, Editor& editor) {
  catch_up(editor);
  do {
    task.follow(editor);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  } while (task.is_busy());
}

TEST(CompareTask, MeasuresAComparisonAndVisitsEveryMarkerInTurn) {
  Editor editor(
      scene_of(assemble_project({{asset_of(drawn_skirt_model({.chains = 24})), asset_of(skirt_dance())}}),
               {.compares = true, .sides = {{{Physics::kOff}, {Physics::kOff}}}}));
  CompareTask compare_task;
  finish(compare_task, editor);
  ASSERT_NE(compare_task.comparison(), nullptr);
  const std::vector<Marker>& markers = compare_task.comparison()->markers;
  ASSERT_EQ(markers.size(), 2U);
  for (const size_t expected : {0, 1, 0})
    EXPECT_EQ(compare_task.go_to_marker(Towards::kEnd, editor), &markers[expected]);
  EXPECT_EQ(compare_task.go_to_marker(Towards::kStart, editor), &markers[1]);
  EXPECT_EQ(editor.transport.frame(), markers[1].frame);
  EXPECT_FALSE(editor.transport.is_playing());
  EXPECT_EQ(editor.viewpoint.camera(), markers[1].camera);
}

TEST(CompareTask, GivesAPartToTheSolverThatLooksBetterAsOneStepOfUndo) {
  Model model = drawn_skirt_model({.side_joints = false});
  model.joints.pop_back();  // Under Bullet, a panel falls off.
  Editor editor(scene_of(assemble_project({{asset_of(model), asset_of(skirt_dance())}}), {.compares = true}));
  CompareTask compare_task;
  editor.edit_model().physics = Physics::kBullet;
  editor.commit();
  EXPECT_FALSE(compare_task.can_follow_verdicts(editor));
  finish(compare_task, editor);
  ASSERT_TRUE(compare_task.can_follow_verdicts(editor));
  compare_task.follow_verdicts(editor);
  editor.commit();
  EXPECT_EQ(editor.selected_entry()->swing_settings->parts[0].solver, PartSolver::kVerlet);
  EXPECT_FALSE(editor.project().settings.compares);
  EXPECT_EQ(physics_of(*editor.selected_entry(), editor.project().settings), Physics::kAuto);
  editor.undo();
  EXPECT_EQ(editor.selected_entry()->swing_settings->parts[0].solver, PartSolver::kAuto);
  EXPECT_TRUE(editor.project().settings.compares);
}

TEST(TuningTask, IsOneStepOfUndoAndAnEditCancelsIt) {
  Editor editor(scene_of({.models = {skirt_entry()}}));
  const SwingSettingsPointer untuned = editor.selected_entry()->swing_settings;
  TuningTask task;
  task.start(editor, TuningGoal::kBullet);
  finish(task, editor);
  EXPECT_THAT(task.outcome(), HasSubstr("closer to Bullet"));
  EXPECT_FALSE(*editor.selected_entry()->swing_settings == *untuned);

  task.start(editor, TuningGoal::kBullet);
  editor.undo();
  finish(task, editor);
  EXPECT_THAT(task.outcome(), HasSubstr("stopped"));
  EXPECT_EQ(editor.selected_entry()->swing_settings, untuned);
}

}  // namespace
}  // namespace odori::test
