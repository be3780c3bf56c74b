#include "player/editor/selection.h"

#include <cassert>

namespace odori {
namespace {

size_t last_dancer(const Project& project) {
  size_t found = 0;
  for (size_t entry = 0; entry < project.models.size(); ++entry) {
    if (!project.models[entry].prepared->is_scenery) found = entry;
  }
  return found;
}

}  // namespace

Selection follow_selection(Selection selection, const Project& before, const Project& project) {
  const size_t newest = last_dancer(project);
  if (before.models.empty() || project.models.empty()) return {newest};
  for (size_t entry = project.models.size(); entry-- > 0;) {
    if (is_dancer(project.models[entry]) && !find_model(before, project.models[entry].id)) return {entry};
  }

  assert(selection.entry < before.models.size());
  const ModelEntry& earlier = before.models[selection.entry];
  const ModelEntry* entry = find_model(project, earlier.id);
  if (!entry) return {newest};
  selection.entry = index_of_model(project, entry->id);
  if (entry->prepared != earlier.prepared)
    return {selection.entry,
            namesake_of(selection.bone, earlier.prepared->model().bones, entry->prepared->model().bones)};
  if (!is_index_into(entry->swing_settings->colliders, selection.collider)) selection.collider = kNone;
  if (!is_index_into(entry->swing_settings->links, selection.link)) selection.link = kNone;
  if (!is_index_into(entry->adjustments.fixes, selection.fix)) selection.fix = kNone;
  return selection;
}

}  // namespace odori
