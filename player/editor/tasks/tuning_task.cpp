#include "player/editor/tasks/tuning_task.h"

#include "base/translation.h"
#include "player/project/edits.h"

namespace odori {

void TuningTask::start(const Editor& editor, TuningGoal goal) {
  tuned_ = *editor.selected_entry();
  outcome_.clear();
  job_.emplace([goal, entry = tuned_, last_frame = editor.scene().last_frame(),
                ik = editor.project().settings.ik,
                neighbours = editor.scene().neighbours_of(tuned_)](Progress& progress) {
    TuningPlan plan = plan_tuning(goal, last_frame);
    plan.ik = ik;
    plan.neighbours = neighbours;
    return tune_swing(entry, plan, progress);
  });
}

std::optional<float> TuningTask::share_done() const {
  return job_ ? std::optional(job_->share_done()) : std::nullopt;
}

void TuningTask::follow(Editor& editor) {
  if (!job_) return;
  const ModelEntry* entry = find_model(editor.project(), tuned_.id);
  if (!entry || entry->prepared != tuned_.prepared || entry->swing_settings != tuned_.swing_settings) {
    cancel();
    outcome_ = tr("Tuning stopped, as the model or its settings were changed.");
  }
  std::optional<Tuning> result = collect(job_, outcome_);
  if (!result) return;
  outcome_ = summarise(*result);
  editor.commit();
  if (ModelEntry* tuned = find_model(editor.edit(), tuned_.id))
    set_swing_settings(*tuned, std::move(result->swing_settings));
  editor.commit();
}

}  // namespace odori
