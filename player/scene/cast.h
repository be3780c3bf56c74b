// What the user has opened, and which motion goes with which model.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "formats/asset.h"
#include "player/animation/rig.h"
#include "player/scene/jiggle_document.h"

namespace odori {

using MotionList = std::vector<std::shared_ptr<const MotionAsset>>;

inline constexpr float kFurthestPlacement = 1000;
inline constexpr float kSmallestScale = 0.1f;
inline constexpr float kLargestScale = 10;

// Where the whole dance takes place.
struct Placement {
  glm::vec3 position{0};
  float turn_degrees = 0;  // About the vertical.
  float scale = 1;

  bool operator==(const Placement&) const = default;
};

// What the user has set by hand.
struct Adjustments {
  std::map<MorphIndex, float> morphs;  // These weights win over the keys.
  Placement placement;
  std::set<BoneIndex> trails;  // The tips of these leave one.

  bool operator==(const Adjustments&) const = default;
};

struct Role {
  std::shared_ptr<const Rig> rig;
  MotionList motions;
  Adjustments adjustments;
  std::shared_ptr<JiggleDocument> document;
  JigglePointer jiggle;
  JigglePointer earlier_jiggle;  // A second set of settings to compare with.

  bool has_unsaved_jiggle() const { return jiggle != document->saved() && *jiggle != *document->saved(); }
  bool operator==(const Role&) const = default;
};

// With the model's own swing settings.
Role make_role(std::shared_ptr<const ModelAsset> asset, MotionList motions = {});

// A small value, as the files are shared. Undo keeps copies of it.
struct Cast {
  std::vector<Role> roles;
  MotionList waiting_motions;  // For the first dancer to come, while there is none.
  MotionList view_motions;     // Those with camera, light or shadow keys. For each kind, the last wins.

  bool operator==(const Cast&) const = default;
};

// Throws an Error at the first file that cannot be read.
std::vector<Asset> load_assets(std::span<const std::filesystem::path> paths);

// As on the command line: a motion goes to the model before it, or to all dancers if there is none yet. It
// passes over a stage that it was not made for.
Cast assemble_cast(std::span<const Asset> assets);

enum class NewDancers : uint8_t { kReplace, kJoin };

// As when files are dropped on the window, in no particular order. A new dancer replaces role
// `selected` or stands beside the others, and takes up its motions. New motions go to the new models that
// they suit, else to that role, where they replace any that they mostly override.
void add_to_cast(Cast& cast, std::span<const Asset> assets, size_t selected, NewDancers new_dancers);

// If it was the only dancer, its motions wait for the next one.
void remove_from_cast(Cast& cast, size_t role);

// Whether it has motions, and nobody to play them or to point the camera at.
bool lacks_dancer(const Cast& cast);

// Every motion in the cast, once each.
MotionList all_motions(const Cast& cast);

}  // namespace odori
