#pragma once

#include <map>
#include <vector>

#include "formats/asset.h"
#include "player/media/image.h"

namespace odori {

// An image and its halves, down to one pixel. A software renderer takes several times as long to make them.
using Mipmaps = std::vector<Image>;

Mipmaps make_mipmaps(Image image);

struct DecodedTextures {
  // One for each entry of Model::textures. It is empty for one that is unused, missing or unreadable.
  std::vector<Mipmaps> images;
  Warnings warnings;           // About the unreadable ones.
  bool lacked_memory = false;  // For one of those, which is then no fault of the file.
};

using TexturesByModel = std::map<std::shared_ptr<const ModelAsset>, DecodedTextures>;

// On every core.
DecodedTextures decode_textures(const ModelAsset& asset);

}  // namespace odori
