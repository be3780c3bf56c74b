#pragma once

#include "player/project/project.h"

namespace odori {

// Notices when another program has written a model's file.
class ModelWatch {
 public:
  // To be called about twice a second. Returns the files that have changed, and then stayed the same from one
  // call to the next, as an editor takes a while to write one.
  std::vector<std::filesystem::path> poll(const Project& project);

 private:
  struct Stamp {
    std::filesystem::file_time_type time;
    uintmax_t size = 0;

    bool operator==(const Stamp&) const = default;
  };
  struct Watched {
    Stamp loaded;
    Stamp seen;
  };

  std::map<std::filesystem::path, Watched> files_;
};

}  // namespace odori
