#include "physics/settings/part_names.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>

#include "base/text.h"
#include "base/translation.h"
#include "formats/model/standard_names.h"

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
    {N_("ribbon"), PartKind::kRibbon, true, true, "リボン|ﾘﾎﾞﾝ|りぼん|ribbon"},
    {N_("fringe"), PartKind::kHair, false, true, "前髪|bang|fringe|front hair|hair front"},
    {N_("stray hair"), PartKind::kTail, false, true, "アホ毛|あほ毛|ｱﾎ毛|ahoge"},
    {N_("sidelock"), PartKind::kHair, true, true,
     "もみあげ|モミアゲ|横髪|サイド|sidelock|side hair|hair side"},
    {N_("back hair"), PartKind::kHair, false, true, "後髪|後ろ髪|back hair|hair back"},
    {N_("twin tail"), PartKind::kHair, true, true, "ツインテ|ﾂｲﾝﾃ|twintail|twin tail|pigtail"},
    {N_("ponytail"), PartKind::kHair, false, true, "ポニ|ﾎﾟﾆ|ponytail|pony tail"},
    {N_("braid"), PartKind::kHair, true, true, "三つ編|みつあみ|おさげ|お下げ|braid"},
    {N_("hair"), PartKind::kHair, false, true, "髪|ヘア|hair|kami"},
    {N_("skirt"), PartKind::kSkirt, false, true, "スカート|ｽｶｰﾄ|ドレス|袴|skirt|dress"},
    {N_("sleeve"), PartKind::kRibbon, true, true, "袖|そで|ソデ|sleeve|sode"},
    {N_("coat"), PartKind::kSkirt, false, true, "コート|ｺｰﾄ|ジャケット|coat|jacket"},
    {N_("hem"), PartKind::kSkirt, false, true, "裾|すそ|スソ|hem"},
    {N_("cape"), PartKind::kRibbon, false, true, "マント|ﾏﾝﾄ|ケープ|クローク|cape|cloak"},
    {N_("tie"), PartKind::kRibbon, false, true, "ネクタイ|ﾈｸﾀｲ|tie|necktie"},
    {N_("scarf"), PartKind::kRibbon, false, true, "マフラー|ﾏﾌﾗｰ|スカーフ|ｽｶｰﾌ|scarf|muffler"},
    {N_("string"), PartKind::kRibbon, false, true, "紐|ひも|ヒモ|string|cord"},
    {N_("tail"), PartKind::kTail, false, true, "尻尾|しっぽ|シッポ|ｼｯﾎﾟ|尾|tail"},
    {N_("earring"), PartKind::kRibbon, false, false, "イヤリング|ピアス|earring"},
    {N_("ear"), PartKind::kTail, false, false, "耳|ear"},
    {N_("chest"), PartKind::kTail, false, false, "胸|乳|おっぱい|bust|breast"},
    {N_("collar"), PartKind::kRibbon, false, false, "襟|エリ|えり|collar"},
    {N_("chain"), PartKind::kRibbon, false, false, "チェーン|鎖|chain"},
});

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

// Its words in Latin letters, each between spaces.
std::string latin_words(std::string_view name) {
  std::string words = " ";
  for (const std::string& word : words_of_name(name)) words += word + ' ';
  std::ranges::replace_if(words, std::not_fn(is_small_letter), ' ');
  return words;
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

// Whether there is a word in it, other than one that any bone might have.
bool has_meaning(std::string_view noun) {
  if (has_any_word(noun,
                   "ボーン|ﾎﾞｰﾝ|新規|物理|揺れ|ダミー|bone|joint|dummy|phys|physics|dynamic|node|other"))
    return false;
  // Latin letters at full width, and their punctuation, all begin with this byte in UTF-8.
  constexpr unsigned char kFullWidth = 0xEF;
  const auto is_japanese = [](unsigned char byte) { return byte >= 0xE3 && byte < kFullWidth; };
  const bool has_half_width_kana = noun.find("\xEF\xBE") != std::string_view::npos;
  return std::ranges::any_of(noun, is_japanese) || has_half_width_kana ||
         std::ranges::count_if(noun, is_small_letter) >= 3;
}

}  // namespace

NameReading reading_of(std::string_view noun, Side side) {
  const auto* thing = std::ranges::find(kThings, noun, &Thing::noun);
  assert(thing != kThings.end());
  return {thing->noun, thing->kind, thing->comes_in_pairs, thing->swings, side};
}

NameReading read_bone_name(const Bone& bone) {
  NameReading reading{.noun = without_numbers(bone.name)};
  reading.is_telling = has_meaning(reading.noun);
  for (const std::string& name : {bone.name, bone.english_name}) {
    const auto* thing =
        std::ranges::find_if(kThings, [&](const Thing& each) { return has_any_word(name, each.words); });
    if (thing == kThings.end()) continue;
    reading = reading_of(thing->noun, Side::kMiddle);
    break;
  }
  // Hubs that chains hang from, and helpers, are named after what they serve.
  if (has_any_word(bone.name, "親|元|ＩＫ|ik|root|parent|base")) reading.swings = false;
  if (bone.name.starts_with("S_")) reading.swings = true;
  if (has_any_word(bone.name, "左|left|l")) reading.side = Side::kLeft;
  if (has_any_word(bone.name, "右|right|r")) reading.side = Side::kRight;
  return reading;
}

std::string part_title(std::string_view name) {
  const auto is_ours = [](std::string_view noun) {
    return noun == kWholeModel || noun == kOutsideAnyPart || noun == N_("other") ||
           std::ranges::count(kThings, noun, &Thing::noun) > 0;
  };
  const std::string_view noun = name.substr(name.find(' ') + 1);
  if (name.starts_with("left ") && is_ours(noun)) return tr_format("left {}", tr(noun));
  if (name.starts_with("right ") && is_ours(noun)) return tr_format("right {}", tr(noun));
  return std::string(is_ours(name) ? tr(name) : name);
}

}  // namespace odori
