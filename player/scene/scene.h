#pragma once

#include <optional>
#include <span>
#include <vector>

#include "player/animation/frame_view.h"
#include "player/animation/view_keys.h"
#include "player/scene/actor.h"
#include "player/scene/cast.h"
#include "player/scene/framing.h"

namespace odori {

struct SceneSettings {
  Physics physics = Physics::kBullet;
  bool ik = true;  // False overrides the motions' switches.
  Cuts cuts = Cuts::kDetect;
  Seconds swing_memory = 0;  // See Actor.

  bool operator==(const SceneSettings&) const = default;
};

// A cast brought to life: what the window and every command show.
class Scene {
 public:
  Scene(const Cast& cast, const SceneSettings& settings);

  // Those of the files, then those of putting them together. Each names its file.
  const Warnings& warnings() const { return warnings_; }

  std::span<Actor> actors() { return actors_; }
  std::span<const Actor> actors() const { return actors_; }
  Frame last_frame() const { return last_frame_; }
  bool has_camera_motion() const { return !camera_keys_.empty(); }

  void pose_at(Frame at, Seek seek = Seek::kReplay);

  // These two do not depend on the frame that is posed. `aspect` is the picture's width over its height.
  Camera motion_camera(Frame at) const { return sample_camera(camera_keys_, at, cuts_); }
  Camera framing_camera(Frame at, float aspect);

  // The posed frame, through `camera`. It borrows from the scene, and holds until the next pose_at().
  const FrameView& view(const Camera& camera);

 private:
  std::vector<Actor> actors_;
  std::vector<CameraKey> camera_keys_;
  std::vector<LightKey> light_keys_;
  std::vector<SelfShadowKey> shadow_keys_;
  Cuts cuts_;
  Frame last_frame_ = 0;
  Warnings warnings_;
  std::optional<Framing> framing_;  // Worked out on first use.
  FrameView view_;
};

}  // namespace odori
