#include "solve/corrections.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "board/units.hpp"
#include "solve/solver.hpp"

namespace sudoku::internal {
namespace {

/// Fewer givens than this never have just one solution (McGuire, Tugemann and Civario, 2012).
constexpr int kFewestProperGivens = 17;

// How unlikely a slip is, in bits: one more means half as likely. These are estimates. A puzzle
// with one more given is one of about four times as many, and so counts as two bits less likely.
constexpr int kLeftOut = 2;
constexpr int kSimilarDigit = 2;
constexpr int kOtherDigit = 4;  // there are more of these to share the chance
constexpr int kWrongColumn = 3;
constexpr int kWrongRow = 4;
constexpr int kAdded = 5;
/// Most printed puzzles have a symmetric pattern, and next to none has one by chance.
constexpr int kAsymmetry = 10;
/// Puzzles are made by taking givens away, so one with givens to spare is less likely.
constexpr int kSpareGiven = 1;

// Neighbours on a row of keys or on a number pad, or alike in print.
bool are_similar(Digit one, Digit other) {
  constexpr std::array<std::pair<Digit, Digit>, 5> kAlike{{{1, 7}, {2, 7}, {3, 8}, {4, 9}, {6, 8}}};
  const std::pair<Digit, Digit> both = std::minmax(one, other);
  const int apart = both.second - both.first;
  return apart == 1 || apart == 3 || std::find(kAlike.begin(), kAlike.end(), both) != kAlike.end();
}

int unlikeliness_of_slip(const Grid& givens, const Correction& correction) {
  if (correction.from) {
    return row_of(*correction.from) == row_of(correction.cell) ? kWrongColumn : kWrongRow;
  }
  if (correction.digit == kBlank) return kAdded;
  if (givens[correction.cell] == kBlank) return kLeftOut;
  return are_similar(givens[correction.cell], correction.digit) ? kSimilarDigit : kOtherDigit;
}

// Under a half turn, which a quarter turn implies, or any of the four reflections.
bool has_symmetric_pattern(const Grid& givens) {
  std::array<bool, 5> holds{true, true, true, true, true};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (givens[cell] == kBlank) continue;
    const int down = row_of(cell);
    const int along = column_of(cell);
    const std::array images{cell_at(8 - down, 8 - along), cell_at(down, 8 - along),
                            cell_at(8 - down, along), cell_at(along, down),
                            cell_at(8 - along, 8 - down)};
    for (std::size_t k = 0; k < images.size(); ++k) holds[k] &= givens[images[k]] != kBlank;
  }
  return std::find(holds.begin(), holds.end(), true) != holds.end();
}

// A given is spare if no solution has another digit in its cell.
int count_spare_givens(const PencilMarks& proper) {
  std::vector<PencilMarks> rivals;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (proper[cell].size() == 1)
      rivals.emplace_back(proper)[cell] = DigitSet::all() - proper[cell];
  }
  std::vector<std::uint64_t> counts(rivals.size());
  count_batch(rivals, 1, counts);
  return static_cast<int>(std::count(counts.begin(), counts.end(), 0));
}

int unlikeliness_of_puzzle(const PencilMarks& proper) {
  return (has_symmetric_pattern(givens_of(proper)) ? 0 : kAsymmetry) +
         kSpareGiven * count_spare_givens(proper);
}

void list_changes(const PencilMarks& puzzle, const Grid& givens, Cell cell,
                  std::vector<Correction>& changes) {
  DigitSet digits = DigitSet::all() - DigitSet::of(givens[cell]);
  for (const Cell peer : kPeers[cell]) digits.erase(givens[peer]);
  if (!puzzle[cell].empty()) changes.push_back({cell, kBlank});
  for (const Digit digit : digits) changes.push_back({cell, digit});
  if (givens[cell] == kBlank) return;
  for (const Cell peer : kPeers[cell]) {
    const int distance =
        std::abs(row_of(peer) - row_of(cell)) + std::abs(column_of(peer) - column_of(cell));
    if (distance == 1 && puzzle[peer].empty()) changes.push_back({peer, givens[cell], cell});
  }
}

bool has_too_few_givens(const PencilMarks& puzzle) {
  const auto is_given = [](DigitSet marks) { return marks.size() == 1; };
  const auto is_given_or_blank = [](DigitSet marks) { return marks.size() <= 1; };
  return std::count_if(puzzle.begin(), puzzle.end(), is_given) < kFewestProperGivens &&
         std::all_of(puzzle.begin(), puzzle.end(), is_given_or_blank);
}

}  // namespace

PencilMarks corrected(PencilMarks puzzle, const Correction& correction) {
  puzzle[correction.cell] = DigitSet::of(correction.digit);
  if (correction.from) puzzle[*correction.from] = {};
  return puzzle;
}

std::vector<Correction> find_corrections(const PencilMarks& puzzle, CellSet suspects) {
  const Grid givens = givens_of(puzzle);
  std::vector<Correction> changes;
  for (const Cell cell : suspects) list_changes(puzzle, givens, cell, changes);
  std::erase_if(changes, [&](const Correction& change) {
    return has_too_few_givens(corrected(puzzle, change));
  });

  std::vector<PencilMarks> changed;
  changed.reserve(changes.size());
  for (const Correction& change : changes) changed.push_back(corrected(puzzle, change));
  std::vector<std::uint64_t> counts(changed.size());
  count_batch(changed, 2, counts);

  std::vector<std::pair<int, std::size_t>> ranked;
  for (std::size_t k = 0; k < changes.size(); ++k) {
    if (counts[k] != 1) continue;
    ranked.emplace_back(
        unlikeliness_of_slip(givens, changes[k]) + unlikeliness_of_puzzle(changed[k]), k);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<Correction> corrections;
  corrections.reserve(ranked.size());
  for (const auto& [unlikeliness, k] : ranked) corrections.push_back(changes[k]);
  return corrections;
}

}  // namespace sudoku::internal
