// The window's language. Everything below the window speaks English, and is translated only as it is shown.
// These are for the window's thread alone.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace odori {

enum class Language : uint8_t { kEnglish, kJapanese };

// As gettext chooses: by LANGUAGE, LC_ALL, LC_MESSAGES and LANG. With none of them, as the desktop says.
Language system_language();

void set_language(Language language);
Language language();

// The text of translations/ja/*.tsv.
std::string_view japanese_catalogue();

// For the window's own words. These two do not allocate, and return `english` if the catalogue lacks it.
[[gnu::format_arg(1)]] const char* tr(const char* english);
// For an ImGui label. Its ID goes by the English, so it is the same in every language, and two labels with
// one translation stay apart.
const char* tr_label(const char* english);

template <typename... Values>
std::string tr_format(fmt::format_string<const Values&...> english, const Values&... values) {
#if FMT_VERSION >= 100000
  const fmt::string_view pattern = english.get();
#else
  const fmt::string_view pattern = english;
#endif
  return fmt::vformat(tr(pattern.data()), fmt::make_format_args(values...));
}

// For a finished message or title from below the window. What no pattern fits stays as it is.
std::string tr_message(std::string_view english);
// For the name of a part that swings, such as "left twin tail".
std::string tr_part(std::string_view name);

}  // namespace odori
