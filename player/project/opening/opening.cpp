#include "player/project/opening/opening.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"
#include "player/project/saving/look_file.h"

namespace odori {

namespace {

template <typename Key>
bool binds_under_half(const std::vector<Track<Key>>& tracks, const std::vector<int32_t>& matches) {
  int balance = 0;
  for (size_t track = 0; track < tracks.size(); ++track) {
    if (moves(tracks[track])) balance += matches[track] == kNone ? -1 : 1;
  }
  return balance < 0;
}

// Any dance has a few tracks that a model lacks.
void add_misfit(const ModelEntry& entry, const MotionSource& asset, Warnings& troubles) {
  Warnings unheard;
  const Binding binding = bind_motion(entry, asset->motion, unheard);
  const char* lacked = nullptr;
  if (binds_under_half(asset->motion.morphs, binding.morphs) && !is_dance(asset)) lacked = tr("morphs");
  if (binds_under_half(asset->motion.bones, binding.bones)) lacked = tr("bones");
  if (lacked)
    troubles.push_back(about_file(
        entry.prepared->asset->path.filename(),
        tr_format("it lacks most of the {} that {} moves", lacked, path_to_text(asset->path.filename()))));
}

}  // namespace

OpenRequest request_for(const Choice& choice, const std::filesystem::path& path) {
  return {.paths = {path}, .rivals = choice.are_extras ? std::vector{path} : choice.candidates};
}

Opened read_files(OpenRequest request, Progress& progress) {
  Opened opened;
  Unpacked whole;
  progress.expect(kUnpackingWork * std::ssize(request.paths));
  for (const std::filesystem::path& path : request.paths) {
    try {
      if (is_scene_file(path)) {
        if (opened.scene) throw Error(about_file(path, tr("only one scene can be open")));
        opened.scene = read_scene(path, request.built_ins, request.hints);
        progress.add(kUnpackingWork);
      } else if (is_look_file(path)) {
        opened.look = load_look(path, opened.unreadable);
      } else if (has_extension(path_to_text(path), kCubeExtension)) {
        opened.lut = attach_file(path);
      } else if (request.paths.size() == 1 && has_picture_extension(path_to_text(path))) {
        // Among other files, it is more likely a model's texture.
        opened.background = attach_file(path);
      } else if (!settings_kind_of(path)) {
        unpack(path, whole, progress);
      }
    } catch (const Error& error) {
      opened.unreadable.emplace_back(error.what());
    }
  }
  opened.choices = std::move(whole.choices);
  std::ranges::move(whole.unreadable, std::back_inserter(opened.unreadable));
  opened.loaded = LoadedAssets(whole.deliveries, request.new_dancers);
  opened.request = std::move(request);
  return opened;
}

Warnings troubles_of(const LoadedAssets& loaded, const Project& project) {
  Warnings troubles;
  for (const auto& [motion, origin] : loaded.motions) {
    if (!motion->warnings.empty())
      troubles.push_back(about_file(motion->path.filename(), motion->warnings.front()));
  }
  for (const ModelEntry& entry : project.models) {
    const bool is_new = std::ranges::any_of(
        loaded.models, [&](const LoadedItem<ModelEntry>& incoming) { return incoming.item.id == entry.id; });
    if (is_lost(entry)) continue;
    const std::vector<std::string> missing = missing_textures(*entry.prepared->asset);
    if (is_new && !missing.empty())
      troubles.push_back(about_file(entry.prepared->asset->path.filename(),
                                    tr_format("missing textures: {}", list_some(missing, 3))));
    for (const SettingsNames& names : kSettingsKinds) {
      if (is_new && !entry.file(names.kind).problem().empty())
        troubles.push_back(entry.file(names.kind).problem());
    }
    for (const auto& motion : entry.motions) {
      if (is_new || std::ranges::count(loaded.motions, motion, &LoadedItem<MotionSource>::item) > 0)
        add_misfit(entry, motion, troubles);
    }
  }
  return troubles;
}

Warnings troubles_of(const Project& project) {
  LoadedAssets all;
  for (const ModelEntry& entry : project.models) all.models.push_back({entry});
  for (const MotionSource& motion : all_motions(project)) all.motions.push_back({motion});
  return troubles_of(all, project);
}

}  // namespace odori
