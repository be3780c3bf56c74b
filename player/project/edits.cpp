#include "player/project/edits.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "physics/settings/edits.h"
#include "player/animation/bones.h"
#include "player/project/line_up.h"
#include "player/project/link_edits.h"

namespace odori {

void place_model(Project& project, ModelId id, const Placement& placement) {
  ModelEntry* moved = find_model(project, id);
  assert(moved);
  if (is_dancer(*moved) && moved->adjustments.placement.position != placement.position) {
    for (ModelEntry& entry : project.models) entry.is_placed_by_hand = true;
  }
  moved->adjustments.placement = placement;
}

void line_up_all(Project& project) {
  for (ModelEntry& entry : project.models) entry.is_placed_by_hand = false;
  line_up(project);
}

void remove_model(Project& project, ModelId id) {
  if (!find_model(project, id)) return;
  remove_from_project(project, index_of_model(project, id));
  line_up(project);
}

void remove_motion(Project& project, ModelId id, const MotionSource& motion) {
  if (ModelEntry* entry = find_model(project, id)) {
    std::erase(entry->motions, motion);
  } else if (id == ModelId::kNoModel) {
    std::erase(project.waiting_motions, motion);
    std::erase(project.view_motions, motion);
  }
  line_up(project);
}

bool can_carry(const Project& project, ModelId parent, ModelId id) {
  return is_dancer(*find_model(project, parent)) && can_hang_from(project, parent, id);
}

void set_carrier(ModelEntry& entry, const std::optional<ParentLink>& link) {
  Placement& placement = entry.adjustments.placement;
  if (entry.links.empty() == link.has_value()) placement = {.scale = placement.scale};
  entry.links.clear();
  if (link) entry.links.push_back(*link);
}

void set_swing_settings(ModelEntry& entry, SwingSettings swing_settings) {
  round_values(swing_settings);
  std::erase_if(entry.adjustments.trails, [&](BoneIndex bone) {
    return find_swing_bone(*entry.swing_settings, bone) && !find_swing_bone(swing_settings, bone);
  });
  if (swing_settings != *entry.swing_settings)
    entry.swing_settings = std::make_shared<SwingSettings>(std::move(swing_settings));
}

void set_ik_settings(ModelEntry& entry, IkSettings ik_settings) {
  std::erase_if(entry.adjustments.pose.pins,
                [&](const auto& pin) { return added_chain_to(ik_settings, pin.first) == kNone; });
  if (ik_settings != *entry.ik_settings)
    entry.ik_settings = std::make_shared<IkSettings>(std::move(ik_settings));
}

void set_trails(ModelEntry& entry, std::span<const BoneIndex> bones, bool are_shown) {
  for (const BoneIndex bone : bones) entry.adjustments.trails.erase(bone);
  if (are_shown) entry.adjustments.trails.insert(bones.begin(), bones.end());
}

void turn_by_hand(const ModelEntry& entry, BoneIndex bone, const glm::vec3& axis, float radians,
                  const Pose& shown, ManualPose& pose) {
  const glm::quat parent_from_model =
      glm::conjugate(model_from_parent(entry.prepared->skeleton, bone, shown).rotation);
  glm::quat& rotation = pose.bones[bone].rotation;
  rotation = glm::normalize(glm::angleAxis(radians, parent_from_model * axis) * rotation);
}

void move_by_hand(const ModelEntry& entry, BoneIndex bone, const glm::vec3& from, const glm::vec3& shift,
                  const Pose& shown, ManualPose& pose) {
  if (added_chain_to(*entry.ik_settings, bone) != kNone) {
    pose.pins[bone] = inverse(shown.placement) * (from + shift);
  } else {
    pose.bones[bone].translation +=
        glm::conjugate(model_from_parent(entry.prepared->skeleton, bone, shown).rotation) * shift;
  }
}

void begin_trial(ModelEntry& entry, const std::function<void(Model&)>& cure) {
  end_trial(entry);
  const ModelPointer before = entry.prepared->asset;
  const auto asset = std::make_shared<ModelAsset>(*entry.prepared->asset);
  cure(asset->model);
  if (!asset->bone_map) asset->model.humanoid = map_humanoid(asset->model);
  if (!asset->model.t_pose.empty()) asset->model.t_pose.resize(asset->model.bones.size(), kNoRotation);
  entry = carry_over(entry, remake_entry(asset, entry));
  entry.before_trial = before;
}

void end_trial(ModelEntry& entry) {
  if (entry.before_trial) entry = carry_over(entry, remake_entry(entry.before_trial, entry));
}

void begin_test_pose(ModelEntry& entry, const ManualPose& pose) {
  Adjustments& adjustments = entry.adjustments;
  if (!adjustments.pose_before_test) adjustments.pose_before_test = adjustments.pose;
  adjustments.pose = pose;
}

}  // namespace odori
