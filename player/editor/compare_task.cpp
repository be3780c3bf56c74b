#include "player/editor/compare_task.h"

#include <fmt/format.h>

namespace odori {
namespace {

bool swing_alike(const ModelEntry& a, const ModelEntry& b) {
  return a.prepared == b.prepared && a.motions == b.motions && a.swing_settings == b.swing_settings &&
         a.earlier_swing_settings == b.earlier_swing_settings &&
         a.adjustments.placement == b.adjustments.placement && a.adjustments.morphs == b.adjustments.morphs &&
         a.adjustments.pose == b.adjustments.pose && a.ik_settings == b.ik_settings &&
         a.retarget == b.retarget;
}

}  // namespace

void CompareTask::follow(Session& session) {
  follow_comparison(session);
  follow_tuning(session);
}

void CompareTask::follow_comparison(const Session& session) {
  const ModelEntry none;
  const ModelEntry& entry =
      session.settings().compares && session.selected_entry() ? *session.selected_entry() : none;
  if (!swing_alike(entry, compared_) || compared_settings_ != session.settings()) {
    if (entry.prepared != compared_.prepared || entry.motions != compared_.motions ||
        compared_settings_ != session.settings())
      comparison_.reset();
    comparison_job_.reset();
    comparison_problem_.clear();
    compared_ = entry;
    compared_settings_ = session.settings();
    needs_comparing_ = entry.prepared && session.scene().last_frame() > 0;
  }
  // The cache comes first, and it waits for a drag to end.
  if (needs_comparing_ && !session.is_recording()) {
    needs_comparing_ = false;
    const FrameRange frames{0, static_cast<int64_t>(session.scene().last_frame())};
    comparison_job_.emplace([entry, settings = compared_settings_, frames](Progress& progress) {
      return compare_swing(entry, settings, frames, progress);
    });
  }
  if (auto result = collect(comparison_job_, comparison_problem_)) {
    comparison_ = std::move(result);
    visited_.reset();
  }
  if (!comparison_problem_.empty()) comparison_.reset();
}

std::optional<float> CompareTask::comparing() const {
  if (comparison_job_) return comparison_job_->share_done();
  return needs_comparing_ ? std::optional(0.0f) : std::nullopt;
}

const Marker* CompareTask::go_to_marker(Towards direction, Session& session) {
  if (!comparison_ || comparison_->markers.empty()) return nullptr;
  const std::vector<Marker>& markers = comparison_->markers;
  size_t before = std::ranges::lower_bound(markers, session.frame(), {}, &Marker::frame) - markers.begin();
  size_t after = std::ranges::upper_bound(markers, session.frame(), {}, &Marker::frame) - markers.begin();
  if (visited_ && markers[*visited_].frame == session.frame()) {
    before = *visited_;
    after = before + 1;
  }
  const Marker& marker =
      markers[(direction == Towards::kEnd ? after : before + markers.size() - 1) % markers.size()];
  go_to(marker, session);
  return &marker;
}

void CompareTask::go_to(const Marker& marker, Session& session) {
  if (comparison_) visited_ = &marker - comparison_->markers.data();
  session.set_playing(false);
  session.seek(marker.frame);
  session.viewpoint.begin_detour();
  session.viewpoint.place(marker.camera);
}

void CompareTask::start_tuning(const Session& session) {
  tuned_ = *session.selected_entry();
  tuning_outcome_.clear();
  tuning_job_.emplace([entry = tuned_, last_frame = session.scene().last_frame(),
                       ik = session.settings().ik](Progress& progress) {
    TuningPlan plan = plan_tuning(last_frame);
    plan.ik = ik;
    return tune_to_bullet(entry, plan, progress);
  });
}

std::optional<float> CompareTask::tuning() const {
  return tuning_job_ ? std::optional(tuning_job_->share_done()) : std::nullopt;
}

void CompareTask::follow_tuning(Session& session) {
  if (!tuning_job_) return;
  const std::vector<ModelEntry>& models = session.project().models;
  const auto entry = std::ranges::find(models, tuned_.prepared, &ModelEntry::prepared);
  if (entry == models.end() || entry->swing_settings != tuned_.swing_settings) {
    cancel_tuning();
    tuning_outcome_ = "Tuning stopped, as the settings were changed.";
  }
  std::optional<Tuning> result = collect(tuning_job_, tuning_outcome_);
  if (!result) return;
  tuning_outcome_ = fmt::format("{} Clipping there went from {:.3f}% to {:.3f}%.", summarise(*result),
                                result->whole.before.clip, result->whole.after.clip);
  const auto index = static_cast<size_t>(entry - models.begin());
  const Selection selection = session.selection();
  session.commit();
  session.select({index});
  session.set_swing_settings(std::move(result->swing_settings));
  session.select(selection);
  session.commit();
}

}  // namespace odori
