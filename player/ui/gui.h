#pragma once

#include <bitset>
#include <optional>
#include <string_view>

#include <glm/vec2.hpp>
#include <imgui.h>

#include "formats/bytes.h"
#include "player/render/gl_context.h"

namespace odori {

// Dear ImGui on an SDL window, with our look and a font that grows to fit the text. One may exist at a time.
class Gui {
 public:
  explicit Gui(const GlContext& context);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  static bool has_japanese_font();

  // The caller gives the left button's state event by event, where SDL would only have the latest.
  void begin_frame(float scale, std::optional<glm::vec2> left_drag);
  static void end_frame();

  // Makes sure that from the next frame on, the font has these characters. ImGui's own Japanese range lacks
  // some that bone names use, such as 捩, and all of them together would take a second to draw.
  static void need_glyphs(std::string_view text);

 private:
  void build_font();

  SDL_Window* window_;
  Bytes font_file_;
  std::bitset<0x10000> glyphs_;
  ImVector<ImWchar> glyph_ranges_;
  bool glyphs_changed_ = false;
  float scale_ = 0;
  float density_ = 0;
};

}  // namespace odori
