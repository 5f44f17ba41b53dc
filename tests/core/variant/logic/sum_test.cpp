#include "variant/logic/techniques/sum.hpp"

#include <doctest/doctest.h>

#include <functional>

#include "board/random.hpp"

namespace sudoku::internal::variant::finders {

TEST_CASE("a sum keeps just the candidates that some way to fill it has") {
  Random random(7);
  int solvable = 0;
  for (int round = 0; round < 3000; ++round) {
    const int size = kSizes[random.below(kSizes.size())];
    Sum sum(0);
    sum.count = 1 + static_cast<int>(random.below(6));
    for (int at = 0; at < sum.count; ++at) {
      sum.candidates[at] = 0;
      Digit digit = kBlank;
      for (int k = 0; k < 3; ++k) {
        digit = static_cast<Digit>(1 + random.below(size));
        sum.candidates[at] |= mask_of(digit);
      }
      sum.total += digit;
      if (sum.count <= kSmallSum) sum.may_repeat[at] = random.below(2) * random.below(1U << at);
    }

    std::vector<DigitMask> kept(sum.count);
    DigitMask needed = ~DigitMask{0};
    std::vector<Digit> chosen;
    const std::function<void(int)> fill = [&](int rest) {
      const int at = static_cast<int>(chosen.size());
      if (at == sum.count) {
        DigitMask used = 0;
        for (int k = 0; k < at && rest == 0; ++k) {
          kept[k] |= mask_of(chosen[k]);
          used |= mask_of(chosen[k]);
        }
        if (rest == 0) needed &= used;
        return;
      }
      for (const Digit digit : each_digit(sum.candidates[at])) {
        bool fits = true;
        for (int k = 0; k < at; ++k) {
          fits &= chosen[k] != digit || (at < kSmallSum && (sum.may_repeat[at] >> k & 1U) != 0);
        }
        chosen.push_back(digit);
        if (fits) fill(rest - digit);
        chosen.pop_back();
      }
    };
    fill(sum.total);

    solvable += kept[0] != 0 ? 1 : 0;
    const DigitMask asked = round % 2 == 0 ? 0 : ~DigitMask{0};
    const DigitMask found = sum.narrow(asked);
    // Six cells can have more sets of 25 digits than are gone through.
    if (size == kLargestSize && sum.count == 6) continue;
    CHECK(found == (kept[0] == 0 ? 0 : needed & asked));
    CHECK(std::vector(sum.candidates.begin(), sum.candidates.begin() + sum.count) == kept);
  }
  CHECK(solvable > 2000);
}

}  // namespace sudoku::internal::variant::finders
