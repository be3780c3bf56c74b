#pragma once

#include <optional>
#include <string_view>

#include <glm/vec2.hpp>

#include "player/render/gl/gl_context.h"
#include "player/ui/viewport/pixel_grid.h"
#include "player/ui/widgets/composition.h"
#include "player/ui/widgets/font.h"

namespace odori {

// Dear ImGui on an SDL window, with our look and font. One may exist at a time.
class Gui {
 public:
  explicit Gui(const GlContext& context);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  // As Font has them.
  static bool has_japanese_font();
  static void need_glyphs(std::string_view text);

  // The caller gives the left button's state event by event, where SDL would only have the latest.
  void begin_frame(float scale, std::optional<glm::vec2> left_drag);
  void end_frame(Composition& composition);

  // As it was at begin_frame().
  const PixelGrid& grid() const { return grid_; }

  static bool is_enter_pressed();
  // Closes any open menu or drop-down list. Returns whether there was one.
  static bool close_menus();

 private:
  SDL_Window* window_;
  Font font_;
  PixelGrid grid_;
  SDL_Rect caret_{};  // As the input method was last told.
  float scale_ = 0;
};

}  // namespace odori
