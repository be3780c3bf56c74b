#include "player/animation/merging.h"

#include <algorithm>
#include <cassert>

namespace odori {
namespace {

void overlay_bone(const Track<BoneKey>& track, const Model& model, BoneIndex bone, Clip& clip) {
  assert(is_index_into(clip.bones, bone));
  assert(std::ranges::is_sorted(track.keys, {}, &BoneKey::frame));
  if (moves(track)) {
    clip.bones[bone] = track.keys;
    if (const auto axis = is_index_into(model.bones, bone) ? model.bones[bone].fixed_axis : std::nullopt)
      turn_onto_axis(*axis, clip.bones[bone]);
  }
  if (std::ranges::all_of(track.keys, &BoneKey::physics)) return;
  clip.physics_switches[bone].clear();
  for (const BoneKey& key : track.keys) clip.physics_switches[bone].push_back({key.frame, key.physics});
}

void overlay(const BoundMotion& bound, const Model& model, Clip& clip) {
  assert(bound.binding.bones.size() == bound.motion->bones.size());
  assert(bound.binding.morphs.size() == bound.motion->morphs.size());
  const Motion& motion = *bound.motion;
  for (size_t track = 0; track < motion.bones.size(); ++track) {
    const BoneIndex bone = bound.binding.bones[track];
    if (bone != kNone) overlay_bone(motion.bones[track], model, bone, clip);
  }
  for (size_t track = 0; track < motion.morphs.size(); ++track) {
    const MorphIndex morph = bound.binding.morphs[track];
    if (morph != kNone && moves(motion.morphs[track])) clip.morphs[morph] = motion.morphs[track].keys;
  }
  for (size_t track = 0; track < motion.ik_switches.size(); ++track) {
    if (!moves(motion.ik_switches[track])) continue;
    for (size_t chain = 0; chain < model.ik_chains.size(); ++chain) {
      if (model.ik_chains[chain].goal != bound.binding.ik_goals[track]) continue;
      clip.ik_switches[chain] = motion.ik_switches[track].keys;
    }
  }
  if (!std::ranges::all_of(motion.visibility, &SwitchKey::on)) clip.visibility = motion.visibility;
  if (!motion.gravity.empty()) clip.gravity = motion.gravity;
  if (!motion.accessory.empty()) clip.accessory = motion.accessory;
}

}  // namespace

void turn_onto_axis(const glm::vec3& axis, std::vector<BoneKey>& keys) {
  for (BoneKey& key : keys) {
    glm::quat& rotation = key.value.rotation;
    const glm::vec3 keyed{rotation.x, rotation.y, rotation.z};
    rotation = {rotation.w, axis * (glm::dot(keyed, axis) < 0 ? -glm::length(keyed) : glm::length(keyed))};
  }
}

uint32_t last_frame_together(std::span<const Motion* const> motions) {
  const bool has_dance =
      std::ranges::any_of(motions, [](const Motion* motion) { return is_moving_dance(*motion); });
  uint32_t last = 0;
  for (const Motion* motion : motions) {
    if (!has_dance || motion->morphs.empty() || !is_for_face_alone(*motion))
      last = std::max(last, last_frame(*motion));
  }
  return last;
}

Clip merge_motions(const Model& model, std::vector<BoundMotion> motions, size_t spare_bones) {
  Clip clip;
  clip.bones.resize(model.bones.size() + spare_bones);
  clip.physics_switches.resize(clip.bones.size());
  clip.morphs.resize(model.morphs.size());
  clip.ik_switches.resize(model.ik_chains.size());
  std::ranges::stable_sort(motions, {},
                           [](const BoundMotion& bound) { return is_for_face_alone(*bound.motion); });
  std::vector<const Motion*> all;
  for (const BoundMotion& motion : motions) {
    overlay(motion, model, clip);
    all.push_back(motion.motion);
  }
  clip.last_frame = last_frame_together(all);
  return clip;
}

}  // namespace odori
