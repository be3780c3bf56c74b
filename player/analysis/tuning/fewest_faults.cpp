#include <cmath>
#include <utility>

#include "base/thread_pool.h"
#include "player/analysis/tuning/goals.h"

namespace odori {

namespace {

constexpr int64_t kPassageFrames = 360;
constexpr size_t kMeshReadings = 30;  // In a run.
constexpr float kRestraint = 0.003f;

// Gravity is left alone, since hair that floats clips nothing.
constexpr auto kFaultDials = std::to_array<Dial>({
    {&SwingValues::shape_hold, false, 0.4f, 0.4f},
    {&SwingValues::radius, true, 0.25f, 0.25f},
    {&SwingValues::radius, true, -0.2f, 0.2f},
    {&SwingValues::lift, false, 0.2f, 0.2f},
    {&SwingValues::weave, false, 0.15f, 0.15f},
    {&SwingValues::collision, false, 0.04f, 0.04f},
    {&SwingValues::stiffness, false, 0.1f, 0.02f},
    {&SwingValues::bend_stiffness, false, 0.1f, 0.1f},
    {&SwingValues::damping, false, 0.06f, 0.06f},
    {&SwingValues::parent_follow, false, 0.1f, 0.1f},
    {&SwingValues::max_swing_degrees, true, 0.3f, 0.1f},
});

// A piece of the fitted frames. Each generation is tried on the next, so that no setting wins by the luck of
// one moment.
struct Passage {
  Rehearsal rehearsal;
  Take untuned;
};

int64_t passage_count(const TuningPlan& plan) {
  return (plan.fitted.size() + kPassageFrames - 1) / kPassageFrames;
}

}  // namespace

float cost_of_faults(const TuningInput& task, const PartGroup& group, const Take& take, const Take& untuned,
                     float swing_leeway) {
  const auto mean = [&](const Take& of, MeshFault fault) {
    float sum = 0;
    for (const PartIndex part : group) sum += of.faults.parts[part][fault];
    return sum / static_cast<float>(group.size());
  };
  const auto crossings = [&](const Take& of) {
    return mean(of, MeshFault::kThroughBody) + mean(of, MeshFault::kThroughParts) + 0.05f * task.mesh.unit;
  };
  const auto strain = [&](const Take& of) {
    return mean(of, MeshFault::kCrumpled) + mean(of, MeshFault::kCreased) + 10;
  };
  const SwingFigures figures(task.meter, group);
  const auto jolts = [&](const Take& of) { return figures.jolts(of.log, kLeastJolt * task.mesh.unit).value; };
  // By how much more than `leeway` the one is a multiple of the other.
  const auto excess = [](float one, float other, float leeway) {
    return std::max((one + 1e-3f) / (other + 1e-3f) - leeway, 0.0f);
  };
  const float swing = figures.swing(take.log).value;
  const float usual_swing = figures.swing(untuned.log).value;
  return std::log(crossings(take) / crossings(untuned)) + std::log(strain(take) / strain(untuned)) +
         0.2f * std::max(jolts(take) - jolts(untuned), 0.0f) +
         3 * (excess(swing, usual_swing, swing_leeway) + excess(usual_swing, swing, swing_leeway)) +
         excess(figures.shake(take.log).value, figures.shake(untuned.log).value, 1.15f);
}

int64_t frames_to_seek_fewest_faults(const TuningPlan& plan) {
  return 2 * plan.fitted.size() +
         plan.fitted.size() / passage_count(plan) * plan.generations * int64_t{DialSearch::kTrials};
}

SwingSettings seek_fewest_faults(const TuningInput& task, Progress& progress) {
  const SwingSettings& start = *task.bound_model.swing_settings;
  const int64_t length = task.plan.fitted.size() / passage_count(task.plan);
  const size_t stride = std::max<size_t>(length / kMeshReadings, 1);
  std::vector<Passage> passages;
  for (int64_t first = task.plan.fitted.first; std::ssize(passages) < passage_count(task.plan);
       first += length)
    passages.push_back({{task.bound_model, task.meter, task.mesh, {first, first + length - 1}}});
  const auto take_of = [&](const Passage& passage, const SwingSettings& swing_settings,
                           const Strides& strides) {
    return passage.rehearsal.run(swing_settings, Physics::kVerlet, strides, progress);
  };
  const auto costs_of = [&](const Passage& passage, const SwingSettings& swing_settings,
                            const Strides& strides) {
    const Take take = take_of(passage, swing_settings, strides);
    std::vector<float> costs(task.groups.size());
    std::ranges::transform(task.groups, costs.begin(), [&](const PartGroup& group) {
      return cost_of_faults(task, group, take, passage.untuned, 1.12f);
    });
    return costs;
  };
  const Strides closely{.mesh = stride / 3 + 1};
  for_each_in_parallel(passages.size(), [&](size_t index) {
    passages[index].untuned = take_of(passages[index], start, closely);
  });

  DialSearch search(start, task.chains, task.groups, kFaultDials, task.plan.seed, kRestraint);
  for (size_t generation = 0; std::cmp_less(generation, task.plan.generations); ++generation) {
    search.run_generation([&](const SwingSettings& swing_settings) {
      return costs_of(passages[generation % passages.size()], swing_settings,
                      {.mesh = stride, .mesh_offset = generation});
    });
  }

  // A group keeps its old values unless the new ones are better over all the passages.
  std::vector<bool> is_better(task.groups.size(), true);
  const SwingSettings proposal = search.centre(is_better);
  std::vector<std::vector<float>> costs(passages.size());
  for_each_in_parallel(passages.size(),
                       [&](size_t index) { costs[index] = costs_of(passages[index], proposal, closely); });
  for (size_t group = 0; group < is_better.size(); ++group) {
    float sum = 0;
    for (const std::vector<float>& by_group : costs) sum += by_group[group];
    is_better[group] = sum < 0;
  }
  return search.centre(is_better);
}

}  // namespace odori
