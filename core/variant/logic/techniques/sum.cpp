#include "variant/logic/techniques/sum.hpp"

#include <algorithm>
#include <cstdint>

namespace sudoku::internal::variant::finders {
namespace {

constexpr std::uint32_t reversed(std::uint32_t bits) {
  bits = (bits >> 1U & 0x55555555U) | (bits & 0x55555555U) << 1U;
  bits = (bits >> 2U & 0x33333333U) | (bits & 0x33333333U) << 2U;
  bits = (bits >> 4U & 0x0F0F0F0FU) | (bits & 0x0F0F0F0FU) << 4U;
  return bits >> 24U | (bits >> 8U & 0xFF00U) | (bits & 0xFF00U) << 8U | bits << 24U;
}

/// Tries each digit in all cells but the first two. Those are settled at once: with the mask of one
/// reversed, a shift brings each of its digits to the one that it needs in the other.
class SmallSum {
 public:
  SmallSum(Sum& sum, DigitMask asked) : sum_(sum), needed_(asked) {}

  DigitMask narrow() {
    Masks open{};
    std::copy_n(sum_.candidates.begin(), sum_.count, open.begin());
    open[1] = reversed(open[1]);
    if (sum_.count == 2) fill<2>(sum_.total, open, 0);
    if (sum_.count == 3) fill<3>(sum_.total, open, 0);
    if (sum_.count == 4) fill<4>(sum_.total, open, 0);
    kept_[1] = reversed(kept_[1]);
    std::copy_n(kept_.begin(), sum_.count, sum_.candidates.begin());
    return kept_[0] == 0 ? 0 : needed_;
  }

 private:
  using Masks = std::array<DigitMask, kSmallSum>;
  static constexpr unsigned kMirrorShift = 33;

  bool fill_pair(int rest, const Masks& open, DigitMask used) {
    if (rest < 2 || rest > 2 * kLargestSize) return false;
    auto firsts =
        static_cast<DigitMask>(open[0] & (std::uint64_t{open[1]} << rest >> kMirrorShift));
    if (rest % 2 == 0 && sum_.may_repeat[1] == 0) firsts &= ~mask_of(rest / 2);
    if (firsts == 0) return false;
    kept_[0] |= firsts;
    kept_[1] |= static_cast<DigitMask>(std::uint64_t{firsts} << kMirrorShift >> rest);
    // Two pairs with one total have no digit in common.
    const DigitMask pair = mask_of(lowest_digit(firsts)) | mask_of(rest - lowest_digit(firsts));
    needed_ &= used | ((firsts & ~pair) == 0 ? pair : 0);
    return true;
  }

  template <int kCount>
  bool fill(int rest, const Masks& open, DigitMask used) {
    if constexpr (kCount == 2) {
      return fill_pair(rest, open, used);
    } else {
      constexpr int kLast = kCount - 1;
      bool fits = false;
      for (const Digit digit : each_digit(open[kLast])) {
        Masks left = open;
        for (int at = 0; at < kLast; ++at) {
          if ((sum_.may_repeat[kLast] & slot_bit(at)) != 0) continue;
          left[at] &= ~(at == 1 ? slot_bit(32 - digit) : mask_of(digit));
        }
        if (!fill<kLast>(rest - digit, left, used | mask_of(digit))) continue;
        fits = true;
        kept_[kLast] |= mask_of(digit);
        DigitMask in_doubt = needed_;
        for (int at = 0; at <= kLast; ++at) in_doubt |= open[at] & ~kept_[at];
        if (in_doubt == 0) break;
      }
      return fits;
    }
  }

  Sum& sum_;
  Masks kept_{};
  DigitMask needed_;
};

/// The ways to give each cell of a sum one digit of a combination.
class Deal {
 public:
  Deal(const Sum& sum, DigitMask digits) : sum_(sum), digits_(digits) { holders_.fill(kNobody); }

  /// Adds the candidates that some way has. Returns whether there is one.
  bool add_to(std::span<DigitMask> kept) {
    for (int cell = 0; cell < sum_.count; ++cell) {
      DigitMask untried = digits_;
      if (!give(cell, untried)) return false;
    }
    // A cell can take another's digit if the cells that must then move on come round to its own.
    std::array<DigitMask, kLargestSize> reach{};
    for (const int digit : each_slot(digits_)) reach[digit] = choices(holders_[digit]);
    for (const int via : each_slot(digits_)) {
      for (const int digit : each_slot(digits_)) {
        if ((reach[digit] & slot_bit(via)) != 0) reach[digit] |= reach[via];
      }
    }
    for (const int own : each_slot(digits_)) {
      for (const int other : each_slot(choices(holders_[own]))) {
        if ((reach[other] & slot_bit(own)) != 0) kept[holders_[own]] |= slot_bit(other);
      }
    }
    return true;
  }

 private:
  static constexpr int kNobody = -1;

  DigitMask choices(int cell) const { return sum_.candidates[cell] & digits_; }

  bool give(int cell, DigitMask& untried) {
    while ((choices(cell) & untried) != 0) {
      const int digit = std::countr_zero(choices(cell) & untried);
      untried &= ~slot_bit(digit);
      if (holders_[digit] != kNobody && !give(holders_[digit], untried)) continue;
      holders_[digit] = cell;
      return true;
    }
    return false;
  }

  const Sum& sum_;
  DigitMask digits_;
  std::array<int, kLargestSize> holders_;
};

DigitMask any_candidate(const Sum& sum) {
  DigitMask digits = 0;
  for (int at = 0; at < sum.count; ++at) digits |= sum.candidates[at];
  return digits;
}

/// Whether there are at most as many sets to look through as a 16x16 grid can have.
bool has_few_sets(int count, DigitMask digits) {
  constexpr int kMostSets = 12870;
  const int choices = std::popcount(digits);
  int sets = 1;
  for (int k = 0; k < std::min(count, choices - count); ++k) sets = sets * (choices - k) / (k + 1);
  return sets <= kMostSets;
}

}  // namespace

Sum::Sum(const CandidateBoard& board, Unit cage) : total(board.rest(cage)) {
  for (const int slot : each_slot(board.blanks(cage))) add(board, board.units()[cage].cells[slot]);
}

bool Sum::allow_repeats(const UnitTable& units) {
  for (int later = 1; later < count; ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (units.share_unit(cells[earlier], cells[later])) continue;
      if (count > kSmallSum) return false;
      may_repeat[later] |= slot_bit(earlier);
    }
  }
  return true;
}

DigitMask Sum::narrow(DigitMask asked) {
  if (count == 1) {
    candidates[0] &= total > 0 && total <= kLargestSize ? mask_of(total) : 0;
    return candidates[0] & asked;
  }
  if (count <= kSmallSum) return SmallSum(*this, asked).narrow();
  const DigitMask digits = any_candidate(*this);
  return has_few_sets(count, digits) ? narrow_to(combinations(count, total, digits), asked) : 0;
}

DigitMask Sum::narrow_to(std::span<const DigitMask> combinations, DigitMask asked) {
  std::array<DigitMask, kLargestSize> kept{};
  DigitMask needed = asked;
  for (const DigitMask digits : combinations) {
    if (Deal(*this, digits).add_to(kept)) needed &= digits;
    if (needed == 0 && std::equal(kept.begin(), kept.begin() + count, candidates.begin())) break;
  }
  candidates = kept;
  return kept[0] == 0 ? 0 : needed;
}

std::vector<DigitMask> Sum::list_combinations() const {
  if (may_repeat != decltype(may_repeat){} || !has_few_sets(count, any_candidate(*this))) return {};
  return combinations(std::span(candidates).first(count), total);
}

Addends Sum::describe(DigitMask digits) const {
  Addends addends{CellList(cells.begin(), cells.begin() + count),
                  total,
                  {candidates.begin(), candidates.begin() + count},
                  list_combinations()};
  addends.is_by_total_alone =
      has_few_sets(count, digits) && addends.combinations == combinations(count, total, digits);
  return addends;
}

}  // namespace sudoku::internal::variant::finders
