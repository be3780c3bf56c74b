#pragma once

#include "formats/asset.h"
#include "formats/import/imported_file.h"

namespace odori {

using ImportedAsset = std::variant<std::shared_ptr<ModelAsset>, std::shared_ptr<const MotionAsset>>;

// A model if the file has a mesh and no clip is named, and otherwise a motion. `path` may name a clip: see
// split_at_clip(). A model has only the textures that were in the file. Throws an Error.
ImportedAsset import_asset(ImportedFile file, const std::filesystem::path& path, Warnings warnings);

}  // namespace odori
