#include "player/ui/viewport/viewport.h"

#include "player/editor/picking.h"
#include "player/ui/app/app.h"
#include "player/ui/viewport/footprints.h"
#include "player/ui/viewport/gizmo.h"
#include "player/ui/viewport/handles.h"
#include "player/ui/viewport/ik_overlay.h"
#include "player/ui/viewport/path_overlay.h"
#include "player/ui/viewport/swing_overlay.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

glm::vec3 tail_of(BoneIndex index, const Model& model, const Pose& pose) {
  const Bone& bone = model.bones[index];
  return bone.tail_bone == kNone ? pose.model_from_bone[index] * bone.tail_offset
                                 : pose.place_of(bone.tail_bone);
}

void draw_bones(const Model& model, const Pose& pose, const OverlayCanvas& canvas, Picker& picker) {
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) {
    if (!model.bones[bone].visible) continue;
    canvas.line(pose.place_of(bone), tail_of(bone, model, pose), kBoneColour, 0.08f);
    canvas.dot(pose.place_of(bone), kBoneColour, 0.14f);
    picker.offer_bone(bone, pose.place_of(bone));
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

void mark_bone(BoneIndex bone, const Model& model, const Pose& pose, const OverlayCanvas& canvas) {
  if (bone == kNone) return;
  canvas.line(pose.place_of(bone), tail_of(bone, model, pose), kSelectionColour, 0.14f);
  canvas.dot(pose.place_of(bone), kSelectionColour, 0.26f);
}

// The few that a fix is usually made with.
void draw_main_joints(const Model& model, const Pose& pose, const OverlayCanvas& canvas, Picker& picker) {
  using enum HumanBone;
  for_each_human_bone([&](HumanBone part, Side side) {
    const BoneIndex bone = model.humanoid.bone(part, side);
    if (bone == kNone ||
        std::ranges::count(std::array{kSpine, kHead, kArm, kElbow, kWrist, kFootGoal}, part) == 0)
      return;
    canvas.dot(pose.place_of(bone), IM_COL32_WHITE, 0.26f);
    canvas.dot(pose.place_of(bone), kBoneColour, 0.19f);
    picker.offer_bone(bone, pose.place_of(bone));
  });
}

// A marker, or else the model that is there.
Selection clicked_selection(const Picker& picker, const Editor& editor, const Rect& pane) {
  Selection selection = picker.best();
  const glm::vec2 place = (from_imgui(ImGui::GetMousePos()) - pane.corner) / pane.size;
  if (selection == Selection{editor.selection.entry} && place == glm::clamp(place, 0.0f, 1.0f))
    selection.entry =
        model_at(editor.scene().actors(editor.scene().sides().size() - 1), editor.viewpoint.camera(),
                 pane.size.x / pane.size.y, {2 * place.x - 1, 1 - 2 * place.y})
            .value_or(selection.entry);
  if (selection.entry == editor.selection.entry) selection.fix = editor.selection.fix;
  return selection;
}

}  // namespace

void Viewport::draw_rig(const App& app, const Actor& actor, const OverlayCanvas& canvas, Picker& picker) {
  const Selection& selection = app.editor.selection;
  const Model& model = actor.bound_model().prepared->model();
  const Skeleton& skeleton = actor.bound_model().skeleton;
  const Pose& pose = actor.pose();
  if (const FootPlan* feet = actor.bound_model().feet.get();
      feet && app.overlays.footprints && app.shows(Tab::kFit))
    draw_footprints(*feet, app.editor.scene().frame(), pose.placement, canvas);
  if (app.overlays.bodies) {
    actor.locate_bodies(body_places_);
    draw_bodies(model, body_places_, canvas, picker);
    if (selection.body != kNone)
      canvas.shape(model.bodies[selection.body], body_places_[selection.body], kSelectionColour, 0.14f);
  }
  if (app.overlays.bones) draw_bones(model, pose, canvas, picker);
  draw_studied_chain(app.studies.ik, skeleton, pose, canvas);
  if (app.overlays.ik || app.tests_ik()) draw_ik_chains(skeleton, pose, canvas, picker);
  if (app.shows(Tab::kSwing) && app.overlays.swing)
    draw_swing_rig(app.studies.swing, pose, selection, canvas, picker);
  mark_bone(selection.bone, model, pose, canvas);
}

void Viewport::draw(App& app, const Rect& picture) {
  place_ = picture;
  const Scene& scene = app.editor.scene();
  const bool compares = scene.sides().size() > 1;
  bool has_pointer = compares && app.editor.project().picture.layout == Layout::kWipe &&
                     !app.window.panels_hidden && handles_.draw_wipe(app.editor, picture);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) gizmo_.let_go();
  if (!app.editor.selected_actor()) return;
  const Selection selection = app.editor.selection;
  const Actor* actor = &scene.actors(scene.sides().size() - 1)[selection.entry];
  const Model& model = actor->bound_model().prepared->model();
  const Pose& pose = actor->pose();
  const glm::vec2 left_half(
      compares && app.editor.project().picture.layout == Layout::kSplit ? picture.size.x / 2 : 0, 0);
  const Rect pane{picture.corner + left_half, picture.size - left_half};
  const OverlayCanvas canvas(app.editor.viewpoint.camera(), pane, pose.scale);
  Picker picker(canvas, selection.entry);
  const bool edits_swing = app.shows(Tab::kSwing);
  const bool edits_lattice = app.shows(Tab::kDoctor) && app.reshaper.shows_lattice;
  const bool fixes = app.shows(Tab::kFixes) && !app.editor.transport.is_playing();
  const bool poses = !edits_lattice && (app.tests_ik() || app.shows(Tab::kBones) || fixes);

  if (app.shows(Tab::kCamera) && app.editor.viewpoint.mode() != CameraMode::kPath)
    draw_camera_path(app.editor, pane);
  if (fixes) {
    draw_main_joints(model, pose, canvas, picker);
    mark_bone(selection.bone, model, pose, canvas);
  }
  // Where a video is being made, these would only be in the way.
  if (app.tests_ik() || app.shows(Tab::kBones) || edits_swing || app.shows(Tab::kCompare) ||
      app.shows(Tab::kFit))
    draw_rig(app, *actor, canvas, picker);

  has_pointer |= edits_swing && handles_.draw_placement(app.editor, canvas, pane);
  has_pointer |= edits_lattice && lattice_.draw(app, canvas, pose.placement);
  has_pointer |= poses && gizmo_.draw(app.editor, canvas, pose);

  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::GetIO().WantCaptureMouse && !has_pointer) {
    const Selection clicked = clicked_selection(picker, app.editor, pane);
    if (clicked.entry != selection.entry) {
      // The panels that are yet to be drawn show studies of the model that was selected.
      app.later([&app, clicked] { app.editor.selection = clicked; });
      return;
    }
    app.editor.selection = clicked;
    app.window.reveals_selection = picker.best() != Selection{selection.entry};
    if (poses) gizmo_.grab_selected_goal(app.editor, pose);
  }
}

}  // namespace odori
