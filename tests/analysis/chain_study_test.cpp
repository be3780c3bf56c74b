#include "player/analysis/chain_study.h"

#include "tests/support/acting.h"
#include "tests/support/editing.h"

namespace odori::test {
namespace {

ChainStudy study_with_foot_moved(const glm::vec3& shift) {
  return study_chain(bound_model_of(leg_model(), {.bones = {moving_track("左足ＩＫ", {{0, shift}})}}), 0, 0);
}

TEST(ChainStudy, RunsEverySolverFromTheSameStart) {
  const ChainStudy study = study_with_foot_moved({0, 2, -1});
  EXPECT_FALSE(study.is_out_of_reach());
  EXPECT_NEAR(study.first_error, std::sqrt(5), 1e-4);
  for (const SolverRun& run : study.runs) {
    EXPECT_TRUE(near(run.joints.front(), study.goal, 0.01f));
    EXPECT_EQ(run.trace.back().error, run.error);
  }
  EXPECT_EQ(study.run_of(IkSolver::kTwoBone).iterations, 1);
  EXPECT_GT(study.run_of(IkSolver::kCcd).iterations, 5);
}

TEST(ChainStudy, SaysThatAGoalIsOutOfReach) {
  Model arm;
  for (const float x : {0.0f, 3.0f, 5.0f}) add_bone(arm, "arm", {x, 0, 0}, count_of(arm.bones) - 1);
  arm.ik_chains.push_back({add_bone(arm, "goal", {6, 0, 0}), 2, 40, 2, {{1}, {0}}});
  const ChainStudy study = study_chain(bound_model_of(arm, {}), 0, 0);
  EXPECT_TRUE(study.is_out_of_reach());
  EXPECT_FLOAT_EQ(study.beyond_reach, 1);
  for (const SolverRun& run : study.runs) EXPECT_TRUE(near(run.joints.front(), {5, 0, 0}));
}

TEST(ChainStudy, TellsWhichLimitIsHit) {
  using enum LimitHit;
  const PreparedLimits knee = prepare_limits(kKneeLimits);
  EXPECT_THAT(limits_hit(turn(-0.5f, kAxisX), knee), testing::ElementsAre(kUpper, kNeither, kNeither));
  EXPECT_THAT(limits_hit(turn(-30, kAxisX), knee), testing::Each(kNeither));
}

TEST(ChainStudy, HasTheTurnsThatAPausedSolveShows) {
  const Motion motion{.bones = {moving_track("左足ＩＫ", {{0, {0, 2, -1}}})}};
  Editor editor(scene_of(assemble_project({{asset_of(leg_model()), asset_of(motion)}})));
  const ChainStudy study = study_with_foot_moved({0, 2, -1});
  for (int32_t turns = 1; turns < 6; ++turns) {
    editor.pause_solve(IkPause{0, turns});
    editor.advance(0);
    editor.commit();
    EXPECT_FLOAT_EQ(glm::distance(editor.selected_actor()->pose().place_of(kAnkle), study.goal),
                    study.run_of(IkSolver::kCcd).trace[turns - 1].error);
  }
  EXPECT_FALSE(editor.can_undo());
}

}  // namespace
}  // namespace odori::test
