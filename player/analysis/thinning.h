// From a bone's value on every frame to as few keys as give it back.
#pragma once

#include <span>

#include "formats/model/motion.h"

namespace odori {

struct BoneSamples {
  uint32_t first_frame = 0;
  std::vector<Transform> values;
  float lever = 1;  // To the furthest thing that it carries, so that an error of angle counts as a distance.
};

// The bone's own keys, curves and all, with their values read from the samples, and a key at the first of
// these.
std::vector<BoneKey> resample_keys(const std::vector<BoneKey>& keys, const BoneSamples& samples);

float worst_error_of(const std::vector<BoneKey>& keys, const BoneSamples& samples);

// Each key is as far from the last as curves fitted to the samples allow. There is one at each of `required`
// that is in range.
std::vector<BoneKey> thin_to_keys(const BoneSamples& samples, float tolerance,
                                  std::span<const SwitchKey> required);

// Leaves out the keys that lie within the tolerance of the line between those around them.
std::vector<MorphKey> thin_morph_keys(std::span<const MorphKey> keys, float tolerance);

}  // namespace odori
