#include "player/ui/viewport/gizmo.h"

#include <glm/gtc/quaternion.hpp>

#include "player/animation/bones.h"
#include "player/project/edits.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

using DragKind = GizmoDrag::Kind;

// In font heights.
constexpr float kHubRadius = 0.6f;
constexpr float kRingRadius = 2.3f;
constexpr float kArrowLength = 3.8f;
constexpr float kGrabDistance = 0.45f;

glm::vec2 pointer() { return from_imgui(ImGui::GetMousePos()); }

float distance_to_segment(glm::vec2 point, glm::vec2 a, glm::vec2 b) {
  const float share = glm::dot(point - a, b - a) / std::max(glm::dot(b - a, b - a), 1e-6f);
  return glm::distance(point, glm::mix(a, b, std::clamp(share, 0.0f, 1.0f)));
}

bool is_goal(const ModelEntry& entry, BoneIndex bone) {
  return bone != kNone && std::ranges::count(entry.ik_settings->chains, bone, &ChainSettings::handle) > 0;
}

// An added chain's gizmo sits on its pin.
glm::vec3 gizmo_place(const ModelEntry& entry, BoneIndex bone, const Pose& pose) {
  const auto pin = entry.adjustments.pose.pins.find(bone);
  return pin == entry.adjustments.pose.pins.end() ? pose.place_of(bone) : pose.placement * pin->second;
}

// Draws the parts, and finds the one nearest to the pointer.
class GizmoParts {
 public:
  GizmoParts(const OverlayCanvas& canvas, const glm::vec3& centre, const std::optional<GizmoDrag>& lit)
      : canvas_(canvas), centre_(centre), lit_(lit) {}

  const std::optional<GizmoDrag>& pointed() const { return pointed_; }

  void ring(int part, const glm::vec3& axis) {
    constexpr int kSegments = 40;
    const glm::vec3 spoke =
        rotation_between(kAxisY, axis) * kAxisX * canvas_.length_for(centre_, kRingRadius);
    const auto rim = [&](int step) {
      return glm::angleAxis(2 * kPi * static_cast<float>(step) / kSegments, axis) * spoke;
    };
    const glm::vec3 away = direction_of(
        glm::cross(canvas_.shift_for(centre_, {0, 1e3f}), canvas_.shift_for(centre_, {1e3f, 0})));
    for (int step = 0; step < kSegments; ++step) {
      // The far half is faint and cannot be grabbed, or it would turn the other way in a ring seen from its
      // edge.
      const bool is_far = glm::dot(direction_of(rim(step)), away) > 0.25f;
      const ImU32 colour = colour_of(DragKind::kTurnAbout, part);
      canvas_.line(centre_ + rim(step), centre_ + rim(step + 1), is_far ? faded(colour, 70) : colour, 0.12f);
      if (!is_far)
        offer({DragKind::kTurnAbout, kNone, part, axis}, centre_ + rim(step), centre_ + rim(step + 1),
              1 / em(kRingRadius));
    }
  }

  void arrow(int part) {
    const glm::vec3 axis = kUnitAxes[part];
    const float length = canvas_.length_for(centre_, kArrowLength);
    const auto start = canvas_.project(centre_);
    const auto end = canvas_.project(centre_ + axis * length);
    if (!start || !end || glm::distance(*start, *end) < em(1)) return;  // It points at the camera.
    canvas_.arrow(centre_ + axis * length * 0.2f, centre_ + axis * length,
                  colour_of(DragKind::kMoveAlong, part), 0.14f);
    // Only outside the rings, one of which may be seen from its edge and lie along it.
    offer({DragKind::kMoveAlong, kNone, part, axis}, centre_ + axis * length * 0.65f,
          centre_ + axis * length * 1.1f, length / glm::distance(*start, *end));
  }

  void hub() {
    canvas_.square(centre_, lit_ && lit_->kind == DragKind::kSlide ? IM_COL32_WHITE : kSelectionColour,
                   0.42f);
    const auto place = canvas_.project(centre_);
    if (place && glm::distance(*place, pointer()) < em(kHubRadius)) pointed_ = GizmoDrag{};
  }

 private:
  ImU32 colour_of(DragKind kind, int part) const {
    return lit_ && lit_->kind == kind && lit_->part == part ? kIkLinkColour : kAxisColours[part];
  }

  // The drag counts along the segment.
  void offer(GizmoDrag drag, const glm::vec3& from, const glm::vec3& to, float for_each_pixel) {
    const auto a = canvas_.project(from);
    const auto b = canvas_.project(to);
    if (!a || !b || a == b) return;
    const float distance = distance_to_segment(pointer(), *a, *b);
    if (distance > std::min(nearest_, em(kGrabDistance))) return;
    nearest_ = distance;
    drag.gain = glm::normalize(*b - *a) * for_each_pixel;
    pointed_ = std::move(drag);
  }

  const OverlayCanvas& canvas_;
  glm::vec3 centre_;
  const std::optional<GizmoDrag>& lit_;
  std::optional<GizmoDrag> pointed_;
  float nearest_ = INFINITY;
};

GizmoDrag begin_drag(GizmoDrag drag, Editor& editor, const Pose& pose) {
  editor.transport.set_playing(false);
  editor.viewpoint.hold();
  drag.bone = editor.selection.bone;
  drag.prepared = editor.selected_entry()->prepared;
  drag.pointer = pointer();
  drag.centre = gizmo_place(*editor.selected_entry(), drag.bone, pose);
  drag.pose = editor.selected_entry()->adjustments.pose;
  return drag;
}

ManualPose dragged_pose(const GizmoDrag& drag, const ModelEntry& entry, const OverlayCanvas& canvas,
                        const Pose& pose) {
  ManualPose hand = drag.pose;
  const glm::vec2 pixels = pointer() - drag.pointer;
  const float amount = glm::dot(pixels, drag.gain);
  if (drag.kind == DragKind::kTurnAbout) {
    turn_by_hand(entry, drag.bone, drag.axis, amount, pose, hand);
  } else {
    const glm::vec3 shift =
        drag.kind == DragKind::kSlide ? canvas.shift_for(drag.centre, pixels) : drag.axis * amount;
    move_by_hand(entry, drag.bone, drag.centre, shift, pose, hand);
  }
  return hand;
}

// A click that only selects must not move anything, though the hand shakes a little.
void continue_drag(GizmoDrag& drag, Editor& editor, const OverlayCanvas& canvas, const Pose& pose) {
  drag.has_moved = drag.has_moved || glm::distance(pointer(), drag.pointer) > em(0.2f);
  if (drag.has_moved && ImGui::IsMousePosValid())
    editor.edit_model().adjustments.pose = dragged_pose(drag, *editor.selected_entry(), canvas, pose);
}

}  // namespace

bool Gizmo::draw(Editor& editor, const OverlayCanvas& canvas, const Pose& pose) {
  const BoneIndex index = editor.selection.bone;
  if (drag_ && (drag_->bone != index || drag_->prepared != editor.selected_entry()->prepared)) drag_.reset();
  if (index == kNone) return false;
  if (drag_) continue_drag(*drag_, editor, canvas, pose);

  const ModelEntry& entry = *editor.selected_entry();
  const Bone& bone = entry.prepared->model().bones[index];
  const bool is_free = !drag_ && !ImGui::GetIO().WantCaptureMouse;
  GizmoParts parts(canvas, gizmo_place(entry, index, pose), is_free ? pointed_ : drag_);
  const glm::mat3 axes = glm::mat3_cast(pose.model_from_bone[index].rotation);
  for (int part = 0; part < (bone.fixed_axis ? 1 : 3); ++part)
    parts.ring(part, bone.fixed_axis ? axes * *bone.fixed_axis : axes[part]);
  if (bone.movable || is_goal(entry, index)) {
    for (int part = 0; part < 3; ++part) parts.arrow(part);
    parts.hub();
  }
  pointed_ = parts.pointed();
  if (is_free && pointed_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    drag_ = begin_drag(*pointed_, editor, pose);
  return drag_ || (is_free && pointed_);
}

void Gizmo::grab_selected_goal(Editor& editor, const Pose& pose) {
  if (is_goal(*editor.selected_entry(), editor.selection.bone)) drag_ = begin_drag({}, editor, pose);
}

}  // namespace odori
