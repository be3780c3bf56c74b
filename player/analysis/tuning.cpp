#include "player/analysis/tuning.h"

#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

#include <fmt/format.h>

#include "base/thread_pool.h"
#include "base/translation.h"
#include "physics/settings/edits.h"
#include "physics/settings/part_names.h"
#include "player/analysis/evolution_search.h"

namespace odori {
namespace {

constexpr int64_t kFittedFrames = 900;
constexpr int64_t kFewestFrames = 30;
constexpr int64_t kMostFittedFrames = 4 * kFittedFrames;
constexpr size_t kTrials = 15;  // In a generation.
constexpr size_t kClipStride = 3;

// One number of the search: how it changes a value at the root of a chain and at its tip.
struct Dial {
  float SwingValues::*value;
  bool multiplies;  // By e to the power of the change. Otherwise the change is added.
  float at_root;
  float at_tip;
};

constexpr auto kDials = std::to_array<Dial>({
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
    {&SwingValues::lift, false, 0.25f, 0.25f},
});

// A stretch of the dance, posed once for all the solvers that will be tried on it.
class Rehearsal {
 public:
  Rehearsal(const BoundModel& bound_model, const SwingMeter& meter, FrameRange frames)
      : bound_model_(bound_model), meter_(meter), start_(static_cast<Frame>(frames.first)) {
    const SwingSimulation swing(bound_model, make_solver(bound_model, Physics::kVerlet));
    for (Step step = StepSpan(start_).before + 1; step <= StepSpan(static_cast<Frame>(frames.last)).before;
         ++step)
      pose_unswung(bound_model, frame_of(step), swing.simulated(),
                   poses_.emplace_back(bound_model.prepared->model()));
  }

  SwingLog run(const SwingSettings& swing_settings, Physics physics, Progress& progress) const {
    SwingSimulation swing(bound_model_, make_solver(bound_model_.prepared->model(), *bound_model_.skin,
                                                    swing_settings, physics));
    swing.restart(bound_model_, start_);
    SwingLog log;
    for (const Pose& pose : poses_) {
      swing.advance(bound_model_, pose);
      if (frame_of(swing.step()) != std::floor(frame_of(swing.step()))) continue;
      meter_.observe(swing.pose(), log.frames % kClipStride == 0, log);
      progress.add();
    }
    return log;
  }

 private:
  const BoundModel& bound_model_;
  const SwingMeter& meter_;
  Frame start_;
  std::vector<Pose> poses_;
};

TuningScore score_of(const SwingFigures& figures, const SwingLog& log, const SwingLog& bullet) {
  return {figures.distance(log, bullet).value, figures.clip(log, kClipStride).value,
          figures.swing(log).value};
}

// Now and then, by pure chance, hair falls on one side of a shoulder in one run and on the other in another.
// The square root keeps those few frames from drowning out what the settings can change.
float typical_distance(const SwingFigures& figures, const SwingLog& log, const SwingLog& bullet) {
  const std::vector<float> distances = figures.distance(log, bullet).by_frame;
  float sum = 0;
  for (const float distance : distances) sum += std::sqrt(distance);
  return std::pow(sum / static_cast<float>(distances.size()), 2.0f);
}

// Parts that are tuned alike: a left one and its right. Parts touch each other only lightly, so one run
// of the solver tries a point for every group at once.
struct Group {
  std::vector<PartIndex> parts;
  SwingFigures figures;
  EvolutionSearch search;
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

std::vector<std::vector<PartIndex>> pair_up(const SwingSettings& swing_settings,
                                            std::span<const PartSolver> under_bullet) {
  std::map<std::string, std::vector<PartIndex>> by_noun;
  for (PartIndex part = 0; part < count_of(swing_settings.parts); ++part) {
    std::string noun = swing_settings.parts[part].name;
    if (noun.starts_with("left ") || noun.starts_with("right ")) noun.erase(0, noun.find(' '));
    if (under_bullet[part] == PartSolver::kBullet) by_noun[noun].push_back(part);
  }
  std::vector<std::vector<PartIndex>> pairs;
  pairs.reserve(by_noun.size());
  for (const auto& [noun, parts] : by_noun) pairs.push_back(parts);
  return pairs;
}

void turn_dials(const Chains& chains, const Group& group, const EvolutionSearch::Point& point,
                SwingSettings& swing_settings) {
  for (SwingBone& bone : swing_settings.bones) {
    if (std::ranges::find(group.parts, bone.part) == group.parts.end()) continue;
    const float along = chains.segments[chains.segment_of[bone.bone]].along;
    for (size_t index = 0; const Dial& dial : kDials) {
      const float change = point[index++] * std::lerp(dial.at_root, dial.at_tip, along);
      float& value = bone.values.*dial.value;
      value = dial.multiplies ? value * std::exp(change) : value + change;
    }
  }
}

SwingSettings search_settings(const BoundModel& bound_model, const SwingMeter& meter, const TuningPlan& plan,
                              const std::vector<std::vector<PartIndex>>& pairs, Progress& progress) {
  const SwingSettings& start = *bound_model.swing_settings;
  const Chains chains = arrange_chains(bound_model.prepared->model(), *bound_model.skin, start);
  const Rehearsal rehearsal(bound_model, meter, plan.fitted);

  const SwingLog bullet = rehearsal.run(start, Physics::kBullet, progress);
  const SwingLog untuned = rehearsal.run(start, Physics::kVerlet, progress);
  std::vector<Group> groups;
  for (const std::vector<PartIndex>& parts : pairs) {
    const SwingFigures figures(meter, parts);
    groups.push_back(
        {parts, figures, EvolutionSearch(kDials.size(), plan.seed),
         typical_distance(figures, untuned, bullet),
         std::max(figures.clip(untuned, kClipStride).value, 0.7f * figures.clip(bullet, kClipStride).value),
         std::min(figures.swing(untuned).value, 0.85f * figures.swing(bullet).value)});
  }
  const auto settings_at = [&](auto point_of) {
    SwingSettings swing_settings = start;
    for (size_t group = 0; group < groups.size(); ++group)
      turn_dials(chains, groups[group], point_of(group), swing_settings);
    round_values(swing_settings);
    return swing_settings;
  };

  std::vector<std::vector<EvolutionSearch::Point>> points(groups.size());
  std::vector<std::array<float, kTrials>> costs(groups.size());
  for (int generation = 0; generation < plan.generations; ++generation) {
    for (size_t group = 0; group < groups.size(); ++group)
      points[group] = groups[group].search.propose(kTrials);
    for_each_in_parallel(kTrials, [&](size_t trial) {
      const SwingLog log = rehearsal.run(settings_at([&](size_t group) { return points[group][trial]; }),
                                         Physics::kVerlet, progress);
      for (size_t group = 0; group < groups.size(); ++group)
        costs[group][trial] = groups[group].cost_of(log, bullet);
    });
    for (size_t group = 0; group < groups.size(); ++group)
      groups[group].search.learn(points[group], costs[group]);
  }
  return settings_at([&](size_t group) { return groups[group].search.best(); });
}

void report_on_unseen_frames(const BoundModel& bound_model, const SwingMeter& meter, Progress& progress,
                             Tuning& tuning) {
  const Rehearsal rehearsal(bound_model, meter, tuning.plan.checked);
  std::array<SwingLog, 3> logs;
  for_each_in_parallel(logs.size(), [&](size_t run) {
    logs[run] = rehearsal.run(run == 2 ? tuning.swing_settings : *bound_model.swing_settings,
                              run == 0 ? Physics::kBullet : Physics::kVerlet, progress);
  });
  const auto report = [&](std::string name, const SwingFigures& figures) {
    return TunedPart{std::move(name), score_of(figures, logs[1], logs[0]),
                     score_of(figures, logs[2], logs[0]), score_of(figures, logs[0], logs[0])};
  };
  std::vector<PartIndex> all(tuning.swing_settings.parts.size());
  std::iota(all.begin(), all.end(), 0);
  tuning.whole = report(kWholeModel, {meter, all});
  for (const PartIndex part : all) {
    const SwingFigures figures(meter, {part});
    if (figures.bone_count() > 0)
      tuning.parts.push_back(report(tuning.swing_settings.parts[part].name, figures));
  }
}

}  // namespace

TuningPlan plan_tuning(Frame last_frame, std::optional<FrameRange> wanted) {
  const auto last = static_cast<int64_t>(last_frame);
  // Dances open quietly, so a long one is joined a little way in.
  const int64_t first = std::clamp<int64_t>(last - 2 * kFittedFrames, 0, kFittedFrames / 3);
  FrameRange fitted = wanted.value_or(FrameRange{first, first + std::min(kFittedFrames, 2 * last / 3)});
  fitted.last = std::min(fitted.last, last);
  if (fitted.size() > kMostFittedFrames)
    throw Error(tr("tuning takes at most two minutes of a dance; name fewer frames"));

  FrameRange checked = last - fitted.last >= std::min(fitted.first, kFittedFrames)
                           ? FrameRange{fitted.last + 1, std::min(fitted.last + kFittedFrames, last)}
                           : FrameRange{std::max<int64_t>(fitted.first - kFittedFrames, 0), fitted.first - 1};
  if (checked.size() < kFewestFrames) {
    checked = {fitted.last - fitted.size() / 3 + 1, fitted.last};
    fitted.last = checked.first - 1;
  }
  if (std::min(fitted.size(), checked.size()) < kFewestFrames)
    throw Error(tr("tuning needs at least 3 seconds of a dance"));
  return {fitted, checked};
}

std::string summarise(const Tuning& tuning) {
  const float gain = 100 * (1 - tuning.whole.after.distance / std::max(tuning.whole.before.distance, 1e-6f));
  return gain < 0
             ? tr_format("Verlet is {:.0f}% further from Bullet on frames that it was not fitted to.", -gain)
             : tr_format("Verlet is {:.0f}% closer to Bullet on frames that it was not fitted to.", gain);
}

Tuning tune_to_bullet(const ModelEntry& entry, const TuningPlan& plan, Progress& progress) {
  Warnings unbound;
  const BoundModel bound_model = bind_side(entry, {}, plan.ik, unbound);
  const SwingMeter meter(bound_model);
  const auto pairs = pair_up(*entry.swing_settings,
                             assign_parts(entry.prepared->model(), *entry.swing_settings, Physics::kBullet));
  if (pairs.empty() || meter.bones().empty())
    throw Error(about_file(entry.prepared->asset->path.filename(),
                           tr("Bullet swings nothing on this model, so there is nothing to follow")));

  progress.expect(plan.fitted.size() * (2 + plan.generations * int64_t{kTrials}) + 3 * plan.checked.size());
  Tuning tuning{plan, search_settings(bound_model, meter, plan, pairs, progress)};
  report_on_unseen_frames(bound_model, meter, progress, tuning);
  // Left to Bullet, a part would ignore its tuned values.
  for (const PartIndex part : pairs | std::views::join)
    tuning.swing_settings.parts[part].solver = PartSolver::kVerlet;
  return tuning;
}

}  // namespace odori
