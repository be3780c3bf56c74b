#include "physics/settings/part_names.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace odori {
namespace {

struct Thing {
  const char* noun;
  PartKind kind;
  bool comes_in_pairs;
  bool swings;
  std::string_view words;  // Between bars. Those in Latin letters must match whole words.
};

// The first that matches wins, so 髪リボン is a ribbon and ponytail is hair.
constexpr auto kThings = std::to_array<Thing>({
    {"ribbon", PartKind::kRibbon, true, true, "リボン|ﾘﾎﾞﾝ|りぼん|ribbon"},
    {"fringe", PartKind::kHair, false, true, "前髪|bang|fringe|front hair|hair front"},
    {"stray hair", PartKind::kTail, false, true, "アホ毛|あほ毛|ｱﾎ毛|ahoge"},
    {"sidelock", PartKind::kHair, true, true, "もみあげ|モミアゲ|横髪|サイド|sidelock|side hair|hair side"},
    {"back hair", PartKind::kHair, false, true, "後髪|後ろ髪|back hair|hair back"},
    {"twin tail", PartKind::kHair, true, true, "ツインテ|ﾂｲﾝﾃ|twintail|twin tail|pigtail"},
    {"ponytail", PartKind::kHair, false, true, "ポニ|ﾎﾟﾆ|ponytail|pony tail"},
    {"braid", PartKind::kHair, true, true, "三つ編|みつあみ|おさげ|お下げ|braid"},
    {"hair", PartKind::kHair, false, true, "髪|ヘア|hair|kami"},
    {"skirt", PartKind::kSkirt, false, true, "スカート|ｽｶｰﾄ|ドレス|袴|skirt|dress"},
    {"sleeve", PartKind::kRibbon, true, true, "袖|そで|ソデ|sleeve|sode"},
    {"coat", PartKind::kSkirt, false, true, "コート|ｺｰﾄ|ジャケット|coat|jacket"},
    {"hem", PartKind::kSkirt, false, true, "裾|すそ|スソ|hem"},
    {"cape", PartKind::kRibbon, false, true, "マント|ﾏﾝﾄ|ケープ|クローク|cape|cloak"},
    {"tie", PartKind::kRibbon, false, true, "ネクタイ|ﾈｸﾀｲ|tie|necktie"},
    {"scarf", PartKind::kRibbon, false, true, "マフラー|ﾏﾌﾗｰ|スカーフ|ｽｶｰﾌ|scarf|muffler"},
    {"string", PartKind::kRibbon, false, true, "紐|ひも|ヒモ|string|cord"},
    {"tail", PartKind::kTail, false, true, "尻尾|しっぽ|シッポ|ｼｯﾎﾟ|尾|tail"},
    {"earring", PartKind::kRibbon, false, false, "イヤリング|ピアス|earring"},
    {"ear", PartKind::kTail, false, false, "耳|ear"},
    {"chest", PartKind::kTail, false, false, "胸|乳|おっぱい|bust|breast"},
    {"collar", PartKind::kRibbon, false, false, "襟|エリ|えり|collar"},
    {"chain", PartKind::kRibbon, false, false, "チェーン|鎖|chain"},
});

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

// "J_Sec_HairBack01" gives " j sec hair back ".
std::string latin_words(std::string_view name) {
  std::string words = " ";
  char previous = ' ';
  for (const char c : name) {
    const bool continues = is_small_letter(c) || (is_capital(c) && !is_small_letter(previous));
    if (!continues && words.back() != ' ') words += ' ';
    if (is_small_letter(c)) words += c;
    if (is_capital(c)) words += static_cast<char>(c - 'A' + 'a');
    previous = c;
  }
  return words + ' ';
}

bool has_any_word(std::string_view name, std::string_view words) {
  const std::string latin = latin_words(name);
  while (!words.empty()) {
    const std::string word(words.substr(0, words.find('|')));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    const auto has = [](std::string_view text, const std::string& part) {
      return text.find(part) != std::string_view::npos;
    };
    if (is_small_letter(word[0]) ? has(latin, ' ' + word + ' ') || has(latin, ' ' + word + "s ")
                                 : has(name, word))
      return true;
  }
  return false;
}

std::string without_numbers(std::string name) {
  if (name.starts_with("S_")) name.erase(0, 2);
  for (const std::string_view mark :
       {"左", "右", "０", "１", "２", "３", "４", "５", "６", "７", "８", "９"}) {
    for (size_t at = name.find(mark); at != std::string::npos; at = name.find(mark))
      name.erase(at, mark.size());
  }
  name.erase(name.find_last_not_of("0123456789_-. ") + 1);
  return trim(name).empty() ? "other" : printable(trim(name));
}

}  // namespace

NameReading read_bone_name(const Bone& bone) {
  NameReading reading{.noun = without_numbers(bone.name)};
  for (const std::string& name : {bone.name, bone.english_name}) {
    const auto* thing =
        std::ranges::find_if(kThings, [&](const Thing& each) { return has_any_word(name, each.words); });
    if (thing == kThings.end()) continue;
    reading = {thing->noun, thing->kind, thing->comes_in_pairs, thing->swings};
    break;
  }
  // Hubs that chains hang from, and helpers, are named after what they serve.
  if (has_any_word(bone.name, "親|元|ＩＫ|ik|root|parent|base")) reading.swings = false;
  if (bone.name.starts_with("S_")) reading.swings = true;
  if (has_any_word(bone.name, "左|left|l")) reading.side = Side::kLeft;
  if (has_any_word(bone.name, "右|right|r")) reading.side = Side::kRight;
  return reading;
}

}  // namespace odori
