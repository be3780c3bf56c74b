#include "player/media/image.h"

#include <stb_image_write.h>

#include "player/media/sequence_name.h"
#include "player/media/textures.h"
#include "player/media/toons.h"
#include "tests/support/files.h"
#include "tests/support/models.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

using testing::ElementsAre;

constexpr Pixel kRed{255, 0, 0};
constexpr Pixel kBlue{0, 0, 255};

// One pixel wide and two high, with the bottom row first.
Bytes bmp_file(uint16_t bits, uint32_t compression, const Bytes& palette, const Bytes& rows) {
  const auto start = static_cast<uint32_t>(54 + palette.size());
  ByteWriter file;
  file.write('B', 'M', start + static_cast<uint32_t>(rows.size()), 0, start);
  file.write(40, 1, 2, uint16_t{1}, bits, compression, static_cast<uint32_t>(rows.size()), 0, 0,
             static_cast<uint32_t>(palette.size() / 4), 0);
  file.write_bytes(palette);
  file.write_bytes(rows);
  return file.finish();
}

TEST(Image, TheFourthByteOfABmpIsAlphaUnlessItIsAllZero) {
  EXPECT_THAT(decode_image(bmp_file(32, 0, {}, {255, 0, 0, 0, 0, 0, 255, 128})).pixels,
              ElementsAre(Pixel{255, 0, 0, 128}, Pixel{0, 0, 255, 0}));
  EXPECT_THAT(decode_image(bmp_file(32, 0, {}, {255, 0, 0, 0, 0, 0, 255, 0})).pixels,
              ElementsAre(kRed, kBlue));
}

TEST(Image, ReadsARunLengthBmp) {
  EXPECT_THAT(decode_image(bmp_file(8, 1, {255, 0, 0, 0, 0, 0, 255, 0}, {1, 0, 0, 0, 1, 1, 0, 1})).pixels,
              ElementsAre(kRed, kBlue));
}

TEST(Image, ReadsTgaFromEitherEnd) {
  Bytes file{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, 0x08, 255, 0, 0, 255, 0, 0, 255, 7};
  EXPECT_THAT(decode_image(file).pixels, ElementsAre(Pixel{255, 0, 0, 7}, kBlue));
  file[17] |= 0x20;
  EXPECT_EQ(decode_image(file).pixels[0], kBlue);
}

TEST(Image, RoundTripsPng) {
  Image image(3, 2, kRed);
  image.at(2, 1) = {1, 2, 3, 4};
  EXPECT_EQ(decode_image(encode_png(image)), image);
}

TEST(Image, ReadsABmpWithoutItsLastPadding) {
  EXPECT_THAT(decode_image(bmp_file(24, 0, {}, {255, 0, 0, 0, 0, 0, 255})).pixels, ElementsAre(kRed, kBlue));
}

TEST(Image, ReadsWebp) {
  const Bytes file{82, 73, 70, 70, 32, 0,  0,  0,   87, 69,  66, 80,  86,  80, 56, 76, 19,  0,   0,  0,
                   47, 0,  64, 0,  16, 15, 16, 251, 63, 255, 15, 252, 143, 10, 19, 16, 209, 255, 16, 0};
  EXPECT_THAT(decode_image(file).pixels, ElementsAre(kRed, Pixel{0, 0, 255, 128}));
  EXPECT_NE(error_from([&] { decode_image(ByteView(file).first(33)); }), "");
}

TEST(Textures, MayBePngsWithLongMetadata) {
  Bytes file = encode_png({1, 1, kRed});
  Bytes text(4 + 4 + 0x10000 + 4, 'a');
  std::ranges::copy(std::string_view("\0\1\0\0tEXt", 8), text.begin());
  file.insert(file.begin() + 33, text.begin(), text.end());
  const TemporaryFolder folder;
  EXPECT_THAT(
      decode_textures({.model = {.textures = {"a.png"}}, .textures = {folder.write("a.png", file)}}).images,
      ElementsAre(Mipmaps{Image(1, 1, kRed)}));
}

// Four pixels alike, in a format with this number.
template <typename... Channels>
Pixel dxgi_pixel(uint32_t number, Channels... channels) {
  ByteWriter out;
  out.write(number, std::array<uint32_t, 4>{});
  for (int pixel = 0; pixel < 4; ++pixel) out.write(channels...);
  return decode_image(dds_file("DX10", out.finish())).at(3, 0);
}

TEST(Image, ReadsWideAndNumberedDds) {
  using Halves = std::array<uint16_t, 4>;
  constexpr Pixel kOrange{255, 128, 0};
  EXPECT_EQ(dxgi_pixel(2, 7.0f, 0.5f, -1.0f, 0.25f), (Pixel{255, 128, 0, 64}));
  EXPECT_EQ(dxgi_pixel(6, 1.0f, 0.5f, NAN), kOrange);
  EXPECT_EQ(dxgi_pixel(10, Halves{0x3C00, 0x3800, 0, 0x3C00}), kOrange);
  EXPECT_EQ(dxgi_pixel(11, Halves{0xFFFF, 0x8080, 0, 0xFFFF}), kOrange);
  EXPECT_EQ(dxgi_pixel(24, 0x3FFU | 514U << 10 | 3U << 30), kOrange);
  EXPECT_EQ(dxgi_pixel(26, 0x3C0U | 0x380U << 11), kOrange);
  EXPECT_EQ(dxgi_pixel(67, 256U | 128U << 9 | 16U << 27), kOrange);
  EXPECT_EQ(dxgi_pixel(88, 0x00FF8000U), kOrange);
  EXPECT_EQ(dxgi_pixel(41, 0.5f), (Pixel{128, 128, 128}));
  ByteWriter old;
  old.write(std::array<Halves, 4>{{{0x3C00, 0x3800, 0, 0x3C00}}});
  EXPECT_EQ(decode_image(dds_file("q", old.finish())).at(0, 0), kOrange) << "Direct3D 9's format 113";
}

TEST(Image, ReadsJpeg) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / "grey.jpg";
  stbi_write_jpg(path.c_str(), 8, 8, 4, Image(8, 8, {90, 90, 90}).pixels.data(), 100);
  EXPECT_EQ(decode_textures({.textures = {path}}).images[0].at(0), Image(8, 8, {90, 90, 90}));
}

TEST(Dds, DecodesBothKindsOfDxt1Block) {
  EXPECT_THAT(decode_image(dds_file("DXT1", {0x00, 0xF8, 0x1F, 0x00, 0xE4, 0, 0, 0})).pixels,
              ElementsAre(kRed, kBlue, Pixel{170, 0, 85}, Pixel{85, 0, 170}));
  EXPECT_THAT(decode_image(dds_file("DXT1", {0x1F, 0x00, 0x00, 0xF8, 0xE4, 0, 0, 0})).pixels,
              ElementsAre(kBlue, kRed, Pixel{128, 0, 128}, Pixel{0, 0, 0, 0}));
}

TEST(Dds, DecodesExplicitAndInterpolatedAlpha) {
  const auto alphas_of = [](std::string_view code, Bytes block) {
    block.resize(16);
    std::vector<int> alphas;
    for (const Pixel pixel : decode_image(dds_file(code, block)).pixels) alphas.push_back(pixel.a);
    return alphas;
  };
  EXPECT_THAT(alphas_of("DXT3", {0xF0, 0x81}), ElementsAre(0, 255, 17, 136));
  EXPECT_THAT(alphas_of("DXT5", {210, 70, 0x88, 0x0E}),
              ElementsAre(210, 70, 190, 90));  // Choices 0, 1, 2 and 7.
  EXPECT_THAT(alphas_of("DXT5", {100, 200, 0x90, 0x0F}),
              ElementsAre(100, 120, 0, 255));  // Choices 0, 2, 6 and 7.
}

TEST(Dds, DecodesUncompressedPixelsByTheirMasks) {
  EXPECT_THAT(decode_image(dds_file("", {0x00, 0xFF, 0x0F, 0xF0, 0x80, 0x10, 0, 0})).pixels,
              ElementsAre(kRed, kBlue, Pixel{0, 136, 0, 17}, Pixel{0, 0, 0, 0}));
}

TEST(Dds, RejectsEveryTruncationAndUnknownCompression) {
  const Bytes file = dds_file("DXT5", Bytes(16));
  for (size_t size = 0; size < file.size(); ++size) {
    EXPECT_NE(error_from([&] { decode_image(Bytes(file.data(), file.data() + size)); }), "") << size;
  }
  EXPECT_THAT(error_from([] { decode_image(dds_file("UYVY", Bytes(16))); }), testing::HasSubstr("UYVY"));
}

TEST(Image, MipmapsAverageDownToOnePixel) {
  Image image(5, 2, kRed);
  image.at(0, 0) = image.at(1, 1) = kBlue;
  const Mipmaps levels = make_mipmaps(image);
  ASSERT_EQ(levels.size(), 3U);
  EXPECT_THAT(levels[1].pixels, ElementsAre(Pixel{128, 0, 128}, kRed));
  EXPECT_THAT(levels[2].pixels, ElementsAre(Pixel{192, 0, 64}));
}

TEST(Toons, HaveMmdsColours) {
  EXPECT_EQ(make_shared_toon(0).at(0, 15), (Pixel{255, 255, 255}));
  EXPECT_EQ(make_shared_toon(0).at(0, 16), (Pixel{205, 205, 205}));
  EXPECT_EQ(make_shared_toon(4).at(0, 31), (Pixel{255, 231, 222}));
  EXPECT_EQ(make_shared_toon(5).at(0, 0), (Pixel{255, 237, 97}));
  EXPECT_EQ(make_shared_toon(9), Image(32, 32, {255, 255, 255}));
}

TEST(Textures, GoByContentAndABadOneIsOnlyAWarning) {
  const TemporaryFolder folder;
  const ModelAsset asset{.model = {.textures = {"a.bmp", "b.png", "c.png"}},
                         .textures = {folder.write("a.bmp", encode_png({1, 1, kRed})),
                                      folder.write("b.png", "text"), TextureMissing{}}};
  const auto [images, warnings, lacked_memory] = decode_textures(asset);
  EXPECT_FALSE(lacked_memory);
  EXPECT_THAT(images, ElementsAre(Mipmaps{Image(1, 1, kRed)}, Mipmaps(), Mipmaps()));
  EXPECT_THAT(warnings, ElementsAre(testing::StartsWith("texture \"b.png\": not a BMP")));
}

TEST_F(RealFiles, EveryTextureDecodes) {
  for (const auto& path : find({".pmd", ".pmx"}))
    EXPECT_THAT(decode_textures(*std::get<0>(load_asset(path))).warnings, testing::IsEmpty());
}

TEST(SequenceName, TreatsOtherPercentSignsAsText) {
  EXPECT_EQ(SequenceName("a%d/100%s_%05d.png").path(42), "a%d/100%s_00042.png");
  EXPECT_EQ(SequenceName("%d.png").path(7), "7.png");
  EXPECT_FALSE(SequenceName("a%d/%n%s{}.png").is_numbered());
}

}  // namespace
}  // namespace odori::test
