#include "player/ui/widgets/widget_map.h"

#include <cassert>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "base/files/file_io.h"
#include "base/text.h"

namespace odori {
namespace {

WidgetMap* current_map = nullptr;

// It must be neither disabled, nor scrolled out of sight, nor behind a menu or a dialog.
bool can_be_reached(glm::vec2 centre) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  // Handles over the picture are in no window.
  const bool is_in_sight = context.CurrentWindow->IsFallbackWindow ||
                           context.CurrentWindow->ClipRect.Contains(ImVec2(centre.x, centre.y));
  return !(context.CurrentItemFlags & ImGuiItemFlags_Disabled) && is_in_sight &&
         context.BeginPopupStack.size() >= context.OpenPopupStack.size();
}

}  // namespace

WidgetMap::WidgetMap(std::filesystem::path path) : path_(std::move(path)) {
  assert(!current_map);
  current_map = this;
}

WidgetMap::~WidgetMap() { current_map = nullptr; }

void WidgetMap::add(std::string_view name, glm::vec2 corner, glm::vec2 size) {
  lines_ +=
      fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", corner.x, corner.y, size.x, size.y, printable(name));
}

void WidgetMap::end_frame(glm::vec2 pointer, bool has_settled) {
  std::string text = fmt::format("{:.0f} {:.0f}\n{}", pointer.x, pointer.y, std::exchange(lines_, {}));
  if (!has_settled || text == written_) return;
  write_file(path_, as_bytes(text));
  written_ = std::move(text);
}

void name_place(std::string_view name, glm::vec2 corner, glm::vec2 size) {
  if (current_map && !name.empty() && can_be_reached(corner + size / 2.0f))
    current_map->add(name, corner, size);
}

void name_item(std::string_view name) {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  name_place(name, {corner.x, corner.y}, {size.x, size.y});
}

}  // namespace odori
