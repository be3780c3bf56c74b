#include <glm/gtc/type_precision.hpp>

#include "player/look/presets.h"
#include "tests/render/drawing.h"
#include "tests/support/samples.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

constexpr glm::vec4 kGreyPaint{0.5f, 0.5f, 0.5f, 1};

Attachment attached(Bytes bytes) {
  return std::make_shared<AttachedFile>(AttachedFile{"attached", std::move(bytes)});
}

class Looks : public Drawing {
 protected:
  Look& look = settings.look;
};

TEST_F(Looks, SoftFocusTurnsMidGreyAsDiffusionDoes) {
  settings.background = kGreyPaint;
  look.soft_focus.on = true;
  draw();
  EXPECT_NEAR(pixel(0, 0).r, 0.456 * 255, 1.3);
}

TEST_F(Looks, GradingExposesTintsAndGreys) {
  add_square(model, {}, 4, {0.6f, 0.2f, 0.2f, 1});
  look.grading = {.on = true, .exposure = 1, .tint = {1, 0.5f, 1}};
  draw();
  EXPECT_TRUE(shows(0, 0, glm::vec3(0.6f, 0.1f, 0.2f) * 1.37f));
  look.grading = {.on = true, .saturation = 0};
  draw();
  EXPECT_TRUE(shows(0, 0, glm::vec3(0.32f)));
  look.grading = {.on = true, .contrast = 1};
  draw();
  EXPECT_TRUE(shows(0, 0, {0.648f, 0.104f, 0.104f}));
}

TEST_F(Looks, AnIdentityLutChangesNothingAndAnotherDoes) {
  add_square(model, {}, 9).uses_vertex_colour = true;
  model.extra_uvs = {{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {0, 0, 0, 1}}};
  draw();
  const Image plain = image;
  look.lut.show(attached(bytes_of(cube_text(5, [](glm::vec3 colour) { return colour; }))));
  draw();
  EXPECT_TRUE(image == plain);
  look.lut.show(attached(
      bytes_of(cube_text(2, [](glm::vec3 colour) { return glm::vec3(colour.g, colour.b, colour.r); }))));
  draw();
  const Pixel before = plain.at(60, 30);
  EXPECT_EQ(image.at(60, 30), (Pixel{before.g, before.b, before.r}));
}

TEST_F(Looks, ADamagedFileIsNamedAndLeftOut) {
  look.lut.show(attached(bytes_of("LUT_3D_SIZE 2\n0 0 0")));
  draw();
  EXPECT_THAT(std::string(renderer.look_problem()), testing::HasSubstr("attached: it has 1 colours"));
  EXPECT_TRUE(shows(0, 0, kWhite));
  look.lut.on = false;
  draw();
  EXPECT_EQ(renderer.look_problem(), "");
}

TEST_F(Looks, AVignetteDarkensTheCornersAndDitherIsSlight) {
  settings.background = kGreyPaint;
  look.vignette = {.on = true, .strength = 1};
  draw();
  EXPECT_TRUE(shows(0, 0, kGreyPaint));
  EXPECT_LT(pixel(9, 9).r, 70);
  const Image banded = image;
  look.dither.on = true;
  draw();
  const auto [most, mean] = difference(image, banded);
  EXPECT_LE(most, 2);
  EXPECT_GT(mean, 0.1);
}

TEST_F(Looks, AMirroredFootTouchesTheRealOne) {
  add_square(model, {0, 3, 0}, 3, kRedPaint);
  camera = {.distance = -30, .target = {0, 0, 0}, .rotation = {-0.3f, 0, 0}};
  look.mirror = {.on = true, .strength = 1, .blur = 0};
  for (const bool has_floor : {false, true}) {
    if (has_floor) add_wall(add_scenery(), {}, 50, kAxisY);
    draw();
    for (int step = -10; step <= 10; ++step) EXPECT_LT(colour_at({0, 0.08f * step, 0}).g, 0.75f) << step;
    EXPECT_LT(colour_at({0, -5.5f, 0}).g, 0.3f);
    EXPECT_TRUE(near(colour_at({0, -6.5f, 0}), kWhite, 0.02f));
  }
}

TEST_F(Looks, DepthOfFieldKeepsTheDancerSharpAndBlursTheRest) {
  add_square(model, {}, 2, kRedPaint);
  add_square(add_scenery(), {0, 12, 100}, 4, kBluePaint);
  camera = {.distance = -30, .target = {0, 0, 0}};
  look.depth_of_field = {.on = true, .blur = 2};
  draw();
  EXPECT_TRUE(near(colour_at({1.85f, 0, 0}), kRedPaint, 0.02f));
  EXPECT_TRUE(near(colour_at({2.2f, 0, 0}), kWhite, 0.02f));
  EXPECT_LT(colour_at({4.5f, 12, 100}).r, 0.9f);
}

TEST_F(Looks, OcclusionDarkensACornerButNotAFace) {
  add_wall(model, {0, 16, 0}, 5, glm::normalize(glm::vec3(1, 0, -1)));
  add_wall(model, {0, 16, 0}, 5, glm::normalize(glm::vec3(-1, 0, -1)));
  camera.target.y = 16;
  look.occlusion = {.on = true, .strength = 2};
  draw();
  EXPECT_LT(pixel(0.2f, 0.5f).r, 235);
  EXPECT_TRUE(shows(3, 0, kWhite));
  model.humanoid.set(HumanBone::kHead, Side::kMiddle, add_bone(model, "頭", {0, 16, 0}));
  draw();
  EXPECT_TRUE(shows(0.2f, 0.5f, kWhite));
  EXPECT_LT(pixel(0.2f, -4).r, 235);
}

TEST_F(Looks, RimLightIsOnADancersEdgesAndNotOnAStage) {
  add_bulge(model, {-5, 0, 0}, 4, kGreyPaint);
  add_bulge(add_scenery(), {20, 0, 1}, 18, kGreyPaint);
  camera = {.distance = -200, .target = {0, 0, 0}, .fov_degrees = 6};
  look.rim.on = true;
  for (const ShadingModel shading : {ShadingModel::kToon, ShadingModel::kMToon}) {
    shading_model = shading;
    model.materials[0].mtoon.factors[MToon::kBase] =
        model.materials[0].mtoon.factors[MToon::kShade] = {0.214f, 0.214f, 0.214f, 1};
    draw();
    EXPECT_NEAR(colour_at({-5, 0, 0}).r, 0.5f, 0.02f);
    EXPECT_GT(colour_at({-5, 3.8f, 0}).r, 0.6f);
    EXPECT_NEAR(colour_at({2.5f, 9, 1}).r, 0.5f, 0.02f);
  }
}

TEST_F(Looks, FogHidesHalfAtItsDistanceBehindTheDancer) {
  add_square(model, {}, 2, {0, 0, 0, 1});
  add_square(add_scenery(), {0, 0, 106}, 50, {0, 0, 0, 1});
  camera = {.distance = -30, .target = {0, 0, 0}};
  look.fog = {.on = true, .colour = {0, 1, 0}, .distance = 100};
  draw();
  EXPECT_TRUE(shows(0, 0, {0, 0, 0}));
  EXPECT_NEAR(pixel(3, 0).g, 128, 6);
}

TEST_F(Looks, APictureFillsTheFrameAndAPanoramaTurnsWithTheCamera) {
  Image halves(64, 32, {255, 0, 0});
  for (int y = 0; y < halves.height; ++y) std::fill_n(&halves.at(32, y), 32, Pixel{0, 0, 255});
  look.picture.show(attached(encode_png(halves)));
  camera = {.distance = -30, .target = {0, 0, 0}, .rotation = {0, kPi, 0}};
  draw();
  EXPECT_TRUE(shows(-8, 0, kRedPaint) && shows(8, 0, kBluePaint));
  look.picture.is_panorama = true;
  draw();
  EXPECT_TRUE(shows(-8, 0, kBluePaint) && shows(8, 0, kRedPaint));
}

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how GoogleTest gives a fixture a parameter.
class EachPreset : public Looks, public testing::WithParamInterface<Preset> {
 protected:
  EachPreset() {
    add_bulge(model, {0, 8, 0}, 8, {0.9f, 0.5f, 0.3f, 1}).shared_toon = 2;
    add_square(model, {3, 12, -2}, 1.5f).shading = {.diffuse = {0, 0.5f, 1, 1}, .specular_power = 108};
    camera = {.rotation = {-0.15f, 0.3f, 0}};
    settings = {.grid = false, .look = look_of(GetParam())};
    frame = 100;
  }
};

TEST_P(EachPreset, LooksTheSameHoweverTheFrameIsReached) {
  draw();
  const Image first = image;
  frame = 40;
  draw();
  EXPECT_EQ(image == first, GetParam() == Preset::kPlain);
  frame = 100;
  draw();
  EXPECT_TRUE(image == first);
}

TEST_P(EachPreset, LooksTheSameAt2160LinesAsAt720) {
  size = {480, 720};
  draw();
  const Image small = image;
  size *= 3;
  draw();
  Image shrunk(small.width, small.height);
  for (int index = 0; Pixel & shrunk_pixel : shrunk.pixels) {
    const glm::ivec2 corner = 3 * glm::ivec2(index % small.width, index / small.width);
    glm::vec3 sum(0);
    for (int part = 0; part < 9; ++part) sum += colour_of(image.at(corner.x + part % 3, corner.y + part / 3));
    const glm::u8vec3 mean = sum * (255.0f / 9) + 0.5f;
    shrunk_pixel = {mean.r, mean.g, mean.b};
    ++index;
  }
  EXPECT_LT(difference(shrunk, small).second, 1.5);
}

TEST_P(EachPreset, LeavesATransparentBackgroundClear) {
  settings.background = glm::vec4(0);
  look.particles.on = false;
  draw();
  EXPECT_LT(image.at(2, 2).a, 3);
  EXPECT_EQ(image.at(100, 100).a, 255);
}

INSTANTIATE_TEST_SUITE_P(Looks, EachPreset,
                         testing::Values(Preset::kPlain, Preset::kSoft, Preset::kStage, Preset::kNight,
                                         Preset::kAnime),
                         [](const auto& preset) {
                           return std::string(kPresetWords[static_cast<size_t>(preset.param)]);
                         });

}  // namespace
}  // namespace odori::test
