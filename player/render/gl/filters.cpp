#include "player/render/gl/filters.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>
#include <shaders.h>

namespace odori {

glm::ivec2 working_size(glm::ivec2 picture, int lines) {
  const int full = std::max(picture.y, 720);
  return (picture * lines + full - 1) / full;
}

Filters::Filters() : shrinking_(shaders::shrink_frag), blurring_(shaders::blur_frag) {}

const RenderTarget& Filters::shrink(const RenderTarget& source, glm::ivec2 size, ScratchTarget& into,
                                    const Shrinking& how) {
  constexpr int kMostTaps = 8;
  // A smooth reading takes in two texels each way, but those cannot be weighted apart.
  const float texels = how.overlap * static_cast<float>(source.size().y) / static_cast<float>(size.y);
  const int taps =
      std::clamp(static_cast<int>(std::ceil((how.weights ? texels : texels / 2) - 0.1f)), 1, kMostTaps);
  const RenderTarget& target = into.bind(size);
  shrinking_
      .use({{"source", source.colour_texture()}, {"weights", how.weights}},
           Defines().add_taps(taps).add("SQUARED", how.squares).add("WEIGHTED", how.weights != 0))
      .set("box", how.overlap / glm::vec2(size));
  shrinking_.draw();
  return target;
}

const RenderTarget& Filters::blur(const RenderTarget& source, float deviation, BlurTargets& into) {
  constexpr int kMostTaps = 20;
  constexpr float kTooSlightToSee = 0.3f;
  if (deviation < kTooSlightToSee) return source;  // NOLINT(bugprone-return-const-ref-from-parameter)
  const int count = std::clamp(static_cast<int>(std::lround(1.2f * deviation)), 1, kMostTaps);
  const auto bell = [&](float offset) { return std::exp(-offset * offset / (2 * deviation * deviation)); };
  const auto pass = [&](const RenderTarget& from, glm::vec2 way, ScratchTarget& to) -> const RenderTarget& {
    std::array<glm::vec4, kMostTaps> taps{};
    float total = 1;
    for (int tap = 0; tap < count; ++tap) {
      const auto nearer = static_cast<float>(2 * tap + 1);
      const float weight = bell(nearer) + bell(nearer + 1);
      taps[tap] = {way * (nearer + bell(nearer + 1) / weight) / glm::vec2(from.size()), weight, 0};
      total += 2 * weight;
    }
    for (glm::vec4& tap : taps) tap.z /= total;
    const RenderTarget& target = to.bind(from.size());
    const Program& program = blurring_.use({{"source", from.colour_texture()}}, Defines().add_taps(count));
    program.set("own_weight", 1 / total);
    program.set("taps", std::span(taps).first(count));
    blurring_.draw();
    return target;
  };
  return pass(pass(source, {1, 0}, into.across), {0, 1}, into.down);
}

}  // namespace odori
