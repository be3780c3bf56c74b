// Downloads as they come: zips and folders.
#pragma once

#include "formats/asset.h"

namespace odori {

bool is_pack(const std::filesystem::path& path);

// The models, motions, poses and sounds in it, by content, sorted. A folder's zips are looked into. Throws an
// Error if there are none, or too many.
std::vector<std::filesystem::path> list_pack(const std::filesystem::path& path);

struct Readme {
  std::string name;
  std::string text;
};

// The text files in a model's folder, on disk or in a zip. Any that cannot be read are left out.
std::vector<Readme> find_readmes(const std::filesystem::path& model);

}  // namespace odori
