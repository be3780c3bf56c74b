#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace odori {

struct Readme {
  std::string name;
  std::string text;
};

// The text files in a model's folder, on disk or in an archive. Any that cannot be read are left out.
std::vector<Readme> find_readmes(const std::filesystem::path& model);

}  // namespace odori
