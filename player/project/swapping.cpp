#include "player/project/swapping.h"

#include "base/text.h"
#include "player/project/mmd/project_links.h"

namespace odori {
namespace {

void name_numbered_bones(Project& project, const ModelEntry& supplied) {
  const Model& model = supplied.prepared->model();
  for (ModelEntry& entry : project.models) {
    for (ParentLink& link : entry.links) {
      if (link.parent == supplied.id) name_numbered_bone(model, link.parent_bone);
      if (entry.id == supplied.id) name_numbered_bone(model, link.bone);
    }
  }
  for (CameraLink& link : project.camera_links) {
    if (link.parent == supplied.id) name_numbered_bone(model, link.parent_bone);
  }
}

// Those that still move something, on the bones and morphs of the same names.
std::vector<PoseFix> fixes_for(const Model& model, const ModelEntry& old) {
  std::vector<PoseFix> fixes;
  for (PoseFix fix : old.adjustments.fixes) {
    renumber(fix.bones, old.prepared->model().bones, model.bones);
    renumber(fix.morphs, old.prepared->model().morphs, model.morphs);
    if (!fix.bones.empty() || !fix.morphs.empty()) fixes.push_back(std::move(fix));
  }
  return fixes;
}

// Keys without names tell only how many bones it had.
bool was_a_dancer(const ModelEntry& lost) {
  constexpr size_t kFewestBones = 30;
  return std::ranges::any_of(lost.motions, [](const MotionSource& keys) {
    return lacks_track_names(keys->motion) ? keys->motion.bones.size() >= kFewestBones
                                           : keys_a_body(keys->motion);
  });
}

}  // namespace

void swap_model(Project& project, ModelId id, ModelEntry newcomer) {
  ModelEntry& entry = project.models.at(index_of_model(project, id));
  const ModelEntry old = std::exchange(entry, std::move(newcomer));
  entry.motions.clear();
  for (const MotionSource& motion : old.motions) {
    const MotionPointer named = named_after(*entry.prepared->asset, motion.file());
    entry.motions.push_back(named == motion.file() ? motion : MotionSource(named, motion.start()));
  }
  entry.links = old.links;
  entry.retarget.locks_feet = old.retarget.locks_feet;
  entry.is_placed_by_hand = old.is_placed_by_hand;
  Adjustments& adjustments = entry.adjustments;
  adjustments.placement = old.adjustments.placement;
  if (is_dancer(entry)) adjustments.placement.tilt_degrees = {};
  adjustments.fixes = fixes_for(entry.prepared->model(), old);
  adjustments.face = old.adjustments.face;
  adjustments.appearance = old.adjustments.appearance;
  adjustments.appearance.materials.clear();
  // Whoever opens a model wants to see it, unless it is only what the project was waiting for.
  adjustments.appearance.is_hidden &= is_lost(old);
  hand_over_links(project, old.id, entry.id);
  name_numbered_bones(project, entry);
}

ModelEntry load_entry(const std::filesystem::path& path) {
  const Asset asset = load_asset(path);
  const auto* model = std::get_if<ModelPointer>(&asset);
  if (!model) throw Error(about_file(path, tr_format("this is no {}", tr("model"))));
  return make_entry_as(*model, looks_like_scenery(**model) || !has_body((*model)->model));
}

std::vector<ModelId> places_waiting_for(const Project& project, const ModelEntry& newcomer,
                                        bool may_stand_in) {
  const auto name_of = [](const ModelEntry& entry) {
    return fold_file_name(path_to_text(entry.prepared->asset->path.filename()));
  };
  std::vector<ModelId> places;
  for (const ModelEntry& entry : project.models) {
    if (is_lost(entry) && name_of(entry) == name_of(newcomer)) places.push_back(entry.id);
  }
  const auto dancer = std::ranges::find_if(
      project.models, [](const ModelEntry& entry) { return is_lost(entry) && was_a_dancer(entry); });
  if (places.empty() && may_stand_in && is_dancer(newcomer) && dancer != project.models.end())
    places.push_back(dancer->id);
  return places;
}

}  // namespace odori
