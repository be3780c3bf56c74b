#include "formats/import/import_mesh.h"
#include "tests/render/drawing.h"

namespace odori::test {
namespace {

// Linear 0.214 is shown as 0.5.
constexpr float kHalfShown = 0.214f;

class MToonDrawing : public Drawing {
 protected:
  MToonDrawing() {
    shading_model = ShadingModel::kMToon;
    light.direction = kAxisZ;
  }

  MToon& add_toon(glm::vec3 centre, float half_side, glm::vec4 colour) {
    MToon& mtoon = add_square(model, centre, half_side).mtoon;
    mtoon.factors[MToon::kBase] = colour;
    return mtoon;
  }
};

TEST_F(MToonDrawing, MixesItsShadeInLinearLight) {
  MToon& mtoon = add_toon({}, 5, {1, 0, 0, 1});
  mtoon.factors[MToon::kShade] = {0, 0, 1, 1};
  draw();
  EXPECT_TRUE(shows(0, 0, {1, 0, 0}));
  light.direction = -kAxisZ;
  draw();
  EXPECT_TRUE(shows(0, 0, {0, 0, 1}));
  mtoon.shading_shift = 1;
  draw();
  EXPECT_TRUE(shows(0, 0, {0.735f, 0, 0.735f}));
}

TEST_F(MToonDrawing, AddsEmissionRimAndMatcap) {
  Image matcap(1, 2, {0, 0, 0});
  matcap.at(0, 0) = {0, 0, 255};
  const TextureIndex texture = add_texture(matcap);
  MToon& mtoon = add_toon({}, 5, {0, 0, 0, 1});
  mtoon.factors[MToon::kShade] = {};
  mtoon.factors[MToon::kEmission].r = kHalfShown;
  mtoon.factors[MToon::kRim].g = 1;
  mtoon.rim_power = 1;
  mtoon.maps[MToon::kMatcapMap] = {texture, {TextureWrap::kClamp, TextureWrap::kClamp}};
  for (Vertex& vertex : model.vertices)
    vertex.normal = turn(std::acos(1 - kHalfShown) / kDegree, kAxisX) * -kAxisZ;
  draw();
  EXPECT_TRUE(shows(0, 0, {0.5f, 0.5f, 1}));
}

TEST_F(MToonDrawing, IgnoresAlphaCutsByItOrBlends) {
  for (const auto& [x, mode] :
       {std::pair(-6, AlphaMode::kOpaque), {0, AlphaMode::kMask}, {6, AlphaMode::kBlend}})
    add_toon({x, 0, 0}, 2, {0, 0, 0, 0.4f}).alpha_mode = mode;
  draw();
  EXPECT_TRUE(shows(-6, 0, {0, 0, 0}));
  EXPECT_TRUE(shows(0, 0, kWhite));
  EXPECT_TRUE(shows(6, 0, glm::vec3(0.6f)));
}

TEST_F(MToonDrawing, BlendedLayersGoByTheirQueueAndNotByTheFileOrTheirDepth) {
  add_toon({0, 0, 1}, 5, kRedPaint).alpha_mode = AlphaMode::kBlend;
  MToon& earlier = add_toon({}, 5, kBluePaint);
  earlier.alpha_mode = AlphaMode::kBlend;
  earlier.queue = -1;
  sort_materials(model);
  draw();
  EXPECT_TRUE(shows(0, 0, kRedPaint));
  model.materials[0].mtoon.alpha_mode = AlphaMode::kBlendWithDepth;
  draw();
  EXPECT_TRUE(shows(0, 0, kBluePaint));
}

TEST_F(MToonDrawing, HasAnOutlineInUnitsOrAsAShareOfThePicture) {
  MToon& mtoon = add_toon({}, 5, kRedPaint);
  mtoon.factors[MToon::kOutline] = kBluePaint;
  mtoon.outline_lighting_mix = 0;
  std::ranges::reverse(model.indices);  // An outline is made of the backs.
  for (Vertex& vertex : model.vertices) vertex.normal = {glm::sign(vertex.position.x), 0, 0};
  for (const auto& [mode, width] : {std::pair(OutlineMode::kWorld, 1.0f), {OutlineMode::kScreen, 0.05f}}) {
    mtoon.outline_mode = mode;
    mtoon.outline_width = width;
    draw();
    EXPECT_TRUE(shows(5.8f, 0, kBluePaint));
    EXPECT_TRUE(shows(6.2f, 0, kWhite));
  }
}

TEST_F(MToonDrawing, ScrollsItsTextureWithTheDance) {
  Image stripes(2, 1, {255, 0, 0});
  stripes.at(1, 0) = {0, 0, 255};
  const TextureIndex texture = add_texture(stripes);
  MToon& mtoon = add_toon({}, 8, glm::vec4(1));
  mtoon.maps[MToon::kBaseMap] = {.texture = texture, .is_pixelated = true};
  mtoon.uv_speed.x = 0.5f;
  draw();
  EXPECT_TRUE(shows(-4, 0, kRedPaint));
  frame = 30;
  draw();
  EXPECT_TRUE(shows(-4, 0, kBluePaint));
}

TEST_F(MToonDrawing, AnExpressionChangesAColour) {
  add_toon({}, 5, {0, 0, 0, 1});
  model.morphs.push_back({.effect = GroupMorph{}});
  model.expressions.push_back({.morph = 0, .shifts = {{0, MToon::kBase, {0, 1, 0, 0}}}});
  draw({kHalfShown});
  EXPECT_TRUE(shows(0, 0, {0, 0.5f, 0}));
}

}  // namespace
}  // namespace odori::test
