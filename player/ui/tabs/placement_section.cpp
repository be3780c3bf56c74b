#include <numeric>

#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

constexpr ImGuiSliderFlags kClamped = ImGuiSliderFlags_AlwaysClamp;

std::optional<Attachment> edit_attachment(std::optional<Attachment> attachment, const UiState& ui) {
  const std::vector<ModelEntry>& models = ui.session.project().models;
  const auto carrier = static_cast<size_t>(
      std::ranges::find(models, attachment ? attachment->carrier : nullptr, &ModelEntry::prepared) -
      models.begin());
  const bool is_carried = attachment && carrier < models.size();
  if (is_carried) {
    std::vector<BoneIndex> bones(models[carrier].prepared->model().bones.size());
    std::iota(bones.begin(), bones.end(), 0);
    lead_with("On bone");
    if (const auto bone =
            choose_bone("##bone", attachment->bone, bones, ui.labels.models[carrier].bones, "Nothing"))
      return *bone == kNone ? std::nullopt : std::optional(Attachment{attachment->carrier, *bone});
  }
  lead_with("Follows");
  if (!begin_label_combo("##carrier", is_carried ? ui.labels.models[carrier].model : Label{tr("Nothing")}))
    return attachment;
  if (selectable_item({tr("Nothing")}, !is_carried, kNone)) attachment.reset();
  for (size_t entry = 0; entry < models.size(); ++entry) {
    const std::shared_ptr<const PreparedModel>& prepared = models[entry].prepared;
    if (!prepared->is_scenery &&
        selectable_item(ui.labels.models[entry].model, entry == carrier, static_cast<int>(entry)) &&
        entry != carrier)
      attachment = Attachment{prepared, usual_holder(prepared->model())};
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
  const ModelEntry& entry = *session.selected_entry();
  const Adjustments& adjustments = entry.adjustments;
  const bool has_company = session.project().models.size() > 1;
  heading(entry.prepared->is_scenery ? "This stage or prop" : "This dancer");
  const Placement placement = edit_placement(adjustments.placement, entry.prepared->is_scenery);
  const auto attachment = entry.prepared->is_scenery && has_company
                              ? edit_attachment(adjustments.attachment, ui)
                              : adjustments.attachment;
  const auto physics = entry.physics || (has_company && !entry.swing_settings->parts.empty())
                           ? edit_own_physics(entry.physics)
                           : entry.physics;
  // Each of these ends the life of `entry`.
  if (placement != adjustments.placement) {
    session.set_placement(placement);
  } else if (attachment != adjustments.attachment) {
    session.set_attachment(attachment);
  } else if (physics != entry.physics) {
    session.set_physics(physics);
  }
}

}  // namespace odori
