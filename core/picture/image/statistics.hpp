#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <vector>

namespace sudoku::internal::picture {

/// The value that this share (0 to 1) of the others lies below; 0 if there are none.
inline float quantile(std::vector<float> values, float share) {
  assert(share >= 0 && share <= 1);
  if (values.empty()) return 0;
  const auto rank = static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size() - 1));
  std::nth_element(values.begin(), values.begin() + rank, values.end());
  return values[rank];
}

inline float median(std::vector<float> values) { return quantile(std::move(values), 0.5F); }

}  // namespace sudoku::internal::picture
