#pragma once

#include <algorithm>
#include <filesystem>
#include <span>
#include <vector>

#include "player/directing/camerawork.h"
#include "player/look/mme_effects.h"
#include "player/look/render_settings.h"
#include "player/project/export_settings.h"
#include "player/project/model_entry.h"
#include "player/project/scene_settings.h"

namespace odori {

inline constexpr int kLongestDelay = 3600;  // Seconds, either way.

struct Soundtrack {
  std::shared_ptr<const SoundAsset> asset;  // Null if there is no sound.
  Seconds offset = 0;                       // Positive delays it.
  std::optional<std::string> lost_name;  // Of the song that a project names, while that has yet to be found.

  bool operator==(const Soundtrack&) const = default;
};

// An effect of MikuMikuEffect's in a project. Its accessory's keys drive one of odori's own.
struct KeyedEffect {
  MmeEffect effect;
  std::string name;  // Of the accessory's file.
  MotionSource keys;

  bool operator==(const KeyedEffect&) const = default;
};

// All of the user's work: what a scene file saves, what undo restores, and what counts as unsaved. It is a
// small value, as the files are shared.
struct Project {
  std::vector<ModelEntry> models;
  MotionList waiting_motions;  // For the first dancer to come, while there is none.
  MotionList view_motions;     // Those with camera, light or shadow keys. For each kind, the last wins.
  Soundtrack sound;
  std::optional<Light> light;  // In place of the light keys.
  Camerawork camerawork;
  std::vector<CameraLink> camera_links;  // In the order of their frames.
  std::vector<KeyedEffect> effects;
  SceneSettings settings;
  RenderSettings picture;
  // The background that a project names, while that has yet to be found.
  std::optional<std::string> lost_picture;
  ExportSettings exporting;
  Leftovers leftovers;  // What odori did not use of its scene file, outside the models' entries.

  bool operator==(const Project&) const = default;
};

// As the window exports it.
inline glm::ivec2 output_size(const Project& project) {
  return project.exporting.size.value_or(kUsualExportSize);
}

// The width of what is exported, over its height.
inline float output_aspect(const Project& project) {
  const glm::vec2 size = output_size(project);
  return size.x / size.y;
}

inline bool is_dance(const MotionSource& asset) { return is_dance(asset->motion); }
inline bool has_dance(const MotionList& motions) {
  return std::ranges::any_of(motions, [](const MotionSource& motion) { return is_dance(motion); });
}
inline bool is_dancer(const ModelEntry& entry) { return !entry.prepared->is_scenery; }
// Whether it only keeps the keys and the place of a model that a project lacks.
inline bool is_lost(const ModelEntry& entry) { return entry.prepared->asset->is_lost; }

// Null if it is not there.
const ModelEntry* find_model(const Project& project, ModelId id);
ModelEntry* find_model(Project& project, ModelId id);
// The number of models, if it is not there.
size_t index_of_model(const Project& project, ModelId id);

// The indices of the models, with each after all those that it hangs from. Those that hang from each other in
// a circle are left out.
std::vector<size_t> parents_first(const Project& project);

// Gives what hangs from one model to the bones of the same names on another. With kNoModel, it is put down.
void hand_over_links(Project& project, ModelId from, ModelId to);

// That model by itself, hanging from nothing.
Project project_of_one(ModelEntry entry);

// If it was the only dancer, its motions wait for the next one.
void remove_from_project(Project& project, size_t entry);

// Whether it has motions, and nobody to play them or to point the camera at.
bool lacks_dancer(const Project& project);

// Every motion in the project, once each.
MotionList all_motions(const Project& project);

// Every model, motion and sound in the project.
std::vector<Asset> all_assets(const Project& project);

}  // namespace odori
