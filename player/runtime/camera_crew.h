#pragma once

#include <optional>

#include "player/directing/camerawork.h"
#include "player/directing/reframing.h"
#include "player/runtime/actor.h"

namespace odori {

// Poses the actors through the whole dance, without physics.
Blocking observe_blocking(std::span<const Actor> actors, Frame last_frame);

// Keeps what the cameras of one scene are worked out from, for as long as that holds.
class CameraCrew {
 public:
  void follow(const Camerawork& camerawork);
  // For when the dancers or the scenery have moved.
  void forget_blocking();

  const Camerawork& camerawork() const { return camerawork_; }
  const CameraPath& path() const { return path_; }
  const Blocking& blocking(std::span<const Actor> actors, Frame last_frame);
  // These two take the result of blocking().
  const std::vector<CameraKey>& shot_keys(const Blocking& blocking, float aspect);
  const Reframing& reframing(const CameraAt& camera_at, const Blocking& blocking, float aspect);

 private:
  Camerawork camerawork_;
  CameraPath path_;
  std::optional<Blocking> blocking_;
  std::optional<std::pair<float, std::vector<CameraKey>>> shot_keys_;  // Each with its aspect.
  std::optional<std::pair<float, Reframing>> reframing_;
};

}  // namespace odori
