#include "player/ui/widgets/composition.h"

#include <imgui_internal.h>

#include "player/ui/app/gui.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Its top end.
std::optional<glm::vec2> caret_place() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.WantTextInputNextFrame != 1 && !ImGui::GetIO().WantTextInput) return std::nullopt;
#if IMGUI_VERSION_NUM >= 18700
  return from_imgui(context.PlatformImeData.InputPos);
#else
  return from_imgui(context.PlatformImePos);
#endif
}

}  // namespace

void Composition::follow(const SDL_Event& event) {
  if (event.type == SDL_TEXTEDITING) text_ = event.edit.text;
  if (event.type == SDL_TEXTEDITING_EXT) {
    text_ = event.editExt.text;
    SDL_free(event.editExt.text);
  }
  if (event.type == SDL_TEXTINPUT) text_.clear();
}

std::optional<SDL_Rect> Composition::draw() {
  const std::optional<glm::vec2> caret = caret_place();
  if (!caret) {
    text_.clear();
    return std::nullopt;
  }
  const glm::vec2 size = from_imgui(ImGui::CalcTextSize(text_.c_str()));
  const glm::vec2 corner(std::max(std::min(caret->x, ImGui::GetIO().DisplaySize.x - size.x), 0.0f), caret->y);
  if (is_under_way()) {
    Gui::need_glyphs(text_);
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    const ImU32 ink = ImGui::GetColorU32(ImGuiCol_Text);
    canvas.AddRectFilled(to_imgui(corner), to_imgui(corner + size),
                         ImGui::GetColorU32(ImGuiCol_FrameBgActive));
    canvas.AddText(to_imgui(corner), ink, text_.c_str());
    canvas.AddLine({corner.x, corner.y + size.y}, to_imgui(corner + size), ink);
  }
  return SDL_Rect{static_cast<int>(corner.x), static_cast<int>(corner.y),
                  std::max(static_cast<int>(size.x), 1), static_cast<int>(size.y)};
}

}  // namespace odori
