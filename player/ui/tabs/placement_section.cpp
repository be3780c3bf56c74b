#include <numeric>

#include "player/project/edits.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

namespace {

constexpr ImGuiSliderFlags kClamped = ImGuiSliderFlags_AlwaysClamp;

void draw_carrier(App& app) {
  const Project& project = app.editor.project();
  const ModelEntry& prop = *app.editor.selected_entry();

  const auto hang_from = [&](const ModelEntry& parent, BoneIndex bone) {
    set_carrier(app.editor.edit_model(),
                bone == kNone
                    ? std::nullopt
                    : std::optional(ParentLink{parent.id, BoneNames(parent.prepared->model()).name(bone)}));
  };
  const size_t carrier =
      index_of_model(project, prop.links.empty() ? ModelId::kNoModel : prop.links.front().parent);
  const bool is_carried = carrier < project.models.size();
  if (is_carried) {
    const Model& model = project.models[carrier].prepared->model();
    std::vector<BoneIndex> bones(model.bones.size());
    std::iota(bones.begin(), bones.end(), 0);
    lead_with("On bone");
    if (const auto bone = choose_bone("##bone", BoneNames(model).find(prop.links.front().parent_bone), bones,
                                      app.text.labels.models[carrier].bones, N_("Nothing")))
      hang_from(project.models[carrier], *bone);
  }

  lead_with("Follows");
  if (!begin_label_combo("##carrier",
                         is_carried ? app.text.labels.models[carrier].model : Label{tr("Nothing")}))
    return;
  if (selectable_item({tr("Nothing")}, !is_carried, kNone))
    set_carrier(app.editor.edit_model(), std::nullopt);
  for (size_t index = 0; index < project.models.size(); ++index) {
    const ModelEntry& parent = project.models[index];
    if (can_carry(project, parent.id, prop.id) &&
        selectable_item(app.text.labels.models[index].model, index == carrier, static_cast<int>(index)) &&
        index != carrier)
      hang_from(parent, usual_holder(parent.prepared->model()));
  }
  ImGui::EndCombo();
}

Placement edit_placement(const ModelEntry& entry) {
  Placement placement = entry.adjustments.placement;
  lead_with("Position");
  ImGui::DragFloat3("##position", &placement.position.x, 0.05f, -kFurthestPlacement, kFurthestPlacement,
                    "%.2f", kClamped);
  tooltip("Right, up and back. Drag a number, or double-click it and type");
  lead_with("Turn");
  ImGui::DragFloat("##turn", &placement.turn_degrees, 0.5f, -360, 360, "%.0f°", kClamped);
  if (entry.prepared->is_scenery) {
    lead_with("Tilt");
    ImGui::DragFloat2("##tilt", &placement.tilt_degrees.x, 0.5f, -360, 360, "%.0f°", kClamped);
  }
  lead_with("Scale");
  ImGui::DragFloat("##scale", &placement.scale, 0.005f, scale_range(entry).first, scale_range(entry).second,
                   "%.2f", kClamped);
  return placement;
}

std::optional<Physics> edit_own_physics(std::optional<Physics> physics) {
  int choice = physics ? static_cast<int>(*physics) + 1 : 0;
  lead_with("Swing");
  choose_from("##own", choice,
              std::array{N_("As the scene"), N_("Off"), N_("Auto"), N_("Bullet"), N_("Verlet")});
  return choice == 0 ? std::nullopt : std::optional(static_cast<Physics>(choice - 1));
}

}  // namespace

void draw_placement(Editor& editor) {
  const ModelEntry& entry = *editor.selected_entry();
  const Placement placement = edit_placement(entry);
  if (placement != entry.adjustments.placement) place_model(editor.edit(), entry.id, placement);
}

void draw_model_section(App& app) {
  const ModelEntry& entry = *app.editor.selected_entry();
  const bool has_company = app.editor.project().models.size() > 1;
  if (is_lost(entry)) {
    heading("This model was not found");
    faint_text(tr("Its keys are kept. Show where its file is, or choose another model to play them."));
    if (button("Find...")) ask_for_swap(app);
    return;
  }
  heading(entry.prepared->is_scenery ? N_("This stage or prop") : N_("This dancer"));
  draw_placement(app.editor);
  if (entry.prepared->is_scenery && has_company && std::ranges::all_of(entry.links, &ParentLink::is_plain))
    draw_carrier(app);
  if (entry.physics || (has_company && !entry.swing_settings->parts.empty()))
    app.editor.edit_model().physics = edit_own_physics(entry.physics);
  if (button("Swap for another...")) ask_for_swap(app);
  tooltip("Another model takes over its keys, its place and its outside parents");
  if (has_company && section_header("Outside parents")) draw_parent_links(app);
}

}  // namespace odori
