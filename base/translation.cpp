#include "base/translation.h"

#include <atomic>
#include <unordered_map>

#include <catalogues.h>

namespace odori {
namespace {

std::atomic<Language> current_language = Language::kEnglish;

// Null if there is none.
const char* find_translation(std::string_view english) {
  if (language() == Language::kEnglish) return nullptr;
  static const auto by_english = [] {
    std::unordered_map<std::string_view, const char*> entries;
    for (const Translation& entry : japanese_catalogue()) entries.emplace(entry.english, entry.translated);
    return entries;
  }();
  const auto found = by_english.find(english);
  return found == by_english.end() || *found->second == '\0' ? nullptr : found->second;
}

}  // namespace

void set_language(Language language) { current_language = language; }
Language language() { return current_language; }

const char* tr(const char* english) {
  const char* translated = find_translation(english);
  return translated ? translated : english;
}

std::string_view tr(std::string_view english) {
  const char* translated = find_translation(english);
  return translated ? translated : english;
}

// The first entry is the catalogue's header.
std::span<const Translation> japanese_catalogue() { return std::span(catalogues::kJapanese).subspan(1); }

}  // namespace odori
