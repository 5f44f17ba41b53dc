#include "variant/solve/search/digit_tables.hpp"

#include "variant/board/combinations.hpp"
#include "variant/board/faults.hpp"

namespace sudoku::internal::variant {

const DigitTables& DigitTables::for_size(int size) {
  if (size <= kSide) {
    static const DigitTables kNarrow(kSide);
    return kNarrow;
  }
  static const DigitTables kWide(kLargestKillerSize);
  return kWide;
}

DigitTables::DigitTables(int width)
    : width_(width), sums_(least_sum(width) + 1), facts_(std::size_t{1} << width) {
  constexpr int kPerBlock = 8;
  const int keys = (width + 1) * sums_;
  const auto key_of = [&](DigitMask digits) { return count(digits) * sums_ + sum(digits); };
  std::vector<int> filled(keys);
  for (DigitMask digits = 1; digits < facts_.size(); ++digits) {
    const Facts& rest = facts_[digits & (digits - 1)];
    const int digit = lowest_digit(digits);
    facts_[digits] = {static_cast<std::uint16_t>(rest.mirrored | mask_of(width + 1 - digit)),
                      static_cast<std::uint8_t>(rest.sum + digit),
                      static_cast<std::uint8_t>(rest.count + 1)};
    ++filled[key_of(digits)];
  }
  starts_.resize(keys + 1);
  for (int key = 0; key < keys; ++key) {
    starts_[key + 1] = starts_[key] + (filled[key] + kPerBlock - 1) / kPerBlock;
    filled[key] = starts_[key] * kPerBlock;
  }
  blocks_.resize(starts_.back());
  for (DigitMask digits = 1; digits < facts_.size(); ++digits) {
    const int place = filled[key_of(digits)]++;
    blocks_[place / kPerBlock].sets[place % kPerBlock] = static_cast<std::uint16_t>(digits);
  }
}

}  // namespace sudoku::internal::variant
