#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "variant/board/houses.hpp"
#include "variant/board/rules.hpp"

// Judging digits by the rules alone, with none of the solver's code.
namespace sudoku::internal::variant {

struct Clash {
  enum class Kind : std::uint8_t {
    house,        // `digit` is in both `cells` of a house
    cage_repeat,  // or of a cage
    cage_sum,     // a cage's filled `cells` add up to `total`, which its blanks cannot make good
  };

  Kind kind = Kind::house;
  CellList cells;
  Digit digit = kBlank;
  House::Kind house_kind = House::Kind::row;
  /// The house's number within its kind, or the cage's place in Rules::cages.
  int number = 0;
  int total = 0;

  bool operator==(const Clash&) const = default;
};

/// Those of houses first, in the order of houses_of. A repeat is paired with the digit's first
/// cell.
std::vector<Clash> find_clashes(const Rules& rules, const Digits& digits);
std::optional<Clash> find_clash(const Rules& rules, const Digits& digits);

/// Every cell that takes part in some clash.
CellList clashing_cells(const Rules& rules, const Digits& digits);

/// Complete, and without a clash.
bool is_solved(const Rules& rules, const Digits& digits);

struct AnswerFault {
  enum class Kind : std::uint8_t { other_size, changed_given, blank, clash };

  Kind kind = Kind::other_size;
  Cell cell = 0;  // the first that is changed or blank
  Clash clash{};
};

/// The first fault, in the order of their kinds. Nothing if the answer solves the puzzle.
std::optional<AnswerFault> judge_answer(const Rules& rules, const Digits& givens,
                                        const Digits& answer);

}  // namespace sudoku::internal::variant
