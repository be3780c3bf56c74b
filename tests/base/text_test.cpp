#include "base/text.h"

#include "base/code_page.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

TEST(CodePage, IsCp932RatherThanStrictShiftJis) {
  EXPECT_EQ(decode("\x5C\x7E\x81\x60\x87\x40\xFB\xFC", CodePage::kCp932), "\\~～①髙");
  EXPECT_EQ(encode("ｾﾝﾀｰ表", CodePage::kCp932), "\xBE\xDD\xC0\xB0\x95\x5C");
}

TEST(CodePage, EncodesBothFormsOfTheWaveDash) {
  EXPECT_EQ(encode("\uFF5E\u301C", CodePage::kCp932), "\x81\x60\x81\x60");
}

TEST(CodePage, DropsHalfACharacterAtTheEnd) { EXPECT_EQ(decode("\x8F\xE3\x94", CodePage::kCp932), "上"); }

TEST(CodePage, SubstitutesWhatItCannotConvert) {
  EXPECT_EQ(decode("a\xFFz", CodePage::kUtf8), "a\uFFFDz");
  EXPECT_EQ(decode(std::string_view("\x00\xD8z\x00", 4), CodePage::kUtf16Le), "\uFFFDz");
  EXPECT_EQ(encode("a🎀z", CodePage::kCp932), "a?z");
}

TEST(Text, FoldsCaseAndComposesKana) {
  EXPECT_EQ(fold_file_name("Body_Ａ.PNG"), "body_ａ.png");
  EXPECT_EQ(fold_file_name("リホ\u3099ンハ\u309A"), "リボンパ");
}

TEST(Text, PrintableRemovesControlCharactersOnly) {
  EXPECT_EQ(printable("a\x1B[0m\n\u009B髪©"), "a [0m  髪©");
}

TEST(Text, ParsesWholeNumbersOnly) {
  EXPECT_EQ(parse_number("+1.5e1"), 15);
  EXPECT_FALSE(parse_number("1,5"));
  EXPECT_FALSE(parse_number(""));
}

TEST(Text, ReadsAGarbledFileNameInsideAProperFolder) {
  EXPECT_EQ(path_to_text("/踊り/\x95\x5C.pmx"), "/踊り/表.pmx");
}

}  // namespace
}  // namespace odori::test
