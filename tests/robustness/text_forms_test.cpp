#include <regex>

#include "base/code_page.h"
#include "formats/mmd/emm.h"
#include "formats/mmd/vpd.h"
#include "formats/x/x.h"
#include "physics/settings/discovery.h"
#include "physics/settings/jiggle_file.h"
#include "player/animation/ik_settings_file.h"
#include "player/media/lut.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_file.h"
#include "tests/fuzz/playing.h"
#include "tests/support/gltf_writer.h"
#include "tests/support/models.h"
#include "tests/support/samples.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

// In each encoding, with each kind of line end, and with blank lines.
std::vector<std::string> forms_of(std::string_view text) {
  using enum CodePage;
  std::vector<std::string> forms;
  for (const char* end : {"\n", "\r\n", "\r", "\r\n \r\n"}) {
    const std::string lines = end + std::regex_replace(std::string(text), std::regex("\r?\n"), end) + end;
    for (const CodePage page : {kUtf8, kCp932, kUtf16Le, kUtf16Be}) {
      if (page == kUtf8 || page == kCp932) forms.push_back(encode(lines, page));
      if (page != kCp932) forms.push_back(encode("\uFEFF" + lines, page));
    }
  }
  return forms;
}

template <typename Read>
void expect_the_same_from_each_form(std::string_view text, Read read) {
  const auto expected = read(text);
  for (int number = 0; const std::string& form : forms_of(text)) {
    SCOPED_TRACE(number++);
    EXPECT_TRUE(read(form) == expected);
  }
}

TEST(TextForms, OfAPoseAndAnAccessoryAreAllTheSame) {
  const TemporaryFolder folder;
  Warnings lost;
  expect_the_same_from_each_form(
      decode(as_text(write_vpd(kitchen_sink_motion(), lost)), CodePage::kCp932), [&](std::string_view text) {
        return std::get<std::shared_ptr<const MotionAsset>>(load_asset(folder.write("a", text)))->motion;
      });
  expect_the_same_from_each_form(
      std::regex_replace(std::string(kQuadX), std::regex("a.png"), "表.png"), [&](std::string_view text) {
        return std::get<std::shared_ptr<const ModelAsset>>(load_asset(folder.write("a", text)))->model;
      });
}

TEST(TextForms, OfAVacAndAnEmmAreAllTheSame) {
  const TemporaryFolder folder;
  folder.write("prop.x", binary_x());
  expect_the_same_from_each_form(kLeekVac, [&](std::string_view text) {
    return std::get<std::shared_ptr<const ModelAsset>>(load_asset(folder.write("a", text)))->preset;
  });
  expect_the_same_from_each_form(kSampleEmm, [](std::string_view text) { return read_emm(as_bytes(text)); });
}

TEST(TextForms, OfFilesFromOutsideMmdAreAllTheSame) {
  const TemporaryFolder folder;
  Performer performer(kMixamoNaming);
  performer.joints[1].name = "背骨の表";
  const auto motion_in = [&](std::string_view text) {
    return std::get<MotionPointer>(load_asset(folder.write("a", text)))->motion;
  };
  const auto model_in = [&](std::string_view text) {
    return std::get<ModelPointer>(load_asset(folder.write("a", text)))->model;
  };
  const std::string bvh = write_bvh(performer, {.frames = 3, .rate = 5});
  expect_the_same_from_each_form(bvh, motion_in);
  for (const auto& [from, to] : {std::pair(" ", "\t "), {"\n", " "}, {"\\.", ","}, {"\n\\{\n", "{"}})
    EXPECT_TRUE(motion_in(std::regex_replace(bvh, std::regex(from), to)) == motion_in(bvh)) << from;
  expect_the_same_from_each_form(triangle_gltf().as_text(), model_in);
  performer.joints.resize(3);
  performer.joints[2].part = "head";
  expect_the_same_from_each_form(as_text(write_fbx(performer, {.is_text = true, .frames = 1})), model_in);
}

TEST(TextForms, OfSettingsAndScenesAreAllTheSame) {
  const Model skirt = skirt_model({.chains = 4, .rows = 2});
  const SwingSettings defaults = discover_swing_settings(skirt, Skin(skirt));
  expect_the_same_from_each_form(
      kFirstJiggle, [&](std::string_view text) { return read_jiggle(text, skirt, defaults).settings; });
  expect_the_same_from_each_form(
      kFirstRig, [](std::string_view text) { return read_ik_settings(text, leg_model()).settings; });
  const TemporaryFolder folder;
  write_first_scenes_files(folder);
  expect_the_same_from_each_form(kFirstScene, [&](std::string_view text) {
    const std::filesystem::path path = folder.write("show/a", text);
    EXPECT_TRUE(is_scene_file(path));
    return write_scene(read_scene(path).scene, path);
  });
}

TEST(TextForms, OfLooksAndLutsAreAllTheSame) {
  const TemporaryFolder folder;
  Warnings warnings;
  expect_the_same_from_each_form(
      kFirstLook, [&](std::string_view text) { return load_look(folder.write("a.look", text), warnings); });
  expect_the_same_from_each_form(cube_text(2, [](glm::vec3 colour) { return colour / 2.0f; }),
                                 [](std::string_view text) { return read_lut(as_bytes(text)).colours; });
}

TEST(TextForms, DecimalCommasAreNamed) {
  Warnings warnings;
  EXPECT_THAT(error_from([&] {
                read_x(as_bytes("xof 0302txt 0064 Mesh { 1; 0,500000;1,000000;0,250000;; }"), warnings);
              }),
              testing::HasSubstr("decimal commas"));
}

TEST(TextForms, CharactersSurviveTheSeamsOfALongText) {
  std::string text;
  for (int count = 0; count < 2000; ++count) text += "aｱ表";
  for (const CodePage page : {CodePage::kUtf8, CodePage::kCp932, CodePage::kUtf16Le})
    EXPECT_EQ(decode(encode(text, page), page), text);
}

TEST(TextForms, AnAccessoryThatIsCutBeforeALaterBlockWarns) {
  Warnings warnings;
  read_x(as_bytes(std::string(kQuadX) + "\nFrame sec"), warnings);
  EXPECT_THAT(warnings, mentions("the file ends before"));
}

}  // namespace

}  // namespace odori::test
