// Which bone, morph or chain each track of a motion is for.
#pragma once

#include <map>
#include <vector>

#include "base/code_page.h"
#include "base/problems.h"
#include "formats/model/motion.h"
#include "player/animation/ik_settings.h"

namespace odori {

// Each list runs parallel to the motion's, with kNone for a track that the model has no use for.
struct Binding {
  std::vector<BoneIndex> bones;
  std::vector<MorphIndex> morphs;
  std::vector<BoneIndex> ik_goals;
};

// What a VMD can tell apart is the first 15 bytes of a name in CP932, and the first bone or morph with them
// gets the keys. By item: that one, or kNone if CP932 cannot spell it.
template <typename Item>
std::vector<int32_t> first_namesakes(const std::vector<Item>& items) {
  std::map<std::string, int32_t> by_bytes;
  std::vector<int32_t> firsts;
  for (const Item& item : items) {
    const std::string bytes = encode(item.name, CodePage::kCp932);
    const int32_t first = by_bytes.emplace(bytes.substr(0, kTrackNameBytes), count_of(firsts)).first->second;
    firsts.push_back(bytes.empty() || decode(bytes, CodePage::kCp932) != item.name ? kNone : first);
  }
  return firsts;
}

// For a bone or morph that a VMD cannot tell from an earlier one by name: as much of the name as fits, then
// "~" and its index. odori binds such a track, and MMD passes it over.
std::string track_alias(const std::string& name, int32_t index);

// Matches names byte for byte, then as cut to a VMD's field, in whichever code page binds most tracks.
// Those in `names` come first. A project's tracks go by their places too.
// Tracks that move but bind to nothing are named in `warnings`.
Binding bind_tracks(const Model& model, const Motion& motion, Warnings& warnings, const NameMap& names = {});

}  // namespace odori
