#include "player/ui/i18n/language.h"

#include <cstdlib>
#include <regex>

#include <gmock/gmock.h>

#include "formats/asset.h"
#include "formats/mmd/physics_records.h"
#include "formats/mmd/pmx.h"
#include "physics/settings/part_names.h"
#include "player/editor/editor.h"
#include "player/media/encoders.h"
#include "player/ui/i18n/line_break.h"
#include "player/ui/widgets/labels.h"
#include "tests/doctor/broken_dancer.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

using Environment = std::map<std::string, std::string>;

// Returns the values that it replaces. An empty one counts as unset.
Environment swap_locale(Environment wanted) {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    setenv(name, std::exchange(wanted[name], value ? value : "").c_str(), 1);
  }
  return wanted;
}

bool is_japanese_in(const Environment& environment) {
  const Environment before = swap_locale(environment);
  const Language found = system_language();
  swap_locale(before);
  return found == Language::kJapanese;
}

TEST(SystemLanguage, FollowsTheVariablesInTheirUsualOrder) {
  EXPECT_FALSE(is_japanese_in({}));
  EXPECT_TRUE(is_japanese_in({{"LANG", "ja_JP.UTF-8"}}));
  EXPECT_TRUE(is_japanese_in({{"LANG", "ja"}}));
  EXPECT_FALSE(is_japanese_in({{"LANG", "jam_JM"}}));
  EXPECT_TRUE(is_japanese_in({{"LANG", "en_US"}, {"LC_MESSAGES", "ja_JP.eucJP"}}));
  EXPECT_FALSE(is_japanese_in({{"LANG", "ja_JP"}, {"LC_MESSAGES", "ja_JP"}, {"LC_ALL", "de_DE"}}));
  EXPECT_TRUE(is_japanese_in({{"LC_ALL", "en_US"}, {"LANGUAGE", "fr:ja:en"}}));
  EXPECT_FALSE(is_japanese_in({{"LANG", "ja_JP"}, {"LANGUAGE", "en_GB:ja"}}));
  EXPECT_TRUE(is_japanese_in({{"LANG", "ja_JP"}, {"LANGUAGE", "fr"}}));
  EXPECT_FALSE(is_japanese_in({{"LC_ALL", "C"}, {"LANGUAGE", "ja"}}));
}

// Each hole of a format string, as its value's number and its format.
std::set<std::pair<int, std::string>> holes_of(const std::string& text) {
  static const std::regex hole(R"(\{(\d*)([^{}]*)\})");
  std::set<std::pair<int, std::string>> holes;
  int next = 0;
  for (std::sregex_iterator found(text.begin(), text.end(), hole), end; found != end; ++found)
    holes.emplace(found->length(1) == 0 ? next++ : std::stoi(found->str(1)), found->str(2));
  return holes;
}

// gettext checks the formats of printf, but not those of fmt, which throws on one that does not fit its
// values.
TEST(Catalogue, KeepsTheHolesOfEveryFormatString) {
  ASSERT_GT(japanese_catalogue().size(), 1000U);
  for (const auto& [english, translated] : japanese_catalogue()) {
    EXPECT_EQ(holes_of(translated), holes_of(std::string(english))) << english;
    EXPECT_FALSE(std::regex_search(translated, std::regex(R"(\{\d)")) &&
                 std::regex_search(translated, std::regex(R"(\{\D)")))
        << "number all of its holes, or none: " << english;
  }
}

class InJapanese : public testing::Test {
 protected:
  void SetUp() override { set_language(Language::kJapanese); }
  void TearDown() override { set_language(Language::kEnglish); }
};

TEST_F(InJapanese, WordsAreTranslatedUntilTheLanguageChanges) {
  const char* unknown = "No such words";
  EXPECT_EQ(tr(unknown), unknown);
  EXPECT_STREQ(tr("Self shadow"), "セルフ影");
  EXPECT_EQ(tr_format("{} has {} {}:", "{}.zip", 2, tr("models")), "{}.zip にはモデルが2個あります:");
  EXPECT_EQ(part_title("left twin tail"), "左ツインテール");
  set_language(Language::kEnglish);
  EXPECT_STREQ(tr("Self shadow"), "Self shadow");
  EXPECT_EQ(part_title("skirt"), "skirt");
}

TEST_F(InJapanese, FfmpegStillUnderstandsItsOptions) { EXPECT_NO_THROW(choose_encoder(Codec::kAac)); }

TEST_F(InJapanese, NamesHaveNoGloss) {
  Model model;
  model.bones = {{.name = "左足首"}};
  EXPECT_EQ(label_project(assemble_project({{asset_of(model)}})).models[0].bones[0].gloss, "");
}

TEST_F(InJapanese, ErrorsKeepOnlyTheFilesName) {
  const TemporaryFolder folder;
  const Bytes whole = write_pmx(doll_model());
  std::vector<Bytes> files{{'R', 'a', 'r', '!'}};
  for (size_t size = 0; size < whole.size() - kJointFieldBytes; size += 37)
    files.emplace_back(whole.begin(), whole.begin() + size);
  for (const Bytes& file : files) {
    const std::filesystem::path path = folder.write("bones {} %s.pmx", file);
    Editor editor(SavedScene{});
    const Warnings errors = open_in(editor, {{path}});
    ASSERT_EQ(errors.size(), 1U);
    const std::string& shown = errors[0];
    ASSERT_THAT(shown, testing::StartsWith(path.string() + ": "));
    EXPECT_THAT(shown.substr(path.string().size()), Not(testing::ContainsRegex("[a-z]{3} ")));
  }
}

TEST_F(InJapanese, NamesFromFilesAreNeverTranslated) {
  EXPECT_EQ(tr_format("line {}: {}", 3, "Save"), "3行目: Save");
  EXPECT_EQ(describe_item("bone", 4, "hair"), "ボーン 4 \"hair\"");
  EXPECT_EQ(part_title("Save"), "Save");
  EXPECT_EQ(part_title("left Save"), "left Save");
}

TEST_F(InJapanese, FindingsOnABrokenDancerHaveNoEnglishLeft) {
  Dancer dancer;
  dancer.chain().links[0].limits.reset();
  dancer.chain().iterations = 1;
  dancer.at("足ＩＫ").parent = index_of(dancer.model.bones, "センター");
  dancer.at("腕").name = "左上腕";
  const Findings findings = examine_rig(dancer.entry());
  EXPECT_GE(findings.size(), 3U);
  for (const Finding& finding : findings) {
    for (const std::string& text :
         {finding.message, finding.advice, std::string(tr(words_of(finding.fault).title))})
      EXPECT_THAT(text, Not(testing::ContainsRegex("[a-z]{2}")));
  }
}

// What goes on the first line, if `fitting` does and `rest` does not.
std::string first_line(const std::string& fitting, const std::string& rest) {
  const std::string text = fitting + rest;
  return text.substr(0, find_line_break(text, fitting.size()));
}

TEST(LineBreak, FallsBetweenWordsOrJapaneseCharacters) {
  EXPECT_EQ(first_line("all of it", ""), "all of it");
  EXPECT_EQ(first_line("two wo", "rds"), "two ");
  EXPECT_EQ(first_line("two words", " more"), "two words");
  EXPECT_EQ(first_line("/a/long/pa", "th"), "/a/long/pa");
  EXPECT_EQ(first_line("IK を有効", "にする"), "IK を有効");
  EXPECT_EQ(first_line("揺れはBul", "letです"), "揺れは");
  EXPECT_EQ(first_line("揺れます", "。次"), "揺れま");
  EXPECT_EQ(first_line("部位「", "髪」"), "部位");
  EXPECT_EQ(first_line("", "髪型"), "髪");
}

}  // namespace
}  // namespace odori::test
