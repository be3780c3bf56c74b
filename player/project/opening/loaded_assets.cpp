#include "player/project/opening/loaded_assets.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/os/files.h"
#include "base/text.h"
#include "base/translation.h"
#include "player/project/opening/made_for.h"
#include "player/project/opening/motion_shares.h"
#include "player/project/opening/preset_places.h"
#include "player/project/swapping.h"
#include "player/project/timing.h"

namespace odori {
namespace {

template <typename Pointer, typename Test>
bool any_asset(std::span<const Delivery> deliveries, Test test) {
  return std::ranges::any_of(deliveries, [&](const Delivery& delivery) {
    return std::ranges::any_of(delivery.assets, [&](const Asset& asset) {
      const auto* loaded = std::get_if<Pointer>(&asset);
      return loaded && test(**loaded);
    });
  });
}

// A model without a body that has many bones, such as a fan, is known for a prop by a motion of its own
// beside a dancer.
bool is_animated_prop(const Model& model, std::span<const Delivery> deliveries) {
  return !has_body(model) &&
         any_asset<ModelPointer>(deliveries, [](const ModelAsset& other) { return has_body(other.model); }) &&
         any_asset<MotionPointer>(
             deliveries, [&](const MotionAsset& asset) { return is_named_for(asset.motion, model); });
}

// A file with both a character and its animation, such as Mixamo's, is a dance if it comes with another
// dancer and with no dance. On the command line, that dancer comes before it.
bool is_brought_as_dance(const ModelPointer& model, std::span<const Delivery> deliveries, size_t delivery,
                         FileOrder order) {
  const auto is_plain_dancer = [](const ModelAsset& other) {
    return has_body(other.model) && !other.first_clip;
  };
  return model->first_clip &&
         !any_asset<MotionPointer>(deliveries,
                                   [](const MotionAsset& asset) { return is_dance(asset.motion); }) &&
         any_asset<ModelPointer>(order == FileOrder::kAsNamed ? deliveries.first(delivery) : deliveries,
                                 is_plain_dancer);
}

// Motion capture slides on any body but its own, so its feet are locked unless the user says otherwise.
void lock_feet_for_new_dances(const Project& before, Project& project) {
  for (ModelEntry& entry : project.models) {
    const ModelEntry* earlier = find_model(before, entry.id);
    const bool is_retargeted = has_retargeted_dance(entry.motions);
    if (is_retargeted != (earlier && has_retargeted_dance(earlier->motions)))
      entry.retarget.locks_feet = is_retargeted;
  }
}

// A model that is opened again uses the mesh and the textures that are there already.
void share_with_its_twin(const Project& project, ModelEntry& entry) {
  const PreparedModel& own = *entry.prepared;
  const auto twin = std::ranges::find_if(project.models, [&](const ModelEntry& other) {
    const ModelAsset& asset = *other.prepared->asset;
    return other.id != entry.id && other.prepared->is_scenery == own.is_scenery &&
           asset.path == own.asset->path && asset.model == own.model() &&
           asset.textures == own.asset->textures;
  });
  if (twin != project.models.end()) entry.prepared = twin->prepared;
}

// Adds the model entries, giving the dancers the motions of the selected dancer, or those that are waiting.
void add_models(const LoadedAssets& loaded, size_t selected, Project& project) {
  MotionList motions;
  ModelId replaced = ModelId::kNoModel;
  const auto newcomer = std::ranges::find_if(loaded.models, is_dancer, &LoadedItem<ModelEntry>::item);
  if (newcomer != loaded.models.end()) {
    motions = std::exchange(project.waiting_motions, {});
    auto dancer = project.models.end();
    for (auto entry = project.models.begin(); entry != project.models.end(); ++entry) {
      if (is_dancer(*entry) &&
          (dancer == project.models.end() || std::cmp_not_equal(dancer - project.models.begin(), selected)))
        dancer = entry;
    }
    if (dancer != project.models.end()) motions = dancer->motions;
    if (dancer != project.models.end() && loaded.new_dancers == NewDancers::kReplace) replaced = dancer->id;
  }
  for (const LoadedItem<ModelEntry>& incoming : loaded.models) {
    const ModelId id = incoming.item.id;
    if (replaced != ModelId::kNoModel && is_dancer(incoming.item)) {
      swap_model(project, std::exchange(replaced, ModelId::kNoModel), incoming.item);
    } else {
      project.models.push_back(incoming.item);
    }
    ModelEntry& entry = *find_model(project, id);
    share_with_its_twin(project, entry);

    if (!is_dancer(entry)) continue;
    entry.motions = motions;
    // With nothing else to dance, it plays the one clip that it came with.
    if (const ModelAsset& asset = *entry.prepared->asset; asset.clips.size() == 1 && !has_dance(motions))
      entry.motions.insert(entry.motions.begin(), asset.first_clip);
  }
}

// Returns what is left to add.
LoadedAssets supply_lost_models(LoadedAssets loaded, Project& project) {
  const bool may_stand_in = loaded.new_dancers == NewDancers::kReplace || loaded.order == FileOrder::kAsNamed;
  std::erase_if(loaded.models, [&](const LoadedItem<ModelEntry>& incoming) {
    const PreparedModel& prepared = *incoming.item.prepared;
    const std::vector<ModelId> places = places_waiting_for(project, incoming.item, may_stand_in);
    for (const ModelId place : places)
      swap_model(
          project, place,
          place == places.front() ? incoming.item : make_entry_as(prepared.asset, prepared.is_scenery));
    return !places.empty();
  });
  return loaded;
}

// A .vac that is opened together with its accessory stands for it.
bool is_named_by_a_preset(const ModelAsset& model, std::span<const Delivery> deliveries) {
  const auto is_by_preset = [](const ModelAsset& asset) {
    return std::holds_alternative<PresetReader>(asset.format.read);
  };
  return !is_by_preset(model) && any_asset<ModelPointer>(deliveries, [&](const ModelAsset& other) {
    std::error_code absent;
    return is_by_preset(other) &&
           (other.path == model.path || std::filesystem::equivalent(other.path, model.path, absent));
  });
}

// A new dance replaces the old one, and goes under the motions for the face or the fingers. One of those
// replaces any other that it mostly overrides.
void replace_motions(MotionList& list, const MotionList& added) {
  std::erase_if(list, [&](const MotionSource& older) {
    return is_dance(older) ? has_dance(added) : std::ranges::any_of(added, [&](const MotionSource& newer) {
      return !is_dance(newer) && is_mostly_overridden(older->motion, newer->motion);
    });
  });
  const MotionList kept = std::exchange(list, {});
  const auto next = has_dance(added) ? std::ranges::find_if_not(
                                           added, [](const MotionSource& motion) { return is_dance(motion); })
                                     : added.begin();
  list.insert(list.end(), added.begin(), next);
  list.insert(list.end(), kept.begin(), kept.end());
  list.insert(list.end(), next, added.end());
}

bool has_its_own_dancer(const LoadedAssets& loaded, const Origin& origin) {
  return std::ranges::any_of(loaded.models, [&](const LoadedItem<ModelEntry>& entry) {
    return is_dancer(entry.item) && entry.origin.delivery == origin.delivery;
  });
}

// Of several cameras or sounds, one that was named by itself counts for most, and one that came with a dancer
// for least. After that, the last wins.
template <typename Pointer>
std::vector<Pointer> in_order_of_claim(std::vector<LoadedItem<Pointer>> all, const LoadedAssets& loaded,
                                       const MotionShares& shares, Warnings& notes) {
  std::ranges::stable_sort(all, {}, [&](const LoadedItem<Pointer>& incoming) {
    return std::pair(!has_its_own_dancer(loaded, incoming.origin), !incoming.origin.is_packed);
  });
  std::vector<Pointer> claims;
  for (const auto& [item, origin] : all) {
    if (shares.displaced.contains(origin.delivery)) {
      notes.push_back(
          about_file(item->path, tr("passed over, as the dancer that it came with has another dance")));
    } else {
      claims.push_back(item);
    }
  }
  return claims;
}

// What is packed with a dancer who joins is a sample, and gives way to what the scene has already.
bool is_sample(const LoadedAssets& loaded, const Origin& origin) {
  return loaded.new_dancers == NewDancers::kJoin && has_its_own_dancer(loaded, origin);
}

template <typename Pointer>
void pass_over_samples(std::vector<LoadedItem<Pointer>>& all, const LoadedAssets& loaded,
                       const std::filesystem::path& present, Warnings& notes) {
  std::erase_if(all, [&](const LoadedItem<Pointer>& incoming) {
    const bool goes = is_sample(loaded, incoming.origin);
    if (goes && incoming.item->path != present)
      notes.push_back(describe_passing_over(incoming.item->path, present));
    return goes;
  });
}

void add_sound(const LoadedAssets& loaded, const MotionShares& shares, Project& project, Warnings& notes) {
  std::vector<LoadedItem<SoundPointer>> all = loaded.sounds;
  if (project.sound.asset) pass_over_samples(all, loaded, project.sound.asset->path, notes);
  const std::vector<SoundPointer> sounds = in_order_of_claim(all, loaded, shares, notes);
  if (sounds.empty()) return;
  set_delay(project, 0);
  project.sound = {sounds.back()};
  for (const SoundPointer& sound : sounds) {
    if (sound->path != sounds.back()->path)
      notes.push_back(describe_passing_over(sound->path, sounds.back()->path));
  }
}

bool overrides_view(const Motion& newer, const Motion& older) {
  return (older.camera.empty() || !newer.camera.empty()) && (older.light.empty() || !newer.light.empty()) &&
         (older.self_shadow.empty() || !newer.self_shadow.empty());
}

void add_view_motions(const LoadedAssets& loaded, const MotionShares& shares, Project& project,
                      Warnings& notes) {
  std::vector<LoadedItem<MotionSource>> all = loaded.motions;
  std::erase_if(
      all, [](const LoadedItem<MotionSource>& incoming) { return !has_view_keys(incoming.item->motion); });
  if (!project.view_motions.empty()) pass_over_samples(all, loaded, project.view_motions.back()->path, notes);
  MotionList added;
  for (const MotionSource& newer : in_order_of_claim(all, loaded, shares, notes)) {
    const auto is_other_camera = [&](const MotionSource& older) {
      return !older->motion.camera.empty() && !newer->motion.camera.empty();
    };
    std::erase_if(project.view_motions, [&](const MotionSource& older) {
      return older->path == newer->path || is_other_camera(older);
    });
    std::erase_if(added, [&](const MotionSource& older) {
      const bool goes = overrides_view(newer->motion, older->motion);
      if ((goes || is_other_camera(older)) && older->path != newer->path)
        notes.push_back(describe_passing_over(older->path, newer->path));
      return goes;
    });
    added.push_back(newer);
    // MMD's links belong to the keys that they came with.
    if (!newer->motion.camera.empty())
      std::erase_if(project.camera_links, [](const CameraLink& link) { return !link.view; });
  }
  project.view_motions.insert(project.view_motions.end(), added.begin(), added.end());
}

std::filesystem::path folder_of(const MotionSource& motion) { return real_path(motion->path).parent_path(); }

bool has_dance_in(const Project& project, const std::filesystem::path& folder) {
  return std::ranges::any_of(all_motions(project), [&](const MotionSource& motion) {
    return is_dance(motion) && folder_of(motion) == folder;
  });
}

// A motion from the folder of a dance was made for that dance. When the dance goes, its camera goes too. Its
// lips stay, as the next dance may be to the same song.
void review_companions(const Project& before, Project& project, Warnings& notes) {
  const MotionList staying = all_motions(project);
  for (const MotionSource& motion : all_motions(before)) {
    const std::filesystem::path folder = folder_of(motion);
    if (std::ranges::count(staying, motion) == 0 || !has_dance_in(before, folder) ||
        has_dance_in(project, folder))
      continue;
    notes.push_back(about_file(motion->path.filename(),
                               std::erase(project.view_motions, motion) > 0
                                   ? tr("taken out, along with the dance that it came with")
                                   : tr("it still plays, although the dance that it came with has gone")));
  }
}

// The window shows what has been replaced, and can undo it. A command has only its warnings.
void name_the_replaced(const Project& before, const Project& project, Warnings& notes) {
  const std::vector<Asset> staying = all_assets(project);
  for (const Asset& asset : all_assets(before)) {
    if (std::ranges::count(staying, path_of(asset), path_of) == 0)
      notes.push_back(about_file(path_of(asset), tr("taken out, as a file that was named takes its place")));
  }
}

}  // namespace

std::vector<Delivery> one_by_one(std::span<const Asset> assets) {
  std::vector<Delivery> deliveries;
  for (const Asset& asset : assets) deliveries.push_back({{asset}});
  return deliveries;
}

LoadedAssets::LoadedAssets(std::span<const Delivery> deliveries, NewDancers wanted, FileOrder file_order)
    : new_dancers(wanted), order(file_order) {
  const bool is_beside_a_dancer = (order == FileOrder::kAny && wanted == NewDancers::kReplace) ||
                                  any_asset<ModelPointer>(deliveries, [](const ModelAsset& asset) {
                                    return !looks_like_scenery(asset) && !looks_like_prop(asset.model);
                                  });
  for (size_t index = 0; const Delivery& delivery : deliveries) {
    const Origin origin{index++, delivery.is_pack};
    for (const Asset& asset : delivery.assets) {
      const auto* model = std::get_if<ModelPointer>(&asset);
      if (model && is_named_by_a_preset(**model, deliveries)) continue;
      if (model && is_brought_as_dance(*model, deliveries, origin.delivery, order)) {
        motions.push_back({(*model)->first_clip, origin});
      } else if (model) {
        const bool is_prop = (is_beside_a_dancer && looks_like_prop((*model)->model)) ||
                             is_animated_prop((*model)->model, deliveries);
        models.push_back({make_entry_as(*model, wanted == NewDancers::kTakeForScenery || is_prop ||
                                                    looks_like_scenery(**model)),
                          origin});
      } else if (const auto* motion = std::get_if<MotionPointer>(&asset)) {
        motions.push_back({*motion, origin});
      } else {
        sounds.push_back({std::get<SoundPointer>(asset), origin});
      }
    }
    std::ranges::copy(delivery.effects, std::back_inserter(effects));
    for (const MotionSource& motion : delivery.spare_motions)
      motions.push_back({motion, {origin.delivery, true, true}});
  }
}

Warnings add_to_project(Project& project, const LoadedAssets& all_loaded, size_t selected) {
  const LoadedAssets loaded = supply_lost_models(all_loaded, project);
  const Project before = project;
  add_models(loaded, selected, project);
  const MotionShares shares = share_out_motions(project, loaded, selected);
  for (size_t entry = 0; entry < project.models.size(); ++entry) {
    // A dancer who joins with a dance of its own has no use for another's lips.
    const bool joins = loaded.new_dancers == NewDancers::kJoin && entry >= before.models.size() &&
                       before.waiting_motions.empty();
    if (joins && has_dance(shares.by_entry[entry])) project.models[entry].motions.clear();
    replace_motions(project.models[entry].motions, shares.by_entry[entry]);
  }
  replace_motions(project.waiting_motions, shares.waiting);
  lock_feet_for_new_dances(before, project);
  Warnings notes = shares.passed_over;
  place_by_presets(loaded, selected, project, notes);
  for (const EffectFile& effect : loaded.effects) take_up_effect(effect, project.picture.look);
  std::ranges::move(describe_effects(loaded.effects), std::back_inserter(notes));
  add_view_motions(loaded, shares, project, notes);
  add_sound(loaded, shares, project, notes);
  if (loaded.order == FileOrder::kAsNamed) name_the_replaced(before, project, notes);
  review_companions(before, project, notes);
  return notes;
}

Project assemble_project(std::span<const Asset> assets) {
  Project project;
  add_to_project(project, LoadedAssets(one_by_one(assets), NewDancers::kJoin, FileOrder::kAsNamed), 0);
  return project;
}

}  // namespace odori
