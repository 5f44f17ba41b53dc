#include "solve/verdict.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "board/units.hpp"
#include "solve/solver.hpp"
#include "solve/weighted_search.hpp"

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

// One rival solution usually settles many cells at once.
CellSet undecided_cells(const PencilMarks& puzzle, const Grid& solution) {
  CellSet undecided;
  const WeightedSearch start(puzzle);
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell].size() == 1 || undecided.contains(cell)) continue;
    WeightedSearch rival = start;
    rival.forbid(cell, solution[cell]);
    if (rival.count(1) == 0) continue;
    for (Cell other = cell; other < kCells; ++other) {
      if (rival.solution()[other] != solution[other]) undecided.insert(other);
    }
  }
  return undecided;
}

// Drops each given in turn unless the rest could then be solved. One pass is enough, since a
// given that is needed stays needed as others go. These ever sparser contradictory grids are just
// the kind that the weighted search is for.
CellSet minimal_conflict(PencilMarks puzzle) {
  if (const auto clash = find_clash(givens_of(puzzle))) {
    return CellSet::of(clash->first) | CellSet::of(clash->second);
  }
  CellSet conflict;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const DigitSet given = puzzle[cell];
    if (given.empty()) continue;
    puzzle[cell] = {};
    if (!weighted_solution(puzzle)) continue;
    puzzle[cell] = given;
    conflict.insert(cell);
  }
  return conflict;
}

// The cells of the conflict without which there is a solution. A change elsewhere leaves none.
CellSet suspects_in(CellSet conflict, const PencilMarks& puzzle) {
  CellSet suspects;
  for (const Cell cell : conflict) {
    if (weighted_solution(corrected(puzzle, {cell, kBlank}))) suspects.insert(cell);
  }
  return suspects;
}

}  // namespace

PencilMarks corrected(PencilMarks puzzle, const Correction& correction) {
  puzzle[correction.cell] = DigitSet::of(correction.digit);
  if (correction.from) puzzle[*correction.from] = {};
  for (const Cell cell : correction.erased) puzzle[cell] = {};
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

Verdict judge(const PencilMarks& puzzle, std::uint64_t limit) {
  assert(limit >= 2);
  Verdict verdict;
  if (const auto clash = find_clash(givens_of(puzzle))) {
    verdict.outcome = Outcome::clash;
    verdict.clash = *clash;
    return verdict;
  }
  count_and_solve_batch({&puzzle, 1}, limit, {&verdict.count, 1}, {&verdict.solution, 1});
  if (verdict.count == 0) return verdict;
  verdict.outcome = verdict.count == 1 ? Outcome::one : Outcome::several;
  verdict.stopped_at_limit = verdict.count == limit;
  if (verdict.count == 1) return verdict;
  std::uint8_t found = 0;
  solve_batch({&puzzle, 1}, {&verdict.solution, 1}, {&found, 1});
  verdict.undecided = undecided_cells(puzzle, verdict.solution);
  return verdict;
}

Diagnosis diagnose(const PencilMarks& puzzle) {
  const CellSet conflict = minimal_conflict(puzzle);
  return {conflict, find_corrections(puzzle, suspects_in(conflict, puzzle))};
}

Verdict judge(const Grid& puzzle, std::uint64_t limit) { return judge(marks_of(puzzle), limit); }

Diagnosis diagnose(const Grid& puzzle) { return diagnose(marks_of(puzzle)); }

}  // namespace sudoku::internal
