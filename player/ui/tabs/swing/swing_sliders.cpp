#include <algorithm>

#include "physics/settings/edits.h"
#include "player/ui/tabs/swing/swing_editor.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// The file allows wider ranges than these, and Ctrl+click types them in.
struct ValueSlider {
  const char* title;
  float least;
  float most;
  const char* format;
  const char* meaning;
};

// In the order of swing_keys().
constexpr auto kValueSliders = std::to_array<ValueSlider>({
    {N_("Stiffness"), 0, 1, "%.2f", N_("How hard it is pulled back to its animated shape")},
    {N_("Damping"), 0, 1, "%.2f", N_("The drag of the air: high looks like moving under water")},
    {N_("Gravity"), -1, 3, "%.2f", N_("Times MMD's gravity")},
    {N_("Radius"), 0, 2, "%.2f", N_("How far it keeps from colliders")},
    {N_("Follow"), 0, 1, "%.2f", N_("How much of the body's movement it takes on without swinging")},
    {N_("Max angle"), 0, 180, "%.0f\u00B0", N_("How far a bone may turn from where its parent points it")},
    {N_("Bend"), 0, 1, "%.2f", N_("How hard a bone is pulled into line with its parent")},
    {N_("Calm"), 0, 1, "%.2f", N_("Damps flutter, and hardly touches a slow swing")},
    {N_("Joint"), 0, 1, "%.2f", N_("How firmly the limits of the model's own joints hold")},
    {N_("Lift"), 0, 1, "%.2f",
     N_("Where its radius overlaps a collider even at rest, how far that lifts it clear")},
    {N_("Cover"), 0, 1, "%.2f",
     N_("How much of a wide mesh collides, beyond the radius. Less clips more, and catches less on arms")},
    {N_("Collision"), 0, 1, "%.2f",
     N_("Lower it if a part trembles against the body. At 0 it passes through, in Bullet too")},
    {N_("Wind"), 0, 3, "%.2f", N_("How much of the wind it catches")},
    {N_("Keep form"), 0, 1, "%.2f",
     N_("At 1 it hangs as it was modelled, so a bell skirt stays a bell. At 0 it sags")},
    {N_("Weave"), 0, 1, "%.2f",
     N_("How stiff the cloth between linked chains is. Raise it if a hem turns jagged")},
});
constexpr size_t kMainSliders = 4;

// Draws the row means as a line across the last item.
void paint_curve(const SwingEdit& edit, std::span<const std::vector<BoneIndex>> rows, size_t index,
                 float margin, float dot) {
  const ValueSlider& slider = kValueSliders[index];
  const glm::vec2 corner = from_imgui(ImGui::GetItemRectMin()) + margin;
  const glm::vec2 size = from_imgui(ImGui::GetItemRectSize()) - 2 * margin;
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  glm::vec2 previous(0);
  for (size_t row = 0; row < rows.size(); ++row) {
    const float share = (mean_value(edit.draft, rows[row], swing_keys()[index]) - slider.least) /
                        (slider.most - slider.least);
    const glm::vec2 point =
        corner + size * glm::vec2(static_cast<float>(row) / static_cast<float>(rows.size() - 1),
                                  1 - std::clamp(share, 0.0f, 1.0f));
    if (row > 0) canvas.AddLine(to_imgui(previous), to_imgui(point), kAccentColour, em(0.1f));
    if (dot > 0) canvas.AddCircleFilled(to_imgui(point), dot, ImGui::GetColorU32(ImGuiCol_Text));
    previous = point;
  }
}

// The user draws across it, and each row that the pointer passes takes its height.
void draw_curve(SwingEdit& edit, std::span<const std::vector<BoneIndex>> rows, size_t index) {
  const float margin = em(0.5f);
  ImGui::InvisibleButton("##curve", {ImGui::GetContentRegionAvail().x, em(5)});
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 end = ImGui::GetItemRectMax();
  if (ImGui::IsItemActive()) {
    const glm::vec2 pointer = from_imgui(ImGui::GetMousePos());
    const auto share_at = [&](glm::vec2 place) {
      return glm::clamp(
          (place - from_imgui(corner) - margin) / (from_imgui(ImGui::GetItemRectSize()) - 2 * margin), 0.0f,
          1.0f);
    };
    const auto row_at = [&](glm::vec2 place) {
      return std::lround(share_at(place).x * static_cast<float>(rows.size() - 1));
    };
    const glm::vec2 came_from =
        ImGui::IsItemActivated() ? pointer : pointer - from_imgui(ImGui::GetIO().MouseDelta);
    const auto [first, last] = std::minmax({row_at(came_from), row_at(pointer)});
    const float value = std::lerp(kValueSliders[index].most, kValueSliders[index].least, share_at(pointer).y);
    for (auto row = first; row <= last; ++row) {
      if (row == row_at(pointer) || row != row_at(came_from))
        set_mean_value(rows[row], swing_keys()[index], value, edit.draft);
    }
  }
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const ImU32 faint = ImGui::GetColorU32(ImGuiCol_TextDisabled);
  canvas.AddRectFilled(corner, end, ImGui::GetColorU32(ImGuiCol_FrameBg), ImGui::GetStyle().FrameRounding);
  canvas.AddText({corner.x + margin, corner.y}, faint, tr("root"));
  canvas.AddText({end.x - margin - ImGui::CalcTextSize(tr("tip")).x, corner.y}, faint, tr("tip"));
  paint_curve(edit, rows, index, margin, em(0.18f));
}

void draw_sliders(SwingEdit& edit, size_t first, size_t end) {
  const std::vector<std::vector<BoneIndex>> rows =
      rows_of_part(*edit.view.swing_settings, edit.view.chains, edit.view.part);
  for (size_t index = first; index < end; ++index) {
    const ValueSlider& slider = kValueSliders[index];
    const SwingKey& key = swing_keys()[index];
    ImGui::PushID(slider.title);
    lead_with(slider.title, em(2.3f));
    float value = mean_value(edit.draft, edit.chosen_bones(), key);
    if (ImGui::SliderFloat("##value", &value, slider.least, slider.most, slider.format)) {
      // From where the drag began, so that passing through zero does not flatten the curve.
      edit.draft = *find_model(edit.app.editor.committed(), edit.entry.id)->swing_settings;
      set_mean_value(edit.chosen_bones(), key, value, edit.draft);
    }
    if (!ImGui::IsItemActive()) tooltip(slider.meaning);
    if (rows.size() > 1) {
      ImGui::SameLine(0, em(0.2f));
      const ImGuiID id = ImGui::GetID("##open");
      const bool is_open = ImGui::GetStateStorage()->GetBool(id) != ImGui::Button("##open", {-FLT_MIN, 0});
      ImGui::GetStateStorage()->SetBool(id, is_open);
      tooltip("Draw a curve from root to tip");
      paint_curve(edit, rows, index, em(0.25f), 0);
      if (is_open) draw_curve(edit, rows, index);
    }
    ImGui::PopID();
  }
}

}  // namespace

void draw_main_sliders(SwingEdit& edit) { draw_sliders(edit, 0, kMainSliders); }
void draw_other_sliders(SwingEdit& edit) { draw_sliders(edit, kMainSliders, kValueSliders.size()); }

}  // namespace odori
