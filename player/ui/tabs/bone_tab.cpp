#include <glm/gtc/quaternion.hpp>

#include "player/project/fix_edits.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_bone_facts(const Actor& actor, BoneIndex bone, const ModelLabels& labels) {
  const Pose& pose = actor.pose();
  const glm::dvec3 shown = pose.place_of(bone);
  show_label(labels.bones[bone], ImGui::GetContentRegionAvail().x);
  ImGui::TextDisabled(tr("Bone %d, at %.2f, %.2f, %.2f"), bone, shown.x, shown.y, shown.z);
  for (const PreparedChain& chain : actor.bound_model().skeleton.chains) {
    if (chain.goal != bone) continue;
    ImGui::TextDisabled(tr("IK is %s: %d iterations, %.3f short"),
                        is_switched_on(chain, pose) ? tr("on") : tr("off"), chain.iterations,
                        static_cast<double>(error_of(chain, pose)));
  }
}

// What is added to its keys, in its parent's axes.
void draw_bone_offset(Editor& editor) {
  const BoneIndex bone = editor.selection.bone;
  const std::map<BoneIndex, Transform>& offsets = editor.selected_entry()->adjustments.pose.bones;
  Transform offset = offsets.contains(bone) ? offsets.at(bone) : Transform{};
  glm::vec3 degrees = glm::eulerAngles(offset.rotation) / kDegree + 0.0f;
  lead_with("Turn");
  bool has_changed =
      ImGui::DragFloat3("##turn", &degrees.x, 0.5f, -180, 180, "%.1f°", ImGuiSliderFlags_AlwaysClamp);
  tooltip("About X, Y and Z. Drag a number, or double-click it and type");
  if (has_changed) offset.rotation = glm::quat(degrees * kDegree);
  lead_with("Move");
  has_changed |= ImGui::DragFloat3("##move", &offset.translation.x, 0.02f, -kFurthestPlacement,
                                   kFurthestPlacement, "%.2f", ImGuiSliderFlags_AlwaysClamp);
  if (has_changed) editor.edit_model().adjustments.pose.bones[bone] = offset;
}

void draw_body_facts(const RigidBody& body, const Label& label) {
  constexpr std::array kShapes{N_("Sphere"), N_("Box"), N_("Capsule")};
  constexpr std::array kModes{N_("follows its bone"), N_("simulated"), N_("simulated, turning only")};
  show_label(label, ImGui::GetContentRegionAvail().x);
  ImGui::TextDisabled("%s, %s", tr(kShapes[static_cast<size_t>(body.shape)]),
                      tr(kModes[static_cast<size_t>(body.mode)]));
  ImGui::TextDisabled(tr("Group %d, mass %g"), body.group + 1, static_cast<double>(body.mass));
}

void draw_bone_list(App& app, const ModelLabels& labels) {
  const Selection selection = app.editor.selection;
  app.bone_search.draw();
  ImGui::BeginChild("bones", {0, has_hand_pose(app.editor.selected_entry()->adjustments) ? -em(6) : 0}, true);
  for (BoneIndex bone = 0; bone < count_of(labels.bones); ++bone) {
    const bool selected = bone == selection.bone;
    if (!selected && !app.bone_search.finds(labels.bones[bone])) continue;
    ImGui::PushID(bone);
    if (selectable_label(labels.bones[bone], selected))
      app.editor.selection = {selection.entry, selected ? kNone : bone};
    ImGui::PopID();
    if (selected && app.window.reveals_selection) ImGui::SetScrollHereY();
  }
  ImGui::EndChild();
  app.window.reveals_selection = false;
}

}  // namespace

void draw_bone_tab(App& app) {
  const Actor& actor = *app.editor.selected_actor();
  const Selection selection = app.editor.selection;
  const ModelLabels& labels = app.text.labels.models[selection.entry];
  if (const ModelAsset& asset = *actor.bound_model().prepared->asset; asset.bone_map) {
    if (button("Bone map...")) app.dialogs.bone_map.show(asset);
    tooltip("See and correct which bones are the parts of the body");
  }
  heading("Show over the picture");
  checkbox("Bones", app.overlays.bones);
  ImGui::SameLine();
  checkbox("IK", app.overlays.ik);
  ImGui::SameLine();
  checkbox("Rigid bodies", app.overlays.bodies);

  heading("Selection");
  ImGui::BeginChild("selection",
                    {0, 3 * ImGui::GetTextLineHeightWithSpacing() + 2 * ImGui::GetFrameHeightWithSpacing()});
  if (selection.bone != kNone) {
    draw_bone_facts(actor, selection.bone, labels);
    draw_bone_offset(app.editor);
  } else if (selection.body != kNone) {
    draw_body_facts(actor.bound_model().prepared->model().bodies[selection.body],
                    labels.bodies[selection.body]);
  } else {
    faint_text(tr("Click a bone in the list, or a bone or body that is shown over the picture."));
  }
  ImGui::EndChild();
  draw_bone_list(app, labels);
  draw_hand_pose_note(app);
}

}  // namespace odori
