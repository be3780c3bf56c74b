// The dancer's palette, materials and textures.
#pragma once

#include <vector>

#include "formats/model/model.h"
#include "player/media/image.h"

namespace odori::demo {

// One material each, in this order.
enum class Paint : uint8_t {
  kFace,
  kEyeWhite,
  kIris,
  kLash,
  kBrow,
  kMouth,
  kSkin,
  kHair,
  kTail,
  kBodice,
  kLinen,
  kCollar,
  kSkirt,
  kFrill,
  kRibbon,
  kTights,
  kBoot,
};
inline constexpr size_t kPaintCount = static_cast<size_t>(Paint::kBoot) + 1;

// Adds the materials, with no triangles yet, and the names of their textures. Returns the textures.
std::vector<Image> add_paints(Model& model);

}  // namespace odori::demo
