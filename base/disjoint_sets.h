#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace odori {

// Union-find over the numbers from 0. The lowest of each set is its leader.
class DisjointSets {
 public:
  explicit DisjointSets(size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

  void join(int32_t one, int32_t other) {
    const auto [first, second] = std::minmax({leader_of(one), leader_of(other)});
    leaders_[second] = first;
  }

  // By number.
  std::vector<int32_t> leaders() {
    for (int32_t& leader : leaders_) leader = leaders_[leader];
    return leaders_;
  }

 private:
  int32_t leader_of(int32_t member) {
    while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
    return member;
  }

  std::vector<int32_t> leaders_;  // None is above its own number.
};

}  // namespace odori
