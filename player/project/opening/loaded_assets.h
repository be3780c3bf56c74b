// Adding files that were opened together to a project.
#pragma once

#include "player/project/mmd/effect_files.h"
#include "player/project/project.h"

namespace odori {

// What one path on the command line, or one dropped file, has brought.
struct Delivery {
  std::vector<Asset> assets;  // Models come before their motions.
  bool is_pack = false;
  MotionList spare_motions;  // Of a pack: those that are for some other model than its dancer.
  std::vector<EffectFile> effects;
};

// As files that were each named by themselves.
std::vector<Delivery> one_by_one(std::span<const Asset> assets);

enum class NewDancers : uint8_t { kReplace, kJoin, kTakeForScenery };

// On the command line, a motion goes to the model before it. Dropped files come in no particular order.
enum class FileOrder : uint8_t { kAsNamed, kAny };

// Where an asset came from.
struct Origin {
  size_t delivery = 0;
  bool is_packed = false;
  bool is_spare = false;
};

template <typename Item>
struct LoadedItem {
  Item item;
  Origin origin;
};

// Assets that are ready to join a project. Getting them so takes a while, and any thread may do it.
struct LoadedAssets {
  LoadedAssets() = default;
  LoadedAssets(std::span<const Delivery> deliveries, NewDancers wanted,
               FileOrder file_order = FileOrder::kAny);

  bool empty() const { return models.empty() && motions.empty() && sounds.empty(); }

  std::vector<LoadedItem<ModelEntry>> models;
  std::vector<LoadedItem<MotionSource>> motions;
  std::vector<LoadedItem<SoundPointer>> sounds;
  std::vector<EffectFile> effects;  // Those that are objects too are among the models as well.
  NewDancers new_dancers = NewDancers::kReplace;
  FileOrder order = FileOrder::kAny;
};

// A new dancer replaces model entry `selected` or joins the others, and takes up its motions and props. New
// motions go to the models that they are for, where they replace a dance or any other motion that they mostly
// override. Returns one line for each file that is passed over or taken out. A model
// that a project has lost takes up its place, and an effect switches its equal on. It places nobody: see
// line_up().
Warnings add_to_project(Project& project, const LoadedAssets& all_loaded, size_t selected);

inline Warnings add_to_project(Project& project, std::span<const Asset> assets, size_t selected,
                               NewDancers new_dancers) {
  return add_to_project(project, LoadedAssets(one_by_one(assets), new_dancers), selected);
}

// As if they were named on the command line.
Project assemble_project(std::span<const Asset> assets);

}  // namespace odori
