#pragma once

#include <filesystem>

#include "base/os/interruption.h"

namespace odori {

// A folder of its own under the system's temporary one, which goes with all that it holds.
class ScratchFolder {
 public:
  // Throws an Error.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const char* name) const { return path_ / name; }

 private:
  void make();
  void remove() const;

  std::filesystem::path path_;
  Cleanup cleanup_;
};

}  // namespace odori
