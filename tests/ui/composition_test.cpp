#include "player/ui/widgets/composition.h"

#include <array>

#include <gtest/gtest.h>
#include <imgui.h>

#include "player/ui/app/gui.h"

namespace odori::test {
namespace {

TEST(Composition, IsShownAtTheFieldUntilItBecomesText) {
  const GlContext context = GlContext::offscreen();
  SDL_SetWindowSize(context.window(), 640, 480);
  Gui gui(context);
  Composition composition;
  std::array<char, 32> text{};
  SDL_Rect place{};
  // Returns whether anything is drawn over the panels.
  const auto draw_frame = [&] {
    gui.begin_frame(1, {});
    ImGui::SetNextWindowPos({200, 100});
    ImGui::SetNextWindowSize({300, 200});
    ImGui::Begin("panel");
    if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    ImGui::InputText("field", text.data(), text.size());
    ImGui::End();
    place = composition.draw().value_or(SDL_Rect{});
    const bool is_drawn = !ImGui::GetForegroundDrawList()->VtxBuffer.empty();
    gui.end_frame(composition);
    return is_drawn;
  };
  for (int frame = 0; frame < 4; ++frame) EXPECT_FALSE(draw_frame());
  composition.follow({.edit = {.type = SDL_TEXTEDITING, .text = "おどり"}});
  EXPECT_TRUE(draw_frame());
  EXPECT_NEAR(place.x, 220, 20);
  EXPECT_NEAR(place.y, 135, 25);
  composition.follow({.text = {.type = SDL_TEXTINPUT, .text = "踊り"}});
  EXPECT_FALSE(draw_frame());
}

}  // namespace
}  // namespace odori::test
