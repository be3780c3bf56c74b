#include "player/ui/i18n/language.h"

#include <cstdlib>
#include <optional>

#include <SDL.h>

#include "base/files/user_folders.h"
#include "player/media/lettering.h"
#include "player/ui/app/preferences.h"

namespace odori {
namespace {

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

// "ja" of "ja_JP.UTF-8".
std::string_view language_code(std::string_view locale) {
  return locale.substr(0, locale.find_first_of("_-.@:"));
}

// The first that we speak, of locales between colons.
std::optional<Language> first_spoken(std::string_view locales) {
  while (true) {
    if (language_code(locales) == "en") return Language::kEnglish;
    if (language_code(locales) == "ja") return Language::kJapanese;
    const size_t colon = locales.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    locales.remove_prefix(colon + 1);
  }
}

std::string desktop_locales() {
  std::string list;
  SDL_Locale* locales = SDL_GetPreferredLocales();
  for (const SDL_Locale* locale = locales; locale && locale->language; ++locale)
    list.append(locale->language).append(":");
  SDL_free(locales);
  return list;
}

}  // namespace

// SDL alone will not do: on Unix it ignores LC_ALL and LC_MESSAGES, and puts LANG before LANGUAGE.
Language system_language() {
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = environment_value(name);
  }
  if (language_code(locale) == "C" || locale == "POSIX") return Language::kEnglish;
  if (const auto preferred = first_spoken(environment_value("LANGUAGE"))) return *preferred;
  return first_spoken(locale.empty() ? desktop_locales() : std::string(locale)).value_or(Language::kEnglish);
}

void set_language_for_window() {
  const Language wanted =
      PreferencesFile(own_preferences_folder()).saved().language.value_or(system_language());
  if (wanted != Language::kEnglish && !load_japanese_font().empty()) set_language(wanted);
}

}  // namespace odori
