#include "tests/render/drawing.h"

namespace odori::test {
namespace {

// A red lamp on black.
class Glowing : public Drawing {
 protected:
  Glowing() {
    add_square(model, {}, 2).shading = {.diffuse = {0.5f, 0, 0, 1}, .specular_power = 110};
    settings.background = {0, 0, 0, 1};
    settings.look.glow.on = true;
  }

  Shading& lamp() { return model.materials[0].shading; }

  glm::ivec3 halo(std::vector<float> morph_weights = {}) {
    draw(std::move(morph_weights));
    const Pixel found = pixel(2.15f, 0);
    return {found.r, found.g, found.b};
  }
};

TEST_F(Glowing, NeedsABlackSpecularAndAPowerOver100) {
  const int standard = halo().r;
  EXPECT_GT(standard, 60);
  lamp().specular_power = 100.2f;
  EXPECT_THAT(halo().r, testing::AllOf(testing::Gt(0), testing::Lt(standard / 10)));
  lamp().specular_power = 100;
  EXPECT_EQ(halo().r, 0);
  lamp().specular_power = 110;
  lamp().specular = glm::vec3(0.1f);
  EXPECT_EQ(halo().r, 0);
}

TEST_F(Glowing, LightOffGivesThePlainPictureAndLightUpMore) {
  model.morphs = {{.name = "LightOff"}, {.name = "LightUp"}};
  lamp().specular_power = 102;
  EXPECT_GT(halo({0, 1}).r, halo({0, 0}).r + 20);
  draw({1, 0});
  const Image off = image;
  settings.look = {};
  draw();
  EXPECT_TRUE(image == off);
}

TEST_F(Glowing, BlinksByTheFrame) {
  model.morphs = {{.name = "LightBS"}};
  for (const Frame at : {5, 20, 35, 20, 5}) {
    frame = at;
    EXPECT_EQ(halo({0.1f}).r > 0, at != 20) << at;
  }
}

TEST_F(Glowing, AWallHidesIt) {
  add_square(add_scenery(), {0, 0, -1}, 2.05f, {0, 0, 0, 1});
  EXPECT_EQ(halo().r, 0);
}

TEST_F(Glowing, ItsHaloIsAsWideAtAnySize) {
  // In picture heights, down to each of three levels.
  const auto widths_at = [&](int lines) {
    size = {lines / 2, lines};
    draw();
    glm::vec3 rows(0);
    for (int y = 0; y < lines; ++y)
      rows += glm::step(glm::vec3(0.8f, 0.4f, 0.15f), glm::vec3(colour_of(image.at(lines / 4, y)).r));
    return rows / static_cast<float>(lines);
  };
  const glm::vec3 small = widths_at(720);
  EXPECT_TRUE(near(widths_at(2160), small, 0.005f));
  EXPECT_GT(small.z, small.x + 0.05f);
}

TEST_F(Glowing, SurvivesInATransparentPicture) {
  const int on_black = halo().r;
  settings.background = glm::vec4(0);
  draw();
  const Pixel found = pixel(2.15f, 0);
  EXPECT_NEAR(found.r * found.a / 255.0, on_black, 2);
  EXPECT_LT(pixel(9.5f, 9.5f).a, 3);
}

TEST_F(Glowing, TheUserCanLightAnyMaterial) {
  lamp().specular_power = 5;
  appearance.set(0, {.glow = 2});
  EXPECT_GT(halo().r, 30);
}

TEST_F(Glowing, AnMToonsEmissionGlows) {
  shading_model = ShadingModel::kMToon;
  lamp().specular_power = 5;
  EXPECT_EQ(halo().g, 0);
  model.materials[0].mtoon.factors[MToon::kEmission].g = 1;
  EXPECT_GT(halo().g, 30);
}

TEST_F(Glowing, ASphereMapCanListColours) {
  Image sequence(8, 2, {0, 0, 0});
  sequence.at(0, 0) = {255, 0, 0};
  sequence.at(1, 0) = {0, 0, 255};
  sequence.at(0, 1) = {0, 2, 0};
  sequence.at(7, 1) = {255, 127, 0};
  model.materials[0].sphere = add_texture(sequence);
  model.materials[0].sphere_mode = SphereMode::kAdd;
  lamp().diffuse = {0.3f, 0.3f, 0.3f, 1};
  settings.look.glow.highlights = 0;
  const glm::ivec3 first = halo();
  EXPECT_GT(first.r, 30);
  frame = 45;
  EXPECT_EQ(halo(), glm::ivec3(first.b, first.g, first.r));
}

TEST_F(Glowing, ExtraUvsLightVerticesWhichBlinkAndMorph) {
  lamp().specular_power = 5;
  constexpr float kHueOfGreen = 1.0f / 3;
  model.extra_uvs = {std::vector(4, glm::vec4(0.2f, 0.7f, -1, 11)),
                     std::vector(4, glm::vec4(kHueOfGreen, 1, 1, 0.3f))};
  UvMorph to_blue{.channel = 2};
  to_blue.entries.resize(4);
  for (VertexIndex vertex = 0; auto& shift : to_blue.entries) shift = {vertex++, {kHueOfGreen, 0, 0, 0}};
  model.morphs = {{.effect = to_blue}};
  const int lit = halo().g;
  EXPECT_GT(lit, 30);
  EXPECT_EQ(halo({1}), glm::ivec3(0, 0, lit));
  frame = 20;
  EXPECT_EQ(halo().g, 0);
  frame = 0;
  std::ranges::fill(model.extra_uvs[0], glm::vec4(0.2f, 0.6f, 0, 1));
  EXPECT_EQ(halo().g, 0);
}

}  // namespace
}  // namespace odori::test
