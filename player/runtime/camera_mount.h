// A camera that follows bones. It goes by the bones as they would be without physics, so it is a pure
// function of the frame like any other camera.
#pragma once

#include "player/runtime/actor.h"

namespace odori {

class CameraMount {
 public:
  CameraMount() = default;
  // The actors are those of the project's models, and must outlive it.
  CameraMount(const Project& project, std::span<const Actor> actors);

  bool empty() const { return mounts_.empty(); }

  // The camera motion's camera, where one of MMD's links takes it at that frame.
  Camera follow(const Camera& keyed, Frame at);
  // Nothing, unless a link with a view of its own holds at that frame.
  std::optional<Camera> own_view(Frame at);

  // Needed after any change to an actor.
  void forget_poses() { poses_.clear(); }

 private:
  struct Mount {
    CameraLink link;
    const Actor* parent = nullptr;  // Null where it lets go.
    BoneIndex bone = kNone;
  };

  const Mount* holding(Frame at) const;
  Camera carry(const Mount& mount, const Camera& camera, Frame at);

  std::vector<Mount> mounts_;
  ParentPoses poses_;
};

}  // namespace odori
