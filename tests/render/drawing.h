#pragma once

#include <deque>

#include "player/animation/bones.h"
#include "player/animation/camera/camera.h"
#include "player/render/gl/gl_context.h"
#include "player/render/renderer.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {

inline constexpr glm::vec4 kRedPaint{1, 0, 0, 1};
inline constexpr glm::vec4 kBluePaint{0, 0, 1, 1};
inline constexpr glm::vec3 kWhite{1, 1, 1};

inline glm::vec3 colour_of(const Pixel& pixel) { return glm::vec3(pixel.r, pixel.g, pixel.b) / 255.0f; }

// As add_square(), but facing that way.
inline Material& add_wall(Model& model, glm::vec3 centre, float half_side, glm::vec3 facing,
                          glm::vec4 colour = glm::vec4(1)) {
  Material& material = add_square(model, {}, half_side, colour);
  const glm::quat rotation(-kAxisZ, facing);
  for (Vertex& vertex : std::span(model.vertices).last(4)) {
    vertex.position = rotation * vertex.position + centre;
    vertex.normal = facing;
  }
  return material;
}

// A square that is shaded as if it were round.
inline Material& add_bulge(Model& model, glm::vec3 centre, float half_side, glm::vec4 colour) {
  Material& material = add_square(model, centre, half_side, colour);
  for (Vertex& vertex : std::span(model.vertices).last(4))
    vertex.normal = glm::normalize(vertex.position - centre - 0.2f * half_side * kAxisZ);
  return material;
}

// The most, and the mean, by which a channel differs, out of 255.
inline std::pair<int, double> difference(const Image& a, const Image& b) {
  int most = 0;
  double sum = 0;
  for (size_t index = 0; index < a.pixels.size(); ++index) {
    const Pixel& first = a.pixels[index];
    const Pixel& second = b.pixels.at(index);
    const int apart =
        std::max({std::abs(first.r - second.r), std::abs(first.g - second.g), std::abs(first.b - second.b)});
    most = std::max(most, apart);
    sum += apart;
  }
  return {most, sum / static_cast<double>(a.pixels.size())};
}

// Looks along +Z at the origin, with 20 units on 200 pixels.
class Drawing : public testing::Test {
 protected:
  Drawing() { add_bone(model, "root", {}); }

  TextureIndex add_texture(const Image& texture) {
    model.textures.push_back(std::to_string(model.textures.size()));
    sources.emplace_back(folder.write(model.textures.back(), encode_png(texture)));
    return count_of(model.textures) - 1;
  }

  // A further model, which is drawn as a stage or a prop.
  Model& add_scenery() {
    add_bone(scenery.emplace_back(), "root", {});
    return scenery.back();
  }

  void draw(std::vector<float> morph_weights = {}, int samples = 1) {
    for (Material& material : model.materials) material.shading_model = shading_model;
    FrameView view{.camera = camera, .light = light, .frame = frame};
    std::deque<Pose> poses;
    const auto add = [&](const Model& added, bool is_scenery) {
      const auto prepared = std::make_shared<PreparedModel>(
          std::make_shared<ModelAsset>(ModelAsset{.model = added, .textures = sources}), is_scenery);
      Pose& pose = poses.emplace_back(added);
      if (!is_scenery) pose.own.back().rotation = last_bone_turn;
      pose_forward(prepared->skeleton, pose);
      view.actors.push_back({prepared, &pose, false, is_scenery ? scenery_appearance : appearance});
    };
    for (const Model& other : scenery) add(other, true);
    add(model, false);
    if (!morph_weights.empty()) poses.back().morph_weights = std::move(morph_weights);
    poses.back().visible = visible;
    poses.back().scale = scale;
    Pane pane(size, samples);
    image = renderer.draw(view, settings, pane).read();
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
  }

  // Where the camera shows that point.
  glm::vec3 colour_at(const glm::vec3& point) const {
    const glm::vec2 sides(image.width, image.height);
    const glm::vec4 clip =
        projection_matrix(camera, sides.x / sides.y) * view_matrix(camera) * glm::vec4(point, 1);
    const glm::ivec2 place = (glm::vec2(clip.x, -clip.y) / clip.w + 1.0f) / 2.0f * sides + 0.25f;
    return colour_of(image.at(place.x, place.y));
  }

  Pixel pixel(float x, float y) const {
    return image.at(static_cast<int>(100 + 10 * x), static_cast<int>(100 - 10 * y));
  }

  testing::AssertionResult shows(float x, float y, glm::vec3 colour) const {
    return near(colour_of(pixel(x, y)), colour, 0.015f);
  }

  GlContext context = GlContext::offscreen();
  Renderer renderer;
  TemporaryFolder folder;
  Model model;
  Appearance appearance;
  std::deque<Model> scenery;
  Appearance scenery_appearance;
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
