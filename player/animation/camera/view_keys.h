// Sampling the keys that belong to the scene rather than to a model. With no keys, each gives MMD's default.
#pragma once

#include <vector>

#include "formats/model/motion.h"

namespace odori {

// MMD holds the earlier of two camera keys on neighbouring frames, so that a cut shows no picture in between.
enum class Cuts : uint8_t {
  kDetect,  // Except where the camera is keyed on every frame and moves smoothly, which would stutter.
  kAlways,
};

Camera sample_camera(const std::vector<CameraKey>& keys, Frame at, Cuts cuts = Cuts::kDetect);
Light sample_light(const std::vector<LightKey>& keys, Frame at);
SelfShadow sample_self_shadow(const std::vector<SelfShadowKey>& keys, Frame at);

}  // namespace odori
