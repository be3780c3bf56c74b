#include "player/scene/cast.h"

#include <algorithm>
#include <utility>

#include "os/files.h"

namespace odori {
namespace {

using ModelPointer = std::shared_ptr<const ModelAsset>;
using MotionPointer = std::shared_ptr<const MotionAsset>;

constexpr float kDancersApart = 13;

// Whether more than half of the moving tracks have a namesake among `others` that passes `counts`.
template <typename Key, typename Other, typename Test>
bool mostly_among(const std::vector<Track<Key>>& tracks, const std::vector<Other>& others, Test counts) {
  int balance = 0;
  for (const Track<Key>& track : tracks) {
    if (!moves(track)) continue;
    const int32_t namesake = index_of(others, track.name);
    balance += namesake != kNone && counts(others[namesake]) ? 1 : -1;
  }
  return balance > 0;
}

bool suits(const Rig& rig, const Motion& motion) {
  const auto any = [](const auto& /*item*/) { return true; };
  return !rig.is_scenery || mostly_among(motion.bones, rig.model().bones, any) ||
         mostly_among(motion.morphs, rig.model().morphs, any);
}

// A new dance replaces the old one along with its lip file. Anything else joins the dance, in place of a
// motion that it mostly overrides.
void replace_motions(MotionList& list, const MotionList& added) {
  if (std::ranges::any_of(list, is_dance) && std::ranges::any_of(added, is_dance)) list.clear();
  const auto is_moving = [](const auto& track) { return moves(track); };
  for (const MotionPointer& newer : added) {
    std::erase_if(list, [&](const MotionPointer& older) {
      return !is_dance(older) && !is_dance(newer) &&
             (mostly_among(older->motion.bones, newer->motion.bones, is_moving) ||
              mostly_among(older->motion.morphs, newer->motion.morphs, is_moving));
    });
  }
  list.insert(list.end(), added.begin(), added.end());
}

void replace_view_motion(MotionList& list, const MotionPointer& newer) {
  std::erase_if(list, [&](const MotionPointer& older) {
    return older->path == newer->path || (!older->motion.camera.empty() && !newer->motion.camera.empty());
  });
  list.push_back(newer);
}

bool is_dancer(const Role& role) { return !role.rig->is_scenery; }
bool has_dancer(const Cast& cast) { return std::ranges::any_of(cast.roles, is_dancer); }

Role* last_role_for(const Motion& motion, Cast& cast) {
  Role* last = nullptr;
  for (Role& role : cast.roles) {
    if (suits(*role.rig, motion)) last = &role;
  }
  return last;
}

Role* selected_role_for(const Motion& motion, Cast& cast, size_t selected) {
  const bool selected_suits = selected < cast.roles.size() && suits(*cast.roles[selected].rig, motion);
  return selected_suits ? &cast.roles[selected] : last_role_for(motion, cast);
}

// The first place that nobody has of 0, 1, -1, 2, -2 and so on, in steps of a dancer's reach.
glm::vec3 free_place(const Cast& cast) {
  glm::vec3 place(0);
  while (std::ranges::any_of(cast.roles, [&](const Role& role) {
    return is_dancer(role) && role.adjustments.placement.position == place;
  })) {
    place.x = place.x > 0 ? -place.x : kDancersApart - place.x;
  }
  return place;
}

// Adds the roles, giving the dancers the motions of the selected dancer, or those that are waiting. Returns
// the index of the first.
size_t add_roles(std::vector<Role> roles, size_t selected, NewDancers new_dancers, Cast& cast) {
  MotionList motions;
  std::optional<Placement> vacated;
  if (const auto newcomer = std::ranges::find_if(roles, is_dancer); newcomer != roles.end()) {
    motions = std::exchange(cast.waiting_motions, {});
    if (const Role* dancer = selected_role_for(Motion{}, cast, selected)) {
      motions = dancer->motions;
      if (new_dancers == NewDancers::kReplace) {
        vacated = dancer->adjustments.placement;
        hand_over_props(cast, dancer->rig, newcomer->rig);
        cast.roles.erase(cast.roles.begin() + (dancer - cast.roles.data()));
      }
    }
  }
  const size_t first = cast.roles.size();
  for (Role& role : roles) {
    if (is_dancer(role)) {
      role.motions = motions;
      role.adjustments.placement = std::exchange(vacated, {}).value_or(Placement{free_place(cast)});
    }
    cast.roles.push_back(role);
  }
  return first;
}

// A stage that a motion was made for has the first claim to it.
std::vector<MotionList*> takers_of(const Motion& motion, size_t first_new, size_t selected, Cast& cast) {
  std::vector<MotionList*> takers;
  for (Role& role : cast.roles) {
    if (!is_dancer(role) && suits(*role.rig, motion)) return {&role.motions};
  }
  for (Role& role : std::span(cast.roles).subspan(first_new)) {
    if (is_dancer(role)) takers.push_back(&role.motions);
  }
  if (!takers.empty()) return takers;
  Role* role = selected_role_for(motion, cast, selected);
  return {role ? &role->motions : &cast.waiting_motions};
}

std::filesystem::path folder_of(const MotionPointer& motion) { return real_path(motion->path).parent_path(); }

bool has_dance_in(const Cast& cast, const std::filesystem::path& folder) {
  return std::ranges::any_of(all_motions(cast), [&](const MotionPointer& motion) {
    return is_dance(motion) && folder_of(motion) == folder;
  });
}

// A camera motion from the folder of a dance was made for that dance, and goes when the dance does.
void drop_stale_cameras(const Cast& before, Cast& cast) {
  for (const MotionPointer& camera : before.view_motions) {
    const std::filesystem::path folder = folder_of(camera);
    if (has_dance_in(before, folder) && !has_dance_in(cast, folder)) std::erase(cast.view_motions, camera);
  }
}

}  // namespace

bool is_dance(const MotionPointer& asset) {
  return std::ranges::any_of(asset->motion.bones, [](const Track<BoneKey>& track) {
    return (track.name == "センター" || track.name == "上半身" || track.name == "下半身") && moves(track);
  });
}

Cast assemble_cast(std::span<const Asset> assets) {
  const bool has_body = std::ranges::any_of(assets, [](const Asset& asset) {
    const auto* model = std::get_if<ModelPointer>(&asset);
    return model && !looks_like_scenery(**model) && !looks_like_prop((*model)->model);
  });
  Cast cast;
  for (const Asset& asset : assets) {
    if (const auto* model = std::get_if<ModelPointer>(&asset)) {
      Role& role = cast.roles.emplace_back(make_role_as(
          *model, looks_like_scenery(**model) || (has_body && looks_like_prop((*model)->model))));
      if (is_dancer(role)) role.motions = cast.waiting_motions;
      continue;
    }
    if (const auto* sound = std::get_if<std::shared_ptr<const SoundAsset>>(&asset)) {
      cast.sound = {*sound};
      continue;
    }
    const auto& motion = std::get<MotionPointer>(asset);
    if (has_view_keys(motion->motion)) cast.view_motions.push_back(motion);
    if (!has_model_keys(motion->motion)) continue;
    Role* role = last_role_for(motion->motion, cast);
    (role ? role->motions : cast.waiting_motions).push_back(motion);
  }
  if (has_dancer(cast)) cast.waiting_motions.clear();
  return cast;
}

Arrivals::Arrivals(std::span<const Asset> assets, NewDancers wanted) : new_dancers(wanted) {
  for (const Asset& asset : assets) {
    if (const auto* model = std::get_if<ModelPointer>(&asset)) {
      const bool is_prop = wanted == NewDancers::kReplace && looks_like_prop((*model)->model);
      roles.push_back(make_role_as(
          *model, wanted == NewDancers::kTakeForScenery || is_prop || looks_like_scenery(**model)));
    } else if (const auto* motion = std::get_if<MotionPointer>(&asset)) {
      motions.push_back(*motion);
    } else {
      sound = std::get<std::shared_ptr<const SoundAsset>>(asset);
    }
  }
}

void add_to_cast(Cast& cast, const Arrivals& arrivals, size_t selected) {
  const Cast before = cast;
  if (arrivals.sound) cast.sound = {arrivals.sound};
  const size_t first_new = add_roles(arrivals.roles, selected, arrivals.new_dancers, cast);
  std::map<MotionList*, MotionList> shares;
  for (const MotionPointer& motion : arrivals.motions) {
    if (has_view_keys(motion->motion)) replace_view_motion(cast.view_motions, motion);
    if (!has_model_keys(motion->motion)) continue;
    // NOLINTNEXTLINE(misc-const-correctness): the map's keys are written through.
    for (MotionList* taker : takers_of(motion->motion, first_new, selected, cast))
      shares[taker].push_back(motion);
  }
  for (const auto& [taker, share] : shares) replace_motions(*taker, share);
  drop_stale_cameras(before, cast);
}

void hand_over_props(Cast& cast, const std::shared_ptr<const Rig>& from,
                     const std::shared_ptr<const Rig>& to) {
  for (Role& role : cast.roles) {
    std::optional<Attachment>& attachment = role.adjustments.attachment;
    if (!attachment || attachment->carrier != from) continue;
    const BoneIndex bone = to ? namesake_of(attachment->bone, from->model().bones, to->model().bones) : kNone;
    attachment = bone == kNone ? std::nullopt : std::optional(Attachment{to, bone});
  }
}

bool has_dancers_in_one_place(const Cast& cast) {
  return std::ranges::any_of(cast.roles, [&](const Role& role) {
    return std::ranges::any_of(cast.roles, [&](const Role& other) {
      return &role < &other && is_dancer(role) && is_dancer(other) &&
             std::ranges::equal(role.motions, other.motions, {}, &MotionAsset::path, &MotionAsset::path) &&
             role.adjustments.placement.position == other.adjustments.placement.position;
    });
  });
}

void line_up(Cast& cast) {
  const auto dancers = static_cast<float>(std::ranges::count_if(cast.roles, is_dancer));
  float place = (1 - dancers) / 2;
  for (Role& role : cast.roles) {
    if (is_dancer(role)) role.adjustments.placement.position = kAxisX * kDancersApart * place++;
  }
}

void remove_from_cast(Cast& cast, size_t role) {
  const Role removed = cast.roles[role];
  cast.roles.erase(cast.roles.begin() + static_cast<ptrdiff_t>(role));
  hand_over_props(cast, removed.rig, nullptr);
  if (is_dancer(removed) && !has_dancer(cast)) cast.waiting_motions = removed.motions;
}

bool lacks_dancer(const Cast& cast) {
  return !cast.waiting_motions.empty() || (cast.roles.empty() && !cast.view_motions.empty());
}

MotionList all_motions(const Cast& cast) {
  MotionList all;
  const auto add = [&](const MotionList& motions) {
    for (const MotionPointer& motion : motions) {
      if (std::ranges::find(all, motion) == all.end()) all.push_back(motion);
    }
  };
  for (const Role& role : cast.roles) add(role.motions);
  add(cast.waiting_motions);
  add(cast.view_motions);
  return all;
}

std::vector<Asset> all_assets(const Cast& cast) {
  std::vector<Asset> all;
  all.reserve(cast.roles.size());
  for (const Role& role : cast.roles) all.emplace_back(role.rig->asset);
  std::ranges::copy(all_motions(cast), std::back_inserter(all));
  if (cast.sound.asset) all.emplace_back(cast.sound.asset);
  return all;
}

}  // namespace odori
