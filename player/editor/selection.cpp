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
  if (is_dancer(project.models[newest]) && !find_model(before, project.models[newest].id)) return {newest};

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
  return selection;
}

}  // namespace odori
