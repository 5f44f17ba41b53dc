#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "variant/board/houses.hpp"

namespace sudoku::internal::variant {

/// Plays the puzzles of one grid by singles, heeding no cage. The grader agrees with it, but is too
/// slow to ask for every given.
class SinglesPlayer {
 public:
  enum class Skill : std::uint8_t {
    plainest,  // a house's last cell, and a digit's only place in a box or region
    all,
  };

  /// Starts with every cell given. `solution` must outlive it.
  SinglesPlayer(const Rules& rules, const Digits& solution);

  /// Blanks a given, or gives a blank.
  void toggle(Cell cell) { toggle(cell, puzzle_); }

  /// Whether it gets to fill this blank.
  bool reaches(Cell cell, Skill skill);
  /// After it did not: the digits that it got to.
  Digits reached() const;

 private:
  static constexpr int kMostHouses = 4 * kLargestSize + 2;
  static constexpr int kMostSeats = 6;

  struct Board {
    /// By house. The last one is for the seats that a cell lacks.
    std::array<DigitMask, kMostHouses + 1> missing{};
    /// By house: bit k for its k-th cell.
    std::array<std::uint32_t, kMostHouses + 1> blanks{};
  };
  struct Seats {
    std::array<std::uint8_t, kMostSeats> houses;
    std::array<std::uint8_t, kMostSeats> places;
    int count;
  };

  void toggle(Cell cell, Board& board) const;
  DigitMask candidates(Cell cell) const;
  bool is_blank(Cell cell) const {
    return (played_.blanks[seats_[cell].houses[0]] >> seats_[cell].places[0] & 1U) != 0;
  }
  bool fill_singles_of(int house, Skill skill);

  const Digits& solution_;
  int size_;
  std::vector<House> houses_;
  std::vector<Seats> seats_;
  bool has_more_seats_;
  Board puzzle_;
  Board played_;
};

}  // namespace sudoku::internal::variant
