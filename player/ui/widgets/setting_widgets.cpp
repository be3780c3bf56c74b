#include "player/ui/widgets/setting_widgets.h"

#include <cmath>

namespace odori {
namespace {

ImGuiSliderFlags flags_of(const NumberRange& kind) {
  return ImGuiSliderFlags_AlwaysClamp | (kind.is_logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
}

// `draw` takes the format to show. One that is off says so, and is grey.
template <typename Draw>
void draw_slider(const NumberRange& kind, double value, Draw draw) {
  const bool is_off = kind.least_is_off && value <= kind.least;
  if (is_off) {
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, ImGui::GetColorU32(ImGuiCol_TextDisabled, 0.5f));
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  }
  draw(is_off ? tr("Off") : kind.format);
  ImGui::PopStyleColor(is_off ? 2 : 0);
}

}  // namespace

void edit_value(const char* label, Toggle /*kind*/, bool& value, float /*width*/) { checkbox(label, value); }

void edit_value(const char* label, const NumberRange& kind, int& value, float width) {
  lead_with(label, 0, width);
  draw_slider(kind, value, [&](const char* format) {
    ImGui::SliderInt("##value", &value, static_cast<int>(kind.least), static_cast<int>(kind.most), format,
                     flags_of(kind));
  });
}

void edit_value(const char* label, const NumberRange& kind, float& value, float width) {
  lead_with(label, 0, width);
  draw_slider(kind, static_cast<double>(value), [&](const char* format) {
    ImGui::SliderFloat("##value", &value, static_cast<float>(kind.least), static_cast<float>(kind.most),
                       format, flags_of(kind));
  });
}

// A value that needs this many digits is typed.
void edit_value(const char* label, const NumberRange& kind, double& value, float width) {
  lead_with(label, 0, width);
  if (double typed = value; ImGui::InputDouble("##value", &typed, 0, 0, kind.format) && std::isfinite(typed))
    value = std::clamp(typed, kind.least, kind.most);
}

void edit_value(const char* label, Rgb /*kind*/, glm::vec3& value, float /*width*/) {
  colour_button(label, value);
}

void edit_value(const char* label, ColourOrNone /*kind*/, glm::vec4& value, float /*width*/) {
  if (glm::vec3 colour = value; colour_button(label, colour)) value = {colour, 1};
}

void edit_value(const char* label, PixelSize kind, glm::ivec2& value, float width) {
  constexpr std::array<std::pair<const char*, glm::ivec2>, 4> kPresets{
      {{"720p", {1280, 720}}, {"1080p", {1920, 1080}}, {"4K", {3840, 2160}}, {N_("Vertical"), {1080, 1920}}}};
  lead_with(label, em(15.5f), width);
  ImGui::InputInt2("##value", &value.x);
  value = glm::clamp(value, 1, kind.most);
  for (const auto& [title, preset] : kPresets) {
    ImGui::SameLine();
    if (button(title)) value = preset;
  }
}

void edit_value(const char* label, const OneOf& kind, size_t& value, float width) {
  lead_with(label, 0, width);
  const float left = ImGui::GetCursorPosX();
  for (size_t index = 0; index < kind.labels.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    const float needed = ImGui::GetFrameHeight() + ImGui::CalcTextSize(tr(kind.labels[index])).x;
    if (index > 0 && needed > ImGui::GetContentRegionAvail().x) {
      ImGui::NewLine();
      ImGui::SetCursorPosX(left);
    }
    if (radio_button(kind.labels[index], value == index)) value = index;
  }
}

}  // namespace odori
