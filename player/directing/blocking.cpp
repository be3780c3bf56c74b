#include "player/directing/blocking.h"

#include <algorithm>

namespace odori {

Posture Blocking::posture(size_t dancer, Frame at) const {
  const std::vector<Posture>& postures = dancers[dancer].postures;
  const double place = std::clamp(at / step, 0.0, static_cast<double>(postures.size() - 1));
  const size_t first = std::min(static_cast<size_t>(place), postures.size() - 2);
  const auto share = static_cast<float>(place - static_cast<double>(first));
  const Posture& from = postures[first];
  const Posture& to = postures[first + 1];
  return {glm::mix(from.face, to.face, share),
          glm::mix(from.facing, to.facing, share),
          glm::mix(from.hips, to.hips, share),
          {glm::mix(from.body.lower, to.body.lower, share), glm::mix(from.body.upper, to.body.upper, share)},
          glm::mix(from.limb_speed, to.limb_speed, share),
          from.is_visible};
}

}  // namespace odori
