#pragma once

#include <memory>

#include "player/runtime/scene.h"

namespace odori {

// Plays on the scene that a change of motion has replaced, while the new one takes over from it.
class Crossfade {
 public:
  static constexpr Seconds kLength = 0.6;

  // It goes on at `speed` from the frame that it last showed.
  Crossfade(std::unique_ptr<Scene> earlier, float speed) : earlier_(std::move(earlier)), speed_(speed) {}

  // For Scene::show(). The share is 0 on the last call that is needed.
  Fading advance(Seconds elapsed);

 private:
  std::unique_ptr<Scene> earlier_;
  float speed_;
  Seconds age_ = 0;
  bool has_begun_ = false;
};

}  // namespace odori
