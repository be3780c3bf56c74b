#include "formats/asset.h"

#include "base/files/file_finder.h"
#include "base/files/file_io.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "tests/support/files.h"
#include "tests/support/models.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

TEST(FileFinder, FindsFilesAsWindowsWould) {
  const TemporaryFolder folder;
  const auto body = folder.write("model/tex/body.png", "");
  const auto ribbon = folder.write("model/リホ\u3099ン.png", "");
  const auto garbled = folder.write("model/\x95\x5C.png", "");
  const auto beside = folder.write("toon/a.bmp", "");
  FileFinder finder(folder.path() / "model");
  EXPECT_EQ(finder.find("Tex\\Body.PNG"), body);
  EXPECT_EQ(finder.find("C:\\Users\\me\\tex\\body.png"), body);
  EXPECT_EQ(finder.find("リボン.png"), ribbon);
  EXPECT_EQ(finder.find("表.png"), garbled);
  EXPECT_TRUE(std::filesystem::equivalent(finder.find("..\\Toon\\A.bmp").value_or(""), beside));
  EXPECT_FALSE(finder.find("tex"));
  EXPECT_FALSE(finder.find("absent.png"));
  EXPECT_FALSE(finder.find(beside.string()));
}

TEST(Asset, GoesByContentNotByName) {
  const TemporaryFolder folder;
  EXPECT_STREQ(std::get<0>(load_asset(folder.write("a.vmd", write_pmx(doll_model()))))->format.name, "PMX");
  EXPECT_STREQ(std::get<1>(load_asset(folder.write("a.pmx", write_vmd(sway_motion()))))->format.name, "VMD");
}

TEST(Asset, LooksForToonsBesideTheModelFirstAndNamesMissingTextures) {
  Model model = doll_model();
  model.textures = {"toon01.bmp", "Toon02.BMP", "gone.png", "unused.png"};
  model.materials[0].toon = 0;
  Material& second = add_square(model, {}, 1);
  second.toon = 1;
  second.texture = 2;
  const TemporaryFolder folder;
  const auto own_toon = folder.write("toon01.bmp", "");
  const auto asset = std::get<0>(load_asset(folder.write("a.pmx", write_pmx(model))));
  EXPECT_EQ(std::get<std::filesystem::path>(asset->textures[0]), own_toon);
  EXPECT_EQ(std::get<SharedToon>(asset->textures[1]).index, 1);
  EXPECT_THAT(missing_textures(*asset), testing::ElementsAre("gone.png"));
  EXPECT_THAT(asset->warnings, testing::ElementsAre(testing::HasSubstr("gone.png")));
}

TEST(Asset, ErrorsNameTheFileAndSayWhatItIs) {
  const TemporaryFolder folder;
  const auto error_for = [](const std::filesystem::path& path) {
    return error_from([&] { load_asset(path); });
  };
  EXPECT_THAT(error_for(folder.write("a.pmx", "PMX ")),
              testing::HasSubstr("a.pmx: header: the file ends too early"));
  EXPECT_THAT(error_for(folder.write("b.pmx", "")), testing::HasSubstr("empty"));
  EXPECT_THAT(error_for(folder.write("c.pmx", "PK\x03\x04")), testing::HasSubstr("archive"));
  EXPECT_THAT(error_for(folder.path() / "d.pmx"), testing::HasSubstr("d.pmx: cannot be read"));
  EXPECT_THAT(error_for(folder.path()), testing::HasSubstr("folder"));
}

TEST(OutputFile, LeavesTheOldFileUntilItIsCommitted) {
  const TemporaryFolder folder;
  const auto path = folder.write("out.csv", "old");
  OutputFile(path).write(as_bytes("abandoned"));
  EXPECT_EQ(as_text(read_file(path)), "old");
  write_file(path, as_bytes("new"));
  EXPECT_EQ(as_text(read_file(path)), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(OutputFile, WritesThroughALink) {
  const TemporaryFolder folder;
  const auto target = folder.write("target", "old");
  std::filesystem::create_symlink(target, folder.path() / "link");
  write_file(folder.path() / "link", as_bytes("new"));
  EXPECT_EQ(as_text(read_file(target)), "new");
}

TEST_F(RealFiles, EveryModelLoadsWithItsTexturesAndRoundTrips) {
  for (const auto& path : find({".pmd", ".pmx"})) {
    SCOPED_TRACE(path);
    const auto asset = std::get<0>(load_asset(path));
    EXPECT_THAT(missing_textures(*asset), testing::IsEmpty());
    Warnings warnings;
    Model model = asset->model;
    Model copy = asset->format.name == std::string_view("PMX")
                     ? read_pmx(write_pmx(model), warnings)
                     : read_pmd(write_pmd(model, warnings), warnings);
    // PMD stores these as differences, which round.
    ASSERT_EQ(copy.bodies.size(), model.bodies.size());
    for (size_t body = 0; body < model.bodies.size(); ++body) {
      EXPECT_TRUE(near(std::exchange(copy.bodies[body].position, {}),
                       std::exchange(model.bodies[body].position, {})));
    }
    EXPECT_TRUE(copy == model);
  }
}

TEST_F(RealFiles, EveryMotionAndPoseLoadsAndRoundTrips) {
  for (const auto& path : find({".vmd", ".vpd"})) {
    SCOPED_TRACE(path);
    const auto asset = std::get<1>(load_asset(path));
    EXPECT_THAT(asset->warnings, testing::IsEmpty());
    Warnings warnings;
    const Motion copy = read_vmd(write_vmd(asset->motion), warnings);
    EXPECT_EQ(key_count(copy.bones), key_count(asset->motion.bones));
    EXPECT_TRUE(asset->format.kind == FormatKind::kPose || copy == asset->motion);
  }
}

TEST(FormatTable, FindsEachFormatByItsNameInAnyCaseAndByItsContentAlike) {
  const std::vector<std::pair<const char*, Bytes>> files{{"a.PMX", write_pmx(doll_model())},
                                                         {"表.vmd", write_vmd(sway_motion())},
                                                         {"a.X", bytes_of("xof 0302txt 0064")}};
  for (const auto& [name, bytes] : files) {
    ASSERT_NE(format_by_extension(name), nullptr) << name;
    EXPECT_EQ(format_by_extension(name), format_by_content(bytes)) << name;
  }
  EXPECT_EQ(format_by_extension("x"), nullptr);
  EXPECT_EQ(format_by_content(bytes_of("hello")), nullptr);
}

}  // namespace
}  // namespace odori::test
