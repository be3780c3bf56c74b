#pragma once

#include <bitset>
#include <string_view>

#include <imgui.h>

#include "base/bytes.h"

namespace odori {

// The panels' font: the system's Japanese one, or else Dear ImGui's own.
class Font {
 public:
  Font();

  bool has_japanese() const { return !file_.empty(); }

  // Makes sure that from the next frame on, it has these characters. ImGui's own Japanese range lacks
  // some that bone names use, such as 捩, and all of them together would take a second to draw.
  void need_glyphs(std::string_view text);

  // Before each frame. `density` is in pixels for each unit of the window's coordinates.
  void prepare(float scale, float density);

 private:
  void add_to_atlas(float size, const ImWchar* ranges);

  Bytes file_;
  // From 1.92, ImGui draws each glyph as it is first needed, and these go unused.
  std::bitset<0x10000> glyphs_;
  ImVector<ImWchar> ranges_;
  bool has_new_glyphs_ = false;
  float size_ = 0;  // In pixels.
};

}  // namespace odori
