#include "player/render/renderer.h"

#include <random>

#include "player/animation/bones.h"
#include "player/animation/camera/camera.h"
#include "player/animation/skinning.h"
#include "player/look/presets.h"
#include "player/render/gl/gl_context.h"
#include "player/render/gl/screen_pass.h"
#include "tests/render/drawing.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

TEST_F(Drawing, BaseColourIsDiffuseTimesLightPlusAmbient) {
  add_square(model, {5, 5, 0}, 2).shading = {.diffuse = {1, 0.5f, 1, 1}, .ambient = {0, 0.25f, 0.75f}};
  light.colour = glm::vec3(0.5f);
  draw();
  EXPECT_TRUE(shows(5, 5, {0.5f, 0.5f, 1}));
  EXPECT_TRUE(shows(-5, 5, kWhite));
  visible = false;
  draw();
  EXPECT_TRUE(shows(5, 5, kWhite));
}

TEST_F(Drawing, TextureHasItsOriginAtTheTopLeftAndItsAlphaCutsHoles) {
  Image texture(32, 32, {0, 255, 0, 0});
  for (int y = 0; y < 16; ++y) std::fill_n(&texture.at(0, y), 16, Pixel{0, 255, 0});
  const TextureIndex index = add_texture(texture);
  add_square(model, {0, 0, 0}, 8).texture = index;
  add_square(model, {0, 0, 1}, 8, kBluePaint);
  draw();
  EXPECT_TRUE(shows(-4, 4, {0, 1, 0}));
  EXPECT_TRUE(shows(4, -4, kBluePaint));
}

TEST_F(Drawing, SphereMapsMultiplyOrAdd) {
  const TextureIndex index = add_texture({1, 1, {128, 64, 0}});
  for (const SphereMode mode : {SphereMode::kMultiply, SphereMode::kAdd}) {
    Material& material =
        add_square(model, {mode == SphereMode::kAdd ? 5 : -5, 0, 0}, 2, {0.5f, 0.5f, 0.5f, 1});
    material.sphere = index;
    material.sphere_mode = mode;
  }
  draw();
  EXPECT_TRUE(shows(-5, 0, {0.25f, 0.125f, 0}));
  EXPECT_TRUE(shows(5, 0, {1, 0.75f, 0.5f}));
}

TEST_F(Drawing, ExtraUvOneGivesVertexColourOrASubTexture) {
  Image texture(2, 1, {255, 0, 0});
  texture.at(1, 0) = {0, 255, 0};
  const TextureIndex index = add_texture(texture);
  add_square(model, {-5, 0, 0}, 2).uses_vertex_colour = true;
  Material& layered = add_square(model, {5, 0, 0}, 2);
  layered.sphere = index;
  layered.sphere_mode = SphereMode::kSubTexture;
  model.extra_uvs = {std::vector(8, glm::vec4(0.75f, 0.5f, 0, 1))};
  draw();
  EXPECT_TRUE(shows(-5, 0, {0.75f, 0.5f, 0}));
  EXPECT_TRUE(shows(5, 0, {0, 1, 0}));
}

TEST_F(Drawing, TheToonShadesWhatFacesAwayFromTheLight) {
  add_square(model, {0, 0, 0}, 5, {0.8f, 0.8f, 0.8f, 1}).shared_toon = 2;
  for (const bool self_shadow : {false, true}) {
    settings.self_shadow = self_shadow;
    light.direction = kAxisZ;
    draw();
    EXPECT_TRUE(shows(0, 0, glm::vec3(0.8f)));
    light.direction = -kAxisZ;
    draw();
    EXPECT_TRUE(shows(0, 0, glm::vec3(0.8f * 154 / 255)));
  }
}

TEST_F(Drawing, MaterialsBlendInFileOrderAndAllWriteDepth) {
  add_square(model, {-2, 0, 1}, 2, kBluePaint);
  add_square(model, {0, 0, 0}, 4, {1, 0, 0, 0.5f});
  add_square(model, {2, 0, 1}, 2, kBluePaint);
  draw();
  EXPECT_TRUE(shows(-2, 0, {0.5f, 0, 0.5f}));
  EXPECT_TRUE(shows(2, 0, {1, 0.5f, 0.5f}));
}

TEST_F(Drawing, OnlyTwoSidedMaterialsShowFromBehind) {
  add_square(model, {0, 5, 0}, 2, kRedPaint);
  add_square(model, {0, -5, 0}, 2, kRedPaint).two_sided = true;
  camera.rotation.y = kPi;
  draw();
  EXPECT_TRUE(shows(0, 5, kWhite));
  EXPECT_TRUE(shows(0, -5, kRedPaint));
}

TEST_F(Drawing, AnOutlineIsTheBackFacesSwollenAlongTheirNormals) {
  add_square(model, {0, 0, 0}, 4, kRedPaint);
  Material& back = add_square(model, {0, 0, 1}, 4);
  back.has_edge = true;
  back.shading.edge_colour = kBluePaint;
  back.shading.edge_size = 40;
  std::reverse(model.indices.begin() + 6, model.indices.end());
  for (Vertex& vertex : std::span(model.vertices).subspan(4))
    vertex.normal = glm::normalize(vertex.position - kAxisZ);
  draw();
  EXPECT_TRUE(shows(0, 0, kRedPaint));
  EXPECT_TRUE(shows(4.5f, 0, kBluePaint));
  EXPECT_TRUE(shows(5.5f, 0, kWhite));
  settings.outline_width = 2;
  draw();
  EXPECT_TRUE(shows(5.5f, 0, kBluePaint));
  for (Vertex& vertex : model.vertices) vertex.edge_scale = 0;
  draw();
  EXPECT_TRUE(shows(4.5f, 0, kWhite));
}

TEST_F(Drawing, AnOutlineKeepsItsWeightAgainstTheBodyAndCanTakeItsColour) {
  add_square(model, {0, 0, 0}, 4, kRedPaint);
  Material& back = add_square(model, {0, 0, 0.1f}, 4, {0, 1, 0, 1});
  back.has_edge = true;
  back.shading.edge_colour = kBluePaint;
  back.shading.edge_size = 40;
  std::reverse(model.indices.begin() + 6, model.indices.end());
  for (Vertex& vertex : std::span(model.vertices).subspan(4))
    vertex.normal = glm::sign(vertex.position.x) * kAxisX;
  for (const float distance : {-60, -120}) {
    camera = {.distance = distance, .target = {0, 0, 0}};
    size = {200, -distance * 10 / 3};
    draw();
    EXPECT_TRUE(near(colour_at({5.3f, 0, 0}), kBluePaint));
    EXPECT_TRUE(near(colour_at({5.9f, 0, 0}), kWhite));
  }
  settings.look.tinted_outlines = {.on = true, .strength = 1};
  draw();
  const glm::vec3 line = colour_at({5, 0, 0});
  EXPECT_THAT(line.g, testing::AllOf(testing::Gt(2 * line.b + 0.1f), testing::Lt(0.7f)));
}

TEST_F(Drawing, AnAccessoryTakesTheLightByItsAngle) {
  shading_model = ShadingModel::kAccessory;
  add_square(model, {}, 4).shading = {.diffuse = {0.5f, 0.5f, 0.5f, 1}, .ambient = {0.1f, 0, 0}};
  light.colour = glm::vec3(0.7f);
  for (const bool self_shadow : {false, true}) {
    settings.self_shadow = self_shadow;
    light.direction = {std::sqrt(3.0f), 0, 1};
    draw();
    EXPECT_TRUE(shows(0, 0, {0.55f, 0.45f, 0.45f}));
    light.direction = -kAxisZ;
    draw();
    EXPECT_TRUE(shows(0, 0, {0.3f, 0.2f, 0.2f}));
  }
  settings.look.soft_shadows = {.on = true, .fill = 0.5f};
  draw();
  EXPECT_TRUE(shows(0, 0, {0.45f, 0.35f, 0.35f}));
}

TEST_F(Drawing, DualQuaternionsKeepATwistFromThinning) {
  add_bone(model, "twist", {});
  add_square(model, {}, 4, kRedPaint);
  for (Vertex& vertex : model.vertices) {
    vertex.skinning = Skinning::kBdef2;
    vertex.bones = {0, 1, kNone, kNone};
    vertex.weights = {0.5f, 0.5f, 0, 0};
  }
  last_bone_turn = turn(150, kAxisZ);
  draw();
  EXPECT_TRUE(shows(3, 0, kWhite));
  settings.dual_quaternions = true;
  draw();
  EXPECT_TRUE(shows(3, 0, kRedPaint));
}

TEST_F(Drawing, SelfShadowObeysTheMaterialsFlags) {
  add_square(model, {0, 0, 0}, 9).shared_toon = 2;
  add_square(model, {0, 5, -5}, 2, kRedPaint);
  light.direction = {0, -1, 1};
  settings.self_shadow = true;
  draw();
  EXPECT_TRUE(shows(0, 0, glm::vec3(154.0f / 255)));
  EXPECT_TRUE(shows(5, 0, kWhite));
  for (bool* flag : {&model.materials[0].receives_self_shadow, &model.materials[1].casts_self_shadow}) {
    *flag = false;
    draw();
    EXPECT_TRUE(shows(0, 0, kWhite));
    *flag = true;
  }
}

TEST_F(Drawing, GroundShadowsFallAlongTheLightAndDarkenOnce) {
  add_square(model, {0, 5, 0}, 2);
  add_square(model, {2, 5, 0}, 2);
  light.direction = {0, -1, 1};
  camera.rotation.x = -kPi / 2;
  settings.ground_shadow = true;
  draw();
  EXPECT_LT(pixel(-1, 5).r, 230);
  EXPECT_EQ(pixel(1, 5), pixel(-1, 5));
  EXPECT_TRUE(shows(-1, -5, kWhite));
}

TEST_F(Drawing, TheGridLiesOnTheFloor) {
  camera.rotation.x = -kPi / 2;
  settings.grid = true;
  draw({}, 4);
  EXPECT_LT(pixel(5, 2).r, 245);
  EXPECT_TRUE(shows(2, 2, kWhite));
}

TEST_F(Drawing, MorphsMoveVerticesAndChangeMaterials) {
  add_square(model, {0, 0, 0}, 2, kRedPaint);
  const glm::vec3 right{6, 0, 0};
  model.morphs = {{.effect = VertexMorph{{{1, right}, {2, right}}}},
                  {.effect = MaterialMorph{{{.shading = {.diffuse = glm::vec4(0), .ambient = kWhite}}}}}};
  draw({1, 0.5f});
  EXPECT_TRUE(shows(7, 0, {1, 0.5f, 0.5f}));
}

TEST_F(Drawing, ATransparentBackgroundKeepsColoursStraightAndSmoothsEdgesInAlpha) {
  add_square(model, {0, 0, 0}, 4, {0, 0.6f, 0, 0.5f});
  settings.background = glm::vec4(0);
  draw({}, 64);
  EXPECT_TRUE(shows(0, 0, {0, 0.6f, 0}));
  EXPECT_NEAR(pixel(0, 0).a, 128, 1);
  EXPECT_NEAR(pixel(4, 0).a, 64, 20);
  EXPECT_EQ(pixel(6, 0).a, 0);
}

TEST_F(Drawing, DrawingAFrameDoesNotAllocate) {
  const auto prepared = std::make_shared<PreparedModel>(asset_of(kitchen_sink_model()));
  Pose pose(prepared->model());
  const FrameView view{.actors = {{prepared, &pose}}};
  Pane pane({64, 64}, 4);
  const auto draw_with_weight = [&](float weight) {
    std::ranges::fill(pose.morph_weights, weight);
    for (const Preset preset : {Preset::kPlain, Preset::kNight})
      renderer.draw(view, {.look = look_of(preset)}, pane);
  };
  // The driver compiles its shaders on first use.
  draw_with_weight(0.1f);
  draw_with_weight(0.2f);
  const size_t before = allocation_count();
  draw_with_weight(0.3f);
  EXPECT_EQ(allocation_count(), before);
}

TEST_F(Drawing, APoseIsShownAtItsScale) {
  add_square(model, {2, 2, 0}, 1, kRedPaint);
  scale = 3;
  draw();
  EXPECT_TRUE(shows(8, 8, {1, 0, 0}));
  EXPECT_TRUE(shows(2, 2, kWhite));
}

// Poses every bone at random, with every morph half on.
void expect_gpu_to_skin_as_cpu(const Model& model) {
  std::mt19937 random(1);
  std::normal_distribution<float> number;
  Pose pose(model);
  std::vector<Transform> skins;
  for (Transform& bone : pose.model_from_bone) {
    const glm::vec3 rest = model.bones[skins.size()].position;
    bone = {glm::normalize(glm::quat{number(random), number(random), number(random), number(random)}),
            rest + glm::vec3{number(random), number(random), number(random)}};
    skins.push_back(skin_transform(bone, rest));
  }
  std::ranges::fill(pose.morph_weights, 0.5f);
  MeshMorphs morphs(model);
  morphs.set_weights(model, pose.morph_weights);

  const RenderTarget target({1, 1}, 1);
  const RestMesh rest_mesh(model);
  SkinnedMesh mesh(model, rest_mesh);
  SkinningPrograms programs;
  mesh.skin(pose, programs);
  for (size_t index = 0; const PosedVertex& gpu : mesh.read_back()) {
    const VertexOffset& offset = morphs.offsets()[index];
    const Vertex& vertex = model.vertices[index++];
    const SkinnedVertex cpu = skin_vertex(vertex, offset.position, skins);
    ASSERT_TRUE(near(gpu.position, cpu.position, 2e-3f + 1e-5f * glm::length(cpu.position))) << index;
    ASSERT_TRUE(near(gpu.normal, cpu.normal, 2e-3f)) << index;
    ASSERT_EQ(gpu.uv, vertex.uv + offset.uv) << index;
  }
}

TEST_F(Drawing, EveryKindOfSkinningMatchesTheCpuReference) {
  expect_gpu_to_skin_as_cpu(kitchen_sink_model());
}

TEST_F(RealFiles, EveryModelSkinsAsOnTheCpu) {
  const GlContext context = GlContext::offscreen();
  for (const auto& path : find({".pmd", ".pmx"})) {
    SCOPED_TRACE(path);
    expect_gpu_to_skin_as_cpu(std::get<0>(load_asset(path))->model);
  }
}

TEST_F(Drawing, LeavesItsColourAndDepthForALaterPassToRead) {
  add_square(model, {0, 0, 0}, 2, kRedPaint);
  const auto prepared = std::make_shared<PreparedModel>(asset_of(model));
  Pose pose(model);
  pose_forward(prepared->skeleton, pose);
  ScreenPass near_parts(R"(
    uniform sampler2D colours;
    uniform sampler2D depths;
    in vec2 place;
    out vec4 fragment;
    void main() { fragment = texture(depths, place).r < 1.0 ? texture(colours, place).bgra : vec4(0, 1, 0, 1); })");
  Pane pane({200, 200}, 1);
  const RenderTarget result({200, 200}, 1);
  const RenderTarget& scene =
      renderer.draw({.camera = camera, .actors = {{prepared, &pose}}}, settings, pane);
  result.bind();
  near_parts.use({{"colours", scene.colour_texture()}, {"depths", scene.depth_texture()}});
  near_parts.draw();
  image = result.read();
  EXPECT_TRUE(shows(0, 0, kBluePaint));
  EXPECT_TRUE(shows(8, 8, kAxisY));
}

}  // namespace
}  // namespace odori::test
