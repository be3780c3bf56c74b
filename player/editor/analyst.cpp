#include "player/editor/analyst.h"

#include <fmt/format.h>

namespace odori {
namespace {

bool swing_alike(const Role& a, const Role& b) {
  return a.rig == b.rig && a.motions == b.motions && a.jiggle == b.jiggle &&
         a.earlier_jiggle == b.earlier_jiggle && a.adjustments.placement == b.adjustments.placement &&
         a.adjustments.morphs == b.adjustments.morphs && a.adjustments.pose == b.adjustments.pose &&
         a.rigging == b.rigging && a.tailoring == b.tailoring;
}

}  // namespace

void Analyst::follow(Session& session) {
  follow_comparison(session);
  follow_tuning(session);
}

void Analyst::follow_comparison(const Session& session) {
  const Role none;
  const Role& role = session.settings().compares && session.selected_role() ? *session.selected_role() : none;
  if (!swing_alike(role, compared_) || compared_settings_ != session.settings()) {
    if (role.rig != compared_.rig || role.motions != compared_.motions ||
        compared_settings_ != session.settings())
      comparison_.reset();
    comparison_job_.reset();
    comparison_problem_.clear();
    compared_ = role;
    compared_settings_ = session.settings();
    needs_comparing_ = role.rig && session.scene().last_frame() > 0;
  }
  // The record comes first, and it waits for a drag to end.
  if (needs_comparing_ && !session.is_recording()) {
    needs_comparing_ = false;
    const FrameRange frames{0, static_cast<int64_t>(session.scene().last_frame())};
    comparison_job_.emplace([role, settings = compared_settings_, frames](Progress& progress) {
      return compare_swing(role, settings, frames, progress);
    });
  }
  if (auto result = collect(comparison_job_, comparison_problem_)) {
    comparison_ = std::move(result);
    visited_.reset();
  }
  if (!comparison_problem_.empty()) comparison_.reset();
}

std::optional<float> Analyst::comparing() const {
  if (comparison_job_) return comparison_job_->share_done();
  return needs_comparing_ ? std::optional(0.0f) : std::nullopt;
}

const Marker* Analyst::go_to_marker(Towards direction, Session& session) {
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

void Analyst::go_to(const Marker& marker, Session& session) {
  if (comparison_) visited_ = &marker - comparison_->markers.data();
  session.set_playing(false);
  session.seek(marker.frame);
  session.viewpoint.begin_detour();
  session.viewpoint.place(marker.camera);
}

void Analyst::start_tuning(const Session& session) {
  tuned_ = *session.selected_role();
  tuning_outcome_.clear();
  tuning_job_.emplace([role = tuned_, last_frame = session.scene().last_frame(),
                       ik = session.settings().ik](Progress& progress) {
    TuningPlan plan = plan_tuning(last_frame);
    plan.ik = ik;
    return tune_to_bullet(role, plan, progress);
  });
}

std::optional<float> Analyst::tuning() const {
  return tuning_job_ ? std::optional(tuning_job_->share_done()) : std::nullopt;
}

void Analyst::follow_tuning(Session& session) {
  if (!tuning_job_) return;
  const std::vector<Role>& roles = session.cast().roles;
  const auto role = std::ranges::find(roles, tuned_.rig, &Role::rig);
  if (role == roles.end() || role->jiggle != tuned_.jiggle) {
    cancel_tuning();
    tuning_outcome_ = "Tuning stopped, as the settings were changed.";
  }
  std::optional<Tuning> result = collect(tuning_job_, tuning_outcome_);
  if (!result) return;
  tuning_outcome_ = fmt::format("{} Clipping there went from {:.3f}% to {:.3f}%.", summarise(*result),
                                result->whole.before.clip, result->whole.after.clip);
  const auto index = static_cast<size_t>(role - roles.begin());
  const Selection selection = session.selection();
  session.commit();
  session.select({index});
  session.set_jiggle(std::move(result->jiggle));
  session.select(selection);
  session.commit();
}

}  // namespace odori
