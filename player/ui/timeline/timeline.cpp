#include "player/ui/timeline/timeline.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "player/ui/app/actions.h"
#include "player/ui/timeline/strips.h"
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

void draw_transport_buttons(App& app) {
  for (const Action action :
       {Action::kToStart, Action::kPreviousFrame, Action::kPlayOrPause, Action::kNextFrame}) {
    const Shortcut& shortcut = shortcut_of(action);
    ImGui::PushID(shortcut.title);
    ImGui::PushButtonRepeat(shortcut.repeats);
    if (ImGui::Button("##transport", {em(action == Action::kPlayOrPause ? 3 : 1.8f), 0}))
      app.later([action, &app] { perform(action, app); });
    ImGui::PopButtonRepeat();
    name_item(shortcut.title);
    paint_transport_icon(action, app.editor.transport.is_playing());
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s (%s)", tr(shortcut.title), tr(shortcut.keys));
    ImGui::PopID();
    ImGui::SameLine(0, em(0.2f));
  }
  ImGui::Spacing();
}

void draw_frame_number(Editor& editor) {
  std::array<char, 12> typed{};
  fmt::format_to_n(typed.data(), typed.size() - 1, "{}", static_cast<int>(editor.transport.frame()));
  const auto last = static_cast<int>(editor.scene().last_frame());
  ImGui::SetNextItemWidth(em(3.8f));
  if (ImGui::InputText("##frame", typed.data(), typed.size(),
                       ImGuiInputTextFlags_CharsDecimal | ImGuiInputTextFlags_EnterReturnsTrue |
                           ImGuiInputTextFlags_AutoSelectAll)) {
    if (const std::optional<double> frame = parse_number(typed.data()))
      editor.transport.seek(std::floor(*frame));
  }
  if (ImGui::IsItemActivated()) editor.transport.set_playing(false);
  name_item("frame");
  tooltip("Type a frame and press Enter");
  ImGui::SameLine();
  ImGui::Text("/ %d", last);
  if (ImGui::GetWindowWidth() < em(42)) return;  // The loop and the speed need the room.
  ImGui::SameLine();
  const auto seconds = static_cast<int>(editor.transport.frame() / kFramesPerSecond);
  const auto length = static_cast<int>(last / kFramesPerSecond);
  ImGui::TextDisabled("%d:%02d / %d:%02d", seconds / 60, seconds % 60, length / 60, length % 60);
}

void draw_speed(Editor& editor) {
  constexpr std::array kSpeeds{0.1f, 0.25f, 0.5f, 1.0f, 1.5f, 2.0f};
  constexpr std::array kNames{"0.1x", "0.25x", "0.5x", "1x", "1.5x", "2x"};
  auto choice = static_cast<int>(std::ranges::find(kSpeeds, editor.transport.speed) - kSpeeds.begin());
  ImGui::SetNextItemWidth(em(4.6f));
  if (choose_from("##speed", choice, kNames)) editor.transport.speed = kSpeeds[choice];
  tooltip("Speed");
}

void draw_scrubber(App& app) {
  Editor& editor = app.editor;
  ImGui::InvisibleButton("##scrubber", {std::max(ImGui::GetContentRegionAvail().x, 1.0f), em(1)});
  name_item("scrubber");
  const float left = ImGui::GetItemRectMin().x + em(0.4f);
  const float width = std::max(ImGui::GetItemRectSize().x - em(0.8f), 1.0f);
  const Frame last = editor.scene().last_frame();
  const Frame pointed = std::round(std::clamp<double>((ImGui::GetMousePos().x - left) / width, 0, 1) * last);
  if (ImGui::IsItemActive()) editor.transport.scrub(pointed);

  if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
    ImGui::SetTooltip(
        pointed > editor.scene().cached_reach() ? tr("%.0f: swing is not recorded this far") : "%.0f",
        pointed);

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const auto x_of = [&](Frame frame) {
    return left + width * static_cast<float>(frame / std::max(last, 1.0));
  };
  const ImVec2 knob{x_of(editor.transport.frame()), ImGui::GetItemRectMin().y + em(0.5f)};
  const auto track = [&](Frame from, Frame to, float thickness, ImU32 colour) {
    if (to > from)
      canvas.AddRectFilled({x_of(from), knob.y - em(thickness)}, {x_of(to), knob.y + em(thickness)}, colour,
                           em(0.15f));
  };
  if (!shows_sound_strip(app)) paint_waveform(app, 0, last, {{left, knob.y - em(0.8f)}, {width, em(1.6f)}});
  if (const auto& range = editor.transport.loop_range())
    track(range->start, range->end, 0.45f, IM_COL32(240, 196, 110, 80));
  track(0, last, 0.15f, ImGui::GetColorU32(ImGuiCol_FrameBg));
  track(0, editor.scene().cached_reach(), 0.15f, ImGui::GetColorU32(ImGuiCol_TextDisabled));
  track(0, std::min(editor.transport.frame(), editor.scene().cached_reach()), 0.15f, kAccentColour);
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

void draw_loop_controls(App& app) {
  const std::optional<LoopRange> range = app.editor.transport.loop_range();
  for (const Action action : {Action::kLoopStart, Action::kLoopEnd}) {
    if (button(shortcut_of(action).keys, {em(1.5f), 0})) app.later([action, &app] { perform(action, app); });
    tooltip(shortcut_of(action).title);
    ImGui::SameLine(0, em(0.2f));
  }
  ImGui::BeginDisabled(!range);
  if (cross_button("clear loop")) app.editor.transport.set_loop_range({});
  ImGui::EndDisabled();
  if (range && ImGui::IsItemHovered())
    ImGui::SetTooltip(tr("Loop the whole dance, not just %.0f to %.0f"), range->start, range->end);
  ImGui::SameLine();
  checkbox("Loop", app.editor.transport.loops);
}

}  // namespace

float Timeline::height(const App& app) {
  const ImGuiStyle& style = ImGui::GetStyle();
  return strip_height(app) + 2 * style.WindowPadding.y + em(1) + style.ItemSpacing.y +
         ImGui::GetFrameHeight();
}

void Timeline::draw(App& app, const Rect& place) {
  Editor& editor = app.editor;
  begin_panel("timeline", place, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BeginDisabled(editor.scene().last_frame() == 0);
  if (strip_height(app) > 0) {
    const float left = ImGui::GetCursorScreenPos().x + em(0.4f);
    const float width = ImGui::GetContentRegionAvail().x - em(0.8f);
    if (app.shows(Tab::kFit)) {
      contacts_.draw(app, left, width, zoom_);
    } else if (app.tests_ik()) {
      curves_.draw(app, left, width, zoom_);
    } else if (app.shows(Tab::kCamera)) {
      shots_.draw(app, left, width, zoom_);
    } else if (app.is_posing()) {
      fixes_.draw(app, left, width, zoom_);
    } else if (shows_sound_strip(app)) {
      draw_sound_strip(app, left, width, zoom_);
    } else {
      draw_comparison_strip(app, left, width);
    }
  }
  draw_scrubber(app);
  draw_transport_buttons(app);
  ImGui::SameLine();
  draw_frame_number(editor);
  if (place.size.x - ImGui::GetItemRectMax().x > em(22)) draw_swing_source(editor.scene().swing_source());
  ImGui::SameLine();
  const float controls_width = em(12.5f) + ImGui::CalcTextSize(tr("Loop")).x;
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - controls_width));
  draw_loop_controls(app);
  ImGui::SameLine();
  draw_speed(editor);
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace odori
