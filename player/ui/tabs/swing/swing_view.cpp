#include "player/ui/tabs/swing/swing_view.h"

#include "physics/settings/edits.h"
#include "player/runtime/swing_warnings.h"

namespace odori {

void SwingView::follow(const Session& session) {
  const Role* role = session.selected_role();
  if (!role) {
    *this = {};
    return;
  }
  if (jiggle != role->jiggle) {
    jiggle = role->jiggle;
    chains = arrange_chains(role->rig->model(), *role->skin, *jiggle);
    drivers = find_drivers(role->rig->model());
    overlaps = find_overlaps(role->rig->model(), *role->skin, chains, *jiggle);
    notes = rig_notes(*role, Physics::kBullet);
    bones_by_part.clear();
    for (PartIndex index = 0; index < count_of(jiggle->parts); ++index)
      bones_by_part.push_back(bones_of_part(*jiggle, index));
  }
  if (const SwingBone* bone = find_swing_bone(*jiggle, session.selection().bone))
    part_is_new |= std::exchange(part, bone->part) != bone->part;
  part = std::min(std::max(part, 0), count_of(jiggle->parts) - 1);
}

}  // namespace odori
