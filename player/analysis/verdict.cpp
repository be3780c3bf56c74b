#include "player/analysis/verdict.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "base/translation.h"
#include "player/runtime/scene.h"

namespace odori {
namespace {

struct Criterion {
  float faint;  // Added to both sides' figures, so that faults too small to see do not decide.
  float weight;
  const char* praise;
};

// In the order of Measure.
constexpr std::array<Criterion, kVisibleFaultCount> kCriteria{{
    {0.1f, 1, N_("{} looks better: it clips the body less.")},
    {0.2f, 0.7f, N_("{} looks better: it clips other parts less.")},
    {3, 0.7f, N_("{} looks better: it crumples less.")},
    {2, 0.7f, N_("{} looks better: it creases less.")},
    {0.3f, 1, N_("{} looks better: it jolts less.")},
}};

// Chance alone moves a chaotic part's figures by nearly this much.
constexpr float kClearRatio = 1.3f;
constexpr float kTornPercent = 300;
constexpr float kLeastSwingShare = 0.5f;

}  // namespace

Verdict judge(const Comparison& comparison, const PartComparison& part) {
  std::array<float, kVisibleFaultCount> leads{};  // Of the first side.
  float lead = 0;
  for (size_t index = 0; const Criterion& criterion : kCriteria) {
    const auto fault = [&](size_t side) { return part.sides[side][index].value + criterion.faint; };
    leads[index] = criterion.weight * std::log(fault(1) / fault(0));
    lead += leads[index++];
  }
  if (std::abs(lead) < std::log(kClearRatio)) return {std::nullopt, tr("There is little between them.")};

  const size_t side = lead > 0 ? 0 : 1;
  const std::string_view title = tr(title_of(comparison.compare_sides[side]));
  // A part that is torn apart travels far, but that is no swing to be matched.
  const bool is_other_whole = part.figure(1 - side, Measure::kStretch).value < kTornPercent;
  if (is_other_whole && part.figure(side, Measure::kSwing).value <
                            kLeastSwingShare * part.figure(1 - side, Measure::kSwing).value)
    return {std::nullopt, tr_format("{} has fewer faults, but swings much less.", title)};
  const auto reason =
      std::ranges::max_element(leads, {}, [&](float each) { return each * lead; }) - leads.begin();
  return {side, fmt::format(fmt::runtime(tr(kCriteria[reason].praise)), title)};
}

bool is_bullet_against_verlet(const Comparison& comparison) {
  constexpr std::array<CompareSide, 2> kRivals{{{Physics::kBullet}, {Physics::kVerlet}}};
  return std::ranges::is_permutation(comparison.compare_sides, kRivals);
}

SwingSettings with_better_solvers(const Comparison& comparison, SwingSettings swing_settings) {
  assert(is_bullet_against_verlet(comparison));
  for (Part& part : swing_settings.parts) {
    const int32_t index = index_of(comparison.parts, part.name);
    const std::optional<size_t> side =
        index == kNone ? std::nullopt : judge(comparison, comparison.parts[index]).side;
    if (side)
      part.solver = comparison.compare_sides[*side].physics == Physics::kBullet ? PartSolver::kBullet
                                                                                : PartSolver::kVerlet;
  }
  return swing_settings;
}

}  // namespace odori
