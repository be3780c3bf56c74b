// Builds of ffmpeg differ in the encoders that they have, mostly for reasons of licence.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace odori {

enum class Codec : uint8_t { kH264, kAac, kWebmVideo, kWebmSound };

// ffmpeg's options for the best encoder of that kind that works here. Throws an Error that says what to do.
// Each step of `quality`, from -1 to 1, about doubles the size of a video.
std::vector<std::string> choose_encoder(Codec codec, int quality = 0);

}  // namespace odori
