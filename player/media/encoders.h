// Builds of ffmpeg differ in the encoders that they have, mostly for reasons of licence, and computers in the
// hardware that those need.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

namespace odori {

enum class Codec : uint8_t { kH264, kAac, kWebmVideo, kWebmSound };

struct Encoder {
  std::vector<std::string> options;  // For ffmpeg's output.
  std::string filter;                // It takes a video's pictures from YUV to what this encoder needs.
};

// The best of that kind that works here, on pictures of that size. Throws an Error that says what to do.
// Each step of `quality`, from -1 to 1, about doubles the size of a video.
Encoder choose_encoder(Codec codec, int quality = 0, glm::ivec2 size = {256, 256});

}  // namespace odori
