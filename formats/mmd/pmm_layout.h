// What the reader of projects shares with the search for version 1's counts.
#pragma once

#include <optional>

#include "base/bytes.h"

namespace odori::pmm {

inline constexpr size_t kPathBytes = 256;
inline constexpr size_t kKeyHeadBytes = 12;  // The frame, and the indices of the keys before and after.

// How many bones, morphs and IK chains a model has.
struct Counts {
  size_t bones = 0;
  size_t morphs = 0;
  size_t chains = 0;
};

// Version 1 does not save the counts, as MMD takes them from the model's file. They are worked out from the
// keys here instead, so that a project can be read though its models are lost or have changed. `keys` runs
// from a model's first key to the end of the file.
std::optional<Counts> infer_counts(ByteView keys);

}  // namespace odori::pmm
