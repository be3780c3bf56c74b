// The built-in dancer and dance, made in memory. They are ordinary assets, as if read from files.
#pragma once

#include <string>
#include <vector>

#include "formats/asset.h"

namespace odori::demo {

std::shared_ptr<const ModelAsset> make_dancer();

// About 30 seconds that loop without a seam. It keys only standard bones, so it plays on any model.
std::shared_ptr<const MotionAsset> make_dance();
std::shared_ptr<const MotionAsset> make_camera();

// All three.
std::vector<Asset> make_assets();

struct File {
  std::string name;
  Bytes contents;
};

// dancer.pmx, dancer.pmd, their textures, dance.vmd and camera.vmd.
std::vector<File> make_files();

}  // namespace odori::demo
