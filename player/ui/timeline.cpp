#include <algorithm>
#include <cmath>

#include "player/ui/actions.h"
#include "player/ui/panels.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

// Drawn rather than typed, as few fonts have these signs.
void paint_transport_icon(Action action, bool playing) {
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const ImU32 colour = ImGui::GetColorU32(ImGuiCol_Text);
  const glm::vec2 centre = (from_imgui(ImGui::GetItemRectMin()) + from_imgui(ImGui::GetItemRectMax())) / 2.0f;
  const auto at = [&](float x, float y) { return to_imgui(centre + glm::vec2(x, y) * em(0.3f)); };
  const auto bar = [&](float x, float half_width) {
    canvas.AddRectFilled(at(x - half_width, -1), at(x + half_width, 1), colour);
  };
  const auto arrow = [&](float base, float tip) {
    const float clockwise = tip > base ? 1 : -1;  // ImGui smooths the edges of only one winding.
    canvas.AddTriangleFilled(at(base, -clockwise), at(tip, 0), at(base, clockwise), colour);
  };
  if (action == Action::kToStart) {
    bar(-1, 0.2f);
    arrow(1, -0.7f);
  } else if (action != Action::kPlayOrPause) {
    const float towards = action == Action::kNextFrame ? 1 : -1;
    bar(-0.9f * towards, 0.2f);
    arrow(-0.3f * towards, 1.2f * towards);
  } else if (playing) {
    bar(-0.55f, 0.3f);
    bar(0.55f, 0.3f);
  } else {
    arrow(-0.8f, 1.1f);
  }
}

void draw_transport_buttons(UiState& ui) {
  for (const Action action :
       {Action::kToStart, Action::kPreviousFrame, Action::kPlayOrPause, Action::kNextFrame}) {
    const Shortcut& shortcut = shortcut_of(action);
    ImGui::PushID(shortcut.title);
    ImGui::PushButtonRepeat(shortcut.repeats);
    if (ImGui::Button("##transport", {em(action == Action::kPlayOrPause ? 3 : 1.8f), 0})) perform(action, ui);
    ImGui::PopButtonRepeat();
    paint_transport_icon(action, ui.session.is_playing());
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s (%s)", shortcut.title, shortcut.keys);
    ImGui::PopID();
    ImGui::SameLine(0, em(0.2f));
  }
  ImGui::Spacing();
}

void draw_frame_number(Session& session) {
  int frame = static_cast<int>(session.frame());
  const auto last = static_cast<int>(session.scene().last_frame());
  ImGui::SetNextItemWidth(em(3.8f));
  if (ImGui::InputInt("##frame", &frame, 0, 0,
                      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
    session.seek(frame);
  }
  if (ImGui::IsItemActivated()) session.set_playing(false);
  tooltip("Type a frame and press Enter");
  ImGui::SameLine();
  ImGui::Text("/ %d", last);
  ImGui::SameLine();
  const auto seconds = static_cast<int>(session.frame() / kFramesPerSecond);
  const auto length = static_cast<int>(last / kFramesPerSecond);
  ImGui::TextDisabled("%d:%02d / %d:%02d", seconds / 60, seconds % 60, length / 60, length % 60);
}

void draw_speed(Session& session) {
  constexpr std::array kSpeeds{0.1f, 0.25f, 0.5f, 1.0f, 1.5f, 2.0f};
  constexpr std::array kNames{"0.1x", "0.25x", "0.5x", "1x", "1.5x", "2x"};
  auto choice = static_cast<int>(std::ranges::find(kSpeeds, session.speed) - kSpeeds.begin());
  ImGui::SetNextItemWidth(em(4.6f));
  if (ImGui::Combo("##speed", &choice, kNames.data(), kNames.size())) session.speed = kSpeeds[choice];
  tooltip("Speed");
}

void draw_scrubber(Session& session) {
  ImGui::InvisibleButton("##scrubber", {std::max(ImGui::GetContentRegionAvail().x, 1.0f), em(1)});
  const float left = ImGui::GetItemRectMin().x + em(0.4f);
  const float width = std::max(ImGui::GetItemRectSize().x - em(0.8f), 1.0f);
  const Frame last = session.scene().last_frame();
  const Frame pointed = std::round(std::clamp<double>((ImGui::GetMousePos().x - left) / width, 0, 1) * last);
  if (ImGui::IsItemActive()) session.scrub(pointed);

  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%.0f", pointed);

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const ImVec2 knob{left + width * static_cast<float>(session.frame() / std::max(last, 1.0)),
                    ImGui::GetItemRectMin().y + em(0.5f)};
  const auto track = [&](float right, ImU32 colour) {
    canvas.AddRectFilled({left, knob.y - em(0.15f)}, {right, knob.y + em(0.15f)}, colour, em(0.15f));
  };
  track(left + width, ImGui::GetColorU32(ImGuiCol_Header));
  track(knob.x, kAccentColour);
  canvas.AddCircleFilled(knob, em(0.4f), ImGui::GetColorU32(ImGuiCol_Text));
}

}  // namespace

float timeline_height() {
  const ImGuiStyle& style = ImGui::GetStyle();
  return 2 * style.WindowPadding.y + em(1) + style.ItemSpacing.y + ImGui::GetFrameHeight();
}

void draw_timeline(UiState& ui, const Rect& place) {
  Session& session = ui.session;
  begin_panel("timeline", place, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BeginDisabled(session.scene().last_frame() == 0);
  draw_scrubber(session);
  draw_transport_buttons(ui);
  ImGui::SameLine();
  draw_frame_number(session);
  const bool has_room = place.size.x - ImGui::GetItemRectMax().x > em(18);
  if (has_room && !std::ranges::all_of(session.scene().actors(), &Actor::is_exact)) {
    ImGui::SameLine(0, em(1.5f));
    ImGui::TextDisabled("Swing: preview");
    tooltip(
        "Hair and cloth were not simulated from frame 0 to here,\nso they may hang differently in an "
        "export.");
  }
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - em(9)));
  ImGui::Checkbox("Loop", &session.loops);
  ImGui::SameLine();
  draw_speed(session);
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace odori
