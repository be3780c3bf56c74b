// Editing the values of a rigid body, and of the joints that it hangs by.
#include "base/text.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

bool drag_values(const char* title, std::span<float> values, float speed, glm::vec2 range,
                 const char* format) {
  ImGui::PushID(title);
  lead_with(title, 0, em(6.5f));
  const bool has_changed = ImGui::DragScalarN(
      "##values", ImGuiDataType_Float, values.data(), static_cast<int>(values.size()), speed, &range.x,
      &range.y, format, ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
  ImGui::PopID();
  return has_changed;
}

void drag_degrees(const char* title, glm::vec3& radians) {
  if (glm::vec3 degrees = radians / kDegree;
      drag_values(title, {&degrees.x, 3}, 0.5f, {-180, 180}, "%.0f\u00B0"))
    radians = degrees * kDegree;
}

void draw_values(RigidBody& body) {
  const size_t sizes = std::array<size_t, 3>{1, 3, 2}[static_cast<size_t>(body.shape)];
  drag_values(N_("Size"), {&body.size.x, sizes}, 0.01f, {0.01f, 1000}, "%.2f");
  drag_values(N_("Position"), {&body.position.x, 3}, 0.01f, {-1000, 1000}, "%.2f");
  drag_values(N_("Friction"), {&body.friction, 1}, 0.005f, {0, 10}, "%.2f");
  if (body.mode == BodyMode::kFollowsBone) return;
  drag_values(N_("Mass"), {&body.mass, 1}, 0.01f * body.mass, {1e-6f, 1e30f}, "%.3g");
  drag_values(N_("Move damping"), {&body.linear_damping, 1}, 0.002f, {0, 1}, "%.4f");
  drag_values(N_("Turn damping"), {&body.angular_damping, 1}, 0.002f, {0, 1}, "%.4f");
}

void draw_values(Joint& joint) {
  ImGui::Separator();
  plain_text(tr_format("Joint {}", printable(joint.name)));
  drag_degrees(N_("Least turn"), joint.angular_lower);
  drag_degrees(N_("Most turn"), joint.angular_upper);
  drag_values(N_("Turn spring"), {&joint.angular_spring.x, 3}, 0.5f, {0, 1e30f}, "%.3g");
  drag_values(N_("Least move"), {&joint.linear_lower.x, 3}, 0.01f, {-1000, 1000}, "%.2f");
  drag_values(N_("Most move"), {&joint.linear_upper.x, 3}, 0.01f, {-1000, 1000}, "%.2f");
  drag_values(N_("Move spring"), {&joint.linear_spring.x, 3}, 0.5f, {0, 1e30f}, "%.3g");
}

template <typename Item>
void edit_item(int32_t index, const std::vector<Item>& own, std::map<int32_t, Item>& changed) {
  Item& item = changed.try_emplace(index, own[index]).first->second;
  draw_values(item);
  if (item == own[index]) changed.erase(index);
}

}  // namespace

void draw_body_section(App& app) {
  const Model& model = app.editor.selected_entry()->prepared->model();
  const Selection selection = app.editor.selection;
  const std::vector<Label>& labels = app.text.labels.models[selection.entry].bodies;
  Reshaping& draft = app.reshaper.draft(app.editor);
  faint_text(tr("For Bullet, and for a PMX that you save. Choose a body here, or click one in the picture."));
  checkbox("Show them", app.overlays.bodies);
  ImGui::SameLine();
  if (button("Swing beside the original")) {
    app.editor.edit().settings.compares = true;
    app.editor.edit().settings.sides = {{{Physics::kBullet, true}, {Physics::kBullet}}};
  }
  lead_with("Body", 0, em(6.5f));
  if (begin_label_combo("##body", selection.body == kNone ? Label{} : labels[selection.body])) {
    for (BodyIndex body = 0; body < count_of(labels); ++body) {
      if (selectable_item(labels[body], body == selection.body, body))
        app.editor.selection = {.entry = selection.entry, .body = body};
    }
    ImGui::EndCombo();
  }
  if (selection.body != kNone) edit_item(selection.body, model.bodies, draft.bodies);
  for (int32_t joint = 0; selection.body != kNone && joint < count_of(model.joints); ++joint) {
    if (model.joints[joint].body_b != selection.body) continue;
    ImGui::PushID(joint);
    edit_item(joint, model.joints, draft.joints);
    ImGui::PopID();
  }
  if ((!draft.bodies.empty() || !draft.joints.empty()) && button("Put them all back"))
    draft = {.lattices = draft.lattices};
}

}  // namespace odori
