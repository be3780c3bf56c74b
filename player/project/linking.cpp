#include "player/project/linking.h"

#include <algorithm>
#include <cassert>

#include "formats/model/settings_text.h"
#include "player/animation/bones.h"

namespace odori {
namespace {

// Where the parent's bone is, in the units of the model that hangs from it.
Transform mount_of(const BoundLink& link, const Pose& parent, float scale) {
  Transform mount = world_from_bone(parent, link.parent_bone) * link.offset;
  mount.translation /= scale;
  return mount;
}

// The nearest bone at or above `bone` that has a parent at that frame. kNone stands for the whole model.
BoneIndex linked_bone_above(const BoundModel& bound_model, BoneIndex bone, Frame at) {
  const auto holds_it = [&](const BoundLink& link) {
    return link.bone == bone && is_holding(bound_model, link, at);
  };
  while (bone != kNone && std::ranges::none_of(bound_model.links, holds_it))
    bone = bound_model.skeleton.parents[bone];
  return bone;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): a parent may have parents, but never in a circle.
const Pose& unswung_pose(const BoundModel& parent, Frame at, ParentPoses& parent_poses) {
  auto found = parent_poses.find(parent.id);
  if (found == parent_poses.end())
    found = parent_poses.try_emplace(parent.id, -1, Pose(parent.prepared->model())).first;
  auto& [posed_at, pose] = found->second;
  if (std::exchange(posed_at, at) != at) {
    sample_bound_model(parent, at, parent_poses, pose);
    pose_before_physics(parent, at, pose);
  }
  return pose;
}

std::vector<BoundLink> bind_links(
    const ModelEntry& entry, const std::function<std::shared_ptr<const BoundModel>(ModelId)>& parent_of) {
  assert(std::ranges::is_sorted(entry.links, {}, &ParentLink::frame));
  std::vector<BoundLink> links;
  for (const ParentLink& link : entry.links) {
    BoundLink bound{.frame = link.frame, .is_on_ground = link.is_on_ground, .offset = link.offset};
    if (!link.bone.empty()) bound.bone = BoneNames(entry.prepared->model()).find(link.bone);
    if (!link.bone.empty() && bound.bone == kNone) continue;
    if (link.parent != ModelId::kNoModel) {
      bound.parent = parent_of(link.parent);
      bound.parent_bone = BoneNames(bound.parent->prepared->model()).find(link.parent_bone);
      if (bound.parent_bone == kNone) bound.parent = nullptr;
    }
    links.push_back(std::move(bound));
  }
  // The whole model first, and then each bone before those below it.
  const auto depth_of = [&](const BoundLink& link) {
    int depth = 0;
    for (BoneIndex bone = link.bone; bone != kNone; bone = entry.prepared->skeleton.parents[bone]) ++depth;
    return std::pair(depth, link.bone);
  };
  std::ranges::stable_sort(links, {}, depth_of);
  return links;
}

bool is_holding(const BoundModel& bound_model, const BoundLink& link, Frame at) {
  const BoundLink* next = &link == &bound_model.links.back() ? nullptr : &link + 1;
  const bool is_replaced = next && next->bone == link.bone && next->frame <= at;
  return (link.parent || link.is_on_ground) && link.frame <= at && !is_replaced;
}

// NOLINTNEXTLINE(misc-no-recursion): a parent may have parents, but never in a circle.
void hang_from_parents(const BoundModel& bound_model, Frame at, ParentPoses& parent_poses, Pose& pose) {
  const Skeleton& skeleton = bound_model.skeleton;
  for (const BoundLink& link : bound_model.links) {
    if (!is_holding(bound_model, link, at)) continue;
    const Transform mount = link.parent
                                ? mount_of(link, unswung_pose(*link.parent, at, parent_poses), pose.scale)
                                : Transform{link.offset.rotation, link.offset.translation / pose.scale};
    if (link.bone == kNone) {
      pose.placement = mount * pose.placement;
      continue;
    }
    // The bone sits on the parent's, and its keys move it from there.
    pose_forward(skeleton, pose);
    Transform& own = pose.own[link.bone];
    own = inverse(model_from_parent(skeleton, link.bone, pose)) * mount * own;
    own.translation -= skeleton.rest_offsets[link.bone];
  }
}

void follow_parent(const BoundModel& bound_model, const BoundLink& link, Frame at, const Pose& parent,
                   Pose& pose) {
  assert(link.parent && is_holding(bound_model, link, at));
  const Pose& unswung = unswung_pose(*link.parent, at, bound_model.parent_poses);
  const Transform shift = mount_of(link, parent, pose.scale) * inverse(mount_of(link, unswung, pose.scale));
  if (link.bone == kNone) pose.placement = shift * pose.placement;
  for (BoneIndex bone = 0; bone < count_of(pose.model_from_bone); ++bone) {
    if (linked_bone_above(bound_model, bone, at) == link.bone)
      pose.model_from_bone[bone] = shift * pose.model_from_bone[bone];
  }
}

}  // namespace odori
