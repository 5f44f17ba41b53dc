#pragma once

#include <array>
#include <numeric>

#include "board/random.hpp"
#include "logic/player/hints.hpp"

namespace sudoku::testing {

/// A shuffle of rows, columns and digits that keeps the rules.
class Orientation {
 public:
  /// Number 0 changes nothing, and the odd ones turn rows into columns.
  explicit Orientation(int number) : is_turned_(number % 2 == 1) {
    internal::Random random(number);
    for (auto* order : {&rows_, &columns_, &digits_}) {
      std::iota(order->begin(), order->end(), std::uint8_t{0});
      if (number == 0) continue;
      std::array<std::uint8_t, 3> bands{0, 1, 2};
      random.shuffle(bands);
      for (int band = 0; band < 3; ++band) {
        std::array<std::uint8_t, 3> lines{0, 1, 2};
        random.shuffle(lines);
        for (int line = 0; line < 3; ++line) {
          (*order)[3 * band + line] = static_cast<std::uint8_t>(3 * bands[band] + lines[line]);
        }
      }
    }
  }

  internal::Candidate operator()(internal::Candidate candidate) const {
    const int row = rows_[internal::row_of(candidate.cell)];
    const int column = columns_[internal::column_of(candidate.cell)];
    return {is_turned_ ? internal::cell_at(column, row) : internal::cell_at(row, column),
            static_cast<internal::Digit>(digits_[candidate.digit - 1] + 1)};
  }

  internal::Grid operator()(const internal::Grid& grid) const {
    internal::Grid moved{};
    for (internal::Cell from = 0; from < internal::kCells; ++from) {
      if (grid[from] == internal::kBlank) continue;
      const auto [cell, digit] = (*this)(internal::Candidate{from, grid[from]});
      moved[cell] = digit;
    }
    return moved;
  }

  internal::CandidateGrid operator()(const internal::CandidateGrid& position) const {
    internal::PencilMarks marks{};
    for (const internal::Cell from : position.blanks()) {
      for (const internal::Digit old : position.candidates(from)) {
        const auto [cell, digit] = (*this)(internal::Candidate{from, old});
        marks[cell].insert(digit);
      }
    }
    return {(*this)(position.digits()), marks};
  }

 private:
  bool is_turned_;
  std::array<std::uint8_t, 9> rows_{};
  std::array<std::uint8_t, 9> columns_{};
  std::array<std::uint8_t, 9> digits_{};
};

/// What some steps place, and what they remove.
struct Outcomes {
  explicit Outcomes(const std::vector<internal::Step>& steps) {
    for (const internal::Step& step : steps) {
      for (const internal::Candidate candidate : step.placements) placed.insert(candidate);
      for (const internal::Candidate candidate : step.removals) removed.insert(candidate);
    }
  }

  internal::CandidateSet placed;
  internal::CandidateSet removed;
};

}  // namespace sudoku::testing
