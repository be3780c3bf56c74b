#include "player/ui/widgets/theme.h"

#include <initializer_list>

namespace odori {

ImGuiStyle make_style(float scale) {
  ImGuiStyle style;
  ImGui::StyleColorsDark(&style);
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 3};
  style.ItemSpacing = {8, 6};
  style.IndentSpacing = 16;
  style.ScrollbarSize = 12;
  style.WindowBorderSize = 0;
  style.WindowRounding = style.PopupRounding = 6;
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.ChildRounding = 4;
  style.ScaleAllSizes(scale);

  const auto paint = [&](ImColor colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour;
  };
  paint({232, 232, 238}, {ImGuiCol_Text});
  paint({150, 152, 168}, {ImGuiCol_TextDisabled});
  paint({36, 37, 46}, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_Tab, ImGuiCol_TabUnfocused});
  paint({27, 28, 35}, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
  paint({54, 56, 70}, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator});
  paint({66, 68, 86}, {ImGuiCol_Header, ImGuiCol_ScrollbarGrab});
  paint({78, 80, 102},
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
  paint({158, 76, 102},
        {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive,
         ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram, ImGuiCol_SliderGrab});
  paint({178, 92, 120}, {ImGuiCol_TabHovered});
  paint(kAccentColour, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
  paint({0, 0, 0, 0}, {ImGuiCol_ScrollbarBg});
  paint({10, 10, 16, 120}, {ImGuiCol_ModalWindowDimBg});
  return style;
}

}  // namespace odori
