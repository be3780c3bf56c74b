#include "formats/pack.h"

#include "formats/code_page.h"
#include "formats/file_io.h"
#include "formats/pmx.h"
#include "formats/text.h"
#include "tests/support/models.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

Bytes model_wanting(const std::string& texture) {
  Model model = doll_model();
  model.textures = {texture};
  model.materials[0].texture = 0;
  return write_pmx(model);
}

TextureSource texture_of(const std::filesystem::path& path) {
  return std::get<std::shared_ptr<const ModelAsset>>(load_asset(path))->textures.at(0);
}

struct Packs : testing::Test {
  std::filesystem::path zip_of(const std::vector<Zipped>& files) const {
    return write_zip(folder.path() / "pack.zip", files);
  }

  TemporaryFolder folder;
};

TEST_F(Packs, AreReadInTheCodePageThatFindsTheTextures) {
  for (const auto& [page, word] : {std::pair<CodePage, std::string>(CodePage::kCp932, "表情"),
                                   {CodePage::kGbk, "头发"},
                                   {CodePage::kCp949, "머리"},
                                   {CodePage::kUtf8, "表情"}}) {
    const std::filesystem::path zip = zip_of(
        {{encode(word + "/model.pmx", page), model_wanting("Tex\\" + word + ".PNG")},
         {encode(std::string(word).append("/tex/").append(word).append(".png"), page), bytes_of("picture")},
         {"__MACOSX/model.pmx", model_wanting("")}});
    const std::vector<std::filesystem::path> paths = list_pack(zip);
    ASSERT_THAT(paths, testing::ElementsAre(zip / word / "model.pmx"));
    EXPECT_EQ(std::get<Bytes>(texture_of(paths[0])), bytes_of("picture")) << word;
  }
}

TEST_F(Packs, HaveTheirGarbledNamesMended) {
  for (const CodePage mistaken : {CodePage::kGbk, CodePage::kCp437, CodePage::kLatin1}) {
    const TemporaryFolder unzipped;
    const std::filesystem::path texture =
        unzipped.write(decode(encode("センター.png", CodePage::kCp932), mistaken), "picture");
    EXPECT_EQ(std::get<std::filesystem::path>(
                  texture_of(unzipped.write("model.pmx", model_wanting("センター.png")))),
              texture);
  }
}

TEST_F(Packs, NeverLeadOutOfTheZip) {
  folder.write("outside.png", "secret");
  const std::filesystem::path zip = zip_of({{"a/model.pmx", model_wanting("../../outside.png")},
                                            {"../escape.pmx", model_wanting("")},
                                            {"/root.pmx", model_wanting("")}});
  EXPECT_THAT(list_pack(zip), testing::ElementsAre(zip / "a/model.pmx", zip / "root.pmx"));
  EXPECT_TRUE(std::holds_alternative<TextureMissing>(texture_of(zip / "a/model.pmx")));
}

TEST_F(Packs, SayWhatIsWrongWithThem) {
  const auto error = [](const std::filesystem::path& path) {
    return error_from([&] { is_pack(path) ? void(list_pack(path)) : void(load_asset(path)); });
  };
  EXPECT_THAT(error(zip_of({{"model.pmx", model_wanting(""), "secret"}})), HasSubstr("password"));
  EXPECT_THAT(error(zip_of({{"notes.txt", bytes_of("hello")}})), HasSubstr("no model"));
  EXPECT_THAT(error(folder.path() / "pack.zip/gone.pmx"), HasSubstr("no such file"));
  EXPECT_THAT(error(folder.write("a.zip", "Rar!\x1A\x07")), HasSubstr("RAR"));
  EXPECT_THAT(error(folder.write("b.zip", "7z\xBC\xAF\x27\x1C")), HasSubstr("7z"));
  const Bytes whole = read_file(zip_of({{"model.pmx", model_wanting("")}}));
  for (size_t size = 4; size + 22 < whole.size(); size += 7)
    EXPECT_THAT(error(folder.write("cut.zip", ByteView(whole).first(size))), HasSubstr("cut.zip")) << size;
}

TEST_F(Packs, GiveTheReadmeBesideAModel) {
  const std::filesystem::path zip = zip_of({{"a/model.pmx", model_wanting("")},
                                            {"a/readme.txt", bytes_of(encode("利用規約", CodePage::kCp932))},
                                            {"b/other.txt", bytes_of("no")}});
  EXPECT_THAT(find_readmes(zip / "a/model.pmx"),
              testing::ElementsAre(testing::FieldsAre("readme.txt", "利用規約")));
}

TEST_F(RealFiles, AModelLoadsFromItsZipWithEveryTexture) {
  const std::vector<std::filesystem::path> paths = list_pack(corpus / "archives/appearance-miku");
  ASSERT_EQ(paths.size(), 1U);
  EXPECT_THAT(missing_textures(*std::get<std::shared_ptr<const ModelAsset>>(load_asset(paths[0]))),
              testing::IsEmpty());
}

}  // namespace
}  // namespace odori::test
