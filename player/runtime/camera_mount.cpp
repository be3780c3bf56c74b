#include "player/runtime/camera_mount.h"

#include <algorithm>

#include "formats/model/settings_text.h"
#include "player/animation/camera/camera.h"
#include "player/project/linking.h"

namespace odori {

CameraMount::CameraMount(const Project& project, std::span<const Actor> actors) {
  std::map<size_t, BoneNames> names;
  for (const CameraLink& link : project.camera_links) {
    Mount& mount = mounts_.emplace_back(Mount{link});
    const size_t index = index_of_model(project, link.parent);
    if (index == actors.size()) continue;
    mount.bone = names.try_emplace(index, project.models[index].prepared->model())
                     .first->second.find(link.parent_bone);
    if (mount.bone != kNone) mount.parent = &actors[index];
  }
}

const CameraMount::Mount* CameraMount::holding(Frame at) const {
  const auto next =
      std::ranges::upper_bound(mounts_, at, {}, [](const Mount& mount) -> Frame { return mount.link.frame; });
  return next == mounts_.begin() || !std::prev(next)->parent ? nullptr : &*std::prev(next);
}

Camera CameraMount::carry(const Mount& mount, const Camera& camera, Frame at) {
  return carried_by(world_from_bone(unswung_pose(mount.parent->bound_model(), at, poses_), mount.bone),
                    camera);
}

Camera CameraMount::follow(const Camera& keyed, Frame at) {
  const Mount* mount = holding(at);
  return mount && !mount->link.view ? carry(*mount, as_follower(keyed), at) : keyed;
}

std::optional<Camera> CameraMount::own_view(Frame at) {
  const Mount* mount = holding(at);
  return mount && mount->link.view ? std::optional(carry(*mount, *mount->link.view, at)) : std::nullopt;
}

}  // namespace odori
