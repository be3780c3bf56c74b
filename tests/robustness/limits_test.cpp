#include <fmt/format.h>

#include "base/files/file_io.h"
#include "base/json/json_text.h"
#include "formats/archive/pack.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vpd.h"
#include "formats/x/x.h"
#include "physics/bullet/body_overlaps.h"
#include "physics/choice.h"
#include "player/animation/ik_settings_file.h"
#include "player/media/textures.h"
#include "tests/fuzz/playing.h"
#include "tests/support/models.h"
#include "tests/support/samples.h"
#include "tests/support/skirt.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

auto names_limit(const Limit& limit) {
  return HasSubstr(fmt::format("{} are over the limit of {}", limit.counted, limit.most));
}

std::string complaint_about(const Model& model) {
  Warnings warnings;
  return error_from([&] { read_pmx(write_pmx(model), warnings); });
}

template <typename Read>
std::string complaint_of(Read read, ByteView file) {
  Warnings warnings;
  return error_from([&] { read(file, warnings); });
}

std::string many(const std::string& text, size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Limits, AModelMayReachEachButNotPassIt) {
  const auto check = [](auto list, const Limit& limit) {
    Model model = doll_model();
    (model.*list).resize(limit.most);
    EXPECT_EQ(complaint_about(model), "") << limit.counted;
    (model.*list).emplace_back();
    EXPECT_THAT(complaint_about(model), names_limit(limit));
  };
  check(&Model::textures, kTextureLimit);
  check(&Model::materials, kMaterialLimit);
  check(&Model::bones, kBoneLimit);
  check(&Model::morphs, kMorphLimit);
  check(&Model::bodies, kBodyLimit);
  check(&Model::joints, kJointLimit);
}

TEST(Limits, ACountIsRefusedBeforeItsRecordsAreRead) {
  Warnings lost;
  const auto with_count = [](Bytes file, size_t header_bytes, uint64_t count) {
    file.resize(header_bytes + 4);
    std::memcpy(&file[header_bytes], &count, 4);
    return file;
  };
  EXPECT_THAT(complaint_of(read_pmd, with_count(write_pmd({}, lost), 283, kVertexLimit.most + 1)),
              names_limit(kVertexLimit));
  EXPECT_THAT(complaint_of(read_pmx, with_count(write_pmx({}), 33, INT32_MAX)), names_limit(kVertexLimit));
  EXPECT_THAT(complaint_of(read_vmd, with_count(write_vmd({}), 50, kKeyLimit.most + 1)),
              names_limit(kKeyLimit));
}

TEST(Limits, IkCountsTheBonesThatEachTurnMoves) {
  Model model = leg_model();
  model.ik_chains[0].iterations = 60'000;
  EXPECT_EQ(complaint_about(model), "");
  for (int bone = 0; bone < 500; ++bone)
    model.ik_chains[0].effector = add_bone(model, "", {}, model.ik_chains[0].effector);
  EXPECT_THAT(complaint_about(model), names_limit(kIkWorkLimit));
}

TEST(Limits, HoldForChainsThatARigFileAdds) {
  const auto complaint = [](size_t chains, size_t links) {
    const std::string chain = R"({"effector": "左足首", "iterations": 1000, "links": [)" +
                              many(R"({"bone": "左足"},)", links - 1) + R"({"bone": "左足"}]})";
    return error_from([&] {
      read_ik_settings(R"({"version": 1, "chains": [)" + many(chain + ",", chains - 1) + chain + "]}",
                       leg_model());
    });
  };
  EXPECT_EQ(complaint(20, 5), "");
  EXPECT_THAT(complaint(1024, 1), names_limit(kChainLimit));
  EXPECT_THAT(complaint(1, 250), names_limit(kIkWorkLimit));
}

TEST(Limits, AMorphOfAllMaterialsCountsForEach) {
  Model model = doll_model();
  model.materials.resize(2000);
  model.morphs.push_back({.effect = MaterialMorph{std::vector<MaterialShift>(501)}});
  EXPECT_THAT(complaint_about(model), names_limit(kMaterialShiftLimit));
}

TEST(Limits, AHeapOfBodiesIsSimulatedWithSomeOfItsPairs) {
  Model model = bodiless_model();
  for (int index = 0; index < 260; ++index) {
    const BoneIndex bone = add_bone(model, fmt::format("髪{}", 100 + index), {0, 15, 0}, 0);
    model.bodies.push_back({.bone = bone,
                            .position = {0, 15, 0},
                            .mode = index % 3 == 0 ? BodyMode::kFollowsBone : BodyMode::kDrivesBone});
  }
  EXPECT_THAT(find_body_overlaps(model, -1).size(), testing::AllOf(testing::Gt(1000U), testing::Lt(21'000U)));
  for (const Physics physics : {Physics::kBullet, Physics::kVerlet})
    EXPECT_NO_THROW(play_and_check(model, {}, static_cast<uint8_t>(physics)));
}

TEST(Limits, HoldForText) {
  const auto json_complaint = [](const std::string& text) {
    return error_from([&] { const JsonText json(text); });
  };
  EXPECT_THAT(json_complaint(many("[", 99)), names_limit(kJsonDepthLimit));
  EXPECT_THAT(json_complaint("[" + many("1,", 30'000)), names_limit(kJsonItemLimit));
  EXPECT_THAT(json_complaint("{\"" + many("k", 300) + "\": 1}"), names_limit(kJsonKeyLimit));
  const std::string blanks((kTextFileLimit.most << 20) + 1, ' ');
  EXPECT_THAT(json_complaint(blanks), names_limit(kTextFileLimit));
  EXPECT_THAT(complaint_of(read_vpd, as_bytes(blanks)), names_limit(kTextFileLimit));
  EXPECT_THAT(complaint_of(read_x, as_bytes("xof 0302txt 0064" + many("Frame{", 99))),
              names_limit(kXDepthLimit));
  EXPECT_THAT(complaint_of(read_x, as_bytes("xof 0302txt 0064" + many("{}", 200'001))),
              names_limit(kXBlockLimit));
}

TEST(Limits, HoldForFilesAndForWhatAZipClaims) {
  const TemporaryFolder folder;
  const std::filesystem::path sparse = folder.write("big.pmx", "PMX ");
  std::filesystem::resize_file(sparse, (kFileLimit.most << 20) + 1);
  EXPECT_THAT(error_from([&] { load_asset(sparse); }), names_limit(kFileLimit));
  Bytes start = write_vmd({});
  start[53] = 1;  // The top byte of the count of keys.
  std::filesystem::resize_file(folder.write("big.pmx", start), (kFileLimit.most << 20) + 1);
  EXPECT_THAT(error_from([&] { load_asset(sparse); }), names_limit(kKeyLimit))
      << "it is seen before the rest is read";

  const auto claiming = [&](uint32_t size) {
    Bytes zip = read_file(write_zip(folder.path() / "a.zip", {{"a.pmx", write_pmx(doll_model())}}));
    std::memcpy(&zip[22], &size, 4);
    std::memcpy(&zip[as_text(zip).rfind("PK\x01\x02") + 24], &size, 4);
    return folder.write("a.zip", zip);
  };
  EXPECT_THAT(error_from([&] { Archive(claiming(4'000'000'000)).files(); }), names_limit(kUnpackedLimit));
  EXPECT_THAT(error_from([&] { load_asset(claiming(600'000'000) / "a.pmx"); }), names_limit(kFileLimit));
  EXPECT_THAT(error_from([&] { load_asset(claiming(20) / "a.pmx"); }), HasSubstr("damaged"));
}

TEST(Limits, HoldForTexturesByTheirHeaders) {
  const auto warnings_about = [](uint32_t width, uint32_t height, size_t textures) {
    Bytes file = dds_file("DXT1", {});
    std::memcpy(&file[12], std::array{height, width}.data(), 8);
    return decode_textures({.model = {.textures = std::vector<std::string>(textures)},
                            .textures = std::vector<TextureSource>(textures, file)})
        .warnings;
  };
  EXPECT_THAT(warnings_about(16385, 1, 1), mentions("limit of 1 to 16384"));
  EXPECT_THAT(warnings_about(16384, 16384, 1), testing::Contains(names_limit(kImageLimit)));
  EXPECT_THAT(warnings_about(8192, 8192, 9), testing::Contains(names_limit(kModelImagesLimit)).Times(1));
}

TEST(TexturePaths, ReadOnlyImages) {
  const TemporaryFolder folder;
  Model model = doll_model();
  const Bytes image = encode_png(Image(1, 1));
  folder.write("shared.png", image);
  folder.write("diary", image);
  folder.write("model/odd name", image);
  std::filesystem::resize_file(folder.write("model/huge.png", "words"), size_t{1} << 30);
  model.textures = {"../shared.png", "odd name", "../diary", "huge.png", "/dev/zero"};
  for (TextureIndex index = 0; index < count_of(model.textures); ++index)
    add_square(model, {}, 1).texture = index;
  const auto asset =
      std::get<std::shared_ptr<const ModelAsset>>(load_asset(folder.write("model/a.pmx", write_pmx(model))));
  EXPECT_THAT(missing_textures(*asset), testing::ElementsAre("../diary", "/dev/zero"));
  const DecodedTextures decoded = decode_textures(*asset);
  EXPECT_FALSE(decoded.images[0].empty() || decoded.images[1].empty());
  EXPECT_THAT(decoded.warnings, testing::ElementsAre(HasSubstr("\"huge.png\": not a BMP")));
}

}  // namespace

}  // namespace odori::test
