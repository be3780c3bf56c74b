#include "player/ui/widgets.h"

#include <algorithm>

#include "player/ui/gui.h"
#include "player/ui/theme.h"

namespace odori {
namespace {

constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                    ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing;

void paint_label(const Label& label, ImVec2 corner, float width) {
  if (!ImGui::IsItemVisible()) return;
  const ImVec4 clip{corner.x, corner.y, corner.x + width, corner.y + ImGui::GetTextLineHeightWithSpacing()};
  const auto paint = [&](const std::string& text, ImGuiCol colour) {
    Gui::need_glyphs(text);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner, ImGui::GetColorU32(colour), text.c_str(), nullptr,
                                        0, &clip);
    corner.x += ImGui::CalcTextSize(text.c_str()).x + em(0.4f);
  };
  paint(label.name, ImGuiCol_Text);
  paint(label.gloss, ImGuiCol_TextDisabled);
  if (corner.x - em(0.4f) > clip.z && ImGui::IsItemHovered()) {
    ImGui::SetTooltip("%s  %s", label.name.c_str(), label.gloss.c_str());
  }
}

}  // namespace

void plain_text(std::string_view text) {
  Gui::need_glyphs(text);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
}

void wrapped_text(std::string_view text) {
  ImGui::PushTextWrapPos();
  plain_text(text);
  ImGui::PopTextWrapPos();
}

void faint_text(std::string_view text) {
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  wrapped_text(text);
  ImGui::PopStyleColor();
}

void heading(const char* text) {
  ImGui::Spacing();
  ImGui::TextColored(ImColor(kAccentColour), "%s", text);
}

void tooltip(const char* text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) ImGui::SetTooltip("%s", text);
}

void show_label(const Label& label, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  paint_label(label, {corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, width);
}

bool selectable_label(const Label& label, bool selected, float reserved) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = std::max(ImGui::GetContentRegionAvail().x - reserved, 1.0f);
  const bool clicked = ImGui::Selectable(
      "##row", selected, ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups,
      {width, 0});
  paint_label(label, corner, width);
  return clicked;
}

void begin_panel(const char* id, const Rect& place, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(to_imgui(place.corner));
  ImGui::SetNextWindowSize(to_imgui(place.size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin(id, nullptr, flags | kFixed | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
}

void begin_notice(const char* id, glm::vec2 position, glm::vec2 pivot, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(to_imgui(position), ImGuiCond_Always, to_imgui(pivot));
  ImGui::Begin(id, nullptr, flags | kFixed | ImGuiWindowFlags_AlwaysAutoResize);
}

bool begin_dialog(const char* title, bool& open, glm::vec2 size) {
  if (open && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
  const glm::vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(to_imgui(window / 2.0f), ImGuiCond_Always, {0.5f, 0.5f});
  ImGui::SetNextWindowSize(to_imgui(glm::min(size, window * 0.95f)));
  return ImGui::BeginPopupModal(title, &open, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

}  // namespace odori
