#include "player/ui/viewport/swing_overlay.h"

#include "physics/settings/edits.h"
#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

constexpr ImU32 kColliderColour = IM_COL32(30, 175, 90, 190);
constexpr ImU32 kIgnoredColliderColour = IM_COL32(120, 130, 130, 70);
constexpr ImU32 kOtherPartColour = IM_COL32(120, 110, 190, 150);
constexpr ImU32 kEditedPartColour = IM_COL32(225, 60, 200, 255);

glm::vec3 particle_of(const Segment& segment, const Pose& pose) {
  return pose.model_from_bone[segment.bone] * (segment.tail - segment.head);
}

void draw_colliders(const SwingBench& view, const Pose& pose, const Selection& selection,
                    const OverlayCanvas& canvas, Picker& picker) {
  for (int32_t index = 0; const Collider& collider : view.swing_settings->colliders) {
    const bool selected = index == selection.collider;
    const bool pushes =
        view.part == kNone || count_excluded(view.bones_by_part[view.part], collider.excludes) <
                                  view.bones_by_part[view.part].size();
    ImU32 colour = pushes ? kColliderColour : kIgnoredColliderColour;
    if (selected) colour = kSelectionColour;
    const Transform& bone = pose.model_from_bone[collider.bone];
    const glm::vec3 tip = collider.tip.value_or(collider.offset);
    const float width = selected ? 0.12f : 0.05f;
    if (collider.box) {
      canvas.box(bone * Transform{rotation_from_yxz(collider.box->degrees * kDegree), collider.offset},
                 collider.box->half_size + collider.radius, colour, width);
    } else {
      const glm::quat rotation = rotation_onto_line(tip - collider.offset);
      glm::vec2 radii(collider.radius, tip_radius(collider));
      if (glm::dot(rotation * kAxisY, tip - collider.offset) < 0) radii = {radii.y, radii.x};
      canvas.capsule(bone * Transform{rotation, (collider.offset + tip) / 2.0f},
                     glm::distance(tip, collider.offset), radii, colour, width);
    }
    const glm::vec3 middle = bone * ((collider.offset + tip) / 2.0f);
    canvas.square(middle, colour, 0.16f);
    picker.offer({.collider = index++}, middle);
  }
}

}  // namespace

void draw_swing_rig(const SwingBench& view, const Pose& pose, const Selection& selection,
                    const OverlayCanvas& canvas, Picker& picker) {
  const auto colour_of = [&](const SwingBone& bone) {
    return bone.part == view.part ? kEditedPartColour : kOtherPartColour;
  };
  draw_colliders(view, pose, selection, canvas, picker);
  for (int32_t index = 0; const RingLink& link : view.swing_settings->links) {
    const glm::vec3 from = particle_of(view.segment_of(link.a), pose);
    const glm::vec3 to = particle_of(view.segment_of(link.b), pose);
    const bool selected = index == selection.link;
    canvas.line(from, to,
                selected ? kSelectionColour : colour_of(*find_swing_bone(*view.swing_settings, link.a)),
                selected ? 0.14f : 0.05f);
    picker.offer({.link = index++}, (from + to) / 2.0f);
  }
  for (const SwingBone& bone : view.swing_settings->bones) {
    const bool selected = bone.bone == selection.bone;
    const ImU32 colour = selected ? kSelectionColour : colour_of(bone);
    const Transform& place = pose.model_from_bone[bone.bone];
    const glm::vec3 particle = particle_of(view.segment_of(bone.bone), pose);
    canvas.line(place.translation, particle, colour, selected ? 0.16f : 0.09f);
    canvas.dot(particle, colour, bone.part == view.part ? 0.16f : 0.09f);
    if (bone.part == view.part) canvas.halo(particle, bone.values.radius, colour, 0.04f);
    picker.offer_bone(bone.bone, particle);
  }
}

}  // namespace odori
