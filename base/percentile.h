// Each of these needs at least one value.
#pragma once

#include <algorithm>
#include <vector>

namespace odori {

// The one that would have this index if they were sorted.
template <typename Number>
Number value_of_rank(std::vector<Number> values, size_t rank) {
  const auto nth = values.begin() + static_cast<ptrdiff_t>(rank);
  std::ranges::nth_element(values, nth);
  return *nth;
}

// `share` runs from 0 for the least to 1 for the greatest.
template <typename Number>
Number percentile(const std::vector<Number>& values, float share) {
  return value_of_rank(values, static_cast<size_t>(share * static_cast<float>(values.size() - 1)));
}

template <typename Number>
Number median_of(const std::vector<Number>& values) {
  return value_of_rank(values, values.size() / 2);
}

}  // namespace odori
