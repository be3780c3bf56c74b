#pragma once

#include <string_view>
#include <unordered_map>

#include "base/limits.h"
#include "formats/model/motion.h"

namespace odori {

// Sorts a file's keys into tracks, by the bytes of their names.
template <typename Key>
class TrackCollector {
 public:
  // `section` is for the message about too many tracks.
  explicit TrackCollector(std::string_view section) : section_(section) {}

  // A new one has no keys, and no name yet. `name` must outlive the collector.
  Track<Key>& track_for(std::string_view name) {
    const auto [place, is_new] = places_.try_emplace(name, tracks_.size());
    if (!is_new) return tracks_[place->second];
    require_within(kTrackLimit, places_.size(), section_);
    return tracks_.emplace_back();
  }

  std::vector<Track<Key>> finish() { return std::move(tracks_); }

 private:
  std::string_view section_;
  std::unordered_map<std::string_view, size_t> places_;
  std::vector<Track<Key>> tracks_;
};

}  // namespace odori
