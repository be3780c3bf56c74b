#include <numeric>

#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

constexpr ImGuiSliderFlags kClamped = ImGuiSliderFlags_AlwaysClamp;

std::optional<Attachment> edit_attachment(std::optional<Attachment> attachment, const UiState& ui) {
  const std::vector<Role>& roles = ui.session.cast().roles;
  const auto carrier = static_cast<size_t>(
      std::ranges::find(roles, attachment ? attachment->carrier : nullptr, &Role::rig) - roles.begin());
  const bool is_carried = attachment && carrier < roles.size();
  if (is_carried) {
    std::vector<BoneIndex> bones(roles[carrier].rig->model().bones.size());
    std::iota(bones.begin(), bones.end(), 0);
    lead_with("On bone");
    if (const auto bone =
            choose_bone("##bone", attachment->bone, bones, ui.labels.roles[carrier].bones, "Nothing"))
      return *bone == kNone ? std::nullopt : std::optional(Attachment{attachment->carrier, *bone});
  }
  lead_with("Follows");
  if (!begin_label_combo("##carrier", is_carried ? ui.labels.roles[carrier].model : Label{tr("Nothing")}))
    return attachment;
  if (selectable_item({tr("Nothing")}, !is_carried, kNone)) attachment.reset();
  for (size_t role = 0; role < roles.size(); ++role) {
    const std::shared_ptr<const Rig>& rig = roles[role].rig;
    if (!rig->is_scenery &&
        selectable_item(ui.labels.roles[role].model, role == carrier, static_cast<int>(role)) &&
        role != carrier)
      attachment = Attachment{rig, usual_holder(rig->model())};
  }
  ImGui::EndCombo();
  return attachment;
}

Placement edit_placement(Placement placement, bool is_scenery) {
  lead_with("Position");
  ImGui::DragFloat3("##position", &placement.position.x, 0.05f, -kFurthestPlacement, kFurthestPlacement,
                    "%.2f", kClamped);
  tooltip("Right, up and back. Drag a number, or double-click it and type");
  lead_with("Turn");
  ImGui::DragFloat("##turn", &placement.turn_degrees, 0.5f, -360, 360, "%.0f°", kClamped);
  if (is_scenery) {
    lead_with("Tilt");
    ImGui::DragFloat2("##tilt", &placement.tilt_degrees.x, 0.5f, -360, 360, "%.0f°", kClamped);
  }
  lead_with("Scale");
  ImGui::DragFloat("##scale", &placement.scale, 0.005f, kSmallestScale, kLargestScale, "%.2f", kClamped);
  return placement;
}

std::optional<Physics> edit_own_physics(std::optional<Physics> physics) {
  int choice = physics ? static_cast<int>(*physics) + 1 : 0;
  lead_with("Swing");
  choose_from("##own", choice, std::array{"As the scene", "Off", "Auto", "Bullet", "Verlet"});
  return choice == 0 ? std::nullopt : std::optional(static_cast<Physics>(choice - 1));
}

}  // namespace

void draw_placement(UiState& ui) {
  Session& session = ui.session;
  const Role& role = *session.selected_role();
  const Adjustments& adjustments = role.adjustments;
  const bool has_company = session.cast().roles.size() > 1;
  heading(role.rig->is_scenery ? "This stage or prop" : "This dancer");
  const Placement placement = edit_placement(adjustments.placement, role.rig->is_scenery);
  const auto attachment = role.rig->is_scenery && has_company ? edit_attachment(adjustments.attachment, ui)
                                                              : adjustments.attachment;
  const auto physics = role.physics || (has_company && !role.jiggle->parts.empty())
                           ? edit_own_physics(role.physics)
                           : role.physics;
  // Each of these ends the life of `role`.
  if (placement != adjustments.placement) {
    session.set_placement(placement);
  } else if (attachment != adjustments.attachment) {
    session.set_attachment(attachment);
  } else if (physics != role.physics) {
    session.set_physics(physics);
  }
}

}  // namespace odori
