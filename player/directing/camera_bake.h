#pragma once

#include "player/directing/reframing.h"

namespace odori {

// Keys that give the same pictures in MMD, with straight lines between them. A VMD has only whole degrees of
// field of view, so the distance makes up for the rest.
std::vector<CameraKey> bake_camera(const CameraAt& camera_at, uint32_t last_frame);

}  // namespace odori
