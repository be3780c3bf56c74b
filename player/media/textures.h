#pragma once

#include <vector>

#include "formats/asset.h"
#include "player/media/image.h"

namespace odori {

// One image for each entry of Model::textures, decoded on every core. It is empty for a texture that is
// unused, missing or unreadable; the last of these adds a warning.
std::vector<Image> decode_textures(const ModelAsset& asset, Warnings& warnings);

}  // namespace odori
