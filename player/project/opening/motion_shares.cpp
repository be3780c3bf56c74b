#include "player/project/opening/motion_shares.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "player/project/opening/made_for.h"

namespace odori {
namespace {

using ArrivingMotion = Arriving<MotionPointer>;
using RoleNumbers = std::vector<size_t>;

// Such as the left and right parts of a duet, of which a dancer can only play one.
bool are_rivals(const MotionPointer& a, const MotionPointer& b) {
  return is_dance(a) == is_dance(b) && is_mostly_overridden(a->motion, b->motion) &&
         is_mostly_overridden(b->motion, a->motion);
}

class MotionSharer {
 public:
  MotionSharer(const Cast& cast, const Arrivals& arrivals, size_t selected)
      : cast_(cast),
        arrivals_(arrivals),
        selected_(selected),
        first_new_(cast.roles.size() - arrivals.roles.size()),
        own_(cast.roles.size()),
        shares_{own_} {}

  MotionShares share() && {
    std::map<size_t, MotionList> packed;  // By delivery.
    std::map<RoleNumbers, MotionList> by_row;
    MotionList unplaced;
    for (const ArrivingMotion& arrival : arrivals_.motions) {
      if (!has_model_keys(arrival.item->motion) || give_to_scenery(arrival)) continue;
      if (arrival.origin.is_spare) {
        give_spare(arrival.item);
      } else if (!dancers_of(arrival.origin.delivery).empty()) {
        packed[arrival.origin.delivery].push_back(arrival.item);
      } else {
        const RoleNumbers row = row_before(arrival);
        (row.empty() ? unplaced : by_row[row]).push_back(arrival.item);
      }
    }
    for (const auto& [row, motions] : by_row) give_to_row(motions, row);
    for (const auto& [delivery, motions] : packed) deal(motions, dancers_of(delivery), own_);
    if (!unplaced.empty()) deal(unplaced, takers_of(unplaced), shares_.by_role);
    for (size_t role = first_new_; role < cast_.roles.size(); ++role) add_own_motions(role);
    return std::move(shares_);
  }

 private:
  const Model& model_of(size_t role) const { return cast_.roles[role].rig->model(); }
  size_t delivery_of(size_t role) const { return arrivals_.roles[role - first_new_].origin.delivery; }

  template <typename Test>
  RoleNumbers dancers_from(size_t first, Test test) const {
    RoleNumbers dancers;
    for (size_t role = first; role < cast_.roles.size(); ++role) {
      if (is_dancer(cast_.roles[role]) && test(role)) dancers.push_back(role);
    }
    return dancers;
  }
  RoleNumbers dancers_from(size_t first) const {
    return dancers_from(first, [](size_t /*role*/) { return true; });
  }
  RoleNumbers dancers_of(size_t delivery) const {
    return dancers_from(first_new_, [&](size_t role) { return delivery_of(role) == delivery; });
  }

  // The last new role that was named before it, or with it.
  std::optional<size_t> role_before(const ArrivingMotion& arrival) const {
    std::optional<size_t> found;
    for (size_t role = first_new_; role < cast_.roles.size(); ++role) {
      if (arrivals_.order == FileOrder::kAsNamed && delivery_of(role) <= arrival.origin.delivery)
        found = role;
    }
    return found;
  }

  bool has_dance_besides(const MotionPointer& motion) const {
    const auto is_other_dance = [&](const MotionPointer& other) {
      return other != motion && keys_a_body(other->motion) && is_dance(other);
    };
    return std::ranges::any_of(arrivals_.motions, is_other_dance, &ArrivingMotion::item) ||
           std::ranges::any_of(all_motions(cast_), is_other_dance);
  }

  bool give_to_scenery(const ArrivingMotion& arrival) {
    const Motion& motion = arrival.item->motion;
    std::vector<const Model*> dancers;
    for (const size_t role : dancers_from(0)) dancers.push_back(&model_of(role));
    const bool is_surplus =
        arrival.origin.is_spare || (!keys_a_body(motion) && has_dance_besides(arrival.item));
    std::optional<std::tuple<bool, Suitability, bool, size_t>> best;
    for (size_t role = 0; role < cast_.roles.size(); ++role) {
      const bool is_pointed_at = arrivals_.order == FileOrder::kAsNamed
                                     ? role_before(arrival) == role && !arrival.origin.is_packed
                                     : role == selected_ && arrivals_.roles.empty();
      if (is_dancer(cast_.roles[role]) ||
          !is_for_scenery(motion, model_of(role), dancers, is_pointed_at || is_surplus))
        continue;
      const bool is_free = shares_.by_role[role].empty();
      best = std::max(
          best, std::optional(std::tuple(is_pointed_at, suitability(motion, model_of(role)), is_free, role)));
    }
    if (best) shares_.by_role[std::get<3>(*best)].push_back(arrival.item);
    return best.has_value();
  }

  void give_spare(const MotionPointer& motion) {
    const RoleNumbers named = dancers_from(0, [&](size_t role) {
      return is_named_for(motion->motion, model_of(role)) && !has_body(model_of(role));
    });
    if (named.empty()) {
      shares_.passed_over.push_back(
          about_file(motion->path, "passed over, as the model that it was made for is not open"));
    } else {
      shares_.by_role[named.back()].push_back(motion);
    }
  }

  // The dancers that were named last before it, with no motion between them.
  RoleNumbers row_before(const ArrivingMotion& arrival) const {
    if (arrivals_.order != FileOrder::kAsNamed) return {};
    RoleNumbers row =
        dancers_from(first_new_, [&](size_t role) { return delivery_of(role) < arrival.origin.delivery; });
    if (row.empty()) return row;
    const size_t last = delivery_of(row.back());
    for (const ArrivingMotion& other : arrivals_.motions) {
      if (has_model_keys(other.item->motion) && other.origin.delivery < last)
        std::erase_if(row, [&](size_t role) { return delivery_of(role) <= other.origin.delivery; });
    }
    return row;
  }

  // Rivals are dealt out. Any other motion goes to the dancer that it was made for, or else to the last.
  void give_to_row(MotionList motions, const RoleNumbers& row) {
    while (!motions.empty()) {
      const MotionList rivals = take_rivals(motions, row);
      if (rivals.size() > 1) {
        deal_rivals(rivals, row, shares_.by_role);
        continue;
      }
      size_t taker = row.back();
      for (const size_t role : row) {
        if (is_named_for(rivals.front()->motion, model_of(role))) taker = role;
      }
      shares_.by_role[taker].push_back(rivals.front());
    }
  }

  // Takes the first motion out of the list, with its rivals if there are several dancers to share them.
  static MotionList take_rivals(MotionList& motions, const RoleNumbers& dancers) {
    const MotionPointer first = motions.front();
    const auto rest = std::ranges::stable_partition(motions, [&](const MotionPointer& other) {
      return other == first || (dancers.size() > 1 && are_rivals(first, other));
    });
    MotionList rivals(motions.begin(), rest.begin());
    motions.erase(motions.begin(), rest.begin());
    return rivals;
  }

  // For motions that nothing else places.
  RoleNumbers takers_of(const MotionList& motions) const {
    const bool spares_own_dances =
        arrivals_.order == FileOrder::kAny &&
        std::ranges::any_of(motions, [](const MotionPointer& motion) { return is_dance(motion); });
    RoleNumbers takers =
        dancers_from(first_new_, [&](size_t role) { return !spares_own_dances || !has_dance(own_[role]); });
    if (takers.empty()) takers = dancers_from(first_new_);
    if (!takers.empty()) return takers;
    RoleNumbers all = dancers_from(0);
    const bool has_a_part_each = std::ranges::any_of(motions, [&](const MotionPointer& motion) {
      return std::ranges::count_if(motions, [&](const MotionPointer& other) {
               return are_rivals(motion, other);
             }) == std::ssize(all);
    });
    if (has_a_part_each || all.empty()) return all;
    return {std::ranges::count(all, selected_) > 0 ? selected_ : all.back()};
  }

  // Each motion goes to all the dancers, except that of several rivals each dancer gets one.
  void deal(MotionList motions, const RoleNumbers& dancers, std::vector<MotionList>& shares) {
    if (dancers.empty()) shares_.waiting = motions;
    while (!dancers.empty() && !motions.empty()) deal_rivals(take_rivals(motions, dancers), dancers, shares);
  }

  // By their names first, and then in turn.
  void deal_rivals(const MotionList& rivals, const RoleNumbers& dancers, std::vector<MotionList>& shares) {
    MotionList left = rivals;
    RoleNumbers unserved;
    for (const size_t role : dancers) {
      const auto named = std::ranges::find_if(
          left, [&](const MotionPointer& motion) { return is_named_for(motion->motion, model_of(role)); });
      if (named == left.end()) {
        unserved.push_back(role);
      } else {
        shares[role].push_back(*named);
        left.erase(named);
      }
    }
    const MotionList& turns = left.empty() ? rivals : left;
    for (size_t turn = 0; turn < unserved.size(); ++turn)
      shares[unserved[turn]].push_back(turns[turn % turns.size()]);
    for (size_t surplus = unserved.size(); surplus < left.size(); ++surplus)
      shares_.passed_over.push_back(
          about_file(left[surplus]->path, "passed over, as every dancer has another"));
  }

  // What is packed with a dancer is a sample, which gives way to what the user has brought for that dancer.
  void add_own_motions(size_t role) {
    MotionList& share = shares_.by_role[role];
    if (is_dancer(cast_.roles[role]) && has_dance(share)) shares_.displaced.insert(delivery_of(role));
    std::ranges::stable_sort(share, {}, [&](const MotionPointer& motion) {
      return std::ranges::find(arrivals_.motions, motion, &ArrivingMotion::item);
    });
    MotionList kept;
    for (const MotionPointer& own : own_[role]) {
      const auto winner = std::ranges::find_if(share, [&](const MotionPointer& given) {
        // Lips that are packed with a dance are for that dance's song.
        return is_dance(given) ? has_dance(own_[role])
                               : !is_dance(own) && is_mostly_overridden(own->motion, given->motion);
      });
      if (winner == share.end()) {
        kept.push_back(own);
      } else {
        shares_.passed_over.push_back(describe_passing_over(own->path, (*winner)->path));
      }
    }
    share.insert(share.begin(), kept.begin(), kept.end());
    for (auto older = share.begin(); older != share.end(); ++older) {
      const auto newer = std::find_if(older + 1, share.end(), [&](const MotionPointer& other) {
        return other->path != (*older)->path && are_rivals(*older, other);
      });
      if (newer != share.end())
        shares_.passed_over.push_back(
            about_file((*older)->path, fmt::format("{} overrides most of it, as both are on one model",
                                                   path_to_text((*newer)->path.filename()))));
    }
  }

  const Cast& cast_;
  const Arrivals& arrivals_;
  size_t selected_;
  size_t first_new_;
  std::vector<MotionList> own_;  // By role: those from its own pack.
  MotionShares shares_;
};

}  // namespace

MotionShares share_out_motions(const Cast& cast, const Arrivals& arrivals, size_t selected) {
  return MotionSharer(cast, arrivals, selected).share();
}

std::string describe_passing_over(const std::filesystem::path& path, const std::filesystem::path& winner) {
  return about_file(path, fmt::format("passed over, as {} takes its place", path_to_text(winner.filename())));
}

}  // namespace odori
