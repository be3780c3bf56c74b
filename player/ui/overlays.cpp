#include "player/ui/overlays.h"

#include "player/ui/handles.h"
#include "player/ui/swing_overlay.h"
#include "player/ui/theme.h"
#include "player/ui/widgets.h"

namespace odori {
namespace {

glm::vec3 position_of(BoneIndex bone, const Pose& pose) { return pose.model_from_bone[bone].translation; }

glm::vec3 tail_of(BoneIndex index, const Model& model, const Pose& pose) {
  const Bone& bone = model.bones[index];
  return bone.tail_bone == kNone ? pose.model_from_bone[index] * bone.tail_offset
                                 : position_of(bone.tail_bone, pose);
}

void draw_bones(const Model& model, const Pose& pose, const OverlayCanvas& canvas, Picker& picker) {
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) {
    if (!model.bones[bone].visible) continue;
    canvas.line(position_of(bone, pose), tail_of(bone, model, pose), kBoneColour, 0.08f);
    canvas.dot(position_of(bone, pose), kBoneColour, 0.14f);
    picker.offer_bone(bone, position_of(bone, pose));
  }
}

// A chain that is switched off, by the motion or by physics, is grey.
void draw_ik_chains(const Model& model, const Pose& pose, const OverlayCanvas& canvas, Picker& picker) {
  constexpr ImU32 kOffColour = IM_COL32(150, 150, 160, 255);
  for (size_t index = 0; index < model.ik_chains.size(); ++index) {
    const IkChain& chain = model.ik_chains[index];
    const ImU32 link_colour = pose.ik_enabled[index] ? kIkLinkColour : kOffColour;
    glm::vec3 previous = position_of(chain.effector, pose);
    if (pose.ik_enabled[index]) canvas.line(previous, position_of(chain.goal, pose), kIkGoalColour, 0.06f);
    for (const IkLink& link : chain.links) {
      const glm::vec3 place = position_of(link.bone, pose);
      canvas.line(std::exchange(previous, place), place, link_colour, 0.14f);
      canvas.dot(place, link_colour, 0.2f);
      picker.offer_bone(link.bone, place);
    }
  }
  for (size_t index = 0; index < model.ik_chains.size(); ++index) {
    const BoneIndex goal = model.ik_chains[index].goal;
    canvas.square(position_of(goal, pose), pose.ik_enabled[index] ? kIkGoalColour : kOffColour, 0.36f);
    picker.offer_bone(goal, position_of(goal, pose));
  }
}

void draw_bodies(const Model& model, std::span<const Transform> places, const OverlayCanvas& canvas,
                 Picker& picker) {
  // By mode: follows its bone, simulated, turning only.
  constexpr std::array<ImU32, 3> kColours{IM_COL32(30, 175, 90, 210), IM_COL32(200, 70, 220, 210),
                                          IM_COL32(20, 160, 220, 210)};
  for (BodyIndex index = 0; index < count_of(model.bodies); ++index) {
    const RigidBody& body = model.bodies[index];
    canvas.shape(body, places[index], kColours[static_cast<size_t>(body.mode)], 0.05f);
    picker.offer_body(index, places[index].translation);
  }
}

}  // namespace

void draw_overlays(UiState& ui, const Rect& picture, std::vector<Transform>& body_places) {
  const Scene& scene = ui.session.scene();
  const bool compares = scene.sides().size() > 1;
  bool has_pointer =
      compares && ui.picture.layout == Layout::kWipe && !ui.panels_hidden && draw_wipe_handle(ui, picture);
  if (!ui.session.selected_actor()) return;
  const Selection selection = ui.session.selection();
  const Actor* actor = &scene.actors(scene.sides().size() - 1)[selection.role];
  const Model& model = actor->performance().rig->model();
  const Pose& pose = actor->pose();
  const glm::vec2 left_half(compares && ui.picture.layout == Layout::kSplit ? picture.size.x / 2 : 0, 0);
  const Rect pane{picture.corner + left_half, picture.size - left_half};
  const OverlayCanvas canvas(ui.session.viewpoint.camera(), pane, pose.scale);
  Picker picker(canvas, selection.role);
  const bool edits_swing = ui.edits_swing && !ui.panels_hidden;

  if (ui.overlays.bodies) {
    actor->locate_bodies(body_places);
    draw_bodies(model, body_places, canvas, picker);
    if (selection.body != kNone)
      canvas.shape(model.bodies[selection.body], body_places[selection.body], kSelectionColour, 0.14f);
  }
  if (ui.overlays.bones) draw_bones(model, pose, canvas, picker);
  if (ui.overlays.ik) draw_ik_chains(model, pose, canvas, picker);
  if (edits_swing && ui.overlays.swing) {
    ui.swing.follow(ui.session);
    draw_swing_rig(ui.swing, pose, selection, canvas, picker);
  }
  if (selection.bone != kNone) {
    canvas.line(position_of(selection.bone, pose), tail_of(selection.bone, model, pose), kSelectionColour,
                0.14f);
    canvas.dot(position_of(selection.bone, pose), kSelectionColour, 0.26f);
  }

  has_pointer |= edits_swing && draw_placement_handles(ui, canvas, pane);

  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::GetIO().WantCaptureMouse && !has_pointer) {
    ui.session.select(picker.best());
    ui.reveal_selection = picker.best() != Selection{selection.role};
  }
}

}  // namespace odori
