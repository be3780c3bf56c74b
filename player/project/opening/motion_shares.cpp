#include "player/project/opening/motion_shares.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"
#include "player/project/opening/made_for.h"

namespace odori {
namespace {

using LoadedMotion = LoadedItem<MotionSource>;
using EntryNumbers = std::vector<size_t>;

// Such as the left and right parts of a duet, of which a dancer can only play one.
bool are_rivals(const MotionSource& a, const MotionSource& b) {
  return is_dance(a) == is_dance(b) && is_mostly_overridden(a->motion, b->motion) &&
         is_mostly_overridden(b->motion, a->motion);
}

class MotionSharer {
 public:
  MotionSharer(const Project& project, const LoadedAssets& loaded, size_t selected)
      : project_(project),
        loaded_(loaded),
        selected_(selected),
        first_new_(project.models.size() - loaded.models.size()),
        own_(project.models.size()),
        shares_{own_} {}

  MotionShares share() && {
    std::map<size_t, MotionList> packed;  // By delivery.
    std::map<EntryNumbers, MotionList> by_row;
    MotionList unplaced;
    for (const LoadedMotion& incoming : loaded_.motions) {
      if (!has_model_keys(incoming.item->motion) || give_to_scenery(incoming)) continue;
      if (incoming.origin.is_spare) {
        give_spare(incoming.item);
      } else if (!dancers_of(incoming.origin.delivery).empty()) {
        packed[incoming.origin.delivery].push_back(incoming.item);
      } else {
        const EntryNumbers row = row_before(incoming);
        (row.empty() ? unplaced : by_row[row]).push_back(incoming.item);
      }
    }
    for (const auto& [row, motions] : by_row) give_to_row(motions, row);
    for (const auto& [delivery, motions] : packed) deal(motions, dancers_of(delivery), own_);
    if (!unplaced.empty()) deal(unplaced, takers_of(unplaced), shares_.by_entry);
    for (size_t entry = first_new_; entry < project_.models.size(); ++entry) add_own_motions(entry);
    return std::move(shares_);
  }

 private:
  const Model& model_of(size_t entry) const { return project_.models[entry].prepared->model(); }
  size_t delivery_of(size_t entry) const { return loaded_.models[entry - first_new_].origin.delivery; }

  template <typename Test>
  EntryNumbers dancers_from(size_t first, Test test) const {
    EntryNumbers dancers;
    for (size_t entry = first; entry < project_.models.size(); ++entry) {
      if (is_dancer(project_.models[entry]) && test(entry)) dancers.push_back(entry);
    }
    return dancers;
  }
  EntryNumbers dancers_from(size_t first) const {
    return dancers_from(first, [](size_t /*entry*/) { return true; });
  }
  EntryNumbers dancers_of(size_t delivery) const {
    return dancers_from(first_new_, [&](size_t entry) { return delivery_of(entry) == delivery; });
  }

  // The last new model entry that was named before it, or with it.
  std::optional<size_t> entry_before(const LoadedMotion& incoming) const {
    std::optional<size_t> found;
    for (size_t entry = first_new_; entry < project_.models.size(); ++entry) {
      if (loaded_.order == FileOrder::kAsNamed && delivery_of(entry) <= incoming.origin.delivery)
        found = entry;
    }
    return found;
  }

  bool has_dance_besides(const MotionSource& motion) const {
    const auto is_other_dance = [&](const MotionSource& other) {
      return other != motion && keys_a_body(other->motion) && is_dance(other);
    };
    return std::ranges::any_of(loaded_.motions, is_other_dance, &LoadedMotion::item) ||
           std::ranges::any_of(all_motions(project_), is_other_dance);
  }

  bool give_to_scenery(const LoadedMotion& incoming) {
    const Motion& motion = incoming.item->motion;
    std::vector<const Model*> dancers;
    for (const size_t entry : dancers_from(0)) dancers.push_back(&model_of(entry));
    const bool is_surplus =
        incoming.origin.is_spare || (!keys_a_body(motion) && has_dance_besides(incoming.item));
    std::optional<std::tuple<bool, Suitability, bool, size_t>> best;
    for (size_t entry = 0; entry < project_.models.size(); ++entry) {
      const bool is_pointed_at = loaded_.order == FileOrder::kAsNamed
                                     ? entry_before(incoming) == entry && !incoming.origin.is_packed
                                     : entry == selected_ && loaded_.models.empty();
      if (is_dancer(project_.models[entry]) ||
          !is_for_scenery(motion, model_of(entry), dancers, is_pointed_at || is_surplus))
        continue;
      const bool is_free = shares_.by_entry[entry].empty();
      best = std::max(best, std::optional(std::tuple(is_pointed_at, suitability(motion, model_of(entry)),
                                                     is_free, entry)));
    }
    if (best) shares_.by_entry[std::get<3>(*best)].push_back(incoming.item);
    return best.has_value();
  }

  void give_spare(const MotionSource& motion) {
    const EntryNumbers named = dancers_from(0, [&](size_t entry) {
      return is_named_for(motion->motion, model_of(entry)) && !has_body(model_of(entry));
    });
    if (named.empty()) {
      shares_.passed_over.push_back(
          about_file(motion->path, tr("passed over, as the model that it was made for is not open")));
    } else {
      shares_.by_entry[named.back()].push_back(motion);
    }
  }

  // The dancers that were named last before it, with no motion between them.
  EntryNumbers row_before(const LoadedMotion& incoming) const {
    if (loaded_.order != FileOrder::kAsNamed) return {};
    EntryNumbers row =
        dancers_from(first_new_, [&](size_t entry) { return delivery_of(entry) < incoming.origin.delivery; });
    if (row.empty()) return row;
    const size_t last = delivery_of(row.back());
    for (const LoadedMotion& other : loaded_.motions) {
      if (has_model_keys(other.item->motion) && other.origin.delivery < last)
        std::erase_if(row, [&](size_t entry) { return delivery_of(entry) <= other.origin.delivery; });
    }
    return row;
  }

  // Rivals are dealt out. Any other motion goes to the dancer that it was made for, or else to the last.
  void give_to_row(MotionList motions, const EntryNumbers& row) {
    while (!motions.empty()) {
      const MotionList rivals = take_rivals(motions, row);
      if (rivals.size() > 1) {
        deal_rivals(rivals, row, shares_.by_entry);
        continue;
      }
      size_t taker = row.back();
      for (const size_t entry : row) {
        if (is_named_for(rivals.front()->motion, model_of(entry))) taker = entry;
      }
      shares_.by_entry[taker].push_back(rivals.front());
    }
  }

  // Takes the first motion out of the list, with its rivals if there are several dancers to share them.
  static MotionList take_rivals(MotionList& motions, const EntryNumbers& dancers) {
    const MotionSource first = motions.front();
    const auto rest = std::ranges::stable_partition(motions, [&](const MotionSource& other) {
      return other == first || (dancers.size() > 1 && are_rivals(first, other));
    });
    MotionList rivals(motions.begin(), rest.begin());
    motions.erase(motions.begin(), rest.begin());
    return rivals;
  }

  // For motions that nothing else places.
  EntryNumbers takers_of(const MotionList& motions) const {
    const bool spares_own_dances =
        loaded_.order == FileOrder::kAny &&
        std::ranges::any_of(motions, [](const MotionSource& motion) { return is_dance(motion); });
    EntryNumbers takers =
        dancers_from(first_new_, [&](size_t entry) { return !spares_own_dances || !has_dance(own_[entry]); });
    if (takers.empty()) takers = dancers_from(first_new_);
    if (!takers.empty()) return takers;
    EntryNumbers all = dancers_from(0);
    const bool has_a_part_each = std::ranges::any_of(motions, [&](const MotionSource& motion) {
      return std::ranges::count_if(motions, [&](const MotionSource& other) {
               return are_rivals(motion, other);
             }) == std::ssize(all);
    });
    if (has_a_part_each || all.empty()) return all;
    return {std::ranges::count(all, selected_) > 0 ? selected_ : all.back()};
  }

  // Each motion goes to all the dancers, except that of several rivals each dancer gets one.
  void deal(MotionList motions, const EntryNumbers& dancers, std::vector<MotionList>& shares) {
    if (dancers.empty()) shares_.waiting = motions;
    while (!dancers.empty() && !motions.empty()) deal_rivals(take_rivals(motions, dancers), dancers, shares);
  }

  // By their names first, and then in turn.
  void deal_rivals(const MotionList& rivals, const EntryNumbers& dancers, std::vector<MotionList>& shares) {
    MotionList left = rivals;
    EntryNumbers unserved;
    for (const size_t entry : dancers) {
      const auto named = std::ranges::find_if(
          left, [&](const MotionSource& motion) { return is_named_for(motion->motion, model_of(entry)); });
      if (named == left.end()) {
        unserved.push_back(entry);
      } else {
        shares[entry].push_back(*named);
        left.erase(named);
      }
    }
    const MotionList& turns = left.empty() ? rivals : left;
    for (size_t turn = 0; turn < unserved.size(); ++turn)
      shares[unserved[turn]].push_back(turns[turn % turns.size()]);
    for (size_t surplus = unserved.size(); surplus < left.size(); ++surplus)
      shares_.passed_over.push_back(
          about_file(left[surplus]->path, tr("passed over, as every dancer has another")));
  }

  // What is packed with a dancer is a sample, which gives way to what the user has brought for that dancer.
  void add_own_motions(size_t entry) {
    MotionList& share = shares_.by_entry[entry];
    if (is_dancer(project_.models[entry]) && has_dance(share)) shares_.displaced.insert(delivery_of(entry));
    std::ranges::stable_sort(share, {}, [&](const MotionSource& motion) {
      return std::ranges::find(loaded_.motions, motion, &LoadedMotion::item);
    });
    MotionList kept;
    for (const MotionSource& own : own_[entry]) {
      const auto winner = std::ranges::find_if(share, [&](const MotionSource& given) {
        // Lips that are packed with a dance are for that dance's song.
        return is_dance(given) ? has_dance(own_[entry])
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
      const auto newer = std::find_if(older + 1, share.end(), [&](const MotionSource& other) {
        return other->path != (*older)->path && are_rivals(*older, other);
      });
      if (newer != share.end())
        shares_.passed_over.push_back(
            about_file((*older)->path, tr_format("{} overrides most of it, as both are on one model",
                                                 path_to_text((*newer)->path.filename()))));
    }
  }

  const Project& project_;
  const LoadedAssets& loaded_;
  size_t selected_;
  size_t first_new_;
  std::vector<MotionList> own_;  // By model entry: those from its own pack.
  MotionShares shares_;
};

}  // namespace

MotionShares share_out_motions(const Project& project, const LoadedAssets& loaded, size_t selected) {
  return MotionSharer(project, loaded, selected).share();
}

std::string describe_passing_over(const std::filesystem::path& path, const std::filesystem::path& winner) {
  return about_file(path, tr_format("passed over, as {} takes its place", path_to_text(winner.filename())));
}

}  // namespace odori
