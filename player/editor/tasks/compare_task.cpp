#include "player/editor/tasks/compare_task.h"

#include <fmt/format.h>

#include "base/translation.h"
#include "player/analysis/verdict.h"
#include "player/project/edits.h"

namespace odori {
namespace {

// Anything else in the entry may change the figures.
ModelEntry without_trails(ModelEntry entry) {
  entry.adjustments.trails.clear();
  return entry;
}

}  // namespace

void CompareTask::follow(const Editor& editor) {
  const ModelEntry none;
  const ModelEntry& entry =
      editor.project().settings.compares && editor.selected_entry() ? *editor.selected_entry() : none;
  const Neighbours neighbours = editor.scene().neighbours_of(entry);
  if ((entry != compared_ && without_trails(entry) != without_trails(compared_)) ||
      neighbours != compared_neighbours_ || compared_settings_ != editor.project().settings) {
    if (entry.prepared != compared_.prepared || entry.motions != compared_.motions ||
        compared_settings_ != editor.project().settings)
      comparison_.reset();
    comparison_job_.reset();
    comparison_problem_.clear();
    compared_ = entry;
    compared_neighbours_ = neighbours;
    compared_settings_ = editor.project().settings;
    needs_comparing_ = entry.prepared && editor.scene().last_frame() > 0;
  }
  // The cache comes first, and it waits for a drag to end.
  if (needs_comparing_ && !editor.scene().is_caching()) {
    needs_comparing_ = false;
    const FrameRange frames{0, static_cast<int64_t>(editor.scene().last_frame())};
    comparison_job_.emplace([entry, settings = compared_settings_, frames, neighbours](Progress& progress) {
      return compare_swing(entry, settings, frames, progress, neighbours);
    });
  }
  if (auto result = collect(comparison_job_, comparison_problem_)) {
    comparison_ = std::move(result);
    visited_.reset();
  }
  if (!comparison_problem_.empty()) comparison_.reset();
}

const PartComparison& CompareTask::plotted_part(const Comparison& comparison) const {
  const int32_t index = index_of(comparison.parts, plot.part);
  return index == kNone ? comparison.whole : comparison.parts[index];
}

std::optional<float> CompareTask::comparing() const {
  if (comparison_job_) return comparison_job_->share_done();
  return needs_comparing_ ? std::optional(0.0f) : std::nullopt;
}

const Marker* CompareTask::go_to_marker(Towards direction, Editor& editor) {
  if (!comparison_ || comparison_->markers.empty()) return nullptr;
  const std::vector<Marker>& markers = comparison_->markers;
  size_t before =
      std::ranges::lower_bound(markers, editor.transport.frame(), {}, &Marker::frame) - markers.begin();
  size_t after =
      std::ranges::upper_bound(markers, editor.transport.frame(), {}, &Marker::frame) - markers.begin();
  if (visited_ && markers[*visited_].frame == editor.transport.frame()) {
    before = *visited_;
    after = before + 1;
  }
  const Marker& marker =
      markers[(direction == Towards::kEnd ? after : before + markers.size() - 1) % markers.size()];
  go_to(marker, editor);
  return &marker;
}

void CompareTask::go_to(const Marker& marker, Editor& editor) {
  if (comparison_) visited_ = &marker - comparison_->markers.data();
  editor.transport.set_playing(false);
  editor.transport.seek(marker.frame);
  editor.viewpoint.begin_detour();
  editor.viewpoint.place(marker.camera);
}

bool CompareTask::can_follow_verdicts(const Editor& editor) const {
  return comparison_ && !comparing() && editor.selected_entry() &&
         editor.selected_entry()->id == compared_.id && is_bullet_against_verlet(*comparison_);
}

void CompareTask::follow_verdicts(Editor& editor) const {
  if (!comparison_ || !can_follow_verdicts(editor)) return;
  ModelEntry& entry = editor.edit_model();
  set_swing_settings(entry, with_better_solvers(*comparison_, *entry.swing_settings));
  entry.physics.reset();
  SceneSettings& settings = editor.edit().settings;
  settings.physics = Physics::kAuto;
  settings.compares = false;
}

}  // namespace odori
