#pragma once

#include "player/animation/bones.h"
#include "player/render/gl/gl_context.h"
#include "player/render/renderer.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {

inline constexpr glm::vec4 kRedPaint{1, 0, 0, 1};
inline constexpr glm::vec4 kBluePaint{0, 0, 1, 1};
inline constexpr glm::vec3 kWhite{1, 1, 1};

// Looks along +Z at the origin, with 20 units on 200 pixels.
class Drawing : public testing::Test {
 protected:
  Drawing() { add_bone(model, "root", {}); }

  TextureIndex add_texture(const Image& texture) {
    model.textures.push_back(std::to_string(model.textures.size()));
    sources.emplace_back(folder.write(model.textures.back(), encode_png(texture)));
    return count_of(model.textures) - 1;
  }

  void draw(std::vector<float> morph_weights = {}, int samples = 1) {
    for (Material& material : model.materials) material.shading_model = shading_model;
    const auto prepared = std::make_shared<PreparedModel>(
        std::make_shared<ModelAsset>(ModelAsset{.model = model, .textures = sources}));
    Pose pose(model);
    pose.own.back().rotation = last_bone_turn;
    pose_forward(prepared->skeleton, pose);
    if (!morph_weights.empty()) pose.morph_weights = std::move(morph_weights);
    pose.visible = visible;
    pose.scale = scale;
    Pane pane(size, samples);
    image = renderer
                .draw({.camera = camera, .light = light, .actors = {{prepared, &pose}}, .frame = frame},
                      settings, pane)
                .read();
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
  }

  Pixel pixel(float x, float y) const {
    return image.at(static_cast<int>(100 + 10 * x), static_cast<int>(100 - 10 * y));
  }

  testing::AssertionResult shows(float x, float y, glm::vec3 colour) const {
    const Pixel found = pixel(x, y);
    return near(glm::vec3(found.r, found.g, found.b) / 255.0f, colour, 0.015f);
  }

  GlContext context = GlContext::offscreen();
  Renderer renderer;
  TemporaryFolder folder;
  Model model;
  std::vector<TextureSource> sources;
  ShadingModel shading_model = ShadingModel::kToon;
  Camera camera{.distance = -20, .target = {0, 0, 0}, .orthographic = true};
  Light light;
  glm::ivec2 size{200, 200};
  bool visible = true;
  float scale = 1;
  Frame frame = 0;
  glm::quat last_bone_turn = kNoRotation;
  RenderSettings settings{
      .background = glm::vec4(1), .grid = false, .ground_shadow = false, .self_shadow = false};
  Image image;
};

}  // namespace odori::test
