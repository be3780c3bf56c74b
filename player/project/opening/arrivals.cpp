#include "player/project/opening/arrivals.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/os/files.h"
#include "base/text.h"
#include "player/project/opening/made_for.h"
#include "player/project/opening/motion_shares.h"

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

// Adds the roles, giving the dancers the motions of the selected dancer, or those that are waiting.
void add_roles(const Arrivals& arrivals, size_t selected, Cast& cast) {
  MotionList motions;
  std::optional<Role> replaced;
  const auto newcomer = std::ranges::find_if(arrivals.roles, is_dancer, &Arriving<Role>::item);
  if (newcomer != arrivals.roles.end()) {
    motions = std::exchange(cast.waiting_motions, {});
    auto dancer = cast.roles.end();
    for (auto role = cast.roles.begin(); role != cast.roles.end(); ++role) {
      if (is_dancer(*role) &&
          (dancer == cast.roles.end() || std::cmp_not_equal(dancer - cast.roles.begin(), selected)))
        dancer = role;
    }
    if (dancer != cast.roles.end()) motions = dancer->motions;
    if (dancer != cast.roles.end() && arrivals.new_dancers == NewDancers::kReplace) {
      replaced = *dancer;
      hand_over_props(cast, dancer->rig, newcomer->item.rig);
      cast.roles.erase(dancer);
    }
  }
  for (const Arriving<Role>& arrival : arrivals.roles) {
    Role& role = cast.roles.emplace_back(arrival.item);
    if (!is_dancer(role)) continue;
    role.motions = motions;
    if (const std::optional<Role> vacated = std::exchange(replaced, {})) {
      role.adjustments.placement = vacated->adjustments.placement;
      role.is_placed_by_hand = vacated->is_placed_by_hand;
    }
  }
}

// A new dance replaces the old one, and goes under the motions for the face or the fingers. One of those
// replaces any other that it mostly overrides.
void replace_motions(MotionList& list, const MotionList& added) {
  std::erase_if(list, [&](const MotionPointer& older) {
    return is_dance(older) ? has_dance(added) : std::ranges::any_of(added, [&](const MotionPointer& newer) {
      return !is_dance(newer) && is_mostly_overridden(older->motion, newer->motion);
    });
  });
  const MotionList kept = std::exchange(list, {});
  const auto next =
      has_dance(added)
          ? std::ranges::find_if_not(added, [](const MotionPointer& motion) { return is_dance(motion); })
          : added.begin();
  list.insert(list.end(), added.begin(), next);
  list.insert(list.end(), kept.begin(), kept.end());
  list.insert(list.end(), next, added.end());
}

bool has_its_own_dancer(const Arrivals& arrivals, const Origin& origin) {
  return std::ranges::any_of(arrivals.roles, [&](const Arriving<Role>& role) {
    return is_dancer(role.item) && role.origin.delivery == origin.delivery;
  });
}

// Of several cameras or sounds, one that was named by itself counts for most, and one that came with a dancer
// for least. After that, the last wins.
template <typename Pointer>
std::vector<Pointer> in_order_of_claim(std::vector<Arriving<Pointer>> all, const Arrivals& arrivals,
                                       const MotionShares& shares, Warnings& notes) {
  std::ranges::stable_sort(all, {}, [&](const Arriving<Pointer>& arrival) {
    return std::pair(!has_its_own_dancer(arrivals, arrival.origin), !arrival.origin.is_packed);
  });
  std::vector<Pointer> claims;
  for (const auto& [item, origin] : all) {
    if (shares.displaced.contains(origin.delivery)) {
      notes.push_back(
          about_file(item->path, "passed over, as the dancer that it came with has another dance"));
    } else {
      claims.push_back(item);
    }
  }
  return claims;
}

// What is packed with a dancer who joins is a sample, and gives way to what the scene has already.
bool is_sample(const Arrivals& arrivals, const Origin& origin) {
  return arrivals.new_dancers == NewDancers::kJoin && has_its_own_dancer(arrivals, origin);
}

template <typename Pointer>
void pass_over_samples(std::vector<Arriving<Pointer>>& all, const Arrivals& arrivals,
                       const std::filesystem::path& present, Warnings& notes) {
  std::erase_if(all, [&](const Arriving<Pointer>& arrival) {
    const bool goes = is_sample(arrivals, arrival.origin);
    if (goes && arrival.item->path != present)
      notes.push_back(describe_passing_over(arrival.item->path, present));
    return goes;
  });
}

void add_sound(const Arrivals& arrivals, const MotionShares& shares, Cast& cast, Warnings& notes) {
  std::vector<Arriving<SoundPointer>> all = arrivals.sounds;
  if (cast.sound.asset) pass_over_samples(all, arrivals, cast.sound.asset->path, notes);
  const std::vector<SoundPointer> sounds = in_order_of_claim(all, arrivals, shares, notes);
  if (sounds.empty()) return;
  cast.sound = {sounds.back()};
  for (const SoundPointer& sound : sounds) {
    if (sound->path != sounds.back()->path)
      notes.push_back(describe_passing_over(sound->path, sounds.back()->path));
  }
}

bool overrides_view(const Motion& newer, const Motion& older) {
  return (older.camera.empty() || !newer.camera.empty()) && (older.light.empty() || !newer.light.empty()) &&
         (older.self_shadow.empty() || !newer.self_shadow.empty());
}

void add_view_motions(const Arrivals& arrivals, const MotionShares& shares, Cast& cast, Warnings& notes) {
  std::vector<Arriving<MotionPointer>> all = arrivals.motions;
  std::erase_if(all,
                [](const Arriving<MotionPointer>& arrival) { return !has_view_keys(arrival.item->motion); });
  if (!cast.view_motions.empty()) pass_over_samples(all, arrivals, cast.view_motions.back()->path, notes);
  MotionList added;
  for (const MotionPointer& newer : in_order_of_claim(all, arrivals, shares, notes)) {
    const auto is_other_camera = [&](const MotionPointer& older) {
      return !older->motion.camera.empty() && !newer->motion.camera.empty();
    };
    std::erase_if(cast.view_motions, [&](const MotionPointer& older) {
      return older->path == newer->path || is_other_camera(older);
    });
    std::erase_if(added, [&](const MotionPointer& older) {
      const bool goes = overrides_view(newer->motion, older->motion);
      if ((goes || is_other_camera(older)) && older->path != newer->path)
        notes.push_back(describe_passing_over(older->path, newer->path));
      return goes;
    });
    added.push_back(newer);
  }
  cast.view_motions.insert(cast.view_motions.end(), added.begin(), added.end());
}

std::filesystem::path folder_of(const MotionPointer& motion) { return real_path(motion->path).parent_path(); }

bool has_dance_in(const Cast& cast, const std::filesystem::path& folder) {
  return std::ranges::any_of(all_motions(cast), [&](const MotionPointer& motion) {
    return is_dance(motion) && folder_of(motion) == folder;
  });
}

// A motion from the folder of a dance was made for that dance. When the dance goes, its camera goes too. Its
// lips stay, as the next dance may be to the same song.
void review_companions(const Cast& before, Cast& cast, Warnings& notes) {
  const MotionList staying = all_motions(cast);
  for (const MotionPointer& motion : all_motions(before)) {
    const std::filesystem::path folder = folder_of(motion);
    if (std::ranges::count(staying, motion) == 0 || !has_dance_in(before, folder) ||
        has_dance_in(cast, folder))
      continue;
    notes.push_back(about_file(motion->path.filename(),
                               std::erase(cast.view_motions, motion) > 0
                                   ? "taken out, along with the dance that it came with"
                                   : "it still plays, although the dance that it came with has gone"));
  }
}

// The window shows what has been replaced, and can undo it. A command has only its warnings.
void name_the_replaced(const Cast& before, const Cast& cast, Warnings& notes) {
  const std::vector<Asset> staying = all_assets(cast);
  for (const Asset& asset : all_assets(before)) {
    if (std::ranges::count(staying, path_of(asset), path_of) == 0)
      notes.push_back(about_file(path_of(asset), "taken out, as a file that was named takes its place"));
  }
}

}  // namespace

std::vector<Delivery> one_by_one(std::span<const Asset> assets) {
  std::vector<Delivery> deliveries;
  for (const Asset& asset : assets) deliveries.push_back({{asset}});
  return deliveries;
}

Arrivals::Arrivals(std::span<const Delivery> deliveries, NewDancers wanted, FileOrder file_order)
    : new_dancers(wanted), order(file_order) {
  const bool is_beside_a_dancer = (order == FileOrder::kAny && wanted == NewDancers::kReplace) ||
                                  any_asset<ModelPointer>(deliveries, [](const ModelAsset& asset) {
                                    return !looks_like_scenery(asset) && !looks_like_prop(asset.model);
                                  });
  for (size_t index = 0; const Delivery& delivery : deliveries) {
    const Origin origin{index++, delivery.is_pack};
    for (const Asset& asset : delivery.assets) {
      if (const auto* model = std::get_if<ModelPointer>(&asset)) {
        const bool is_prop = (is_beside_a_dancer && looks_like_prop((*model)->model)) ||
                             is_animated_prop((*model)->model, deliveries);
        roles.push_back({make_role_as(*model, wanted == NewDancers::kTakeForScenery || is_prop ||
                                                  looks_like_scenery(**model)),
                         origin});
      } else if (const auto* motion = std::get_if<MotionPointer>(&asset)) {
        motions.push_back({*motion, origin});
      } else {
        sounds.push_back({std::get<SoundPointer>(asset), origin});
      }
    }
    for (const MotionPointer& motion : delivery.spare_motions)
      motions.push_back({motion, {origin.delivery, true, true}});
  }
}

Warnings add_to_cast(Cast& cast, const Arrivals& arrivals, size_t selected) {
  const Cast before = cast;
  add_roles(arrivals, selected, cast);
  const MotionShares shares = share_out_motions(cast, arrivals, selected);
  for (size_t role = 0; role < cast.roles.size(); ++role) {
    // A dancer who joins with a dance of its own has no use for another's lips.
    const bool joins = arrivals.new_dancers == NewDancers::kJoin && role >= before.roles.size() &&
                       before.waiting_motions.empty();
    if (joins && has_dance(shares.by_role[role])) cast.roles[role].motions.clear();
    replace_motions(cast.roles[role].motions, shares.by_role[role]);
  }
  replace_motions(cast.waiting_motions, shares.waiting);
  Warnings notes = shares.passed_over;
  add_view_motions(arrivals, shares, cast, notes);
  add_sound(arrivals, shares, cast, notes);
  if (arrivals.order == FileOrder::kAsNamed) name_the_replaced(before, cast, notes);
  review_companions(before, cast, notes);
  return notes;
}

Cast assemble_cast(std::span<const Asset> assets) {
  Cast cast;
  add_to_cast(cast, Arrivals(one_by_one(assets), NewDancers::kJoin, FileOrder::kAsNamed), 0);
  return cast;
}

}  // namespace odori
