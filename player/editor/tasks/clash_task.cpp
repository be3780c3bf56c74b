#include "player/editor/tasks/clash_task.h"

namespace odori {

void ClashTask::follow(const Editor& editor) {
  std::string unheard;  // It can only run out of memory, and then there are no marks.
  if (auto found = collect(job_, unheard)) clashes_ = std::move(*found);
  const ModelEntry* entry = editor.selected_entry();
  // A drag is studied once it is over.
  if (!entry || editor.project() != editor.committed() ||
      (studied_ == *entry && ik_ == editor.project().settings.ik))
    return;
  if (!studied_ || studied_->id != entry->id || studied_->motions != entry->motions) clashes_.clear();
  studied_ = *entry;
  ik_ = editor.project().settings.ik;
  job_.reset();
  job_.emplace([bound_model = editor.selected_actor()->bound_model()](Progress& progress) {
    return HandStudy(bound_model).find_clashes({0, bound_model.clip.last_frame}, progress);
  });
}

void ClashTask::stop() {
  if (job_) studied_.reset();
  job_.reset();
}

size_t clear_clashes(std::span<const HandClash> clashes, Editor& editor) {
  HandStudy study(editor.selected_actor()->bound_model());
  std::vector<PoseFix>& fixes = editor.edit_model().adjustments.fixes;
  const size_t before = fixes.size();
  for (const HandClash& clash : clashes) std::ranges::move(study.clear(clash), std::back_inserter(fixes));
  return fixes.size() - before;
}

}  // namespace odori
