// What the VMD reader and writer must agree on.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace odori::vmd {

inline constexpr size_t kSignatureBytes = 30;
inline constexpr std::string_view kSignature1 = "Vocaloid Motion Data file";
inline constexpr std::string_view kSignature2 = "Vocaloid Motion Data 0002";

// A bone key's curves are a row of 16 bytes (x1 of X, Y, Z and rotation, then y1, x2 and y2 likewise),
// repeated on three more rows, each shifted one byte further left. So row c starts with channel c.
using CurveRows = std::array<std::array<uint8_t, 16>, 4>;

// Newer MMD overwrites bytes 2 and 3 of the first row with the physics switch. Zeros mean on.
inline constexpr std::array<uint8_t, 2> kPhysicsOff{0x63, 0x0F};

}  // namespace odori::vmd
