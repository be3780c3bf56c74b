#include "player/analysis/verdict.h"

#include <gmock/gmock.h>

namespace odori::test {
namespace {

// Both sides swing alike, and differ in one figure.
PartComparison part_with(const std::string& name, Measure measure, float first, float second) {
  PartComparison part{name};
  for (auto& figures : part.sides) figures[static_cast<size_t>(Measure::kSwing)].value = 1;
  part.sides[0][static_cast<size_t>(measure)].value = first;
  part.sides[1][static_cast<size_t>(measure)].value = second;
  return part;
}

Comparison bullet_against_verlet() { return {.compare_sides = {{{Physics::kBullet}, {Physics::kVerlet}}}}; }

TEST(Verdict, NamesTheSideWithFewerVisibleFaultsAndTheReason) {
  const Comparison comparison = bullet_against_verlet();
  EXPECT_EQ(judge(comparison, part_with("", Measure::kThroughBody, 2, 1)).sentence,
            "Verlet looks better: it clips the body less.");
  EXPECT_EQ(judge(comparison, part_with("", Measure::kCrease, 1, 9)).sentence,
            "Bullet looks better: it creases less.");
}

TEST(Verdict, IgnoresWhatCannotBeSeen) {
  const Comparison comparison = bullet_against_verlet();
  EXPECT_FALSE(judge(comparison, part_with("", Measure::kThroughBody, 0.01f, 0.001f)).side);
  EXPECT_FALSE(judge(comparison, part_with("", Measure::kClip, 5, 0)).side);
}

TEST(Verdict, IsNotWonByHardlySwinging) {
  PartComparison part = part_with("", Measure::kThroughBody, 2, 0);
  part.sides[1][static_cast<size_t>(Measure::kSwing)].value = 0.2f;
  const Verdict verdict = judge(bullet_against_verlet(), part);
  EXPECT_FALSE(verdict.side);
  EXPECT_EQ(verdict.sentence, "Verlet has fewer faults, but swings much less.");
}

TEST(Verdict, GivesOnlyDecidedPartsToASolverInEitherOrderOfTheSides) {
  Comparison comparison = bullet_against_verlet();
  std::swap(comparison.compare_sides[0], comparison.compare_sides[1]);
  comparison.parts = {part_with("skirt", Measure::kJolt, 0, 3), part_with("hair", Measure::kJolt, 3, 0),
                      part_with("tie", Measure::kJolt, 1, 1)};
  const SwingSettings given =
      with_better_solvers(comparison, {.parts = {{"hair"}, {"tie"}, {"skirt"}, {"ear"}}});
  EXPECT_THAT(given.parts, testing::ElementsAre(testing::Field(&Part::solver, PartSolver::kBullet),
                                                testing::Field(&Part::solver, PartSolver::kAuto),
                                                testing::Field(&Part::solver, PartSolver::kVerlet),
                                                testing::Field(&Part::solver, PartSolver::kAuto)));
  comparison.compare_sides[0].uses_earlier_settings = true;
  EXPECT_FALSE(is_bullet_against_verlet(comparison));
}

}  // namespace
}  // namespace odori::test
