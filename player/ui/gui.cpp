#include "player/ui/gui.h"

#include <cmath>

#include <SDL.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl.h>
#include <imgui_internal.h>

#include "player/media/lettering.h"
#include "player/ui/system_look.h"
#include "player/ui/theme.h"

namespace odori {
namespace {

constexpr float kFontSize = 18;

Gui& current_gui() { return *static_cast<Gui*>(ImGui::GetIO().UserData); }

}  // namespace

Gui::Gui(const GlContext& context) : window_(context.window()), font_file_(load_japanese_font()) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().UserData = this;
  ImGui_ImplSDL2_InitForOpenGL(window_, context.handle());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

bool Gui::has_japanese_font() { return !current_gui().font_file_.empty(); }

void Gui::need_glyphs(std::string_view text) {
  Gui& gui = current_gui();
  while (!text.empty()) {
    unsigned character = 0;
    text.remove_prefix(std::max(ImTextCharFromUtf8(&character, text.data(), text.data() + text.size()), 1));
    if (character < 0x100 || character >= gui.glyphs_.size() || gui.glyphs_[character]) continue;
    gui.glyphs_[character] = true;
    gui.glyphs_changed_ = true;
  }
}

void Gui::build_font() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontGlyphRangesBuilder builder;
  builder.AddRanges(atlas.GetGlyphRangesDefault());
  for (size_t character = 0; character < glyphs_.size(); ++character) {
    if (glyphs_[character]) builder.AddChar(static_cast<ImWchar>(character));
  }
  glyph_ranges_.clear();
  builder.BuildRanges(&glyph_ranges_);

  ImFontConfig config;
  config.SizePixels = std::round(kFontSize * scale_ * density_);
  config.OversampleH = 2;
  if (has_japanese_font()) {
    config.FontDataOwnedByAtlas = false;
    atlas.AddFontFromMemoryTTF(font_file_.data(), static_cast<int>(font_file_.size()), config.SizePixels,
                               &config, glyph_ranges_.Data);
  } else {
    config.SizePixels = std::round(13 * scale_ * density_);  // The size that the built-in font was drawn at.
    atlas.AddFontDefault(&config);
  }
  ImGui::GetIO().FontGlobalScale = 1 / density_;
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

void Gui::begin_frame(float scale, std::optional<glm::vec2> left_drag) {
  const float density = pixel_density(window_);
  if (scale != scale_) ImGui::GetStyle() = make_style(scale);
  if (scale != scale_ || density != density_ || glyphs_changed_) {
    scale_ = scale;
    density_ = density;
    glyphs_changed_ = false;
    build_font();
  }
  // An input method swallows keys while text input is on, so it is on only inside a text field.
  const bool typing = ImGui::GetIO().WantTextInput;
  if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) typing ? SDL_StartTextInput() : SDL_StopTextInput();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = left_drag.has_value();
  // With a tablet or a remote desktop, the place that SDL tells the back end goes stale during a drag.
  if (left_drag) ImGui::GetIO().MousePos = {left_drag->x, left_drag->y};
  ImGui::NewFrame();
}

void Gui::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace odori
