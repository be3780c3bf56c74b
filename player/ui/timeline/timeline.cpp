#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "player/ui/app/actions.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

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
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s (%s)", tr(shortcut.title), tr(shortcut.keys));
    ImGui::PopID();
    ImGui::SameLine(0, em(0.2f));
  }
  ImGui::Spacing();
}

void draw_frame_number(Session& session) {
  std::array<char, 12> typed{};
  fmt::format_to_n(typed.data(), typed.size() - 1, "{}", static_cast<int>(session.frame()));
  const auto last = static_cast<int>(session.scene().last_frame());
  ImGui::SetNextItemWidth(em(3.8f));
  if (ImGui::InputText("##frame", typed.data(), typed.size(),
                       ImGuiInputTextFlags_CharsDecimal | ImGuiInputTextFlags_EnterReturnsTrue |
                           ImGuiInputTextFlags_AutoSelectAll)) {
    if (const std::optional<double> frame = parse_number(typed.data())) session.seek(std::floor(*frame));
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

void paint_waveform(const UiState& ui, float left, float width, float middle) {
  const std::vector<float>& peaks = ui.sound.peaks();
  const auto index_at = [&](int column) {
    const Frame frame = ui.session.scene().last_frame() * column / static_cast<double>(width);
    return static_cast<int64_t>(std::floor(frame - ui.session.project().sound.offset * kFramesPerSecond));
  };
  for (int column = 0; !peaks.empty() && column < static_cast<int>(width); ++column) {
    float peak = 0;
    for (int64_t index = std::max<int64_t>(index_at(column), 0);
         index <= index_at(column + 1) && index < std::ssize(peaks); ++index)
      peak = std::max(peak, peaks[index]);
    const float x = left + static_cast<float>(column);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {x, middle - em(0.8f) * peak}, {x + 1, middle + em(0.8f) * peak}, IM_COL32(110, 150, 210, 130));
  }
}

void draw_scrubber(UiState& ui) {
  Session& session = ui.session;
  ImGui::InvisibleButton("##scrubber", {std::max(ImGui::GetContentRegionAvail().x, 1.0f), em(1)});
  const float left = ImGui::GetItemRectMin().x + em(0.4f);
  const float width = std::max(ImGui::GetItemRectSize().x - em(0.8f), 1.0f);
  const Frame last = session.scene().last_frame();
  const Frame pointed = std::round(std::clamp<double>((ImGui::GetMousePos().x - left) / width, 0, 1) * last);
  if (ImGui::IsItemActive()) session.scrub(pointed);

  if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
    ImGui::SetTooltip(
        pointed > session.recorded_reach() ? tr("%.0f: swing is not recorded this far") : "%.0f", pointed);

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const auto x_of = [&](Frame frame) {
    return left + width * static_cast<float>(frame / std::max(last, 1.0));
  };
  const ImVec2 knob{x_of(session.frame()), ImGui::GetItemRectMin().y + em(0.5f)};
  const auto track = [&](Frame from, Frame to, float thickness, ImU32 colour) {
    if (to > from)
      canvas.AddRectFilled({x_of(from), knob.y - em(thickness)}, {x_of(to), knob.y + em(thickness)}, colour,
                           em(0.15f));
  };
  paint_waveform(ui, left, width, knob.y);
  if (const auto& range = session.loop_range())
    track(range->start, range->end, 0.45f, IM_COL32(240, 196, 110, 80));
  track(0, last, 0.15f, ImGui::GetColorU32(ImGuiCol_FrameBg));
  track(0, session.recorded_reach(), 0.15f, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  track(0, std::min(session.frame(), session.recorded_reach()), 0.15f, kAccentColour);
  canvas.AddCircleFilled(knob, em(0.4f), ImGui::GetColorU32(ImGuiCol_Text));
}

void draw_swing_source(SwingSource source) {
  if (source == SwingSource::kExact) return;
  ImGui::SameLine(0, em(1.5f));
  if (source == SwingSource::kLaterLap) {
    ImGui::TextDisabled(tr("Swing: carried over"));
    tooltip("The dance loops without a seam, so hair and cloth go on from the last lap.");
    return;
  }
  ImGui::TextColored(ImColor(kWarningColour),
                     source == SwingSource::kLive ? tr("Swing: live") : tr("Swing: preview"));
  tooltip(
      "Hair and cloth were not simulated from frame 0 to here, so they may hang differently\nin an export. "
      "The recorded swing takes over as soon as it can.");
}

void draw_loop_controls(UiState& ui) {
  const std::optional<LoopRange> range = ui.session.loop_range();
  for (const Action action : {Action::kLoopStart, Action::kLoopEnd}) {
    if (ImGui::Button(shortcut_of(action).keys, {em(1.5f), 0})) perform(action, ui);
    tooltip(shortcut_of(action).title);
    ImGui::SameLine(0, em(0.2f));
  }
  ImGui::BeginDisabled(!range);
  if (ImGui::Button("\u00D7", {em(1.5f), 0})) ui.session.clear_loop_range();
  ImGui::EndDisabled();
  if (range && ImGui::IsItemHovered())
    ImGui::SetTooltip(tr("Loop the whole dance, not just %.0f to %.0f"), range->start, range->end);
  ImGui::SameLine();
  ImGui::Checkbox(tr_label("Loop"), &ui.session.loops);
}

}  // namespace

float timeline_height(const UiState& ui) {
  const ImGuiStyle& style = ImGui::GetStyle();
  return plot_height(ui) + 2 * style.WindowPadding.y + em(1) + style.ItemSpacing.y + ImGui::GetFrameHeight();
}

void draw_timeline(UiState& ui, const Rect& place) {
  Session& session = ui.session;
  begin_panel("timeline", place, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BeginDisabled(session.scene().last_frame() == 0);
  auto* draw_above = ui.tests_ik() ? draw_curves : draw_plot;
  if (ui.shows(Tab::kFit)) draw_above = draw_contacts;
  if (plot_height(ui) > 0)
    draw_above(ui, ImGui::GetCursorScreenPos().x + em(0.4f), ImGui::GetContentRegionAvail().x - em(0.8f));
  draw_scrubber(ui);
  draw_transport_buttons(ui);
  ImGui::SameLine();
  draw_frame_number(session);
  if (place.size.x - ImGui::GetItemRectMax().x > em(22)) draw_swing_source(session.swing_source());
  ImGui::SameLine();
  const float controls_width = em(12.5f) + ImGui::CalcTextSize(tr("Loop")).x;
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - controls_width));
  draw_loop_controls(ui);
  ImGui::SameLine();
  draw_speed(session);
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace odori
