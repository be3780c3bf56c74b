#include "player/ui/widgets/font.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui_internal.h>

#include "player/media/lettering.h"
#include "player/ui/app/imgui_backends.h"

namespace odori {
namespace {

constexpr float kJapaneseFontSize = 18;
constexpr float kOwnFontSize = 13;  // The size that ImGui's font was drawn at.

}  // namespace

Font::Font() : file_(load_japanese_font()) {}

void Font::need_glyphs(std::string_view text) {
  while (!text.empty()) {
    unsigned character = 0;
    text.remove_prefix(std::max(ImTextCharFromUtf8(&character, text.data(), text.data() + text.size()), 1));
    if (character < 0x100 || character >= glyphs_.size() || glyphs_[character]) continue;
    glyphs_[character] = true;
    has_new_glyphs_ = true;
  }
}

void Font::add_to_atlas(float size, const ImWchar* ranges) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = size;
  config.OversampleH = 2;
  if (has_japanese()) {
    config.FontDataOwnedByAtlas = false;
    atlas.AddFontFromMemoryTTF(file_.data(), static_cast<int>(file_.size()), size, &config, ranges);
  } else {
    atlas.AddFontDefault(&config);
  }
}

void Font::prepare(float scale, float density) {
  const float size = std::round((has_japanese() ? kJapaneseFontSize : kOwnFontSize) * scale * density);
#if IMGUI_VERSION_NUM >= 19200
  if (std::exchange(size_, size) == 0) add_to_atlas(size, nullptr);
  ImGui::GetStyle().FontSizeBase = size / density;
#else
  ImGui::GetIO().FontGlobalScale = 1 / density;
  if (std::exchange(size_, size) == size && !has_new_glyphs_) return;
  has_new_glyphs_ = false;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontGlyphRangesBuilder builder;
  builder.AddRanges(atlas.GetGlyphRangesDefault());
  for (size_t character = 0; character < glyphs_.size(); ++character) {
    if (glyphs_[character]) builder.AddChar(static_cast<ImWchar>(character));
  }
  ranges_.clear();
  builder.BuildRanges(&ranges_);
  add_to_atlas(size, ranges_.Data);
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

}  // namespace odori
