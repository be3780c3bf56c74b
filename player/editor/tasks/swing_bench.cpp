#include "player/editor/tasks/swing_bench.h"

#include "physics/settings/edits.h"
#include "player/runtime/swing_warnings.h"

namespace odori {

void SwingBench::follow(const Editor& editor) {
  const ModelEntry* entry = editor.selected_entry();
  if (!entry) {
    *this = {};
    return;
  }
  if (swing_settings != entry->swing_settings) {
    swing_settings = entry->swing_settings;
    chains = arrange_chains(entry->prepared->model(), *entry->skin, *swing_settings);
    drivers = find_drivers(entry->prepared->model());
    overlaps = find_overlaps(entry->prepared->model(), *entry->skin, chains, *swing_settings);
    notes = rig_notes(*entry, Physics::kBullet);
    bones_by_part.clear();
    for (PartIndex index = 0; index < count_of(swing_settings->parts); ++index)
      bones_by_part.push_back(bones_of_part(*swing_settings, index));
  }
  if (const SwingBone* bone = find_swing_bone(*swing_settings, editor.selection.bone))
    part_is_new |= std::exchange(part, bone->part) != bone->part;
  part = std::min(std::max(part, 0), count_of(swing_settings->parts) - 1);
}

}  // namespace odori
