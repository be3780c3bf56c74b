#include <cmath>

#include "player/analysis/tuning/goals.h"

namespace odori {

namespace {

constexpr auto kFollowingDials = std::to_array<Dial>({
    {&SwingValues::stiffness, false, 0.07f, 0.07f},
    {&SwingValues::stiffness, false, -0.05f, 0.05f},
    {&SwingValues::damping, false, 0.07f, 0.07f},
    {&SwingValues::damping, false, -0.05f, 0.05f},
    {&SwingValues::gravity, true, 0.12f, 0.12f},
    {&SwingValues::gravity, true, -0.12f, 0.12f},
    {&SwingValues::parent_follow, false, 0.1f, 0.1f},
    {&SwingValues::max_swing_degrees, true, 0.3f, 0.3f},
    {&SwingValues::max_swing_degrees, true, -0.25f, 0.25f},
    {&SwingValues::bend_stiffness, false, 0.1f, 0.1f},
    {&SwingValues::bend_stiffness, false, -0.08f, 0.08f},
    {&SwingValues::flutter_damping, false, 0.1f, 0.1f},
    {&SwingValues::flutter_damping, false, -0.08f, 0.08f},
    {&SwingValues::radius, true, 0.25f, 0.25f},
    {&SwingValues::radius, true, -0.2f, 0.2f},
    {&SwingValues::joint_firmness, false, 0.15f, 0.15f},
    {&SwingValues::mesh_cover, false, 0.3f, 0.3f},
    {&SwingValues::shape_hold, false, 0.4f, 0.4f},
    {&SwingValues::weave, false, 0.4f, 0.4f},
    {&SwingValues::lift, false, 0.25f, 0.25f},
});

// Now and then, by pure chance, hair falls on one side of a shoulder in one run and on the other in another.
// The square root keeps those few frames from drowning out what the settings can change.
float typical_distance(const SwingFigures& figures, const SwingLog& log, const SwingLog& bullet) {
  const std::vector<float> distances = figures.distance(log, bullet).by_frame;
  float sum = 0;
  for (const float distance : distances) sum += std::sqrt(distance);
  return std::pow(sum / static_cast<float>(distances.size()), 2.0f);
}

// How far one group is from Bullet.
struct Likeness {
  SwingFigures figures;
  float first_distance = 0;
  float most_clip = 0;    // What it began with, or if that is less, safely under Bullet's.
  float least_swing = 0;  // Where Bullet is chaotic, hair that hardly moved would be closest to it.

  float cost_of(const SwingLog& log, const SwingLog& bullet) const {
    const float more_clipping =
        std::max(figures.clip(log, kClipStride).value - most_clip, 0.0f) / (most_clip + 0.05f);
    const float stiffer = std::max(least_swing - figures.swing(log).value, 0.0f) / (least_swing + 1e-3f);
    return typical_distance(figures, log, bullet) / (first_distance + 1e-3f) +
           0.15f * std::sqrt(more_clipping) + 2 * stiffer;
  }
};

}  // namespace

int64_t frames_to_follow_bullet(const TuningPlan& plan) {
  return plan.fitted.size() * (2 + plan.generations * int64_t{DialSearch::kTrials});
}

SwingSettings follow_bullet(const TuningInput& task, Progress& progress) {
  const SwingSettings& start = *task.bound_model.swing_settings;
  const Rehearsal rehearsal(task.bound_model, task.meter, task.mesh, task.plan.fitted);
  const auto log_of = [&](const SwingSettings& swing_settings, Physics physics) {
    return rehearsal.run(swing_settings, physics, {.clip = kClipStride}, progress).log;
  };
  const SwingLog bullet = log_of(start, Physics::kBullet);
  const SwingLog untuned = log_of(start, Physics::kVerlet);
  std::vector<Likeness> likenesses;
  for (const PartGroup& group : task.groups) {
    const SwingFigures figures(task.meter, group);
    likenesses.push_back(
        {figures, typical_distance(figures, untuned, bullet),
         std::max(figures.clip(untuned, kClipStride).value, 0.7f * figures.clip(bullet, kClipStride).value),
         std::min(figures.swing(untuned).value, 0.85f * figures.swing(bullet).value)});
  }
  DialSearch search(start, task.chains, task.groups, kFollowingDials, task.plan.seed, 0);
  for (int generation = 0; generation < task.plan.generations; ++generation) {
    search.run_generation([&](const SwingSettings& swing_settings) {
      const SwingLog log = log_of(swing_settings, Physics::kVerlet);
      std::vector<float> costs(likenesses.size());
      std::ranges::transform(likenesses, costs.begin(),
                             [&](const Likeness& likeness) { return likeness.cost_of(log, bullet); });
      return costs;
    });
  }
  return search.cheapest();
}

}  // namespace odori
