#pragma once

#include <array>
#include <optional>

#include "player/render/renderer.h"

namespace odori {

// The size that each of `sides` views is drawn at, for a picture of this size.
glm::ivec2 pane_size(glm::ivec2 picture, size_t sides, Layout layout);

// A finished picture: one view, or two put together with their titles. It needs a current GlContext for as
// long as it lives.
class Picture {
 public:
  Warnings load(const FrameView& view, const TexturesByModel& ready = {}) {
    return renderer_.load(view, ready);
  }

  // Throws an Error if the driver cannot draw that size. The result holds until the next call.
  const RenderTarget& draw(std::span<const FrameView> views, const RenderSettings& settings, glm::ivec2 size,
                           int samples);

  // Throws an Error if what has been loaded or drawn lacks anything for want of memory.
  void require_whole() const;

 private:
  struct Caption {
    std::string_view title;
    glm::ivec2 size{0};
    GlTexture texture;
  };

  // What only a comparison needs.
  struct Comparer {
    Comparer();

    Program joining;
    Program lettering;
    Bytes font;
    GlVertexArray no_inputs;
    std::array<GlTexture, 2> panes;
    std::array<Caption, 2> captions;
    std::optional<RenderTarget> target;
  };

  static void join_panes(const Comparer& comparer, const RenderSettings& settings, glm::ivec2 size,
                         const glm::vec3& ghost_colour);
  static void draw_title(Comparer& comparer, const FrameView& view, size_t side, glm::ivec2 size);

  Renderer renderer_;
  std::optional<RenderTarget> pane_;
  int samples_ = 0;
  std::optional<Comparer> comparer_;
};

}  // namespace odori
