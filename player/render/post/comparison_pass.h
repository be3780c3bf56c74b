#pragma once

#include <array>
#include <span>
#include <string_view>

#include "base/bytes.h"
#include "player/animation/frame_view.h"
#include "player/look/render_settings.h"
#include "player/render/gl/render_target.h"
#include "player/render/gl/screen_pass.h"

namespace odori {

// Puts the finished pictures of two sides together, each with its title.
class ComparisonPass {
 public:
  ComparisonPass();

  // `panes` are the colour textures of the two `views`.
  void draw(std::span<const FrameView> views, std::array<GLuint, 2> panes, const RenderSettings& settings,
            const RenderTarget& target);

 private:
  struct Caption {
    std::string_view title;
    glm::ivec2 size{0};
    GlTexture texture;
  };

  void draw_title(const FrameView& view, size_t side, glm::ivec2 size);

  ScreenPass joining_;
  ScreenPass lettering_;
  Bytes font_;
  std::array<Caption, 2> captions_;
};

}  // namespace odori
