// Which of the project's models gets which of the motions that arrive.
#pragma once

#include "player/project/opening/loaded_assets.h"

namespace odori {

struct MotionShares {
  std::vector<MotionList> by_entry;
  MotionList waiting;          // For want of a dancer.
  std::set<size_t> displaced;  // The deliveries whose own dancer has been given a dance from elsewhere.
  Warnings passed_over;
};

// The loaded assets' model entries are the last of the project already.
MotionShares share_out_motions(const Project& project, const LoadedAssets& loaded, size_t selected);

// "a.vmd: passed over, as b.vmd takes its place".
std::string describe_passing_over(const std::filesystem::path& path, const std::filesystem::path& winner);

}  // namespace odori
