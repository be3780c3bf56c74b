#include "player/runtime/camera_crew.h"

#include <algorithm>

#include "player/animation/bones.h"
#include "player/animation/face.h"
#include "player/animation/skinning.h"
#include "player/directing/filming.h"

namespace odori {
namespace {

std::vector<BoneIndex> limb_joints(const Model& model) {
  std::vector<BoneIndex> joints;
  for (const Side side : {Side::kLeft, Side::kRight}) {
    for (const HumanBone part : {HumanBone::kElbow, HumanBone::kWrist, HumanBone::kKnee, HumanBone::kAnkle})
      joints.push_back(model.humanoid.bone(part, side));
  }
  std::erase(joints, kNone);
  return joints;
}

// A model with no head is taken to have one at its top.
Posture posture_of(const PreparedModel& prepared, std::span<const BoneIndex> joints, const Pose& pose) {
  Posture posture{.hips = pose.place_of(prepared.hips) * pose.scale, .is_visible = pose.visible};
  const std::optional<Face> face = locate_face(prepared, pose);
  if (!face || joints.empty()) {
    posture.body = prepared.bounds(pose);
    posture.body.include(posture.hips);
    posture.face = face ? face->centre : posture.body.centre() + 0.35f * posture.body.size().y * kAxisY;
    return posture;
  }
  posture.face = face->centre;
  posture.facing = pose.model_from_bone[prepared.model().humanoid.bone(HumanBone::kHead)].rotation * -kAxisZ;
  posture.body = {face->centre - 1.5f * face->radius, face->centre + 1.5f * face->radius};
  // A hand goes about this far beyond its wrist, and a sole below its ankle.
  const float flesh = 0.065f *
                      prepared.model().bones[prepared.model().humanoid.bone(HumanBone::kHead)].position.y *
                      pose.scale;
  for (const BoneIndex joint : joints)
    posture.body.include(
        Box{pose.place_of(joint) * pose.scale - flesh, pose.place_of(joint) * pose.scale + flesh});
  return posture;
}

// Fixes are left out, so that making one does not move the camera.
Performance observe_dancer(BoundModel bound_model, const Blocking& blocking) {
  bound_model.adjustments.fixes.clear();
  const PreparedModel& prepared = *bound_model.prepared;
  const Placement& placement = bound_model.adjustments.placement;
  const std::vector<BoneIndex> joints = limb_joints(prepared.model());
  Pose pose(prepared.model());
  pose_forward(prepared.skeleton, pose);
  const Box at_rest = posture_of(prepared, joints, pose).body;
  Performance performance{std::max(at_rest.upper.y - std::max(at_rest.lower.y, 0.0f), 1.0f) * placement.scale,
                          -placement.turn_degrees * kDegree};
  std::vector<glm::vec3> before(joints.size());
  performance.postures.resize(blocking.last_frame / blocking.step + 2);
  for (uint32_t frame = 0; Posture & posture : performance.postures) {
    sample_bound_model(bound_model, frame, pose);
    pose_before_physics(bound_model, frame, pose);
    posture = posture_of(prepared, joints, pose);
    for (size_t joint = 0; joint < joints.size(); ++joint) {
      const glm::vec3 place = pose.place_of(joints[joint]) * pose.scale;
      const float travel = glm::distance(std::exchange(before[joint], place), place) / performance.height;
      if (frame > 0)
        posture.limb_speed +=
            travel * static_cast<float>(kFramesPerSecond / blocking.step) / static_cast<float>(joints.size());
    }
    frame += blocking.step;
  }
  return performance;
}

// As it stands at the start. Glass and beams of light are in nobody's way.
void add_scenery(const BoundModel& bound_model, Obstacles& obstacles) {
  const Model& model = bound_model.prepared->model();
  Pose pose(model);
  sample_bound_model(bound_model, 0, pose);
  pose_before_physics(bound_model, 0, pose);
  if (!pose.visible || bound_model.adjustments.appearance.is_additive) return;
  std::vector<Transform> skins(model.bones.size());
  for (size_t bone = 0; bone < skins.size(); ++bone)
    skins[bone] = skin_transform(pose.model_from_bone[bone], model.bones[bone].position);
  const auto corner = [&](size_t index) {
    return skin_vertex(model.vertices[model.indices[index]], glm::vec3(0), skins).position * pose.scale;
  };
  size_t first = 0;
  for (MaterialIndex index = 0; const Material& material : model.materials) {
    const MaterialAppearance chosen = bound_model.adjustments.appearance.of(index++);
    const size_t end = first + material.index_count;
    const bool is_solid = material.primitive == Primitive::kTriangles &&
                          material.shading.diffuse.a * chosen.opacity * pose.opacity > 0.8f &&
                          !chosen.is_hidden && !chosen.is_additive;
    for (; is_solid && first + 2 < end; first += 3)
      obstacles.add_triangle({corner(first), corner(first + 1), corner(first + 2)});
    first = end;
  }
}

}  // namespace

Blocking observe_blocking(std::span<const Actor> actors, Frame last_frame) {
  constexpr uint32_t kMostSamples = 12'000;
  Blocking blocking{static_cast<uint32_t>(last_frame)};
  blocking.step = std::max(blocking.step, blocking.last_frame / kMostSamples);
  const auto counts = [](const BoundModel& bound_model) {
    return !bound_model.adjustments.appearance.is_hidden && bound_model.prepared->hips != kNone;
  };
  Box places;
  for (const Actor& actor : actors) {
    const BoundModel& bound_model = actor.bound_model();
    if (bound_model.prepared->is_scenery || !counts(bound_model)) continue;
    blocking.dancers.push_back(observe_dancer(bound_model, blocking));
    places.include(bound_model.adjustments.placement.position);
  }
  if (places.empty()) return blocking;
  blocking.scenery = Obstacles({places.centre().x, places.lower.y, places.centre().z});
  for (const Actor& actor : actors) {
    const BoundModel& bound_model = actor.bound_model();
    if (bound_model.prepared->is_scenery && bound_model.links.empty() && counts(bound_model))
      add_scenery(bound_model, blocking.scenery);
  }
  return blocking;
}

void CameraCrew::follow(const Camerawork& camerawork) {
  if (camerawork.automatic.shots != camerawork_.automatic.shots) shot_keys_.reset();
  if (camerawork.path != camerawork_.path) path_ = CameraPath(camerawork.path);
  camerawork_ = camerawork;
}

void CameraCrew::forget_blocking() {
  blocking_.reset();
  shot_keys_.reset();
  reframing_.reset();
}

const Blocking& CameraCrew::blocking(std::span<const Actor> actors, Frame last_frame) {
  return blocking_ ? *blocking_ : blocking_.emplace(observe_blocking(actors, last_frame));
}

const std::vector<CameraKey>& CameraCrew::shot_keys(const Blocking& blocking, float aspect) {
  if (!shot_keys_ || shot_keys_->first != aspect)
    shot_keys_.emplace(aspect, film_shots(camerawork_.automatic.shots, blocking, aspect));
  return shot_keys_->second;
}

const Reframing& CameraCrew::reframing(const CameraAt& camera_at, const Blocking& blocking, float aspect) {
  if (!reframing_ || reframing_->first != aspect)
    reframing_.emplace(aspect, Reframing(camera_at, blocking, aspect));
  return reframing_->second;
}

}  // namespace odori
