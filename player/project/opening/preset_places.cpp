#include "player/project/opening/preset_places.h"

#include <algorithm>

namespace odori {
namespace {

void place_by_preset(const AccessoryPreset& preset, size_t index, size_t wanted_holder, Project& project,
                     Warnings& notes) {
  ModelEntry& entry = project.models[index];
  entry.adjustments.placement = {
      preset.position,
      preset.degrees.y,
      std::clamp(preset.scale, scale_range(entry).first, scale_range(entry).second),
      {preset.degrees.x, preset.degrees.z}};
  if (preset.bone.empty()) return;
  const ModelEntry* holder = nullptr;
  for (size_t other = 0; other < project.models.size(); ++other) {
    const ModelEntry& dancer = project.models[other];
    if (is_dancer(dancer) && index_of(dancer.prepared->model().bones, preset.bone) != kNone &&
        (!holder || other <= wanted_holder))
      holder = &dancer;
  }
  if (holder) {
    entry.links = {{holder->id, preset.bone}};
  } else {
    notes.push_back(
        about_file(entry.prepared->asset->path.filename(),
                   tr_format("its .vac puts it on the bone {}, which no dancer has", preset.bone)));
  }
}

}  // namespace

void place_by_presets(const LoadedAssets& loaded, size_t selected, Project& project, Warnings& notes) {
  for (const auto& [incoming, origin] : loaded.models) {
    const size_t index = index_of_model(project, incoming.id);
    if (const std::optional<AccessoryPreset>& preset = incoming.prepared->asset->preset)
      place_by_preset(*preset, index, loaded.order == FileOrder::kAsNamed ? index : selected, project, notes);
  }
}

}  // namespace odori
