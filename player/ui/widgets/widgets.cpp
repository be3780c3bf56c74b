#include "player/ui/widgets/widgets.h"

#include <algorithm>
#include <cassert>

#include "base/text.h"
#include "player/runtime/scene.h"
#include "player/ui/app/gui.h"
#include "player/ui/i18n/line_break.h"
#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                    ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing;

// Returns whether it was cut off.
bool paint_words(ImDrawList& canvas, const Label& label, ImVec2 corner, float width) {
  const ImVec4 clip{corner.x, corner.y, corner.x + width, corner.y + ImGui::GetTextLineHeightWithSpacing()};
  const auto paint = [&](const std::string& text, ImGuiCol colour) {
    Gui::need_glyphs(text);
    canvas.AddText(nullptr, 0, corner, ImGui::GetColorU32(colour), text.c_str(), nullptr, 0, &clip);
    corner.x += ImGui::CalcTextSize(text.c_str()).x + em(0.4f);
  };
  paint(label.name, ImGuiCol_Text);
  paint(label.gloss, ImGuiCol_TextDisabled);
  return corner.x - em(0.4f) > clip.z;
}

void paint_label(const Label& label, ImVec2 corner, float width) {
  if (ImGui::IsItemVisible() && paint_words(*ImGui::GetWindowDrawList(), label, corner, width) &&
      ImGui::IsItemHovered())
    ImGui::SetTooltip("%s  %s", label.name.c_str(), label.gloss.c_str());
}

void draw_text(std::string_view text) {
  Gui::need_glyphs(text);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
}

// Its ID goes by the English too, so two labels with one translation stay apart.
template <typename Draw>
bool labelled(const char* label, Draw draw) {
  ImGui::PushID(label);
  const bool result = draw(tr(label));
  ImGui::PopID();
  name_item(label);
  return result;
}

// For a widget that may open a window of its own, after which its place can no longer be asked for.
void name_next_frame(std::string_view name) {
  name_place(name, from_imgui(ImGui::GetCursorScreenPos()),
             {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
}

}  // namespace

void plain_text(std::string_view text) {
  draw_text(text);
  name_item(text);
}

void wrapped_text(std::string_view text) { wrapped_text(text, ImGui::GetContentRegionAvail().x); }

void wrapped_text(std::string_view text, float width) {
  const std::string_view whole = text;
  std::string lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    const char* cut = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width, 0, paragraph.data(),
                                    paragraph.data() + paragraph.size(), &cut);
    const size_t length = find_line_break(paragraph, cut - paragraph.data());
    lines.append(text.substr(0, length)) += '\n';
    text.remove_prefix(length);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  draw_text(lines);
  name_item(whole);
}

void faint_text(std::string_view text) {
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  wrapped_text(text);
  ImGui::PopStyleColor();
}

void warning_text(std::string_view text) {
  ImGui::PushStyleColor(ImGuiCol_Text, kWarningColour);
  wrapped_text(text);
  ImGui::PopStyleColor();
}

void heading(const char* text) {
  ImGui::Spacing();
  ImGui::TextColored(ImColor(kAccentColour), "%s", tr(text));
}

void tooltip(const char* text) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) ImGui::SetTooltip("%s", tr(text));
}

bool button(const char* label, ImVec2 size) {
  return labelled(label, [&](const char* shown) { return ImGui::Button(shown, size); });
}

bool checkbox(const char* label, bool& value) {
  return labelled(label, [&](const char* shown) { return ImGui::Checkbox(shown, &value); });
}

bool radio_button(const char* label, bool is_chosen) {
  return labelled(label, [&](const char* shown) { return ImGui::RadioButton(shown, is_chosen); });
}

bool colour_button(const char* label, glm::vec3& colour) {
  return labelled(label, [&](const char* shown) {
    return ImGui::ColorEdit3(shown, &colour.r, ImGuiColorEditFlags_NoInputs);
  });
}

bool section_header(const char* label, ImGuiTreeNodeFlags flags) {
  return labelled(label, [&](const char* shown) { return ImGui::CollapsingHeader(shown, flags); });
}

bool menu_item(const char* label, const char* keys, bool is_enabled) {
  ImGui::BeginDisabled(!is_enabled);
  const bool is_chosen = labelled(label, [&](const char* shown) { return ImGui::MenuItem(shown, keys); });
  ImGui::EndDisabled();
  return is_chosen;
}

bool begin_menu(const char* label) {
  const bool is_open = ImGui::BeginMenu(tr(label));
  if (!is_open) name_item(label);
  return is_open;
}

bool begin_page(const char* label, bool comes_forward) {
  const bool is_open =
      ImGui::BeginTabItem(tr(label), nullptr, comes_forward ? ImGuiTabItemFlags_SetSelected : 0);
  name_item(label);
  return is_open;
}

bool cross_button(std::string_view name) {
  const bool is_clicked = ImGui::Button("\u00D7", {ImGui::GetFrameHeight(), 0});
  name_item(name);
  return is_clicked;
}

bool choose_index(const char* label, size_t& index, std::span<const char* const> titles) {
  assert(index < titles.size());
  const size_t before = index;
  name_next_frame(label);
  if (!ImGui::BeginCombo(tr(label), tr(titles[index]), ImGuiComboFlags_HeightLarge)) return false;
  for (size_t item = 0; item < titles.size(); ++item) {
    if (labelled(titles[item], [&](const char* shown) { return ImGui::Selectable(shown, item == before); }))
      index = item;
    if (item == before) ImGui::SetItemDefaultFocus();
  }
  ImGui::EndCombo();
  return index != before;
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
  name_item(label.name);
  return clicked;
}

RowClicks removable_row(const Label& label, bool selected) {
  ImGui::PushID(&label);
  RowClicks clicks{selectable_label(label, selected, em(1.8f))};
  ImGui::SameLine();
  clicks.is_removed = ImGui::SmallButton("\u00D7");
  name_item("remove " + label.name);
  tooltip("Take out of the scene");
  ImGui::PopID();
  return clicks;
}

bool edit_frame_number(const char* id, int& frame) {
  const bool has_changed = ImGui::InputInt(id, &frame, 1, 30, ImGuiInputTextFlags_EnterReturnsTrue);
  frame = std::clamp(frame, -kFurthestStart, kFurthestStart);
  return has_changed;
}

bool selectable_item(const Label& label, bool selected, int id) {
  ImGui::PushID(id);
  const bool clicked = selectable_label(label, selected);
  ImGui::PopID();
  if (selected) ImGui::SetItemDefaultFocus();
  if (clicked) ImGui::CloseCurrentPopup();
  return clicked;
}

bool begin_label_combo(const char* id, const Label& label) {
  const glm::vec2 corner =
      from_imgui(ImGui::GetCursorScreenPos()) + from_imgui(ImGui::GetStyle().FramePadding);
  const float width = ImGui::CalcItemWidth() - em(2);
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  name_next_frame(id);
  const bool open = ImGui::BeginCombo(id, "", ImGuiComboFlags_HeightLarge);
  paint_words(canvas, label, to_imgui(corner), width);
  return open;
}

std::optional<BoneIndex> choose_bone(const char* id, BoneIndex chosen, std::span<const BoneIndex> bones,
                                     std::span<const Label> labels, const char* none) {
  std::optional<BoneIndex> choice;
  if (!begin_label_combo(id, chosen == kNone ? Label{tr(none)} : labels[chosen])) return choice;
  if (selectable_item({tr(none)}, chosen == kNone, kNone)) choice = kNone;
  for (const BoneIndex bone : bones) {
    if (selectable_item(labels[bone], bone == chosen, bone)) choice = bone;
  }
  ImGui::EndCombo();
  return choice;
}

void lead_with(const char* title, float reserved, float width) {
  const float left = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  draw_text(tr(title));
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + width);
  ImGui::SetNextItemWidth(-reserved - FLT_MIN);
  name_next_frame(title);
}

ImU32 side_colour(size_t side) {
  const glm::vec3 colour = glm::mix(kSideColours[side], glm::vec3(1), 0.3f);
  return ImColor(colour.r, colour.g, colour.b);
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
  const char* label = tr(title);
  if (open && !ImGui::IsPopupOpen(label)) ImGui::OpenPopup(label);
  const glm::vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(to_imgui(window / 2.0f), ImGuiCond_Always, {0.5f, 0.5f});
  ImGui::SetNextWindowSize(to_imgui(glm::min(size, window * 0.95f)));
  return ImGui::BeginPopupModal(label, &open, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

}  // namespace odori
