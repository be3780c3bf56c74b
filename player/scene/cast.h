// What the user has opened, and which motion goes with which model.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "player/scene/role.h"

namespace odori {

inline constexpr int kLongestDelay = 3600;  // Seconds, either way.

struct Soundtrack {
  std::shared_ptr<const SoundAsset> asset;  // Or null.
  Seconds offset = 0;                       // Positive delays it.

  bool operator==(const Soundtrack&) const = default;
};

// A small value, as the files are shared. Undo keeps copies of it.
struct Cast {
  std::vector<Role> roles;
  MotionList waiting_motions;  // For the first dancer to come, while there is none.
  MotionList view_motions;     // Those with camera, light or shadow keys. For each kind, the last wins.
  Soundtrack sound;
  std::optional<Light> light;  // In place of the light keys.

  bool operator==(const Cast&) const = default;
};

// Whether it moves the trunk.
bool is_dance(const std::shared_ptr<const MotionAsset>& asset);

// As on the command line: a motion goes to the model before it, or to all dancers if there is none yet. It
// passes over a stage that it was not made for.
Cast assemble_cast(std::span<const Asset> assets);

enum class NewDancers : uint8_t { kReplace, kJoin, kTakeForScenery };

// Assets that are ready to join a cast. Getting them so takes a while, and any thread may do it.
struct Arrivals {
  Arrivals() = default;
  Arrivals(std::span<const Asset> assets, NewDancers wanted);

  bool empty() const { return roles.empty() && motions.empty() && !sound; }

  std::vector<Role> roles;
  MotionList motions;
  std::shared_ptr<const SoundAsset> sound;
  NewDancers new_dancers = NewDancers::kReplace;
};

// As when files are dropped on the window, in no particular order. A new dancer replaces role
// `selected` or stands beside the others, and takes up its motions and props. New motions go to the new
// models that they suit, else to that role, where they replace any that they mostly override.
void add_to_cast(Cast& cast, const Arrivals& arrivals, size_t selected);
inline void add_to_cast(Cast& cast, std::span<const Asset> assets, size_t selected, NewDancers new_dancers) {
  add_to_cast(cast, Arrivals(assets, new_dancers), selected);
}

// Moves the props on one model to the bones of the same names on another. Those that find none are put down.
void hand_over_props(Cast& cast, const std::shared_ptr<const Rig>& from,
                     const std::shared_ptr<const Rig>& to);

// Whether two dancers have the same dance and the same place, and so stand in each other.
bool has_dancers_in_one_place(const Cast& cast);
// Puts them side by side.
void line_up(Cast& cast);

// If it was the only dancer, its motions wait for the next one.
void remove_from_cast(Cast& cast, size_t role);

// Whether it has motions, and nobody to play them or to point the camera at.
bool lacks_dancer(const Cast& cast);

// Every motion in the cast, once each.
MotionList all_motions(const Cast& cast);

// The same for every model, motion and sound.
std::vector<Asset> all_assets(const Cast& cast);

}  // namespace odori
