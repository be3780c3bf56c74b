#pragma once

#include <array>
#include <optional>
#include <vector>

#include "player/render/post/comparison_pass.h"
#include "player/render/renderer.h"

namespace odori {

// A finished picture: one view, or two put together with their titles. It needs a current GlContext for as
// long as it lives.
class Picture {
 public:
  Warnings load(const FrameView& view, TexturesByModel ready = {}) {
    return renderer_.load(view, std::move(ready));
  }

  // Throws an Error if the driver cannot draw that size. The result holds until the next call.
  const RenderTarget& draw(std::span<const FrameView> views, const RenderSettings& settings, glm::ivec2 size,
                           int samples);

  // One side by itself, into a pane of the caller's. It leaves the result of draw() as it is.
  const RenderTarget& draw_aside(const FrameView& view, const RenderSettings& settings, Pane& pane) {
    return renderer_.draw(view, settings, pane);
  }

  std::string_view look_problem() const { return renderer_.look_problem(); }
  // Throws an Error if what has been loaded or drawn lacks anything, for want of memory or as a look's file
  // is damaged.
  void require_whole() const;

 private:
  Renderer renderer_;
  std::vector<Pane> panes_;  // By side.
  int samples_ = 0;
  std::optional<ComparisonPass> comparison_;
  std::optional<RenderTarget> joined_;
};

}  // namespace odori
