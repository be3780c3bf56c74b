// Text that comes from a file goes through these. They never read it as a format or an ImGui label, where
// "%s" or "##" would mean something, and they fetch its glyphs.
//
// A `const char*` here is the window's own English, which they translate. Other text is shown as it is.
#pragma once

#include <algorithm>
#include <string_view>

#include <imgui.h>

#include "player/ui/app/ui_state.h"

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
void tooltip(const char* text);                  // For the last item.
void message_tooltip(std::string_view message);  // The same for English from below the window.

// The name, then the gloss, cut off at `width`.
void show_label(const Label& label, float width);

// A row of a list, as wide as the space left less `reserved`. The caller pushes an ID.
bool selectable_label(const Label& label, bool selected, float reserved = 0);

// The same in a drop-down list, which it closes.
bool selectable_item(const Label& label, bool selected, int id);

// A drop-down list that shows `label`. If it returns true, ImGui::EndCombo() must follow.
bool begin_label_combo(const char* id, const Label& label);

// Returns the bone that the user chose from `bones`, or kNone for the first row, which says `none`.
std::optional<BoneIndex> choose_bone(const char* id, BoneIndex chosen, std::span<const BoneIndex> bones,
                                     std::span<const Label> labels, const char* none);

// For an enumerator or an index. Returns whether it changed.
template <typename Choice, size_t kCount>
bool choose_from(const char* id, Choice& choice, const std::array<const char*, kCount>& titles) {
  int index = static_cast<int>(choice);
  std::array<const char*, kCount> shown{};
  std::ranges::transform(titles, shown.begin(), tr);
  const bool changed = ImGui::Combo(tr_label(id), &index, shown.data(), kCount, kCount);
  choice = static_cast<Choice>(index);
  return changed;
}

// Writes a title before the next item, which gets the rest of the row less `reserved`.
void lead_with(const char* title, float reserved = 0);

// Light enough to read on the panels.
ImU32 side_colour(size_t side);

// A panel that sits at `place` and cannot be moved. ImGui::End() must follow.
void begin_panel(const char* id, const Rect& place, ImGuiWindowFlags flags = 0);

// A box over the picture, as large as its contents, with `pivot` (0 to 1 across it) at `position`.
void begin_notice(const char* id, glm::vec2 position, glm::vec2 pivot, ImGuiWindowFlags flags = 0);

// Opens in the middle of the window while `open` is true. If it returns true, ImGui::EndPopup() must follow.
bool begin_dialog(const char* title, bool& open, glm::vec2 size);

}  // namespace odori
