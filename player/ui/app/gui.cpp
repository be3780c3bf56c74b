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

// The back end asks SDL where the pointer is now. On a slow frame that may be far from the click that is
// being handled, and with a tablet or a remote desktop it goes stale.
void report_pointer(const Pointer& pointer) {
  ImGuiIO& io = ImGui::GetIO();
  const bool is_ours = pointer.is_left_down || SDL_GetMouseFocus();
#if IMGUI_VERSION_NUM >= 18700
  if (is_ours) io.AddMousePosEvent(pointer.place.x, pointer.place.y);
#else
  io.MouseDown[ImGuiMouseButton_Left] = pointer.is_left_down;
  if (is_ours) io.MousePos = {pointer.place.x, pointer.place.y};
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

void Gui::begin_frame(float scale, const Pointer& pointer) {
  if (std::exchange(scale_, scale) != scale) ImGui::GetStyle() = make_style(scale);
  measure_window(window_, grid_);
  font_.prepare(scale, grid_.density());
  // An input method swallows keys while text input is on, so it is on only inside a text field.
  const bool typing = ImGui::GetIO().WantTextInput;
  if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) typing ? SDL_StartTextInput() : SDL_StopTextInput();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::GetIO().DisplayFramebufferScale = {grid_.ratio().x, grid_.ratio().y};
  report_pointer(pointer);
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
