#include "player/ui/i18n/language.h"

#include <cstdlib>

#include <gmock/gmock.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "formats/asset.h"
#include "formats/mmd/physics_records.h"
#include "formats/mmd/pmx.h"
#include "player/editor/editor.h"
#include "player/ui/i18n/catalogue.h"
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

constexpr std::string_view kSmallCatalogue =
    "# A comment.\n[message]\r\n"
    "{}: {}\t{0}: {1:message}\n"
    "{} lacks {:d} {}.\t{0}には{2:noun}が{1}本\\nない\n"
    "{} clips: {}%\t{0}が{1}%貫通\n"
    "[noun]\nbones\tボーン\n";

TEST(Catalogue, FillsHolesInAnyOrderAndTranslatesThoseThatAreMarked) {
  const Catalogue catalogue(kSmallCatalogue);
  EXPECT_EQ(catalogue.translate("a.zip: b.pmx: bones lacks 2 bones.", "message"),
            "a.zip: b.pmx: bonesにはボーンが2本\nない");
  EXPECT_EQ(catalogue.translate("x clips: 4%", "message"), "xが4%貫通")
      << "the first pattern changes nothing";
  for (const char* unknown :
       {"", "bones", "a.pmx: a lacks 2 bones", "a lacks 2 bones. More", "a lacks two bones."})
    EXPECT_EQ(catalogue.translate(unknown, "message"), unknown);
}

TEST(Catalogue, KeepsAnyNameAsItIs) {
  const Catalogue catalogue(kSmallCatalogue);
  for (const std::string name : {"%s%n", "{}", "{1:noun}", "}{", "a##b", "\\n", "", "\xFF"})
    EXPECT_EQ(catalogue.translate(name + " clips: 4%", "message"), name + "が4%貫通");
  std::string nested;
  for (int depth = 0; depth < 100'000; ++depth) nested += "a: ";
  EXPECT_EQ(catalogue.translate(nested, "message"), nested);
}

TEST(Catalogue, RejectsBadLines) {
  for (const char* line : {"no tab", "empty\t", "\tempty", "two\ttabs\there", "{}\t{1}", "{1}\t{0}"})
    EXPECT_THROW(Catalogue{line}, Error) << line;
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
  EXPECT_EQ(tr_format("{} has {} {}:", "{}.zip", 2, tr_message("models")), "{}.zip にはモデルが2個あります:");
  EXPECT_EQ(tr_part("left twin tail"), "左ツインテール");
  set_language(Language::kEnglish);
  EXPECT_STREQ(tr("Self shadow"), "Self shadow");
  EXPECT_EQ(tr_message("models"), "models");
  EXPECT_EQ(tr_part("skirt"), "skirt");
}

TEST_F(InJapanese, LabelsKeepTheirIds) {
  ASSERT_STREQ(tr("Close"), tr("Dismiss"));
  const ImGuiID id = ImHashStr(tr_label("Close"));
  EXPECT_NE(ImHashStr(tr_label("Dismiss")), id);
  set_language(Language::kEnglish);
  EXPECT_EQ(ImHashStr(tr_label("Close")), id);
}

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
    const std::string shown = tr_message(errors[0]);
    ASSERT_THAT(shown, testing::StartsWith(path.string() + ": "));
    EXPECT_THAT(shown.substr(path.string().size()), Not(testing::ContainsRegex("[a-z]{3} ")));
  }
}

TEST_F(InJapanese, AFileNamedLikeAMessageKeepsItsName) {
  EXPECT_EQ(tr_message("line dance.vmd: line 3: the file ends too early"),
            "line dance.vmd: 3行目: ファイルが途中で切れています");
  EXPECT_EQ(tr_message("on stage.vmd: on a.pmx: 1 of 2 moving bone tracks bound; the model has no hair"),
            "on stage.vmd: 動きのあるボーン2個のうち1個を a.pmx に適用しました。モデルにないもの: hair");
}

TEST_F(InJapanese, FindingsOfSeveralSentencesAreTranslatedThroughout) {
  EXPECT_EQ(
      tr_message("左ひざ has no angle limit, so nothing tells it which way to bend. In a reach backwards, "
                 "the knee bends 12° sideways. The right leg is sound."),
      "左ひざ に角度制限がないため、曲がる向きが定まりません。足を後ろに伸ばすポーズで、"
      "ひざが12°横に曲がります。右足は正常です。");
  EXPECT_EQ(tr_message("Rename \"left\" (bone 1) to 左足, \"hair\" (bone 2) to 頭 and 3 more."),
            "名前を変更してください: 「left」（ボーン1）→ 左足, 「hair」（ボーン2）→ 頭 ほか3件");
  EXPECT_EQ(tr_message(describe_misses({.frames = 9, .missed_frames = 1, .missed_frames_unfitted = 4})),
            "全9フレーム中1フレームで、足がIKの位置に届きません（補正なしでは4フレーム）。");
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
         {finding.message, finding.advice, std::string(words_of(finding.fault).title)})
      EXPECT_THAT(tr_message(text), Not(testing::ContainsRegex("[a-z]{2}")));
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
