#include "player/ui/app/reshaper.h"

namespace odori {

Reshaping& Reshaper::draft(const Editor& editor) {
  const ModelEntry& entry = *editor.selected_entry();
  if (std::exchange(model_, entry.prepared) != entry.prepared) draft_ = entry.reshaping;
  return draft_;
}

void Reshaper::settle(Editor& editor, bool is_held) {
  const ModelEntry* entry = editor.selected_entry();
  const bool has_changed = entry && entry->prepared == model_ && entry->reshaping != draft_;
  if (has_changed && is_held) return;
  if (has_changed) editor.edit_model().reshaping = draft_;
  model_.reset();
}

}  // namespace odori
