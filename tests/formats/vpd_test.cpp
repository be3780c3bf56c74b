#include "formats/mmd/vpd.h"

#include "base/code_page.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

constexpr std::string_view kPoseText =
    "Vocaloid Pose Data file\r\n\r\nミク.osm;\t\t// 親ファイル名\r\n1;\r\n\r\n"
    "Bone0{リボンマ\r\n  1.0,-2.5,3e-1;\t// trans\r\n  0,1,0,0;\r\n}\r\n\r\nMorph0{あ\r\n  0.5;\r\n}\r\n";

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
  std::string text(original);
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string vpd_error(std::string_view text) {
  Warnings warnings;
  return error_from([&] { read_vpd(as_bytes(text), warnings); });
}

TEST(Vpd, GivesTheSamePoseHoweverItWasSaved) {
  const Motion expected{
      .model_name = "ミク",
      .bones = {{.name = "リボンマ", .keys = {{.value = {{0, 0, 1, 0}, {1, -2.5f, 0.3f}}}}}},
      .morphs = {{.name = "あ", .keys = {{0, 0.5f}}}}};
  const std::string with_mark = "\uFEFF" + std::string(kPoseText);
  for (const std::string& file :
       {encode(kPoseText, CodePage::kCp932), std::string(kPoseText), with_mark,
        encode(with_mark, CodePage::kUtf16Le), encode(with_mark, CodePage::kUtf16Be),
        replaced(kPoseText, "\r", ""), replaced(kPoseText, "\n", ""),
        "\n" + replaced(kPoseText, ",", " , ") + "\x1A"}) {
    Warnings warnings;
    EXPECT_TRUE(looks_like_vpd(as_bytes(file)));
    EXPECT_TRUE(read_vpd(as_bytes(file), warnings) == expected) << file;
    EXPECT_THAT(warnings, testing::IsEmpty());
  }
}

TEST(Vpd, ErrorsGiveTheLineAndTheCause) {
  EXPECT_EQ(vpd_error(replaced(kPoseText, "-2.5", "two")),
            "line 7: \"two\" in the position of リボンマ is not a number");
  EXPECT_THAT(vpd_error(replaced(kPoseText, "1.0,-2.5", "1,0,-2,5")),
              testing::HasSubstr("points for decimals"));
  EXPECT_EQ(vpd_error(kPoseText.substr(0, kPoseText.find("0,1,0,0"))), "line 8: the file ends too early");
}

TEST(Vpd, WarnsOfAFileCutBetweenBones) {
  Warnings warnings;
  read_vpd(as_bytes(kPoseText.substr(0, kPoseText.find("Bone0"))), warnings);
  EXPECT_THAT(warnings, mentions("declares 1 bones but holds 0"));
}

}  // namespace
}  // namespace odori::test
