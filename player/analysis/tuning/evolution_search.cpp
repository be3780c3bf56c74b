#include "player/analysis/tuning/evolution_search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/thread_pool.h"

namespace odori {

EvolutionSearch::EvolutionSearch(size_t dimensions, uint32_t seed)
    : random_(seed),
      mean_(dimensions),
      spreads_(dimensions, 1),
      best_(dimensions),
      best_cost_(std::numeric_limits<float>::max()) {}

// The sum of twelve uniform numbers. The library's own distributions differ between compilers.
float EvolutionSearch::normal() {
  float sum = -6;
  for (int term = 0; term < 12; ++term) sum += static_cast<float>(random_() >> 8) / (1 << 24);
  return sum;
}

std::vector<EvolutionSearch::Point> EvolutionSearch::propose(size_t count) {
  std::vector<Point> points(count, mean_);
  for (size_t index = 1; index < count; index += 2) {
    for (size_t axis = 0; axis < mean_.size(); ++axis) {
      const float offset = spreads_[axis] * normal();
      points[index][axis] += offset;
      if (index + 1 < count) points[index + 1][axis] -= offset;
    }
  }
  return points;
}

void EvolutionSearch::learn(std::span<const Point> points, std::span<const float> costs) {
  constexpr float kAdaptation = 0.15f;
  std::vector<size_t> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t index) { return costs[index]; });
  if (costs[order[0]] < best_cost_) {
    best_cost_ = costs[order[0]];
    best_ = points[order[0]];
  }

  std::vector<float> weights((points.size() + 1) / 2);
  for (size_t rank = 0; rank < weights.size(); ++rank)
    weights[rank] = std::log((static_cast<float>(weights.size()) + 0.5f) / static_cast<float>(rank + 1));
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0f);
  for (size_t axis = 0; axis < mean_.size(); ++axis) {
    float shift = 0;
    float variance = 0;
    for (size_t rank = 0; rank < weights.size(); ++rank) {
      const float offset = points[order[rank]][axis] - mean_[axis];
      shift += weights[rank] / total * offset;
      variance += weights[rank] / total * offset * offset;
    }
    mean_[axis] += shift;
    spreads_[axis] = std::sqrt(std::lerp(spreads_[axis] * spreads_[axis], variance, kAdaptation));
  }
}

void evolve_together(std::span<EvolutionSearch> searches, size_t trials, float restraint,
                     const JointCosts& costs_of) {
  using Point = EvolutionSearch::Point;
  std::vector<std::vector<Point>> proposed(searches.size());
  std::ranges::transform(searches, proposed.begin(),
                         [&](EvolutionSearch& search) { return search.propose(trials); });
  std::vector<std::vector<float>> costs(searches.size(), std::vector<float>(trials));
  for_each_in_parallel(trials, [&](size_t trial) {
    std::vector<Point> points(searches.size());
    std::ranges::transform(proposed, points.begin(),
                           [&](const std::vector<Point>& all) { return all[trial]; });
    const std::vector<float> found = costs_of(points);
    for (size_t search = 0; search < points.size(); ++search) {
      const Point& point = points[search];
      costs[search][trial] =
          found[search] + restraint * std::inner_product(point.begin(), point.end(), point.begin(), 0.0f);
    }
  });
  for (size_t search = 0; search < searches.size(); ++search)
    searches[search].learn(proposed[search], costs[search]);
}

}  // namespace odori
