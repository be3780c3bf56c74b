#include "player/render/picture.h"

#include <algorithm>
#include <cmath>

#include <shaders.h>

#include "player/media/lettering.h"

namespace odori {
namespace {

void bind_unfiltered(const GlTexture& texture, int unit) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindSampler(unit, 0);
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

RenderSettings dancers_only(RenderSettings settings) {
  settings.background.a = 0;
  settings.grid = settings.ground_shadow = false;
  return settings;
}

}  // namespace

glm::ivec2 pane_size(glm::ivec2 picture, size_t sides, Layout layout) {
  return {sides > 1 && layout == Layout::kSplit ? (picture.x + 1) / 2 : picture.x, picture.y};
}

Picture::Comparer::Comparer()
    : joining({shaders::rectangle_vert, shaders::compare_frag}),
      lettering({shaders::rectangle_vert, shaders::caption_frag}),
      font(load_japanese_font()) {}

const RenderTarget& Picture::draw(std::span<const FrameView> views, const RenderSettings& settings,
                                  glm::ivec2 size, int samples) {
  const glm::ivec2 pane = pane_size(size, views.size(), settings.layout);
  if (!pane_ || pane_->size() != pane || samples_ != samples) pane_.emplace(pane, samples);
  samples_ = samples;
  if (views.size() == 1) {
    renderer_.draw(views.front(), settings, *pane_);
    return *pane_;
  }

  Comparer& comparer = comparer_ ? *comparer_ : comparer_.emplace();
  for (size_t side = 0; side < 2; ++side) {
    const bool is_ghost = side == 1 && settings.layout == Layout::kGhost;
    renderer_.draw(views[side], is_ghost ? dancers_only(settings) : settings, *pane_);
    bind_unfiltered(comparer.panes[side], 0);
    pane_->copy_to_texture();
  }
  if (!comparer.target || comparer.target->size() != size) comparer.target.emplace(size, 1);
  comparer.target->bind();
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glBindVertexArray(comparer.no_inputs.id());
  join_panes(comparer, settings, size, views[1].colour);
  for (size_t side = 0; side < 2; ++side) draw_title(comparer, views[side], side, size);
  return *comparer.target;
}

void Picture::require_whole() const {
  if (gl_has_run_out_of_memory() || renderer_.lacks_memory())
    throw Error(
        "there is not enough memory to draw the scene; close other programs, or use fewer models or a "
        "smaller size");
}

void Picture::join_panes(const Comparer& comparer, const RenderSettings& settings, glm::ivec2 size,
                         const glm::vec3& ghost_colour) {
  const int half = pane_size(size, 2, Layout::kSplit).x;
  const int wipe = static_cast<int>(std::lround(settings.wipe * static_cast<float>(size.x)));
  const Program& program = comparer.joining;
  program.use();
  bind_unfiltered(comparer.panes[1], 1);
  bind_unfiltered(comparer.panes[0], 0);
  program.set("first", 0);
  program.set("second", 1);
  program.set("divide", std::array{half, wipe, -1}[static_cast<size_t>(settings.layout)]);
  program.set("shift", settings.layout == Layout::kSplit ? half : 0);
  program.set("ghost_colour", ghost_colour);
  glDisable(GL_BLEND);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  glEnable(GL_BLEND);
}

// In the top corner on its own side.
void Picture::draw_title(Comparer& comparer, const FrameView& view, size_t side, glm::ivec2 size) {
  const int height = std::clamp(std::min(size.x, size.y) / 20, 22, 200);
  Caption& caption = comparer.captions[side];
  bind_unfiltered(caption.texture, 0);
  if (caption.title != view.title || caption.size.y != height) {
    const glm::ivec3 colour = view.colour * 255.0f;
    const Pixel plate{static_cast<uint8_t>(colour.r), static_cast<uint8_t>(colour.g),
                      static_cast<uint8_t>(colour.b)};
    const Image image = draw_caption(view.title, height, plate, comparer.font);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    caption.title = view.title;
    caption.size = {image.width, image.height};
  }
  const int margin = height / 3;
  glViewport(side == 0 ? margin : size.x - margin - caption.size.x, size.y - margin - height, caption.size.x,
             height);
  comparer.lettering.use();
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace odori
