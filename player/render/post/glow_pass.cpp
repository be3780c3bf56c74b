#include "player/render/post/glow_pass.h"

#include <algorithm>
#include <cmath>

#include <shaders.h>

namespace odori {
namespace {

bool may_glow(const DrawnMaterial& drawn, const Glow& glow) {
  const Material& material = *drawn.material;
  const glm::vec3 mtoon_emission(drawn.morphed->mtoon[MToon::kEmission]);
  if (drawn.emits() || (material.shading_model == ShadingModel::kMToon && mtoon_emission != glm::vec3(0)))
    return true;
  return glow.highlights > 0 && (drawn.is_additive || drawn.morphed->shading.specular != glm::vec3(0) ||
                                 (drawn.textures->sphere != 0 && material.sphere_mode == SphereMode::kAdd));
}

bool has_glow(const PassInput& input) {
  return std::ranges::any_of(input.actors, [&](const GpuActor* actor) {
    return std::ranges::any_of(
        actor->materials(), [&](const DrawnMaterial& drawn) { return may_glow(drawn, input.look().glow); });
  });
}

}  // namespace

GlowPass::GlowPass() : summing_(shaders::glow_frag) {}

GLuint GlowPass::draw(PassInput input, ModelPass& models, Filters& filters) {
  // Each blur's standard deviation in picture heights, and the lines that it is worked out on.
  constexpr float kFinest = 0.0028f;
  constexpr std::array<std::pair<float, int>, 5> kBlurs{
      {{kFinest, 270}, {4 * kFinest, 135}, {16 * kFinest, 45}, {32 * kFinest, 30}, {128 * kFinest, 15}}};
  const Glow& glow = input.look().glow;
  if (!has_glow(input)) return 0;
  input.is_for_glow = true;
  const RenderTarget* source = &emitters_.bind(working_size(input.picture, 540));
  begin_drawing();
  models.draw(input);

  // Each blur starts from the one before, and adds only what that lacks.
  std::array<GLuint, kBlurs.size()> blurred{};
  float variance = 0;
  for (size_t level = 0; const auto& [deviation, lines] : kBlurs) {
    const glm::ivec2 size = glm::max(working_size(input.picture, lines), glm::min(source->size(), 8));
    const auto height = static_cast<float>(size.y);
    const float wanted = deviation * glow.width * deviation * glow.width;
    // Shrinking blurs a little, and so does reading the result smoothly.
    const float lacking = (wanted - std::exchange(variance, wanted)) * height * height - 0.25f;
    source = &filters.blur(filters.shrink(*source, size, blurs_[level].down),
                           std::sqrt(std::max(lacking, 0.0f)), blurs_[level]);
    blurred[level++] = source->colour_texture();
  }
  const RenderTarget& sum = sum_.bind(working_size(input.picture, kBlurs.front().second));
  const Program& program = summing_.use({{"blurs[0]", blurred[0]},
                                         {"blurs[1]", blurred[1]},
                                         {"blurs[2]", blurred[2]},
                                         {"blurs[3]", blurred[3]},
                                         {"blurs[4]", blurred[4]}});
  program.set("gain", 2 * glow.strength);
  program.set("width", glow.width);
  summing_.draw();
  return sum.colour_texture();
}

}  // namespace odori
