#include "player/ui/app/gui.h"

#include <utility>

#include <SDL.h>
#include <imgui_internal.h>

#include "player/ui/app/imgui_backends.h"
#include "player/ui/app/system_look.h"
#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

Font& current_font() { return *static_cast<Font*>(ImGui::GetIO().UserData); }

// With a tablet or a remote desktop, the place on the screen that SDL tells the back end goes stale. The
// place in the window does not.
void report_pointer(std::optional<glm::vec2> left_drag) {
  ImGuiIO& io = ImGui::GetIO();
  std::optional<glm::vec2> pointer = left_drag;
  if (glm::ivec2 place(0); !pointer && SDL_GetMouseFocus()) {
    SDL_GetMouseState(&place.x, &place.y);
    pointer = glm::vec2(place);
  }
#if IMGUI_VERSION_NUM >= 18700
  if (pointer) io.AddMousePosEvent(pointer->x, pointer->y);
#else
  io.MouseDown[ImGuiMouseButton_Left] = left_drag.has_value();
  if (pointer) io.MousePos = {pointer->x, pointer->y};
#endif
}

}  // namespace

Gui::Gui(const GlContext& context) : window_(context.window()) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().UserData = &font_;
  ImGui_ImplSDL2_InitForOpenGL(window_, context.handle());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

bool Gui::has_japanese_font() { return current_font().has_japanese(); }

void Gui::need_glyphs(std::string_view text) { current_font().need_glyphs(text); }

void Gui::begin_frame(float scale, std::optional<glm::vec2> left_drag) {
  if (std::exchange(scale_, scale) != scale) ImGui::GetStyle() = make_style(scale);
  measure_window(window_, grid_);
  font_.prepare(scale, grid_.density());
  // An input method swallows keys while text input is on, so it is on only inside a text field.
  const bool typing = ImGui::GetIO().WantTextInput;
  if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) typing ? SDL_StartTextInput() : SDL_StopTextInput();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::GetIO().DisplayFramebufferScale = {grid_.ratio().x, grid_.ratio().y};
  report_pointer(left_drag);
  ImGui::NewFrame();
}

void Gui::end_frame(Composition& composition) {
  const SDL_Rect caret = composition.draw().value_or(SDL_Rect{});
  const SDL_Rect before = std::exchange(caret_, caret);
  if (caret.w > 0 && !SDL_RectEquals(&caret, &before)) SDL_SetTextInputRect(&caret_);
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::is_enter_pressed() {
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::IsKeyPressed(ImGuiKey_Enter, false);
#else
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false);
#endif
}

bool Gui::close_menus() {
  const ImVector<ImGuiPopupData>& open = ImGui::GetCurrentContext()->OpenPopupStack;
  const bool has_menu =
      !open.empty() && open.back().Window && !(open.back().Window->Flags & ImGuiWindowFlags_Modal);
  if (has_menu) ImGui::ClosePopupsExceptModals();
  return has_menu;
}

}  // namespace odori
