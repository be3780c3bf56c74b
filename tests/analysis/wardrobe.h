// The built-in dancer in clothes that are hard to swing well, rigged as MMD's riggers do it.
#pragma once

#include "formats/asset.h"

namespace odori::test {

enum class Outfit : uint8_t {
  kGown,        // A long bell skirt over a lining with bones of its own, and a sash that lies on it.
  kSlitSkirt,   // Narrow, down to the ankles, and open at her left.
  kWideSleeves  // They hang from the arms like a kimono's.
};

std::shared_ptr<const ModelAsset> dancer_in(Outfit outfit);

}  // namespace odori::test
