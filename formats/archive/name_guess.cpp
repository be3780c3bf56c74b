#include "formats/archive/name_guess.h"

#include <algorithm>
#include <set>

#include "base/code_page.h"
#include "base/files/file_finder.h"
#include "base/text.h"
#include "formats/mmd/pmx.h"

namespace odori {
namespace {

// The folded file names of the models' textures. A PMD's would tell nothing, as they are in the same unknown
// code page.
std::set<std::string> wanted_textures(Archive& archive, std::span<const size_t> models) {
  std::set<std::string> names;
  for (const size_t model : models) {
    try {
      Warnings unheard;
      for (const std::string& texture : read_pmx(archive.read(model), unheard).textures) {
        for (const std::string& tail : tails_of_path(texture)) names.insert(fold_file_name(tail));
      }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): opening it will say what is wrong.
    }
  }
  return names;
}

// CP932 makes half-width katakana of other code pages' bytes. A real name that has some mostly has other kana
// too.
bool has_stray_katakana(std::string_view name) {
  const auto has = [&](const char* start_of_character) {
    return name.find(start_of_character) != std::string::npos;
  };
  return (has("\xEF\xBD") || has("\xEF\xBE")) && !has("\xE3");
}

// Each of these pages has its everyday characters in one block: GB 2312, KS X 1001's Hangul, and Big5's first
// level.
int count_rare_characters(std::string_view stored, CodePage page) {
  int count = 0;
  for (size_t at = 0; at + 1 < stored.size(); ++at) {
    const auto lead = static_cast<uint8_t>(stored[at]);
    if (lead < 0x80) continue;
    const auto trail = static_cast<uint8_t>(stored[++at]);
    count += lead < 0xA1 || (page == CodePage::kGbk ? lead > 0xF7 : lead > 0xC8) ||
             (page != CodePage::kBig5 && trail < 0xA1);
  }
  return count;
}

void add_double_byte_characters(std::string_view stored, std::set<std::string_view>& characters) {
  for (size_t at = 0; at + 1 < stored.size(); ++at) {
    if (static_cast<uint8_t>(stored[at]) >= 0x80) characters.insert(stored.substr(at++, 2));
  }
}

}  // namespace

CodePage guess_code_page(Archive& archive, std::span<const size_t> models) {
  const auto stored_name = [&](size_t file) {
    const ArchiveEntry& entry = archive.entry(file);
    return entry.unicode_name.empty() ? std::string_view(entry.stored_name) : std::string_view();
  };
  if (std::ranges::all_of(archive.files(), is_utf8, stored_name)) return CodePage::kUtf8;
  const std::set<std::string> textures = wanted_textures(archive, models);
  // All everyday Hangul also reads as everyday Chinese, but only about 60% of Chinese as Hangul. So six
  // different characters that all read as both are Korean.
  constexpr size_t kFewestHangul = 6;
  std::set<std::string_view> characters;
  for (const size_t file : archive.files()) add_double_byte_characters(stored_name(file), characters);
  // Finding the textures counts most, and then having the fewest signs of being wrong.
  return std::ranges::max(kEastAsianPages, {}, [&](CodePage page) {
    std::array<int, 5> score{};
    score[4] = page == CodePage::kCp949 && characters.size() >= kFewestHangul;
    for (const size_t file : archive.files()) {
      if (stored_name(file).empty()) continue;
      const std::string name = archive.name(file, page);
      for (const std::string& tail : tails_of_path(name)) score[0] += textures.contains(fold_file_name(tail));
      score[1] -= has_undecoded(name);
      if (page == CodePage::kCp932) {
        score[2] -= has_stray_katakana(name);
      } else {
        score[3] -= count_rare_characters(stored_name(file), page);
      }
    }
    return score;
  });
}

}  // namespace odori
