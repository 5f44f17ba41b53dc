#include "solve/pieces.hpp"

#include <algorithm>
#include <array>

#include "solve/solver.hpp"

namespace sudoku::internal {
namespace {

// Neighbouring pieces differ several times in size, and work on one that is too large is lost.
constexpr std::uint64_t kSmallShare = 16;
constexpr std::uint64_t kLargeShare = 4;

Cell first_open_from(Cell cell, const PencilMarks& marks) {
  while (cell < kCells && marks[cell].size() == 1) ++cell;
  return cell;
}

}  // namespace

Pieces::Pieces(const PencilMarks& puzzle, std::uint64_t most, InstructionSet set)
    : waiting_{{puzzle, first_open_from(0, puzzle)}}, most_(most), set_(set) {}

const PencilMarks* Pieces::front() {
  while (!waiting_.empty() && waiting_.back().first_open < fill_before_) fill_first_open_cell();
  return waiting_.empty() ? nullptr : &waiting_.back().marks;
}

void Pieces::finish_front(std::uint64_t solutions) {
  const Piece& piece = waiting_.back();
  if (solutions < most_ / kSmallShare) fill_before_ = std::min(fill_before_, piece.last_choice);
  if (solutions > most_ / kLargeShare) fill_before_ = std::min(piece.first_open + 1, kCells);
  waiting_.pop_back();
}

void Pieces::split_front() {
  while (fill_first_open_cell() == 1) continue;
  fill_before_ = waiting_.back().last_choice + 1;
}

std::size_t Pieces::fill_first_open_cell() {
  const Piece whole = waiting_.back();
  waiting_.pop_back();
  const Cell cell = whole.first_open;
  std::array<PencilMarks, kSide> parts;
  std::size_t size = 0;
  for (const Digit digit : whole.marks[cell].empty() ? DigitSet::all() : whole.marks[cell]) {
    parts[size] = whole.marks;
    parts[size++][cell] = DigitSet::of(digit);
  }
  std::array<std::uint64_t, kSide> solvable{};
  count_batch({parts.data(), size}, 1, solvable, set_);
  const auto kept = static_cast<std::size_t>(std::count(solvable.begin(), solvable.end(), 1U));
  while (size-- > 0) {
    if (solvable[size] == 0) continue;
    waiting_.push_back(
        {parts[size], first_open_from(cell, parts[size]), kept > 1 ? cell : whole.last_choice});
  }
  return kept;
}

}  // namespace sudoku::internal
