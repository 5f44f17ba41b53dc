#include "jobs/play/slips.hpp"

#include <optional>
#include <vector>

#include "logic/candidate_grid.hpp"
#include "solve/puzzle_span.hpp"

namespace sudoku::internal {
namespace {

/// The candidates as they were before this digit was entered and struck from its peers.
PencilMarks taken_back(PencilMarks clues, Cell entry) {
  const DigitSet digit = clues[entry];
  clues[entry] = {};
  for (const Cell peer : kPeers[entry]) {
    if (!clues[peer].empty()) clues[peer] |= digit;
  }
  return clues;
}

/// An entry is suspect if the position before it had one solution, as a player's must. Peers that
/// it left with a single, wrong candidate pass for entries too, and are erased with it.
Diagnosis suspect_entries(const Position& puzzle) {
  const PencilMarks clues = puzzle_marks_of(puzzle);
  Diagnosis suspects;
  for (Cell entry = 0; entry < kCells; ++entry) {
    if (puzzle.givens[entry] == kBlank) continue;
    const std::optional<Grid> solution = only_solution({{}, {}, taken_back(clues, entry), true});
    if (!solution || (*solution)[entry] == puzzle.givens[entry]) continue;
    const CellSet wrong = find_mistakes(CandidateGrid(puzzle.givens), *solution).wrong_digits;
    const Correction correction{entry, (*solution)[entry], {}, wrong - CellSet::of(entry)};
    if (!only_solution({givens_of(corrected(marks_of(puzzle.givens), correction))})) continue;
    suspects.conflict.insert(entry);
    suspects.corrections.push_back(correction);
  }
  return suspects;
}

Diagnosis diagnose_candidates(const Position& puzzle) {
  Diagnosis diagnosis = diagnose(puzzle_marks_of(puzzle));
  // Lifting a blank's candidates is no change that a person can see; giving its digit is listed
  // too.
  std::erase_if(diagnosis.corrections, [&](const Correction& correction) {
    return correction.digit == kBlank && puzzle.givens[correction.cell] == kBlank;
  });
  return diagnosis;
}

}  // namespace

Slip find_slip(const Position& puzzle) {
  if (!puzzle.marks_are_puzzle) return {Blame::givens, diagnose(puzzle.givens)};
  const Outcomes alone = find_outcomes(std::span(&puzzle.givens, 1));
  if (alone.outcomes[0] == Outcome::several)
    return {Blame::candidates, diagnose_candidates(puzzle)};
  if (alone.outcomes[0] == Outcome::one) {
    const Mistakes mistakes = find_mistakes(puzzle_candidates(puzzle), alone.solutions[0]);
    return {Blame::notes, {mistakes.wrong_marks, {}}};
  }
  const Diagnosis suspects = suspect_entries(puzzle);
  if (suspects.conflict.empty()) return {Blame::givens, diagnose(puzzle.givens)};
  return {Blame::digits, suspects};
}

}  // namespace sudoku::internal
