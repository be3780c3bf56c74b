// A dancer among stages and props.
#include "tests/render/drawing.h"

namespace odori::test {
namespace {

constexpr glm::vec4 kGreenPaint{0, 1, 0, 1};

class OnStage : public Drawing {
 protected:
  OnStage() { light.direction = {0, -1, 1}; }

  void look_down() {
    camera.rotation.x = -kPi / 2;
    settings.self_shadow = settings.ground_shadow = true;
  }

  // Six walls that face inwards, in one material.
  void add_sky(float distance) {
    Model& sky = add_scenery();
    for (const glm::vec3 way : {kAxisX, kAxisY, kAxisZ, -kAxisX, -kAxisY, -kAxisZ})
      add_wall(sky, way * distance, distance, -way, kBluePaint).two_sided = true;
    sky.materials.resize(1);
    sky.materials[0].index_count = 36;
  }
};

TEST_F(OnStage, GlassHidesNothingUnlessTheUserDrawsItFirst) {
  add_square(model, {}, 4, kRedPaint);
  add_square(add_scenery(), {0, 0, -3}, 40, {0, 0, 1, 0.3f});
  draw();
  EXPECT_TRUE(shows(0, 0, {0.7f, 0, 0.3f}));
  scenery_appearance.order = DrawOrder::kFirst;
  draw();
  EXPECT_TRUE(shows(0, 0, {0.7f, 0.7f, 1}));
}

TEST_F(OnStage, TheClearPartsOfATextureHideNothingAndItsSolidPartsDo) {
  Image window(2, 1, {0, 0, 255, 77});
  window.at(1, 0).a = 255;
  const TextureIndex texture = add_texture(window);
  add_square(model, {}, 9, kRedPaint);
  Model& stage = add_scenery();
  stage.textures = model.textures;
  add_square(stage, {0, 0, -3}, 16).texture = texture;
  draw();
  EXPECT_TRUE(shows(-8, 0, {0.7f, 0, 0.3f}));
  EXPECT_TRUE(shows(8, 0, kBluePaint));
}

TEST_F(OnStage, AWallThatUsesOnlyTheSolidPartOfItsTextureIsSolidToItsEdges) {
  Image atlas(2, 1, {0, 0, 255, 0});
  atlas.at(1, 0).a = 255;
  const TextureIndex texture = add_texture(atlas);
  add_square(model, {}, 9, kRedPaint);
  Model& stage = add_scenery();
  stage.textures = model.textures;
  add_square(stage, {0, 0, -3}, 16).texture = texture;
  // The texture repeats, so this is its right half.
  for (Vertex& vertex : stage.vertices) vertex.uv.x = vertex.uv.x / 2 - 0.5f;
  draw();
  EXPECT_TRUE(shows(-8, 0, kBluePaint));
  for (Vertex& vertex : stage.vertices) vertex.uv.x += 0.5f;
  draw();
  EXPECT_GT(colour_of(pixel(0, 0)).r, 0.9f);
}

TEST_F(OnStage, ARoofShadesTheDancerAndASkyDoesNot) {
  add_square(model, {}, 4).shared_toon = 2;
  settings.self_shadow = true;
  add_sky(60);
  draw();
  EXPECT_TRUE(shows(0, 0, kWhite));
  add_wall(add_scenery(), {0, 25, -25}, 20, kAxisY);
  draw();
  EXPECT_TRUE(shows(0, 0, glm::vec3(154.0f / 255)));
}

// As MMD's standard stage is made.
TEST_F(OnStage, AFloorOfTwoLayersKeepsItsColourAndShowsOneEvenShadow) {
  add_square(model, {0, 5, 0}, 3);
  Model& stage = add_scenery();
  add_wall(stage, {0, -0.091f, 0}, 50, kAxisY).shading = {.diffuse = {0, 0.8f, 0, 1}};
  add_wall(stage, {0, -0.022f, 0}, 50, kAxisY).shading = {.diffuse = {0.8f, 0.4f, 0, 0.98f}};
  for (Material& material : stage.materials) material.shading_model = ShadingModel::kAccessory;
  look_down();
  settings.self_shadow = false;
  draw();
  const Image without = image;
  settings.self_shadow = true;
  draw();
  EXPECT_LE(difference(image, without).first, 1);
  EXPECT_LT(pixel(0, 5).r, pixel(0, -5).r - 30);
  for (int step = -20; step <= 20; ++step)
    EXPECT_EQ(pixel(0.1f * step, 5 + 0.1f * step), pixel(0, 5)) << step;
}

TEST_F(OnStage, AnAlphaOf98HundredthsCastsNoSelfShadow) {
  add_square(model, {}, 9).shared_toon = 2;
  add_square(model, {0, 5, -5}, 2, {1, 0, 0, 0.98f});
  settings.self_shadow = true;
  draw();
  EXPECT_TRUE(shows(0, 0, kWhite));
  appearance.set(1, {.has_shadows = true});
  draw();
  EXPECT_TRUE(shows(0, 0, glm::vec3(154.0f / 255)));
}

TEST_F(OnStage, ARaisedFloorTakesTheDancersShadow) {
  add_square(model, {0, 8, 0}, 2);
  add_wall(add_scenery(), {0, 3, 0}, 50, kAxisY).shared_toon = 2;
  look_down();
  draw();
  EXPECT_TRUE(shows(0, 5, glm::vec3(154.0f / 255)));
  EXPECT_TRUE(shows(0, -5, kWhite));
}

TEST_F(OnStage, APropCastsAGroundShadow) {
  add_square(model, {-5, 5, 0}, 2);
  add_square(add_scenery(), {5, 5, 0}, 2);
  look_down();
  draw();
  EXPECT_LT(pixel(5, 5).r, 230);
  EXPECT_EQ(pixel(5, 5), pixel(-5, 5));
}

TEST_F(OnStage, AStageOrAStudioTakesThePlaceOfTheGridAndAPropDoesNot) {
  look_down();
  settings.grid = true;
  Model& other = add_scenery();
  add_square(other, {50, 5, 0}, 2);
  draw({}, 4);
  EXPECT_LT(pixel(5, 2).r, 245);
  settings.look.studio.on = true;
  draw({}, 4);
  EXPECT_NEAR(pixel(5, 2).r, pixel(4.5f, 2).r, 2);
  settings.look.studio.on = false;
  add_square(other, {-50, 5, 0}, 2);
  draw({}, 4);
  EXPECT_TRUE(shows(5, 2, kWhite));
}

TEST_F(OnStage, AScreenShowsThisFrame) {
  add_square(model, {-5, 5, 0}, 4, kRedPaint);
  Model& stage = add_scenery();
  add_square(stage, {5, -5, 0}, 4).texture = 0;
  stage.textures = {"screen.bmp"};
  sources.resize(1);
  for (const glm::vec4 paint : {kRedPaint, kGreenPaint}) {
    model.materials[0].shading.ambient = paint;
    draw();
    EXPECT_TRUE(shows(3, -3, paint));
    EXPECT_TRUE(shows(7, -3, kWhite));
  }
}

TEST_F(OnStage, MaterialsAndModelsAreHiddenFadedAndAdded) {
  add_square(model, {0, 0, 1}, 9, kBluePaint);
  for (const float x : {-6, 0, 6}) add_square(model, {x, 0, 0}, 2, kRedPaint);
  appearance.set(1, {.is_hidden = true});
  appearance.set(2, {.opacity = 0.25f});
  appearance.set(3, {.is_additive = true});
  draw();
  EXPECT_TRUE(shows(-6, 0, kBluePaint));
  EXPECT_TRUE(shows(0, 0, {0.25f, 0, 0.75f}));
  EXPECT_TRUE(shows(6, 0, {1, 0, 1}));
  appearance.is_hidden = true;
  draw();
  EXPECT_TRUE(shows(0, 0, kWhite));
}

// The camera slides by whole pixels, so the same point of the scene can be compared.
TEST_F(OnStage, ShadowsAndOcclusionStayStillWhileTheCameraMoves) {
  add_square(model, {}, 30).shared_toon = 2;
  add_wall(model, {0, 3, -1.5f}, 2, glm::normalize(glm::vec3(0.4f, 0.5f, -1)), kRedPaint);
  settings.self_shadow = true;
  for (const bool has_effects : {false, true}) {
    settings.look.occlusion.on = settings.look.soft_shadows.on = has_effects;
    std::vector<Image> parts;
    for (int shift = 0; shift < 4; ++shift) {
      camera.target.x = 0.1f * static_cast<float>(shift);
      draw();
      Image& part = parts.emplace_back(100, 100);
      for (int y = 0; y < part.height; ++y)
        std::copy_n(&image.at(50 - shift, 40 + y), part.width, &part.at(0, y));
      EXPECT_LE(difference(part, parts.front()).second, has_effects ? 0.5 : 0.01) << shift;
    }
    EXPECT_LT(pixel(0, 0).r, 200);
  }
}

}  // namespace
}  // namespace odori::test
