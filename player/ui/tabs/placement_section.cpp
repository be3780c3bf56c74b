#include <numeric>

#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

constexpr ImGuiSliderFlags kClamped = ImGuiSliderFlags_AlwaysClamp;

std::vector<ParentLink> edit_carrier(std::vector<ParentLink> links, const UiState& ui) {
  const std::vector<ModelEntry>& models = ui.session.project().models;
  const size_t carrier =
      index_of_model(ui.session.project(), links.empty() ? ModelId::kNoModel : links.front().parent);
  const bool is_carried = carrier < models.size();
  if (is_carried) {
    BoneNames names(models[carrier].prepared->model());
    std::vector<BoneIndex> bones(models[carrier].prepared->model().bones.size());
    std::iota(bones.begin(), bones.end(), 0);
    lead_with("On bone");
    if (const auto bone = choose_bone("##bone", names.find(links.front().parent_bone), bones,
                                      ui.labels.models[carrier].bones, "Nothing"))
      return *bone == kNone ? std::vector<ParentLink>{}
                            : std::vector{ParentLink{models[carrier].id, names.name(*bone)}};
  }
  lead_with("Follows");
  if (!begin_label_combo("##carrier", is_carried ? ui.labels.models[carrier].model : Label{tr("Nothing")}))
    return links;
  if (selectable_item({tr("Nothing")}, !is_carried, kNone)) links.clear();
  for (size_t entry = 0; entry < models.size(); ++entry) {
    const Model& model = models[entry].prepared->model();
    if (is_dancer(models[entry]) &&
        selectable_item(ui.labels.models[entry].model, entry == carrier, static_cast<int>(entry)) &&
        entry != carrier)
      links = {{models[entry].id, BoneNames(model).name(usual_holder(model))}};
  }
  ImGui::EndCombo();
  return links;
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
  const auto links = entry.prepared->is_scenery && has_company ? edit_carrier(entry.links, ui) : entry.links;
  const auto physics = entry.physics || (has_company && !entry.swing_settings->parts.empty())
                           ? edit_own_physics(entry.physics)
                           : entry.physics;
  // Each of these ends the life of `entry`.
  if (placement != adjustments.placement) {
    session.set_placement(placement);
  } else if (links != entry.links) {
    session.set_links(links);
  } else if (physics != entry.physics) {
    session.set_physics(physics);
  }
}

}  // namespace odori
