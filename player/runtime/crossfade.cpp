#include "player/runtime/crossfade.h"

#include <algorithm>
#include <utility>

namespace odori {

Fading Crossfade::advance(Seconds elapsed) {
  // The time before the first picture went on building the new scene.
  if (std::exchange(has_begun_, true)) {
    age_ += elapsed;
    const Frame at = std::min(
        earlier_->frame() + std::min(elapsed, kLength) * kFramesPerSecond * static_cast<double>(speed_),
        earlier_->last_frame());
    earlier_->show({at, Moment::Arrival::kPlaying, elapsed});
  }
  return {earlier_.get(), 1 - glm::smoothstep(0.0f, 1.0f, static_cast<float>(age_ / kLength))};
}

}  // namespace odori
