#pragma once

#include <functional>

#include "physics/settings/chains.h"
#include "player/analysis/tuning/evolution_search.h"

namespace odori {

// One number of the search: how it changes a value at the root of a chain and at its tip.
struct Dial {
  float SwingValues::*value;
  bool multiplies;  // By e to the power of the change. Otherwise the change is added.
  float at_root;
  float at_tip;
};

// Parts that are tuned alike: a left one and its right.
using PartGroup = std::vector<PartIndex>;

// Of the parts that `solvers` gives to either solver.
std::vector<PartGroup> pair_up(const SwingSettings& swing_settings, std::span<const PartSolver> solvers);

// One search for each group. Parts touch each other only lightly, so one run of the solver tries a point for
// every group at once.
class DialSearch {
 public:
  static constexpr size_t kTrials = 15;  // In a generation.

  // Runs the solver with these settings, and returns a cost for each group. Several threads call it at once.
  using Costs = std::function<std::vector<float>(const SwingSettings&)>;

  // `restraint` is as for `evolve_together`.
  DialSearch(SwingSettings start, Chains chains, std::vector<PartGroup> groups, std::span<const Dial> dials,
             uint32_t seed, float restraint);

  void run_generation(const Costs& costs_of);

  // With the cheapest point that each group has tried.
  SwingSettings cheapest() const;
  // With the centre of each search, which is the better guess where costs are noisy. Groups that are not
  // `wanted` stay as they began.
  SwingSettings centre(const std::vector<bool>& wanted) const;

 private:
  SwingSettings settings_at(const std::function<EvolutionSearch::Point(size_t group)>& point_of) const;

  SwingSettings start_;
  Chains chains_;
  std::vector<PartGroup> groups_;
  std::span<const Dial> dials_;
  float restraint_;
  std::vector<EvolutionSearch> searches_;
};

}  // namespace odori
