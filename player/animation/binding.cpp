#include "player/animation/binding.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include <fmt/format.h>

#include "base/code_page.h"
#include "base/translation.h"

namespace odori {
namespace {

template <typename Item>
int32_t match_alias(const std::vector<Item>& items, const std::string& name) {
  int32_t index = kNone;
  if (const size_t mark = name.rfind('~'); mark != std::string::npos)
    std::from_chars(name.data() + mark + 1, name.data() + name.size(), index);
  return is_index_into(items, index) && track_alias(items[index].name, index) == name ? index : kNone;
}

template <typename Item, typename Key>
std::vector<int32_t> match_names(const std::vector<Item>& items, const std::vector<Track<Key>>& tracks,
                                 CodePage page, size_t field_bytes, const NameMap& names = {}) {
  if (tracks.empty()) return {};
  // emplace() keeps the first entry, so whole names win over cut ones, and earlier items over later ones.
  std::unordered_map<std::string, int32_t> by_text;
  std::unordered_map<std::string, int32_t> by_bytes;
  std::vector<std::pair<std::string, int32_t>> encoded;
  const auto add = [&](const std::string& name, int32_t index) {
    by_text.emplace(name, index);
    by_bytes.insert(encoded.emplace_back(encode(name, page), index));
  };
  for (const auto& [name, index] : names) add(name, index);
  for (int32_t index = 0; index < count_of(items); ++index) add(items[index].name, index);
  // Some tools cut IK names as short as bone names.
  for (const size_t cut : {field_bytes, kTrackNameBytes}) {
    for (const auto& [bytes, index] : encoded) by_bytes.emplace(bytes.substr(0, cut), index);
  }
  std::vector<int32_t> matches;
  for (const Track<Key>& track : tracks) {
    const bool has_bytes = !track.stored_name.empty();
    const auto& table = has_bytes ? by_bytes : by_text;
    const auto found = table.find(has_bytes ? track.stored_name : track.name);
    matches.push_back(found == table.end() ? match_alias(items, track.name) : found->second);
  }
  return matches;
}

// For a motion that lists every track. Many of its names may have been cut to the same bytes, so each track
// takes the item in its own place if that has the name, and otherwise the first with the name that is still
// free.
template <typename Item, typename Key>
std::vector<int32_t> match_places(const std::vector<Item>& items, const std::vector<Track<Key>>& tracks,
                                  CodePage page, const NameMap& names = {}) {
  const auto cut = [](const std::string& bytes) { return bytes.substr(0, kProjectNameBytes); };
  const bool has_same_count = items.size() == tracks.size();
  std::vector<int32_t> matches(tracks.size(), kNone);
  std::multimap<std::string, int32_t> free;
  for (int32_t index = 0; index < count_of(items); ++index) {
    std::string name = cut(encode(items[index].name, page));
    if (has_same_count && name == cut(tracks[index].stored_name)) {
      matches[index] = index;
    } else {
      free.emplace(std::move(name), index);
    }
  }
  const bool is_same_model = has_same_count && 2 * free.size() <= items.size();
  for (size_t track = 0; track < tracks.size(); ++track) {
    const std::string name = cut(tracks[track].stored_name);
    if (const auto item = free.lower_bound(name);
        matches[track] == kNone && item != free.end() && item->first == name)
      matches[track] = free.extract(item).mapped();
    if (const auto chosen = names.find(tracks[track].name); chosen != names.end())
      matches[track] = chosen->second;
  }
  // What is left has been renamed since, or has a name that the code page cannot spell.
  for (const auto& [name, index] : free) {
    if (has_same_count && matches[index] == kNone &&
        (is_same_model || !encode_exactly(items[index].name, page)))
      matches[index] = index;
  }
  return matches;
}

Binding bind_in(CodePage page, const Model& model, const Motion& motion, const NameMap& names) {
  if (motion.lists_every_track) {
    const std::vector<BoneIndex> bones = match_places(model.bones, motion.bones, page, names);
    return {bones, match_places(model.morphs, motion.morphs, page), bones};
  }
  return {match_names(model.bones, motion.bones, page, kTrackNameBytes, names),
          match_names(model.morphs, motion.morphs, page, kTrackNameBytes),
          match_names(model.bones, motion.ik_switches, page, kIkNameBytes, names)};
}

size_t count_unbound(const Binding& binding) {
  return std::ranges::count(binding.bones, kNone) + std::ranges::count(binding.morphs, kNone);
}

template <typename Key>
void report_unbound(const std::vector<Track<Key>>& tracks, const std::vector<int32_t>& matches, CodePage page,
                    std::string_view kind, Warnings& warnings) {
  size_t moving = 0;
  std::vector<std::string> unbound;
  for (size_t index = 0; index < tracks.size(); ++index) {
    const Track<Key>& track = tracks[index];
    if (!moves(track)) continue;
    ++moving;
    if (matches[index] != kNone) continue;
    unbound.push_back(track.stored_name.empty() ? track.name : decode(track.stored_name, page));
  }
  if (unbound.empty()) return;
  warnings.push_back(tr_format("{} of {} moving {} tracks bound; the model has no {}",
                               moving - unbound.size(), moving, tr(kind), list_some(unbound, 12)));
}

}  // namespace

std::string track_alias(const std::string& name, int32_t index) {
  const std::string number = fmt::format("~{}", index);
  std::string start;
  for (size_t end = 1; end <= name.size(); ++end) {
    if ((name[end] & 0xC0) == 0x80) continue;  // Inside a character.
    const std::string longer = name.substr(0, end);
    const auto bytes = encode_exactly(longer, CodePage::kCp932);
    if (!bytes || bytes->size() + number.size() > kTrackNameBytes) break;
    start = longer;
  }
  return start + number;
}

Binding bind_tracks(const Model& model, const Motion& motion, Warnings& warnings, const NameMap& names) {
  CodePage best_page = CodePage::kCp932;
  Binding best = bind_in(best_page, model, motion, names);
  // Some tools write the system's code page. Any bytes are valid in several, so only the outcome can tell.
  const bool mostly_bound = 2 * count_unbound(best) <= motion.bones.size() + motion.morphs.size();
  for (const CodePage page : {CodePage::kGbk, CodePage::kCp949, CodePage::kUtf8}) {
    if (mostly_bound) break;
    Binding other = bind_in(page, model, motion, names);
    if (count_unbound(other) >= count_unbound(best)) continue;
    best = std::move(other);
    best_page = page;
  }
  report_unbound(motion.bones, best.bones, best_page, N_("bone"), warnings);
  report_unbound(motion.morphs, best.morphs, best_page, N_("morph"), warnings);
  return best;
}

}  // namespace odori
