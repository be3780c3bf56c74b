#include "formats/model/standard_names.h"

#include <algorithm>
#include <set>

#include "base/text.h"

namespace odori {
namespace {

struct StandardBone {
  std::string_view name;
  std::string_view others;  // In the form that plain_name() gives, between spaces.
};

// In the order of HumanBone. A bone goes to the first row that wants it, so Mixamo's "leg" is a knee, as its
// "upleg" is the thigh, and MMD's "leg" is a thigh.
constexpr auto kStandardBones = std::to_array<StandardBone>({
    {"全ての親", "すべての親 master mother motherbone parentnode root"},
    {"センター", "ｾﾝﾀｰ center centre hips hip pelvis"},
    {"グルーブ", "ｸﾞﾙｰﾌﾞ groove"},
    {"下半身", "lowerbody pelvis"},
    {"腰", "waist"},
    {"上半身", "upperbody spine spine1"},
    {"上半身2", "upperbody2 chest spine1 spine2"},
    {"上半身3", "upperbody3 upperchest"},
    {"首", "neck neck1"},
    {"頭", "head head1"},
    {"両目", "eyes"},
    {"目", "眼 eye faceeye"},
    {"肩", "clavicle collar shoulder"},
    {"腕", "上腕 upperarm uparm arm"},
    {"腕捩", "腕捩り 腕捻 armtwist"},
    {"ひじ", "肘 ヒジ elbow forearm lowerarm"},
    {"手捩", "手捩り 手捻 wristtwist handtwist"},
    {"手首", "wrist hand"},
    {"足", "脚 太もも thigh upleg upperleg leg"},
    {"ひざ", "膝 ヒザ knee calf shin lowerleg leg"},
    {"足首", "ankle foot"},
    {"つま先", "爪先 つまさき toe toes toebase toe0 ball"},
    {"足IK親", "legikparent legikp"},
    {"足ＩＫ", "脚ik legik footik ikfoot ikleg ankleik"},
    {"つま先ＩＫ", "爪先ik toeik iktoe"},
    {"足D", "legd"},
    {"ひざD", "膝d kneed"},
    {"足首D", "ankled"},
    {"足先EX", "toeex"},
});

constexpr auto kFingers =
    std::to_array<std::array<std::string_view, 2>>({{"親指", "thumb"},
                                                    {"人指", "人差指 人差し指 index fore"},
                                                    {"中指", "middle"},
                                                    {"薬指", "ring third"},
                                                    {"小指", "little pinky"}});

static_assert(kStandardBones.size() + 3 * kFingers.size() == kHumanBoneCount);

std::string prefix_of(Side side) { return std::array{"", "左", "右"}[static_cast<size_t>(side)]; }

struct FingerJoint {
  size_t finger;
  size_t number;  // As MMD counts: a thumb's three bones from 0, and any other finger's from 1.
};

std::optional<FingerJoint> finger_joint_of(HumanBone bone) {
  if (bone < HumanBone::kThumb1) return std::nullopt;
  const size_t place = static_cast<size_t>(bone) - kStandardBones.size();
  return FingerJoint{place / 3, place % 3 + (place < 3 ? 0 : 1)};
}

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

// The side as MMD writes it, then the rest without case, gaps, leading zeros or an exporter's prefix.
std::string plain_name(std::string_view name) {
  std::string side;
  std::string rest;
  for (std::string& word : words_of_name(name)) {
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
    if (index_of(model.bones, standard_name(HumanBone::kSpine)) != kNone) return;
    for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone)
      by_name_.emplace(plain_name(model.bones[bone].english_name), bone);
  }

  bool has(const std::string& plain) const { return by_name_.contains(plain); }

  // `others` go between `prefix` and `suffix`.
  void want(const std::string& standard, std::string_view others, const std::string& prefix,
            const std::string& suffix = "") {
    std::vector<std::string> names{plain_name(standard)};
    for (const std::string& other : split(others, ' '))
      names.push_back(std::string(prefix).append(other).append(suffix));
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

void want_bone(HumanBone bone, Side side, NameMatcher& matcher) {
  const std::optional<FingerJoint> joint = finger_joint_of(bone);
  if (!joint) {
    matcher.want(standard_name(bone, side), kStandardBones[static_cast<size_t>(bone)].others,
                 prefix_of(side));
    return;
  }
  for (const std::string& prefix : {prefix_of(side), prefix_of(side) + "hand"}) {
    // Games count a thumb's bones from 1.
    const size_t shift = joint->finger == 0 && matcher.has(prefix + "thumb3") ? 1 : 0;
    matcher.want(standard_name(bone, side), kFingers[joint->finger][1], prefix,
                 std::to_string(joint->number + shift));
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

std::vector<std::string> words_of_name(std::string_view written) {
  const std::string name = narrowed(written);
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

bool differ_in_width(std::string_view a, std::string_view b) { return a != b && folded(a) == folded(b); }

std::string standard_name(HumanBone bone, Side side) {
  assert(has_sides(bone) == (side != Side::kMiddle));
  constexpr std::array kDigits{"０", "１", "２", "３"};
  if (const std::optional<FingerJoint> joint = finger_joint_of(bone))
    return prefix_of(side).append(kFingers[joint->finger][0]).append(kDigits[joint->number]);
  return prefix_of(side).append(kStandardBones[static_cast<size_t>(bone)].name);
}

bool is_standard_name(std::string_view name) {
  bool is_found = false;
  for_each_human_bone([&](HumanBone bone, Side side) {
    is_found = is_found || (!finger_joint_of(bone) && name == standard_name(bone, side));
  });
  return is_found;
}

std::optional<HumanBone> human_bone_named(std::string_view name) {
  static const std::map<std::string, HumanBone> by_plain_name = [] {
    std::map<std::string, HumanBone> bones;
    for_each_human_bone([&](HumanBone bone, Side side) {
      bones.emplace(plain_name(standard_name(bone, side)), bone);
      if (finger_joint_of(bone)) return;
      for (const std::string& other : split(kStandardBones[static_cast<size_t>(bone)].others, ' '))
        bones.emplace(prefix_of(side) + other, bone);
    });
    return bones;
  }();
  const auto found = by_plain_name.find(plain_name(name));
  return found == by_plain_name.end() ? std::nullopt : std::optional(found->second);
}

NameMap suggest_names(const Model& model) {
  NameMatcher matcher(model);
  for_each_human_bone([&](HumanBone bone, Side side) { want_bone(bone, side, matcher); });
  NameMap names = matcher.match();
  for (const Side side : {Side::kLeft, Side::kRight})
    name_goal_of(standard_name(HumanBone::kAnkle, side), standard_name(HumanBone::kFootGoal, side), model,
                 names);
  return names;
}

HumanoidMap map_humanoid(const Model& model) {
  const NameMap names = suggest_names(model);
  HumanoidMap map;
  for_each_human_bone([&](HumanBone bone, Side side) {
    map.set(bone, side, mapped_bone(model, names, standard_name(bone, side)));
  });
  return map;
}

HumanoidMap with_names(HumanoidMap map, const NameMap& names) {
  for_each_human_bone([&](HumanBone bone, Side side) {
    if (const auto mapped = names.find(standard_name(bone, side)); mapped != names.end())
      map.set(bone, side, mapped->second);
  });
  return map;
}

}  // namespace odori
