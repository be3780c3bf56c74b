#include "player/analysis/tuning/tuning.h"

#include <numeric>
#include <ranges>

#include <fmt/format.h>

#include "base/thread_pool.h"
#include "base/translation.h"
#include "physics/settings/part_names.h"
#include "player/analysis/tuning/goals.h"

namespace odori {
namespace {

constexpr int64_t kFittedFrames = 900;
constexpr int64_t kFewestFrames = 30;
constexpr int64_t kMostFittedFrames = 4 * kFittedFrames;
constexpr size_t kReportedMeshStride = 3;

void report_on_unseen_frames(const TuningInput& task, bool has_bullet, Progress& progress, Tuning& tuning) {
  enum : uint8_t { kBefore, kAfter, kBullet };
  const Rehearsal rehearsal(task.bound_model, task.meter, task.mesh, tuning.plan.checked);
  std::vector<Take> takes(has_bullet ? 3 : 2);
  for_each_in_parallel(takes.size(), [&](size_t run) {
    takes[run] = rehearsal.run(run == kAfter ? tuning.swing_settings : *task.bound_model.swing_settings,
                               run == kBullet ? Physics::kBullet : Physics::kVerlet,
                               {kClipStride, kReportedMeshStride}, progress);
  });
  // kNone stands for the whole model.
  const auto report = [&](std::string name, PartIndex part, const SwingFigures& figures) {
    const auto score_of = [&](const Take& take) {
      return TuningScore{part == kNone ? take.faults.whole : take.faults.parts[part],
                         has_bullet ? figures.distance(take.log, takes[kBullet].log).value : 0,
                         figures.clip(take.log, kClipStride).value, figures.swing(take.log).value};
    };
    return TunedPart{std::move(name), score_of(takes[kBefore]), score_of(takes[kAfter]),
                     has_bullet ? std::optional(score_of(takes[kBullet])) : std::nullopt};
  };
  std::vector<PartIndex> all(tuning.swing_settings.parts.size());
  std::iota(all.begin(), all.end(), 0);
  tuning.whole = report(kWholeModel, kNone, {task.meter, all});
  for (const PartIndex part : all) {
    const SwingFigures figures(task.meter, {part});
    if (figures.bone_count() > 0)
      tuning.parts.push_back(report(tuning.swing_settings.parts[part].name, part, figures));
  }
}

}  // namespace

TuningPlan plan_tuning(TuningGoal goal, Frame last_frame, std::optional<FrameRange> wanted) {
  const auto last = static_cast<int64_t>(last_frame);
  // Dances open quietly, so a long one is joined a little way in.
  const int64_t first = std::clamp<int64_t>(last - 2 * kFittedFrames, 0, kFittedFrames / 3);
  const int64_t length = goal == TuningGoal::kBullet ? kFittedFrames : 2 * kFittedFrames - 1;
  FrameRange fitted = wanted.value_or(FrameRange{first, first + std::min(length, 2 * last / 3)});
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
  return {goal, fitted, checked};
}

std::string summarise(const Tuning& tuning) {
  if (tuning.plan.goal == TuningGoal::kLooks)
    return tr_format(
        "On frames that it was not fitted to, visible clipping went from {:.2f} to {:.2f} units.",
        tuning.whole.before.crossings(), tuning.whole.after.crossings());
  const float gain = 100 * (1 - tuning.whole.after.distance / std::max(tuning.whole.before.distance, 1e-6f));
  return gain < 0
             ? tr_format("Verlet is {:.0f}% further from Bullet on frames that it was not fitted to.", -gain)
             : tr_format("Verlet is {:.0f}% closer to Bullet on frames that it was not fitted to.", gain);
}

Tuning tune_swing(const ModelEntry& entry, const TuningPlan& plan, Progress& progress) {
  Warnings unbound;
  BoundModel bound_model = bind_side(entry, {}, plan.ik, unbound);
  bound_model.neighbours = plan.neighbours;
  const Model& model = entry.prepared->model();
  const SwingSettings& start = *entry.swing_settings;
  const SwingMeter meter(bound_model);
  const ClothMesh mesh(bound_model);
  const bool follows = plan.goal == TuningGoal::kBullet;
  const auto groups_under = [&](Physics physics) {
    return pair_up(start, assign_parts(model, start, physics));
  };
  const TuningInput task{bound_model,
                         meter,
                         mesh,
                         plan,
                         arrange_chains(model, *bound_model.skin, start),
                         groups_under(follows ? Physics::kBullet : Physics::kVerlet)};
  if (task.groups.empty() || meter.bones().empty())
    throw Error(about_file(entry.prepared->asset->path.filename(),
                           follows ? tr("Bullet swings nothing on this model, so there is nothing to follow")
                                   : tr("nothing on this model swings")));

  const bool has_bullet = !groups_under(Physics::kBullet).empty();
  progress.expect((follows ? frames_to_follow_bullet(plan) : frames_to_seek_fewest_faults(plan)) +
                  (has_bullet ? 3 : 2) * plan.checked.size());
  Tuning tuning{plan, follows ? follow_bullet(task, progress) : seek_fewest_faults(task, progress)};
  report_on_unseen_frames(task, has_bullet, progress, tuning);
  // Left to Bullet, a part would ignore its tuned values.
  for (const PartIndex part : task.groups | std::views::join)
    tuning.swing_settings.parts[part].solver = PartSolver::kVerlet;
  return tuning;
}

}  // namespace odori
