// Text that comes from a file goes through these. They never read it as a format or an ImGui label, where
// "%s" or "##" would mean something, and they fetch its glyphs.
//
// A `const char*` here is the window's own English, which they translate. Other text is shown as it is.
#pragma once

#include <algorithm>
#include <string_view>

#include <imgui.h>

#include "base/translation.h"
#include "physics/settings/part_names.h"
#include "player/ui/viewport/pixel_grid.h"
#include "player/ui/widgets/labels.h"
#include "player/ui/widgets/widget_map.h"

namespace odori {

inline ImVec2 to_imgui(glm::vec2 v) { return {v.x, v.y}; }
inline glm::vec2 from_imgui(ImVec2 v) { return {v.x, v.y}; }

// Lengths are given in font heights, so that they follow the scale.
inline float em(float count) { return count * ImGui::GetFontSize(); }

void plain_text(std::string_view text);
void wrapped_text(std::string_view text);
void wrapped_text(std::string_view text, float width);
void faint_text(std::string_view text);    // Wraps.
void warning_text(std::string_view text);  // Wraps.
void heading(const char* text);
void tooltip(const char* text);  // For the last item.

// These are ImGui's own, but for their English labels. Each has a name in the WidgetMap.
bool button(const char* label, ImVec2 size = {0, 0});
bool checkbox(const char* label, bool& value);
bool radio_button(const char* label, bool is_chosen);
bool colour_button(const char* label, glm::vec3& colour);
bool section_header(const char* label, ImGuiTreeNodeFlags flags = 0);
bool menu_item(const char* label, const char* keys = "", bool is_enabled = true);
bool begin_menu(const char* label);  // If it returns true, ImGui::EndMenu() must follow.
// If it returns true, ImGui::EndTabItem() must follow.
bool begin_page(const char* label, bool comes_forward = false);

// A small cross, for taking something away. `name` is only for the WidgetMap.
bool cross_button(std::string_view name);

// The name, then the gloss, cut off at `width`.
void show_label(const Label& label, float width);

// A row of a list, as wide as the space left less `reserved`. The caller pushes an ID.
bool selectable_label(const Label& label, bool selected, float reserved = 0);

// The same, with a cross at its end.
struct RowClicks {
  bool is_chosen = false;
  bool is_removed = false;
};
RowClicks removable_row(const Label& label, bool selected);

// It changes only once Enter is pressed, or by its two buttons.
bool edit_frame_number(const char* id, int& frame);

// A row of a drop-down list, which a click on it closes.
bool selectable_item(const Label& label, bool selected, int id);

// A drop-down list that shows `label`. If it returns true, ImGui::EndCombo() must follow.
bool begin_label_combo(const char* id, const Label& label);

// Returns the bone that the user chose from `bones`, or kNone for the first row, which says `none`.
std::optional<BoneIndex> choose_bone(const char* id, BoneIndex chosen, std::span<const BoneIndex> bones,
                                     std::span<const Label> labels, const char* none);

// A drop-down list, with its label after it unless that starts with "##". Returns whether the choice changed.
bool choose_index(const char* label, size_t& index, std::span<const char* const> titles);

// A drop-down list for an enumerator or an int.
template <typename Choice>
bool choose_from(const char* label, Choice& choice, std::span<const char* const> titles) {
  auto index = static_cast<size_t>(choice);
  const bool has_changed = choose_index(label, index, titles);
  choice = static_cast<Choice>(index);
  return has_changed;
}

inline constexpr float kUsualTitleEms = 4.8f;

// Writes a title in a column of that `width`. The next item gets the rest of the row less `reserved`, and the
// title as its name.
void lead_with(const char* title, float reserved = 0, float width = em(kUsualTitleEms));

// Light enough to read on the panels.
ImU32 side_colour(size_t side);

// A panel that sits at `place` and cannot be moved. ImGui::End() must follow.
void begin_panel(const char* id, const Rect& place, ImGuiWindowFlags flags = 0);

// A box over the picture, as large as its contents, with `pivot` (0 to 1 across it) at `position`.
void begin_notice(const char* id, glm::vec2 position, glm::vec2 pivot, ImGuiWindowFlags flags = 0);

// Opens in the middle of the window while `open` is true. If it returns true, ImGui::EndPopup() must follow.
bool begin_dialog(const char* title, bool& open, glm::vec2 size);

}  // namespace odori
