#include "player/animation/standard_names.h"

#include <algorithm>
#include <set>

namespace odori {
namespace {

struct StandardBone {
  std::string_view name;
  bool has_side;
  std::string_view others;  // In the form that plain_name() gives, between spaces.
};

// A bone goes to the first row that wants it, so Mixamo's "leg" is a knee, as its "upleg" is the thigh, and
// MMD's "leg" is a thigh.
constexpr auto kStandardBones = std::to_array<StandardBone>({
    {"全ての親", false, "すべての親 master mother motherbone parentnode root"},
    {"センター", false, "ｾﾝﾀｰ center centre hips hip pelvis"},
    {"グルーブ", false, "ｸﾞﾙｰﾌﾞ groove"},
    {"下半身", false, "lowerbody pelvis"},
    {"腰", false, "waist"},
    {"上半身", false, "upperbody spine spine1"},
    {"上半身2", false, "upperbody2 chest spine1 spine2"},
    {"首", false, "neck neck1"},
    {"頭", false, "head head1"},
    {"両目", false, "eyes"},
    {"目", true, "眼 eye faceeye"},
    {"肩", true, "clavicle collar shoulder"},
    {"腕", true, "上腕 upperarm uparm arm"},
    {"腕捩", true, "腕捩り 腕捻 armtwist"},
    {"ひじ", true, "肘 ヒジ elbow forearm lowerarm"},
    {"手捩", true, "手捩り 手捻 wristtwist handtwist"},
    {"手首", true, "wrist hand"},
    {"足", true, "脚 太もも thigh upleg upperleg leg"},
    {"ひざ", true, "膝 ヒザ knee calf shin lowerleg leg"},
    {"足首", true, "ankle foot"},
    {"つま先", true, "爪先 つまさき toe toes toebase toe0 ball"},
    {"足IK親", true, "legikparent legikp"},
    {"足ＩＫ", true, "脚ik legik footik ikfoot ikleg ankleik"},
    {"つま先ＩＫ", true, "爪先ik toeik iktoe"},
    {"足D", true, "legd"},
    {"ひざD", true, "膝d kneed"},
    {"足首D", true, "ankled"},
    {"足先EX", true, "toeex"},
});

constexpr auto kFingers =
    std::to_array<std::array<std::string_view, 2>>({{"親指", "thumb"},
                                                    {"人指", "人差指 人差し指 index fore"},
                                                    {"中指", "middle"},
                                                    {"薬指", "ring third"},
                                                    {"小指", "little pinky"}});

// What exporters put before every name.
constexpr std::string_view kNoise =
    "mixamorig bip biped valve def j c cf cc base b bone armature character joint jnt";

bool has_word(std::string_view list, const std::string& word) {
  return (' ' + std::string(list) + ' ').find(' ' + word + ' ') != std::string::npos;
}

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small(char c) { return c >= 'a' && c <= 'z'; }
bool is_figure(char c) { return c >= '0' && c <= '9'; }
char to_small(char c) { return is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c; }

// U+FF01 to U+FF5E are ASCII in full width.
std::string narrowed(std::string_view text) {
  std::string narrow;
  for (size_t at = 0; at < text.size(); ++at) {
    const auto byte = [&](size_t offset) {
      return at + offset < text.size() ? static_cast<uint8_t>(text[at + offset]) : 0;
    };
    const int code = byte(0) == 0xEF ? 0xF000 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F) : 0;
    const bool is_wide = code >= 0xFF01 && code <= 0xFF5E;
    narrow += is_wide ? static_cast<char>(code - 0xFEE0) : text[at];
    at += is_wide ? 2 : 0;
  }
  return narrow;
}

std::string folded(std::string_view name) {
  std::string text = narrowed(name);
  std::ranges::transform(text, text.begin(), to_small);
  return text;
}

// "mixamorig:LeftUpLeg" has mixamorig, left, up and leg.
std::vector<std::string> words_of(const std::string& name) {
  std::vector<std::string> words(1);
  for (size_t at = 0; at < name.size(); ++at) {
    const char c = name[at];
    const char before = at == 0 ? ' ' : name[at - 1];
    const bool is_gap = std::string_view(" _.:-|").find(c) != std::string_view::npos;
    const bool starts_word = is_capital(c) && (is_small(before) || is_small(name[at + 1]));
    if (is_gap || starts_word || is_figure(c) != is_figure(before)) words.emplace_back();
    if (!is_gap) words.back() += to_small(c);
  }
  std::erase(words, "");
  return words;
}

// The side as MMD writes it, then the rest without case, gaps, leading zeros or an exporter's prefix.
std::string plain_name(std::string_view name) {
  std::string side;
  std::string rest;
  for (std::string& word : words_of(narrowed(name))) {
    if (is_figure(word[0])) word.erase(0, std::min(word.find_first_not_of('0'), word.size() - 1));
    if (word == "l" || word == "left") {
      side = "左";
    } else if (word == "r" || word == "right") {
      side = "右";
    } else if (!rest.empty() || (!has_word(kNoise, word) && !is_figure(word[0]))) {
      rest += word;
    }
  }
  return side + rest;
}

class NameMatcher {
 public:
  explicit NameMatcher(const Model& model) : model_(model) {
    for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone)
      by_name_.emplace(plain_name(model.bones[bone].name), bone);
    // Editors leave stale English names on copies, so these count only where MMD's names are absent.
    if (index_of(model.bones, "上半身") != kNone) return;
    for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone)
      by_name_.emplace(plain_name(model.bones[bone].english_name), bone);
  }

  bool has(const std::string& plain) const { return by_name_.contains(plain); }

  // `others` go between `prefix` and `suffix`.
  void want(const std::string& standard, std::string_view others, const std::string& prefix,
            const std::string& suffix = "") {
    std::vector<std::string> names{plain_name(standard)};
    for (size_t at = 0; at < others.size();) {
      const std::string_view other = others.substr(at, others.find(' ', at) - at);
      names.push_back(std::string(prefix).append(other).append(suffix));
      at += other.size() + 1;
    }
    wanted_.emplace_back(standard, names);
  }

  NameMap match() const {
    std::set<BoneIndex> taken{kNone};
    for (const auto& [standard, names] : wanted_) taken.insert(index_of(model_.bones, standard));
    NameMap map;
    for (const auto& [standard, names] : wanted_) {
      if (index_of(model_.bones, standard) != kNone) continue;
      for (const std::string& name : names) {
        const auto found = by_name_.find(name);
        if (found != by_name_.end() && !map.contains(standard) && taken.insert(found->second).second)
          map[standard] = found->second;
      }
    }
    return map;
  }

 private:
  const Model& model_;
  std::map<std::string, BoneIndex> by_name_;
  std::vector<std::pair<std::string, std::vector<std::string>>> wanted_;
};

void want_fingers(const std::string& side, NameMatcher& matcher) {
  constexpr std::array kDigits{"０", "１", "２", "３"};
  for (const auto& [finger, others] : kFingers) {
    const bool is_thumb = finger == "親指";
    for (const std::string& prefix : {side, side + "hand"}) {
      // MMD counts a thumb's three bones from 0, and games from 1.
      const int shift = is_thumb && matcher.has(prefix + "thumb3") ? 1 : 0;
      for (int joint = is_thumb ? 0 : 1; joint <= (is_thumb ? 2 : 3); ++joint)
        matcher.want(std::string(side).append(finger).append(kDigits[joint]), others, prefix,
                     std::to_string(joint + shift));
    }
  }
}

void name_goal_of(const std::string& effector, const std::string& goal, const Model& model, NameMap& names) {
  if (index_of(model.bones, goal) != kNone) return;
  const BoneIndex bone = mapped_bone(model, names, effector);
  const auto chain = std::ranges::find(model.ik_chains, bone, &IkChain::effector);
  if (chain != model.ik_chains.end() && !is_standard_name(model.bones[chain->goal].name))
    names.emplace(goal, chain->goal);
}

}  // namespace

bool differ_in_width(std::string_view a, std::string_view b) { return a != b && folded(a) == folded(b); }

bool is_standard_name(std::string_view name) {
  const bool has_side = name.starts_with("左") || name.starts_with("右");
  if (has_side) name.remove_prefix(std::string_view("左").size());
  return std::ranges::any_of(kStandardBones, [&](const StandardBone& bone) {
    return bone.has_side == has_side && bone.name == name;
  });
}

NameMap suggest_names(const Model& model) {
  NameMatcher matcher(model);
  for (const StandardBone& bone : kStandardBones) {
    if (!bone.has_side) matcher.want(std::string(bone.name), bone.others, "");
  }
  for (const std::string side : {"左", "右"}) {
    for (const StandardBone& bone : kStandardBones) {
      if (bone.has_side) matcher.want(std::string(side).append(bone.name), bone.others, side);
    }
    want_fingers(side, matcher);
  }
  NameMap names = matcher.match();
  for (const std::string side : {"左", "右"}) name_goal_of(side + "足首", side + "足ＩＫ", model, names);
  return names;
}

}  // namespace odori
