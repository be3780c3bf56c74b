#include "player/render/post/comparison_pass.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <shaders.h>

#include "player/media/lettering.h"

namespace odori {

ComparisonPass::ComparisonPass()
    : joining_(shaders::compare_frag), lettering_(shaders::caption_frag), font_(load_japanese_font()) {}

void ComparisonPass::draw(std::span<const FrameView> views, std::array<GLuint, 2> panes,
                          const RenderSettings& settings, const RenderTarget& target) {
  assert(views.size() == 2);
  const glm::ivec2 size = target.size();
  const int half = pane_size(size, 2, Layout::kSplit).x;
  const int wipe = static_cast<int>(std::lround(settings.wipe * static_cast<float>(size.x)));
  target.bind();
  const Program& program = joining_.use({{"first", panes[0]}, {"second", panes[1]}});
  program.set("divide", std::array{half, wipe, -1}[static_cast<size_t>(settings.layout)]);
  program.set("shift", settings.layout == Layout::kSplit ? half : 0);
  program.set("ghost_colour", views[1].colour);
  joining_.draw();
  for (size_t side = 0; side < 2; ++side) draw_title(views[side], side, size);
}

// It goes in the top corner on its own side.
void ComparisonPass::draw_title(const FrameView& view, size_t side, glm::ivec2 size) {
  const int height = std::clamp(std::min(size.x, size.y) / 20, 22, 200);
  Caption& caption = captions_[side];
  lettering_.use({{"caption", caption.texture.id()}});
  if (caption.title != view.title || caption.size.y != height) {
    const glm::ivec3 colour = view.colour * 255.0f;
    const Pixel plate{static_cast<uint8_t>(colour.r), static_cast<uint8_t>(colour.g),
                      static_cast<uint8_t>(colour.b)};
    const Image image = draw_caption(view.title, height, plate, font_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    caption.title = view.title;
    caption.size = {image.width, image.height};
  }
  const int margin = height / 3;
  glViewport(side == 0 ? margin : size.x - margin - caption.size.x, size.y - margin - height, caption.size.x,
             height);
  lettering_.draw(true);
}

}  // namespace odori
