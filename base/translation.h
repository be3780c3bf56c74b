// Text for the user is written in English, and translated by the catalogues in translations/.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace odori {

enum class Language : uint8_t { kEnglish, kJapanese };

// It is English until the window sets another, so commands always speak English. Any thread may ask for it,
// and for translations. Text that has already been made stays in the language that it was made in.
void set_language(Language language);
Language language();

// Returns `english` itself if there is no translation. It does not allocate after its first call.
[[gnu::format_arg(1)]] const char* tr(const char* english);
std::string_view tr(std::string_view english);

// Translates the format string, and then formats. The values are left as they are.
template <typename... Values>
std::string tr_format(fmt::format_string<const Values&...> english, const Values&... values) {
#if FMT_VERSION >= 100000
  const fmt::string_view pattern = english.get();
#else
  const fmt::string_view pattern = english;
#endif
  return fmt::vformat(tr(std::string_view(pattern.data(), pattern.size())), fmt::make_format_args(values...));
}

// Marks text for translation where tr() cannot be called yet, as in a table. The name is gettext's.
constexpr const char* N_(const char* english) { return english; }  // NOLINT(readability-identifier-naming)

struct Translation {
  std::string_view english;
  const char* translated;
};

// The entries of translations/ja.po.
std::span<const Translation> japanese_catalogue();

}  // namespace odori
