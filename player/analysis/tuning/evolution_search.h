#pragma once

#include <functional>
#include <random>
#include <span>
#include <vector>

namespace odori {

// Minimises a rough function of a few numbers by an evolution strategy: Hansen's "The CMA Evolution Strategy:
// A Tutorial", with a diagonal covariance and no paths, which is all that a few hundred trials can learn. It
// starts at zero with a spread of 1.
class EvolutionSearch {
 public:
  using Point = std::vector<float>;

  EvolutionSearch(size_t dimensions, uint32_t seed);

  // The first is the present best guess. The others lie around it in opposite pairs, as far as they go.
  std::vector<Point> propose(size_t count);

  // `costs` is by point.
  void learn(std::span<const Point> points, std::span<const float> costs);

  // The cheapest that has been tried.
  const Point& best() const { return best_; }
  // The present best guess.
  const Point& centre() const { return mean_; }

 private:
  float normal();

  std::mt19937 random_;
  Point mean_;
  Point spreads_;
  Point best_;
  float best_cost_;
};

// Takes a point of each search, and returns a cost for each. Several threads call it at once.
using JointCosts = std::function<std::vector<float>(std::span<const EvolutionSearch::Point>)>;

// One generation of several searches, where a single trial can try a point for all of them. A point also
// costs `restraint` times its squared length, so numbers that do no good stay at zero.
void evolve_together(std::span<EvolutionSearch> searches, size_t trials, float restraint,
                     const JointCosts& costs_of);

}  // namespace odori
