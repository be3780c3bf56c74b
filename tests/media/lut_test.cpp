#include "player/media/lut.h"

#include "player/media/image.h"
#include "tests/support/models.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

std::string complaint_about_cube(std::string_view text) {
  return error_from([&] { read_lut(as_bytes(text)); });
}

TEST(Lut, ACubeFileHasRedChangingFastestAndMayHaveADomain) {
  const Lut lut =
      read_lut(as_bytes("DOMAIN_MAX 2 2 4\n" + cube_text(3, [](glm::vec3 colour) { return 1.0f - colour; })));
  EXPECT_EQ(lut.side, 3);
  EXPECT_EQ(lut.colours.at(1 + 2 * 3), glm::vec3(0.5f, 0, 1));
  EXPECT_EQ(lut.upper, glm::vec3(2, 2, 4));
}

TEST(Lut, CurvesBecomeACube) {
  const Lut lut = read_lut(as_bytes("LUT_1D_SIZE 3\n0 1 0\n0.1 0.5 0\n1 0 0.5"));
  EXPECT_TRUE(near(lut.colours.at(lut.side / 2), {0.1f, 1, 0}));
  EXPECT_TRUE(near(lut.colours.back(), {1, 0, 0.5f}));
}

TEST(Lut, PicturesAreStripsTilesOrHaldImages) {
  constexpr int kSide = 16;
  const auto expect_identity = [](glm::ivec2 size, auto place_of) {
    Image image(size.x, size.y);
    std::vector<glm::vec3> expected(image.pixels.size());
    for (int entry = 0; glm::vec3 & colour : expected) {
      const glm::ivec3 steps(entry % kSide, entry / kSide % kSide, entry / kSide / kSide);
      const glm::ivec2 place = place_of(steps, entry++);
      image.at(place.x, place.y) = {static_cast<uint8_t>(17 * steps.r), static_cast<uint8_t>(17 * steps.g),
                                    static_cast<uint8_t>(17 * steps.b)};
      colour = glm::vec3(17 * steps) / 255.0f;
    }
    EXPECT_TRUE(read_lut(encode_png(image)).colours == expected) << size.x;
  };
  expect_identity({256, 16}, [](glm::ivec3 at, int) { return glm::ivec2(kSide * at.b + at.r, at.g); });
  expect_identity({16, 256}, [](glm::ivec3 at, int) { return glm::ivec2(at.r, kSide * at.b + at.g); });
  expect_identity({64, 64},
                  [](glm::ivec3 at, int) { return kSide * glm::ivec2(at.b % 4, at.b / 4) + glm::ivec2(at); });
  expect_identity({64, 64}, [](glm::ivec3, int entry) { return glm::ivec2(entry % 64, entry / 64); });
}

TEST(Lut, BadFilesAreRefusedWithTheirCause) {
  EXPECT_THAT(complaint_about_cube("hello"), HasSubstr("this is no LUT"));
  EXPECT_THAT(complaint_about_cube("LUT_3D_SIZE 2\n0 0 0\n1 1"), HasSubstr("line 3: a number is missing"));
  EXPECT_THAT(complaint_about_cube("LUT_3D_SIZE 2\n0 0 0"), HasSubstr("calls for 8"));
  EXPECT_THAT(complaint_about_cube("LUT_3D_SIZE 5000"), HasSubstr("129"));
  EXPECT_THAT(complaint_about_cube("LUT_1D_SIZE 2\nDOMAIN_MAX 1 0 1\n0 0 0\n1 1 1"), HasSubstr("domain"));
  EXPECT_THAT(error_from([] { read_lut(encode_png(Image(40, 30))); }), HasSubstr("40x30 is no LUT"));
}

}  // namespace
}  // namespace odori::test
