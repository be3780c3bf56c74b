#include "player/ui/i18n/language.h"

#include <array>
#include <cstdlib>
#include <optional>
#include <unordered_map>

#include <SDL.h>
#include <translations.h>

#include "player/ui/i18n/catalogue.h"

namespace odori {
namespace {

Language current_language = Language::kEnglish;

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

const Catalogue& parsed_catalogue() {
  static const Catalogue catalogue(japanese_catalogue());
  return catalogue;
}

struct Phrase {
  const char* japanese;
  std::array<std::string, 2> labels;  // By Language.
};

const Phrase* find_phrase(std::string_view english) {
  static const auto phrases = [] {
    std::unordered_map<std::string_view, Phrase> by_english;
    for (const Catalogue::Entry& entry : parsed_catalogue().sections().at("window")) {
      const std::string& japanese = entry.translation.text;
      const std::string id = "###" + entry.english.text;
      by_english[entry.english.text] = {japanese.c_str(), {entry.english.text + id, japanese + id}};
    }
    return by_english;
  }();
  const auto found = phrases.find(english);
  return found == phrases.end() ? nullptr : &found->second;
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

void set_language(Language language) { current_language = language; }
Language language() { return current_language; }

std::string_view japanese_catalogue() { return translations::ja; }

const char* tr(const char* english) {
  const Phrase* phrase = language() == Language::kEnglish ? nullptr : find_phrase(english);
  return phrase ? phrase->japanese : english;
}

const char* tr_label(const char* english) {
  const Phrase* phrase = find_phrase(english);
  return phrase ? phrase->labels[static_cast<size_t>(language())].c_str() : english;
}

// Panels ask for the same messages on every frame, and each is tried against hundreds of patterns.
std::string tr_message(std::string_view english) {
  constexpr size_t kMostRemembered = 2048;
  static std::map<std::string, std::string, std::less<>> remembered;
  if (language() == Language::kEnglish) return std::string(english);
  if (const auto found = remembered.find(english); found != remembered.end()) return found->second;
  if (remembered.size() == kMostRemembered) remembered.clear();
  return remembered.emplace(english, parsed_catalogue().translate(english, "message")).first->second;
}

std::string tr_part(std::string_view name) {
  return language() == Language::kEnglish ? std::string(name) : parsed_catalogue().translate(name, "part");
}

}  // namespace odori
