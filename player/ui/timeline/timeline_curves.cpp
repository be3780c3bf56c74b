#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/timeline/frame_plot.h"
#include "player/ui/timeline/strips.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// Rotations are in degrees, in MMD's order.
glm::vec3 channels_of(const Transform& value, bool of_rotation) {
  return of_rotation ? euler_angles(value.rotation, {1, 0, 2}) / kDegree : value.translation;
}

// Returns the furthest that it goes from zero, which is the middle of the plot.
float paint_channels(const std::vector<BoneKey>& keys, bool of_rotation, const FramePlot& plot) {
  const int count = std::max(static_cast<int>(plot.place.size.x / 2), 2);
  const auto frame_of = [&](int sample) { return plot.first + plot.span * sample / (count - 1); };
  std::vector<glm::vec3> values(count);
  float extent = of_rotation ? 5 : 0.1f;
  for (int sample = 0; sample < count; ++sample) {
    const glm::vec3 size =
        glm::abs(values[sample] = channels_of(sample_bone(keys, frame_of(sample)), of_rotation));
    extent = std::max({extent, size.x, size.y, size.z});
  }
  const auto point = [&](Frame frame, float value) {
    return ImVec2(plot.x_of(frame),
                  plot.place.corner.y + plot.place.size.y * (0.5f - 0.45f * value / extent));
  };
  const auto first =
      std::ranges::lower_bound(keys, plot.first, {}, [](const BoneKey& key) -> Frame { return key.frame; });
  const auto end = std::ranges::upper_bound(keys, plot.first + plot.span, {},
                                            [](const BoneKey& key) -> Frame { return key.frame; });
  const bool has_room = static_cast<float>(end - first) * em(0.5f) < plot.place.size.x;
  for (int axis = 0; axis < 3; ++axis) {
    for (int sample = 0; sample < count; ++sample)
      plot.canvas.PathLineTo(point(frame_of(sample), values[sample][axis]));
    plot.canvas.PathStroke(kAxisColours[axis], 0, std::max(em(0.06f), 1.0f));
    for (auto key = first; has_room && key != end; ++key)
      plot.canvas.AddCircleFilled(point(key->frame, channels_of(key->value, of_rotation)[axis]), em(0.15f),
                                  kAxisColours[axis], 4);
  }
  float painted = -1;
  for (auto key = first; key != end; ++key) {
    const float x = std::floor(plot.x_of(key->frame));
    if (std::exchange(painted, x) != x)
      plot.canvas.AddRectFilled({x, plot.place.corner.y}, {x + 1, plot.place.corner.y + em(0.2f)},
                                ImGui::GetColorU32(ImGuiCol_TextDisabled));
  }
  return extent;
}

// Returns the error at the top of the plot. Each column shows the worst of its frames.
float paint_errors(std::span<const float> errors, const FramePlot& plot) {
  const float top = std::max(std::ranges::max(errors), 0.1f);
  const auto index_at = [&](float x) {
    return std::min(static_cast<size_t>(std::lround(std::max(plot.frame_at(x), 0.0))), errors.size() - 1);
  };
  for (int column = 0; column < static_cast<int>(plot.place.size.x); ++column) {
    const float x = plot.place.corner.x + static_cast<float>(column);
    const float error = std::ranges::max(errors.subspan(index_at(x), index_at(x + 1) - index_at(x) + 1));
    plot.canvas.AddRectFilled({x, plot.bottom() - plot.place.size.y * error / top}, {x + 1, plot.bottom()},
                              faded(kIkGoalColour, 110));
  }
  return top;
}

// Returns the finding under the pointer, or null.
const Finding* paint_periods(const Findings& findings, const FramePlot& plot) {
  const Finding* pointed = nullptr;
  for (const Finding& finding : findings | std::views::reverse) {
    // A lost track is lost for most of the dance, and would hide the rest.
    const bool is_background = finding.fault == Fault::kTrackUnbound;
    const float top = plot.bottom() + em(is_background ? 0.75f : 0.2f);
    for (const FrameRange& period : finding.periods) {
      const ImVec2 lower{plot.x_of(period.first) - em(0.08f), top};
      const ImVec2 upper{plot.x_of(period.last) + em(0.08f), top + em(is_background ? 0.18f : 0.4f)};
      plot.canvas.AddRectFilled(lower, upper, kSeverityColours[static_cast<size_t>(finding.severity)]);
      if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect({lower.x - em(0.2f), lower.y - em(0.1f)},
                                                                 {upper.x + em(0.2f), upper.y + em(0.1f)}))
        pointed = &finding;
    }
  }
  return pointed;
}

void steer(const FramePlot& plot, const Finding* pointed, float& zoom, App& app) {
  const bool is_clicked = plot.finish(app.editor.transport, zoom, em(1));
  if (!ImGui::IsItemHovered()) return;
  const Frame frame = std::round(plot.frame_at(ImGui::GetMousePos().x));
  ImGui::BeginTooltip();
  plain_text(
      pointed ? fmt::format("{:.0f}, {}: {}", frame,
                            printable(subject_of(*pointed, app.editor.selected_entry()->prepared->model())),
                            tr(words_of(pointed->fault).title))
              : tr_format("{:.0f}. The wheel zooms", frame));
  ImGui::EndTooltip();
  if (!is_clicked) return;
  if (pointed) visit_finding(*pointed, app);
  app.later([&app, frame] { app.editor.transport.seek(frame); });
}

void draw_channel_legend(App& app, BoneIndex bone, const FramePlot& plot,
                         std::optional<bool>& shows_rotation) {
  const std::vector<BoneKey>& keys = app.editor.selected_actor()->bound_model().clip.bones[bone];
  const bool travels =
      std::ranges::any_of(keys, [](const BoneKey& key) { return key.value.translation != glm::vec3(0); });
  const bool of_rotation = shows_rotation.value_or(!travels);
  for (const bool rotation : {false, true}) {
    const char* title = rotation ? tr("Rotation") : tr("Position");
    if (ImGui::Selectable(title, rotation == of_rotation, 0, ImGui::CalcTextSize(title)))
      shows_rotation = rotation;
    ImGui::SameLine(0, em(1));
  }
  plain_text(app.text.labels.models[app.editor.selection.entry].bones[bone].name);
  ImGui::SameLine();
  if (keys.empty()) {
    ImGui::TextDisabled(tr("has no keys"));
    return;
  }
  ImGui::TextDisabled(keys.size() == 1 ? tr("%zu key, \u00B1%.3g") : tr("%zu keys, \u00B1%.3g"), keys.size(),
                      static_cast<double>(paint_channels(keys, of_rotation, plot)));
  const glm::dvec3 now = channels_of(sample_bone(keys, app.editor.transport.frame()), of_rotation);
  for (int axis = 0; axis < 3; ++axis) {
    ImGui::SameLine();
    ImGui::TextColored(ImColor(kAxisColours[axis]), of_rotation ? "%c %6.1f" : "%c %6.2f", 'X' + axis,
                       now[axis] + 0.0);
  }
}

}  // namespace

void CurveStrip::draw(App& app, float left, float width, float& zoom) {
  const Editor& editor = app.editor;
  const float top = ImGui::GetCursorPosY();
  const FramePlot plot(app.editor.transport, zoom, left, width, strip_height(app) - em(2.5f));

  const std::span<const float> errors = app.studies.doctor.errors_of(app.studies.ik.chain);
  const float most_error = errors.empty() ? 0 : paint_errors(errors, plot);
  const BoneIndex goal = app.studies.ik.chain == kNone
                             ? kNone
                             : editor.selected_entry()->ik_settings->chains[app.studies.ik.chain].handle();
  const BoneIndex bone = editor.selection.bone == kNone ? goal : editor.selection.bone;
  bone == kNone ? ImGui::TextDisabled(tr("Select a bone to see its keys"))
                : draw_channel_legend(app, bone, plot, shows_rotation_);
  if (!errors.empty()) {
    ImGui::SameLine(0, em(1.5f));
    ImGui::PushStyleColor(ImGuiCol_Text, kIkGoalColour);
    plain_text(tr_format("IK error of {}, 0 to {:.2f}",
                         app.text.labels.models[editor.selection.entry].bones[goal].name, most_error));
    ImGui::PopStyleColor();
  }
  steer(plot, paint_periods(app.studies.doctor.findings(), plot), zoom, app);
  ImGui::SetCursorPosY(top + strip_height(app));
}

}  // namespace odori
