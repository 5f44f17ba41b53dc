#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "variant/logic/candidate_board.hpp"
#include "variant/logic/deduction.hpp"

namespace sudoku::internal::variant::finders {

/// Houses that do not overlap, and the sets of them that players add up.
struct Family {
  Unit first = 0;
  std::vector<SlotMask> house_of;  // for each cell, a bit
  std::vector<SlotMask> areas{};
};

/// Two houses that have several cells in common, and where those lie in each.
struct Crossing {
  std::array<Unit, 2> houses;
  std::array<SlotMask, 2> slots;
};

/// What finders keep for as long as the houses stay the same.
struct Memory {
  std::vector<Crossing> crossings;
  std::vector<Family> families;
  std::optional<std::vector<Overhang>> leftovers;
};

enum class Purpose : std::uint8_t {
  grading,   // each find changes the board at once, so a finder must not rely on what it read
  shortest,  // finds are listed, but a finder may pass over those longer than one that it has
  listing,
};

/// What a finder looks at, and where it leaves what it finds.
class Search {
 public:
  explicit Search(CandidateBoard& subject)
      : board(subject), units(subject.units()), own_(subject) {}

  const CandidateBoard& board;
  const UnitTable& units;
  Purpose purpose = Purpose::grading;
  /// The period in which the finder last ran.
  int since = 0;
  /// What is left of kChainAllowance.
  std::int64_t allowance = 0;
  Memory memory;
  /// Unless grading.
  std::vector<Deduction> found;
  /// When grading, the technique that found something last.
  std::optional<Technique> used;

  bool is_fresh(Unit unit) const { return board.has_changed(unit, since); }

  // These note what the next conclusion does. What is no candidate is passed over.
  void remove(Cell cell, DigitMask digits) {
    digits &= board.candidates(cell);
    if (digits != 0) removals_.emplace_back(cell, digits);
  }
  void remove(Unit unit, SlotMask slots, Digit digit) {
    for (const int slot : each_slot(slots & board.places(unit, digit))) {
      removals_.emplace_back(units[unit].cells[slot], mask_of(digit));
    }
  }
  void place(Cell cell, Digit digit) {
    if ((board.candidates(cell) & mask_of(digit)) != 0) placement_ = {cell, digit};
  }
  /// Leaves the cell only these digits. With `may_place`, a lone one is placed.
  void keep(Cell cell, DigitMask digits, bool may_place);
  /// From every cell that sees all of `cells`. If they are all its places in a unit, say which.
  void remove_from_peers(std::span<const Cell> cells, Digit digit, std::optional<Unit> unit = {});

  /// Does nothing if nothing was noted. `explain` gives the Reason, and is not called in grading.
  template <typename Explain>
  bool conclude(Technique technique, const Explain& explain) {
    if (removals_.empty() && !placement_) return false;
    if (purpose == Purpose::grading) {
      apply(technique);
    } else {
      list(technique, explain());
    }
    return true;
  }

 private:
  void apply(Technique technique);
  void list(Technique technique, Reason reason);

  CandidateBoard& own_;
  std::optional<Candidate> placement_;
  std::vector<std::pair<Cell, DigitMask>> removals_;
};

}  // namespace sudoku::internal::variant::finders
