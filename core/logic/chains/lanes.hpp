#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace sudoku::internal::chains {

/// A bit ("lane") for each of many assumptions that are followed at once. Compilers turn the loops
/// into vector code.
class alignas(16) Lanes {
 public:
  /// Enough for the candidates of most positions. More are taken a block at a time.
  static constexpr int kCount = 256;

  /// Just that lane; none if it lies outside the block.
  static Lanes of(int lane);

  bool has(unsigned lane) const { return ((words_[lane / 64] >> (lane % 64)) & 1U) != 0; }
  constexpr void flip(unsigned lane) { words_[lane / 64] ^= std::uint64_t{1} << (lane % 64); }
  bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  int first() const {
    int word = 0;
    while (words_[word] == 0) ++word;
    return word * 64 + std::countr_zero(words_[word]);
  }

  Lanes operator|(Lanes other) const {
    for (int word = 0; word < kWords; ++word) other.words_[word] |= words_[word];
    return other;
  }
  Lanes operator&(Lanes other) const {
    for (int word = 0; word < kWords; ++word) other.words_[word] &= words_[word];
    return other;
  }
  Lanes operator-(Lanes other) const {
    for (int word = 0; word < kWords; ++word)
      other.words_[word] = words_[word] & ~other.words_[word];
    return other;
  }
  Lanes& operator|=(const Lanes& other) { return *this = *this | other; }
  Lanes& operator&=(const Lanes& other) { return *this = *this & other; }
  Lanes& operator-=(const Lanes& other) { return *this = *this - other; }

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (int word = 0; word < kWords; ++word) {
      for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
        visit(word * 64 + std::countr_zero(rest));
      }
    }
  }

 private:
  static constexpr int kWords = kCount / 64;

  std::array<std::uint64_t, kWords> words_{};
};

// A table, since a vector that is read right after a part of it was written is slow to come.
inline Lanes Lanes::of(int lane) {
  static constexpr auto kSingles = [] {
    std::array<Lanes, kCount + 1> singles{};
    for (int each = 0; each < kCount; ++each) singles[each].flip(each);
    return singles;
  }();
  return kSingles[lane >= 0 && lane < kCount ? lane : kCount];
}

}  // namespace sudoku::internal::chains
