#include "player/project/opening/made_for.h"

#include <algorithm>
#include <set>

#include "base/code_page.h"
#include "base/text.h"

namespace odori {
namespace {

struct TrackCount {
  int bound = 0;
  int moving_balance = 0;  // Those that move and are bound, less those that move and are not.
};

template <typename Key, typename Item, typename Test>
TrackCount count_tracks(const std::vector<Track<Key>>& tracks, const std::vector<Item>& items, Test counts) {
  std::set<std::string_view> names;
  for (const Item& item : items) {
    if (counts(item)) names.insert(item.name);
  }
  TrackCount count;
  for (const Track<Key>& track : tracks) {
    const bool is_bound = names.contains(track.name);
    count.bound += is_bound;
    if (moves(track)) count.moving_balance += is_bound ? 1 : -1;
  }
  return count;
}

}  // namespace

bool is_named_for(const Motion& motion, const Model& model) {
  constexpr size_t kNameBytes = 20;
  const std::string_view name = trim(motion.model_name);
  return !name.empty() &&
         (name == trim(model.name) ||
          name == trim(decode(encode(model.name, CodePage::kCp932).substr(0, kNameBytes), CodePage::kCp932)));
}

bool is_mostly_overridden(const Motion& motion, const Motion& other) {
  const auto is_moving = [](const auto& track) { return moves(track); };
  return count_tracks(motion.bones, other.bones, is_moving).moving_balance > 0 ||
         count_tracks(motion.morphs, other.morphs, is_moving).moving_balance > 0;
}

Suitability suitability(const Motion& motion, const Model& model) {
  const auto any = [](const auto& /*item*/) { return true; };
  const TrackCount bones = count_tracks(motion.bones, model.bones, any);
  const TrackCount morphs = count_tracks(motion.morphs, model.morphs, any);
  const bool is_named = is_named_for(motion, model);
  const bool binds = bones.moving_balance > 0 || morphs.moving_balance > 0 ||
                     (is_named && bones.moving_balance + morphs.moving_balance >= 0);
  return {binds, is_named, bones.bound + morphs.bound};
}

bool is_for_scenery(const Motion& motion, const Model& scenery, std::span<const Model* const> dancers,
                    bool wins_a_tie) {
  const Suitability own = suitability(motion, scenery);
  return own.binds && std::ranges::all_of(dancers, [&](const Model* dancer) {
           const Suitability other = suitability(motion, *dancer);
           return own > other || (own == other && wins_a_tie);
         });
}

}  // namespace odori
