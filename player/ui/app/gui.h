#pragma once

#include <optional>
#include <string_view>

#include <glm/vec2.hpp>

#include "player/render/gl/gl_context.h"
#include "player/ui/viewport/pixel_grid.h"
#include "player/ui/widgets/composition.h"
#include "player/ui/widgets/font.h"

namespace odori {

// The mouse as of the last event that has been handled, which may be behind its latest state.
struct Pointer {
  glm::vec2 place{0};
  bool is_left_down = false;
};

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

  void begin_frame(float scale, const Pointer& pointer);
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
