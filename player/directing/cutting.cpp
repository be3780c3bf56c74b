#include "player/directing/cutting.h"

#include <algorithm>
#include <cmath>

#include "player/directing/shot.h"

namespace odori {

uint32_t choose_cut(uint32_t start, Frame length, std::span<const Frame> bars, const Blocking& blocking) {
  const Frame wanted = start + length;
  const Frame earliest = start + std::max<Frame>(0.6 * length, kShortestShot + 1);
  const Frame latest = std::min(start + 1.4 * length, blocking.last_frame - 1.5 * kShortestShot);
  uint32_t best = blocking.last_frame + 1;
  if (wanted + 0.4 * length > blocking.last_frame) return best;
  double least_cost = INFINITY;
  const auto consider = [&](Frame at, double cost) {
    cost += std::abs(at - wanted) / length;
    if (at < earliest || at > latest || cost >= least_cost) return;
    least_cost = cost;
    best = static_cast<uint32_t>(std::lround(at));
  };

  for (auto bar = std::ranges::lower_bound(bars, start); bar != bars.end() && *bar <= latest + length;
       ++bar) {
    consider(*bar, 0);
    if (bar != bars.begin()) consider((bar[-1] + *bar) / 2, 0.5);
  }
  if (best <= blocking.last_frame) return best;

  // A cut in a pause breaks no movement. Hands in a brisk dance go at about a height a second.
  for (auto frame = static_cast<uint32_t>(earliest); frame <= latest; ++frame) {
    float speed = 0;
    for (size_t dancer = 0; dancer < blocking.dancers.size(); ++dancer)
      speed += blocking.posture(dancer, frame).limb_speed;
    consider(frame, 1.5 * static_cast<double>(speed) / static_cast<double>(blocking.dancers.size()));
  }
  return best;
}

}  // namespace odori
