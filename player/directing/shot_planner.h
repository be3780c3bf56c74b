// Plans shots as makers of MMD cameras do. docs/camera.md has the figures that it aims for.
#pragma once

#include "player/directing/blocking.h"
#include "player/directing/shot.h"

namespace odori {

// `bars` are the frames at which the music's bars begin, if there is any. With no dancer there are no shots.
std::vector<Shot> plan_shots(CameraStyle style, uint32_t seed, std::span<const Frame> bars,
                             const Blocking& blocking, float aspect);

// Another for the same frames, which still cuts well with its neighbours. It is of that size, if one is
// given.
Shot roll_shot(const ShotList& list, size_t index, std::optional<ShotSize> size, const Blocking& blocking,
               float aspect);

}  // namespace odori
