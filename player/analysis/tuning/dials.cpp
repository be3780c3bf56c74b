#include "player/analysis/tuning/dials.h"

#include <cmath>
#include <map>

#include "physics/settings/edits.h"

namespace odori {

std::vector<PartGroup> pair_up(const SwingSettings& swing_settings, std::span<const PartSolver> solvers) {
  std::map<std::string, PartGroup> by_noun;
  for (PartIndex part = 0; part < count_of(swing_settings.parts); ++part) {
    std::string noun = swing_settings.parts[part].name;
    if (noun.starts_with("left ") || noun.starts_with("right ")) noun.erase(0, noun.find(' '));
    if (solvers[part] != PartSolver::kNeither) by_noun[noun].push_back(part);
  }
  std::vector<PartGroup> pairs;
  pairs.reserve(by_noun.size());
  for (const auto& [noun, parts] : by_noun) pairs.push_back(parts);
  return pairs;
}

DialSearch::DialSearch(SwingSettings start, Chains chains, std::vector<PartGroup> groups,
                       std::span<const Dial> dials, uint32_t seed, float restraint)
    : start_(std::move(start)),
      chains_(std::move(chains)),
      groups_(std::move(groups)),
      dials_(dials),
      restraint_(restraint) {
  // Groups that tried the same points would each be credited with the other's gains.
  for (uint32_t group = 0; group < groups_.size(); ++group)
    searches_.emplace_back(dials.size(), seed + 0x9E3779B9U * group);
}

SwingSettings DialSearch::settings_at(const std::function<EvolutionSearch::Point(size_t)>& point_of) const {
  SwingSettings swing_settings = start_;
  for (size_t group = 0; group < groups_.size(); ++group) {
    const EvolutionSearch::Point point = point_of(group);
    for (SwingBone& bone : swing_settings.bones) {
      if (std::ranges::count(groups_[group], bone.part) == 0) continue;
      const float along = chains_.segments[chains_.segment_of[bone.bone]].along;
      for (size_t index = 0; const Dial& dial : dials_) {
        const float change = point[index++] * std::lerp(dial.at_root, dial.at_tip, along);
        float& value = bone.values.*dial.value;
        value = dial.multiplies ? value * std::exp(change) : value + change;
      }
    }
  }
  round_values(swing_settings);
  return swing_settings;
}

void DialSearch::run_generation(const Costs& costs_of) {
  evolve_together(searches_, kTrials, restraint_, [&](std::span<const EvolutionSearch::Point> points) {
    return costs_of(settings_at([&](size_t group) { return points[group]; }));
  });
}

SwingSettings DialSearch::cheapest() const {
  return settings_at([&](size_t group) { return searches_[group].best(); });
}

SwingSettings DialSearch::centre(const std::vector<bool>& wanted) const {
  return settings_at([&](size_t group) {
    return wanted[group] ? searches_[group].centre() : EvolutionSearch::Point(dials_.size());
  });
}

}  // namespace odori
