#pragma once

#include "base/bytes.h"
#include "base/problems.h"
#include "formats/model/motion.h"

namespace odori {

bool looks_like_vpd(ByteView bytes);

// Reads a pose as a motion with one key a track, at frame 0. Throws an Error that gives the line if it
// cannot be read.
Motion read_vpd(ByteView bytes, Warnings& warnings);

// The first key of each bone and morph track. A name that CP932 cannot spell is left out, with a warning.
Bytes write_vpd(const Motion& pose, Warnings& warnings);

}  // namespace odori
