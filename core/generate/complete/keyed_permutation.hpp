#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "board/random.hpp"

namespace sudoku::internal {

/// A random-looking bijection from the numbers below kLeft * kRight to pairs (below kLeft, below
/// kRight). It is a Feistel network: each round adds a hash of one half to the other, and can be
/// undone whatever the hash is.
template <std::uint32_t kLeft, std::uint32_t kRight>
class KeyedPermutation {
 public:
  static constexpr std::uint32_t kSize = kLeft * kRight;

  struct Pair {
    std::uint32_t left;
    std::uint32_t right;
  };

  explicit KeyedPermutation(Random& random) {
    for (std::uint64_t& key : keys_) key = random.next();
  }

  Pair operator()(std::uint32_t number) const {
    assert(number < kSize);
    Pair pair{number % kLeft, number / kLeft};
    pair.right = add_hash<kRight>(pair.right, keys_[0] + pair.left);
    pair.left = add_hash<kLeft>(pair.left, keys_[1] + pair.right);
    pair.right = add_hash<kRight>(pair.right, keys_[2] + pair.left);
    return pair;
  }

 private:
  template <std::uint32_t kModulus>
  static std::uint32_t add_hash(std::uint32_t half, std::uint64_t input) {
    const std::uint64_t hash = scramble(input);
    const auto sum = half + static_cast<std::uint32_t>(((hash >> 32U) * kModulus) >> 32U);
    return sum < kModulus ? sum : sum - kModulus;
  }

  std::array<std::uint64_t, 3> keys_{};
};

}  // namespace sudoku::internal
