// Turns the descriptions of settings into widgets.
#pragma once

#include "base/setting.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

// Each of these draws one row. `width` is that of the column of titles.
void edit_value(const char* label, Toggle kind, bool& value, float width);
void edit_value(const char* label, const NumberRange& kind, int& value, float width);
void edit_value(const char* label, const NumberRange& kind, float& value, float width);
void edit_value(const char* label, const NumberRange& kind, double& value, float width);
void edit_value(const char* label, Rgb kind, glm::vec3& value, float width);
void edit_value(const char* label, ColourOrNone kind, glm::vec4& value, float width);
void edit_value(const char* label, PixelSize kind, glm::ivec2& value, float width);
void edit_value(const char* label, const OneOf& kind, size_t& value, float width);

// Wide enough for the titles of the table's settings.
template <typename Table>
float title_width(const Table& table) {
  float width = em(kUsualTitleEms);
  const auto widen = [&]<typename Member, typename Kind>(const Setting<Member, Kind>& setting) {
    // These have their titles after them.
    if (!std::is_same_v<Kind, Toggle> && !std::is_same_v<Kind, Rgb> && !std::is_same_v<Kind, ColourOrNone>)
      width = std::max(width, ImGui::CalcTextSize(tr(setting.label)).x + em(0.8f));
  };
  std::apply([&](const auto&... setting) { (widen(setting), ...); }, table);
  return width;
}

// Draws a row for every setting in the table. One that is a std::optional has a row only while it has a
// value.
template <typename Table, typename Group>
void edit_settings(const Table& table, Group& group) {
  const float width = title_width(table);
  for_each_setting(table, group, [&]<typename Value>(const auto& setting, Value& value) {
    ImGui::PushID(setting.key);
    ImGui::BeginGroup();
    if constexpr (std::is_enum_v<Value>) {
      auto index = static_cast<size_t>(value);
      edit_value(setting.label, setting.kind, index, width);
      value = static_cast<Value>(index);
    } else if constexpr (requires { value.has_value(); }) {
      if (value) edit_value(setting.label, setting.kind, *value, width);
    } else {
      edit_value(setting.label, setting.kind, value, width);
    }
    ImGui::EndGroup();
    if (!ImGui::IsAnyItemActive()) tooltip(setting.help);
    ImGui::PopID();
  });
}

}  // namespace odori
