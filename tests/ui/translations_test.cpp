// Holds the catalogue and the sources to each other, so that a change of wording lists what to translate.
#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "base/files/file_io.h"
#include "player/ui/i18n/catalogue.h"
#include "player/ui/i18n/language.h"

namespace odori::test {
namespace {

struct Literal {
  std::string text;
  std::string callee;  // Of the innermost call that it is in.
  std::string file;
};

std::string unescaped(std::string text) {
  for (const auto& [escape, character] : std::map<std::string_view, std::string_view>{{"\\n", "\n"},
                                                                                      {"\\\"", "\""},
                                                                                      {"\\u00B0", "°"},
                                                                                      {"\\u00B1", "±"},
                                                                                      {"\\u00B5", "µ"},
                                                                                      {"\\u00D7", "×"}}) {
    for (size_t at = text.find(escape); at != std::string::npos; at = text.find(escape))
      text.replace(at, escape.size(), character);
  }
  return text;
}

// Takes the string or character literal that `code` starts with, and returns what is between its quotes.
std::string take_quoted(std::string_view& code) {
  size_t end = 1;
  while (end + 1 < code.size() && code[end] != code[0]) end += code[end] == '\\' ? 2 : 1;
  const std::string inside(code.substr(1, end - 1));
  code.remove_prefix(std::min(end + 1, code.size()));
  return unescaped(inside);
}

// Neighbouring literals are joined. Raw ones are left out.
std::vector<Literal> literals_of(std::string_view code, const std::string& file = "") {
  std::vector<Literal> literals;
  std::vector<std::string> callees{""};
  std::string word;
  const auto skip_past = [&](std::string_view mark) {
    code.remove_prefix(std::min(code.find(mark), code.size() - mark.size()) + mark.size());
  };
  while (!code.empty()) {
    const char next = code.front();
    if (code.starts_with("//") || code.starts_with("#include")) {
      skip_past("\n");
    } else if (code.starts_with("R\"(")) {
      skip_past(")\"");
    } else if (next == '\'' && (word.empty() || word == "u")) {
      take_quoted(code);
    } else if (next == '"') {
      std::string text;
      for (; code.starts_with('"'); code.remove_prefix(std::min(code.find_first_not_of(" \n"), code.size())))
        text += take_quoted(code);
      literals.push_back({text, callees.back(), file});
    } else {
      if (next == '(') callees.push_back(word);
      if (next == ')' && callees.size() > 1) callees.pop_back();
      code.remove_prefix(1);
    }
    const bool is_in_word = std::isalnum(static_cast<unsigned char>(next)) || next == '_' || next == ':';
    word.resize(is_in_word ? word.size() + 1 : 0, next);
  }
  return literals;
}

std::vector<Literal> literals_in(std::initializer_list<const char*> folders) {
  const std::filesystem::path root = std::filesystem::path(__FILE__).parent_path() / "../..";
  std::vector<Literal> literals;
  for (const char* folder : folders) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".h") continue;
      std::ranges::move(literals_of(as_text(read_file(entry.path())), entry.path().filename()),
                        std::back_inserter(literals));
    }
  }
  return literals;
}

const std::regex& printf_placeholder() {
  static const std::regex placeholder("%[-+0-9.]*z?[a-zA-Z%]");
  return placeholder;
}

bool has_words(const std::string& text) {
  // IDs, a unit, extensions and holes.
  static const std::regex not_words(R"(##.*| Hz$|\.[a-z0-9]+$|\{[^}]*\})");
  static const std::regex word("[A-Za-z][a-z]");
  return std::regex_search(
      std::regex_replace(std::regex_replace(text, not_words, " "), printf_placeholder(), " "), word);
}

bool is_shown(const Literal& literal) {
  static const std::set<std::string> files_of_data{"catalogue.cpp", "labels.cpp", "language.cpp",
                                                   "preferences.cpp"};
  static const std::set<std::string> takers_of_ids{
      "ImGui::ArrowButton", "ImGui::BeginChild", "ImGui::BeginTabBar", "ImGui::BeginTable",
      "ImGui::PushID",      "begin_notice",      "begin_panel",        "ImGui_ImplOpenGL3_Init"};
  return !files_of_data.contains(literal.file) && !takers_of_ids.contains(literal.callee) &&
         has_words(literal.text);
}

bool bypasses_translation(const Literal& literal) {
  return literal.callee.starts_with("ImGui::") || literal.callee.starts_with("fmt::") ||
         literal.callee.ends_with("_text") ||
         (literal.callee.ends_with("_label") && literal.callee != "tr_label");
}

std::vector<std::string> printf_placeholders_of(const std::string& text) {
  return {std::sregex_token_iterator(text.begin(), text.end(), printf_placeholder()), {}};
}

std::set<std::pair<size_t, std::string>> holes_of(const Pattern& pattern, bool with_specs) {
  std::set<std::pair<size_t, std::string>> holes;
  for (const Pattern::Hole& hole : pattern.holes) holes.emplace(hole.index, with_specs ? hole.spec : "");
  return holes;
}

class Translations : public testing::Test {
 protected:
  // The window also makes a few messages, which it keeps in English until they are shown.
  bool has_entry(const Literal& literal) const {
    static const std::set<std::string> makers_of_messages{"", "about_file", "emplace_back", "push_back",
                                                          "tr_message"};
    const auto is_it = [&](const Catalogue::Entry& entry) { return entry.english.text == literal.text; };
    const auto holds_it = [&](const Catalogue::Entry& entry) {
      return std::ranges::count(entry.english.runs, literal.text) > 0;
    };
    return std::ranges::any_of(catalogue.sections().at("window"), is_it) ||
           (makers_of_messages.contains(literal.callee) &&
            std::ranges::any_of(catalogue.sections().at("message"), holds_it));
  }

  Catalogue catalogue{japanese_catalogue()};
};

TEST(LiteralScan, FindsWordsAndTheCallsThatTheyAreIn) {
  const std::vector<Literal> found = literals_of(
      "f('\"', 1'000);  // \"no\"\nImGui::Button(g() ? \"Say \\\"a\\\" \"\n  \"b\" : tr(\"%.1f##id\"));");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].text, "Say \"a\" b");
  EXPECT_TRUE(is_shown(found[0]) && bypasses_translation(found[0]));
  EXPECT_FALSE(is_shown(found[1]) || bypasses_translation(found[1]));
}

TEST_F(Translations, CoverAllThatTheWindowShows) {
  for (const Literal& literal : literals_in({"player/ui"})) {
    if (!is_shown(literal)) continue;
    if (!has_entry(literal)) ADD_FAILURE() << literal.file << " needs an entry for: " << literal.text;
    if (bypasses_translation(literal))
      ADD_FAILURE() << literal.file << " needs tr() around: " << literal.text;
  }
}

TEST_F(Translations, CoverTheDoctorsSentences) {
  for (const Literal& literal : literals_in({"player/doctor"})) {
    if (literal.text.find(' ') == std::string::npos) continue;
    for (const std::string& run : Pattern(literal.text).runs) {
      if (japanese_catalogue().find(run) == std::string_view::npos)
        ADD_FAILURE() << literal.file << " needs an entry for: " << literal.text;
    }
  }
}

TEST_F(Translations, AreAllStillInUse) {
  std::string sources = "\t";
  for (const Literal& literal : literals_in({"base", "formats", "physics", "player"}))
    sources += literal.text + '\t';
  for (const auto& [section, entries] : catalogue.sections()) {
    if (section == "system") continue;
    for (const auto& [english, translation] : entries) {
      // A message may be put together from several literals, with a colon or a space between them.
      const auto occurs = [&](const std::string& run) {
        return sources.find(run.substr(std::min(run.find_first_not_of(": "), run.size()))) !=
               std::string::npos;
      };
      if (section == "window" ? !occurs('\t' + english.text + '\t')
                              : !std::ranges::all_of(english.runs, occurs))
        ADD_FAILURE() << "no source has this any more: " << english.text;
    }
  }
}

TEST_F(Translations, AreListedOnceWithThePlaceholdersOfTheirEnglish) {
  for (const auto& [section, entries] : catalogue.sections()) {
    const bool is_formatted = section == "window";
    std::set<std::string> seen;
    for (const auto& [english, translation] : entries) {
      SCOPED_TRACE(english.text);
      EXPECT_TRUE(seen.insert(english.text).second);
      EXPECT_EQ(holes_of(translation, is_formatted), holes_of(english, is_formatted));
      if (is_formatted) {
        EXPECT_EQ(printf_placeholders_of(translation.text), printf_placeholders_of(english.text));
        // fmt throws if only some holes are numbered.
        EXPECT_FALSE(std::regex_search(translation.text, std::regex(R"(\{\d)")) &&
                     std::regex_search(translation.text, std::regex(R"(\{\D)")));
      }
    }
  }
}

// An earlier pattern that is too wide would take a message for itself.
TEST_F(Translations, AreEachReachedByTheirOwnMessage) {
  for (const auto& [section, entries] : catalogue.sections()) {
    if (section == "window") continue;
    for (const auto& [english, translation] : entries) {
      const auto filled = [](const Pattern& pattern) {
        std::string text = pattern.runs.front();
        for (size_t run = 1; const Pattern::Hole& hole : pattern.holes)
          text += fmt::format("70{}{}", hole.index, pattern.runs[run++]);
        return text;
      };
      EXPECT_EQ(catalogue.translate(filled(english), section), filled(translation));
      for (const Pattern::Hole& hole : translation.holes)
        EXPECT_TRUE(hole.spec.empty() || catalogue.sections().contains(hole.spec)) << translation.text;
    }
  }
}

}  // namespace
}  // namespace odori::test
