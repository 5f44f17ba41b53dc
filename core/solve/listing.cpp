// The kernel's lanes find solutions in no useful order, so they are gathered and then sorted.
#include "solve/listing.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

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

/// Appends the grids in ascending order. Moving and comparing whole grids would cost more than
/// finding them, so this sorts keys: the first 16 cells in which they are not all the same.
void append_sorted(std::span<const Grid> grids, std::vector<Grid>& sorted) {
  if (grids.size() < 2) {
    sorted.insert(sorted.end(), grids.begin(), grids.end());
    return;
  }
  Grid differences{};
  const Grid first = grids.front();
  for (const Grid& grid : grids) {
    for (Cell cell = 0; cell < kCells; ++cell) differences[cell] |= grid[cell] ^ first[cell];
  }
  std::array<Cell, 16> cells{};
  std::size_t telling = 0;
  for (Cell cell = 0; cell < kCells && telling < cells.size(); ++cell) {
    if (differences[cell] != 0) cells[telling++] = cell;
  }
  std::vector<std::pair<std::uint64_t, const Grid*>> keys;
  keys.reserve(grids.size());
  for (const Grid& grid : grids) {
    std::uint64_t key = 0;
    for (const Cell cell : cells) key = key << 4U | grid[cell];
    keys.emplace_back(key, &grid);
  }
  std::sort(keys.begin(), keys.end(), [](const auto& one, const auto& other) {
    return one.first != other.first ? one.first < other.first : *one.second < *other.second;
  });
  for (const auto& [key, grid] : keys) sorted.push_back(*grid);
}

/// A short list should not wait for large pieces, and a long one should stay in the cache.
std::size_t room_for(std::uint64_t limit) {
  return 4 * static_cast<std::size_t>(std::clamp<std::uint64_t>(limit, 64, 2048));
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

void ShortLists::find(PuzzleSpan puzzles, InstructionSet set) {
  constexpr std::size_t kRoom = kLongest + 1;
  // Keeps the lanes busy, and their solutions in the cache.
  constexpr std::size_t kPuzzlesAtOnce = 256;
  const std::size_t room = kRoom * std::min(puzzles.size(), kPuzzlesAtOnce);
  // Little of it is ever written, so clearing it would take longer than the rest.
  const std::unique_ptr<Grid[]> gathered(new Grid[room]);  // NOLINT(*-avoid-c-arrays)
  counts_.resize(puzzles.size());
  starts_.clear();
  solutions_.clear();
  for (std::size_t done = 0; done < puzzles.size(); done += kPuzzlesAtOnce) {
    const std::size_t size = std::min(kPuzzlesAtOnce, puzzles.size() - done);
    const PuzzleSpan some = puzzles.grids() != nullptr ? PuzzleSpan(puzzles.grids() + done, size)
                                                       : PuzzleSpan(puzzles.marks() + done, size);
    gather_batch(some, kRoom, {gathered.get(), room}, std::span(counts_).subspan(done), set);
    for (std::size_t k = 0; k < size; ++k) {
      starts_.push_back(solutions_.size());
      const auto count = static_cast<std::size_t>(counts_[done + k]);
      if (count <= kLongest) append_sorted({&gathered[k * kRoom], count}, solutions_);
    }
  }
}

std::optional<std::span<const Grid>> ShortLists::list(std::size_t k) const {
  if (counts_[k] > kLongest) return std::nullopt;
  return std::span(solutions_).subspan(starts_[k], static_cast<std::size_t>(counts_[k]));
}

SolutionList::SolutionList(const PencilMarks& puzzle, std::uint64_t limit, InstructionSet set)
    : puzzle_(puzzle), left_(limit), set_(set), gathered_(room_for(limit)) {}

std::span<const Grid> SolutionList::next() {
  sorted_.clear();
  if (ended_) return {};
  append_sorted({gathered_.data(), gather_next_piece()}, sorted_);
  if (sorted_.size() >= left_) {
    was_cut_ = sorted_.size() > left_ || (pieces_ && pieces_->front() != nullptr);
    ended_ = true;
    sorted_.resize(static_cast<std::size_t>(left_));
  }
  left_ -= sorted_.size();
  return sorted_;
}

std::size_t SolutionList::gather(const PencilMarks& puzzle) {
  std::uint64_t count = 0;
  gather_batch({&puzzle, 1}, gathered_.size(), gathered_, {&count, 1}, set_);
  return static_cast<std::size_t>(count);
}

std::size_t SolutionList::gather_next_piece() {
  if (!pieces_) {
    const std::size_t count = gather(puzzle_);
    ended_ = count < gathered_.size();
    if (ended_) return count;
    pieces_.emplace(puzzle_, gathered_.size(), set_);
  }
  while (const PencilMarks* const piece = pieces_->front()) {
    const std::size_t count = gather(*piece);
    if (count < gathered_.size()) {
      pieces_->finish_front(count);
      return count;
    }
    pieces_->split_front();
  }
  return 0;
}

std::uint64_t count_with_progress(const PencilMarks& puzzle, std::uint64_t limit,
                                  const std::function<bool(std::uint64_t found)>& on_progress,
                                  InstructionSet set) {
  constexpr std::uint64_t kMostInPiece = 8 * kShortCount;
  Pieces pieces(puzzle, kMostInPiece, set);
  std::uint64_t found = 0;
  while (found < limit) {
    const PencilMarks* const piece = pieces.front();
    if (piece == nullptr) break;
    std::uint64_t count = 0;
    count_batch({piece, 1}, std::min(kMostInPiece, limit - found), {&count, 1}, set);
    if (count == kMostInPiece && count < limit - found) {
      pieces.split_front();
    } else {
      pieces.finish_front(count);
      found += count;
    }
    if (!on_progress(found)) break;
  }
  return found;
}

}  // namespace sudoku::internal
