#include "formats/archive/pack.h"

#include "base/code_page.h"
#include "base/files/file_io.h"
#include "base/text.h"
#include "formats/archive/readmes.h"
#include "formats/mmd/pmx.h"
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

PackContents contents_of(const std::filesystem::path& path) {
  ArchiveCache archives;
  return list_pack(path, archives);
}

std::vector<std::filesystem::path> assets_in(const std::filesystem::path& path) {
  return contents_of(path).assets;
}

std::vector<Zipped> model_with_texture(const std::string& folder, const std::string& name) {
  return {{folder + name + ".png", bytes_of("picture")},
          {folder + name + ".pmx", model_wanting(name + ".png")}};
}

void expect_textured_model(const std::filesystem::path& pack, const std::string& inner) {
  ASSERT_THAT(assets_in(pack), testing::ElementsAre(pack / inner));
  EXPECT_EQ(texture_of(pack / inner).index(), TextureSource(Bytes{}).index()) << inner;
}

struct Packs : testing::Test {
  std::filesystem::path zipped(const std::vector<Zipped>& files) const {
    return write_zip(folder.path() / "pack.zip", files);
  }

  TemporaryFolder folder;
};

TEST_F(Packs, AreReadInTheCodePageThatFindsTheTextures) {
  for (const auto& [page, word] : {std::pair<CodePage, std::string>(CodePage::kCp932, "表情"),
                                   {CodePage::kGbk, "头发"},
                                   {CodePage::kCp949, "머리"},
                                   {CodePage::kBig5, "功能"},
                                   {CodePage::kUtf8, "表情"}}) {
    const std::filesystem::path zip = zipped(
        {{encode(word + "/model.pmx", page), model_wanting("Tex\\" + word + ".PNG")},
         {encode(std::string(word).append("/tex/").append(word).append(".png"), page), bytes_of("picture")},
         {"__MACOSX/model.pmx", model_wanting("")}});
    const std::vector<std::filesystem::path> paths = assets_in(zip);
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
  const std::filesystem::path zip = zipped({{"a/model.pmx", model_wanting("../../outside.png")},
                                            {"../escape.pmx", model_wanting("")},
                                            {"/root.pmx", model_wanting("")}});
  EXPECT_THAT(assets_in(zip), testing::ElementsAre(zip / "a/model.pmx", zip / "root.pmx"));
  EXPECT_TRUE(std::holds_alternative<TextureMissing>(texture_of(zip / "a/model.pmx")));
}

TEST_F(Packs, SayWhatIsWrongWithThem) {
  const auto error = [](const std::filesystem::path& path) {
    return error_from([&] { is_pack(path) ? void(assets_in(path)) : void(load_asset(path)); });
  };
  EXPECT_THAT(error(zipped({{"model.pmx", model_wanting(""), true}})), HasSubstr("password"));
  EXPECT_THAT(error(zipped({{"notes.txt", bytes_of("hello")}})), HasSubstr("no model"));
  EXPECT_THAT(error(folder.path() / "pack.zip/gone.pmx"), HasSubstr("no such file"));
  EXPECT_THAT(error(folder.write("a.zip", "Rar!\x1A\x07")), HasSubstr("a.zip: this archive is damaged"));
  EXPECT_THAT(error(folder.write("b.zip", "7z\xBC\xAF\x27\x1C")),
              HasSubstr("b.zip: this archive is damaged"));
  const Bytes whole = read_file(zipped({{"model.pmx", model_wanting("")}}));
  for (size_t size = 4; size + 22 < whole.size(); size += 7) {
    const std::filesystem::path cut = folder.write("cut.zip", ByteView(whole).first(size));
    EXPECT_THAT(error_from([&] {
                  const PackContents contents = contents_of(cut);
                  throw Error(contents.unreadable.empty() ? "" : contents.unreadable.front().cause);
                }),
                HasSubstr("cut.zip"))
        << size;
  }
}

TEST_F(Packs, AreReadAsSevenZipAndRar) {
  const std::vector<Zipped> files = model_with_texture("模型/", "表情é");
  expect_textured_model(folder.write("a.7z", seven_zip_of(files)), "模型/表情é.pmx");
  expect_textured_model(folder.write("a.rar", rar5_of(files)), "模型/表情é.pmx");
  expect_textured_model(folder.write("64.zip", streamed_zip_of(files, "zip64")), "模型/表情é.pmx");
  std::vector<Zipped> old = model_with_texture("模型\\", "表情");
  for (Zipped& file : old) file.stored_name = encode(file.stored_name, CodePage::kCp932);
  expect_textured_model(folder.write("old.rar", rar4_of(old)), "模型/表情.pmx");
}

TEST_F(Packs, KeepACharacterThatEndsInABackslash) {
  std::vector<Zipped> files = model_with_texture("", "表ソ");
  for (Zipped& file : files) file.stored_name = encode(file.stored_name, CodePage::kCp932);
  expect_textured_model(zipped(files), "表ソ.pmx");
}

TEST_F(Packs, GoByTheUnicodeNameWhereThereIsOne) {
  for (const std::string name : {"顔", "é"}) {
    std::vector<Zipped> files = model_with_texture("", name);
    for (Zipped& file : files) file.is_utf8 = true;
    expect_textured_model(zipped(files), name + ".pmx");
    for (Zipped& file : files)
      file = {.stored_name = "\xA1\xA2" + file.stored_name.substr(name.size()),
              .contents = file.contents,
              .unicode_path = file.stored_name};
    expect_textured_model(zipped(files), name + ".pmx");
    // A scene may name it as it is stored.
    EXPECT_NO_THROW(load_asset(folder.path() / "pack.zip/｡｢.pmx"));
  }
}

TEST_F(Packs, TellBig5GbkAndCp949ApartWithoutTextures) {
  for (const auto& [page, name] : {std::pair(CodePage::kBig5, "初音未來的舞蹈.pmx"),
                                   {CodePage::kGbk, "初音未来的舞蹈.pmx"},
                                   {CodePage::kCp949, "하츠네 미쿠 모델.pmx"}}) {
    const std::filesystem::path zip = zipped({{encode(name, page), model_wanting("")}});
    EXPECT_THAT(assets_in(zip), testing::ElementsAre(zip / name));
  }
}

TEST_F(Packs, MayMixUtf8WithACodePage) {
  const std::filesystem::path zip =
      zipped({{encode("人形.pmx", CodePage::kCp932), model_wanting("")}, {"踊り.pmx", model_wanting("")}});
  EXPECT_THAT(assets_in(zip), testing::UnorderedElementsAre(zip / "人形.pmx", zip / "踊り.pmx"));
}

TEST_F(Packs, HaveTheirPathsTidied) {
  expect_textured_model(zipped(model_with_texture("./m//", "a")), "m/a.pmx");
}

TEST_F(Packs, AreLookedIntoWhereOneHoldsAnother) {
  const Bytes inner = zip_of({{"b.7z", seven_zip_of(model_with_texture("m/", "a"))}});
  const std::filesystem::path zip = zipped({{"in/a.zip", inner}, {"notes.docx", inner}});
  expect_textured_model(zip, "in/a.zip/b.7z/m/a.pmx");
  ASSERT_TRUE(is_pack(zip / "in/a.zip"));
  expect_textured_model(zip / "in/a.zip", "b.7z/m/a.pmx");
}

TEST_F(Packs, LoseOnlyTheEntryThatCannotBeUnpacked) {
  std::vector<Zipped> files = model_with_texture("", "a");
  files.insert(files.begin(),
               {{.stored_name = "locked.txt", .contents = bytes_of("secret"), .is_locked = true},
                {.stored_name = "odd.txt", .contents = bytes_of("odd"), .claimed_method = 97},
                {"broken.vmd", Bytes(5000, 1)},
                {"inner.zip", bytes_of("PK\x03\x04 and no more")}});
  Bytes zip = zip_of(files);
  const size_t broken = as_text(zip).find("broken.vmd") + 10;
  std::fill_n(&zip[broken], 8, 0xFF);
  const std::filesystem::path path = folder.write("pack.zip", zip);
  expect_textured_model(path, "a.pmx");
  const PackContents contents = contents_of(path);
  EXPECT_THAT(contents.warnings,
              testing::ElementsAre(HasSubstr("locked.txt: it needs a password"), HasSubstr("odd.txt")));
  EXPECT_THAT(contents.unreadable,
              testing::ElementsAre(testing::Field(&UnreadableFile::path, path / "broken.vmd"),
                                   testing::Field(&UnreadableFile::path, path / "inner.zip")));

  std::erase_if(files,
                [](const Zipped& file) { return !file.is_locked && !file.stored_name.starts_with("a."); });
  expect_textured_model(folder.write("pack.rar", rar4_of(files)), "a.pmx");
}

TEST_F(Packs, AreRescuedPastADamagedHeaderAndWithoutTheirEnd) {
  std::vector<Zipped> files = model_with_texture("", "a");
  files.insert(files.begin() + 1, {"lost.txt", bytes_of("text")});
  Bytes zip = zip_of(files);
  const Bytes cut(zip.begin(), zip.end() - 40);
  zip[as_text(zip).find("lost.txt") - 30] = 0;
  for (const Bytes& damaged : {zip, cut}) {
    const std::filesystem::path path = folder.write("pack.zip", damaged);
    expect_textured_model(path, "a.pmx");
    EXPECT_THAT(contents_of(path).unreadable, testing::SizeIs(1));
  }
}

TEST_F(Packs, NoticeAChangedByte) {
  Bytes solid = seven_zip_of({{"a.pmx", model_wanting("")}});
  solid[200] ^= 1;
  EXPECT_THAT(error_from([&] { load_asset(folder.write("a.7z", solid) / "a.pmx"); }),
              HasSubstr("a.pmx: it is damaged"));
  Bytes zip = zip_of({{"a.pmx", model_wanting("")}});
  zip[14] ^= 1;  // The checksum, in both of its places.
  zip[as_text(zip).find("PK\x01\x02") + 16] ^= 1;
  EXPECT_THAT(error_from([&] { load_asset(folder.write("a.zip", zip) / "a.pmx"); }),
              HasSubstr("a.pmx: it is damaged"));
}

TEST_F(Packs, OpenAFolderThatHoldsABadArchive) {
  const std::filesystem::path model = folder.write("a.pmx", model_wanting(""));
  folder.write("bad.7z", "7z\xBC\xAF\x27\x1C and no more");
  folder.write(
      "huge.zip",
      zip_of({{.stored_name = "b.pmx", .contents = bytes_of("PMX "), .claimed_size = 3'000'000'000}}));
  const PackContents contents = contents_of(folder.path());
  EXPECT_THAT(contents.assets, testing::ElementsAre(model));
  EXPECT_THAT(contents.unreadable, testing::SizeIs(2));
}

TEST_F(Packs, KeepToTheLimitsThroughNesting) {
  const Bytes large =
      zip_of({{.stored_name = "a.bin", .contents = bytes_of("data"), .claimed_size = 1'500'000'000}});
  EXPECT_THAT(error_from([&] {
                contents_of(zipped({{"a.zip", large}, {"b.zip", large}}));
              }),
              HasSubstr("MiB unpacked are over the limit"));
  const Bytes many = zip_of(std::vector<Zipped>(26'000, {"folder/"}));
  EXPECT_THAT(error_from([&] {
                contents_of(zipped({{"a.zip", many}, {"b.zip", many}}));
              }),
              HasSubstr("files in one archive are over the limit"));
  Bytes deep = zip_of({{"a.pmx", model_wanting("")}});
  for (int depth = 2; depth <= 4; ++depth) deep = zip_of({{"a.zip", deep}});
  EXPECT_THAT(assets_in(folder.write("four.zip", deep)), testing::SizeIs(1));
  EXPECT_THAT(error_from([&] { contents_of(zipped({{"a.zip", deep}})); }), HasSubstr("inside each other"));
}

TEST_F(Packs, GiveTheReadmeBesideAModel) {
  const std::filesystem::path zip = zipped({{"a/model.pmx", model_wanting("")},
                                            {"a/readme.txt", bytes_of(encode("利用規約", CodePage::kCp932))},
                                            {"b/other.txt", bytes_of("no")}});
  EXPECT_THAT(find_readmes(zip / "a/model.pmx"),
              testing::ElementsAre(testing::FieldsAre("readme.txt", "利用規約")));
}

TEST_F(Packs, GiveTheFirstReadmesByNameAndCutALongOneAtALine) {
  std::string lines;
  while (lines.size() < 70'000) lines += "利用規約\n";
  for (const char letter : std::string_view("kjihgfedcba")) folder.write(letter + std::string(".txt"), lines);
  const std::vector<Readme> readmes = find_readmes(folder.write("a.pmx", model_wanting("")));
  ASSERT_EQ(readmes.size(), 6U);
  EXPECT_EQ(readmes.back().name, "f.txt");
  EXPECT_THAT(readmes.front().text, testing::EndsWith("利用規約"));
}

TEST_F(RealFiles, AModelLoadsFromItsZipWithEveryTexture) {
  const std::vector<std::filesystem::path> paths = assets_in(corpus / "archives/appearance-miku");
  ASSERT_EQ(paths.size(), 1U);
  EXPECT_THAT(missing_textures(*std::get<std::shared_ptr<const ModelAsset>>(load_asset(paths[0]))),
              testing::IsEmpty());
}

}  // namespace
}  // namespace odori::test
