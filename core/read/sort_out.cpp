#include <algorithm>

#include "board/rules.hpp"
#include "read/records.hpp"
#include "read/variants/finds.hpp"

namespace sudoku::internal::reading {
namespace {

bool is_solution(const Find& find) { return find.caption == Caption::solution; }
bool is_progress(const Find& find) { return find.caption == Caption::progress; }
bool is_unnamed(const Find& find) {
  return find.caption == Caption::none || find.caption >= Caption::other_column;
}

/// A faint find, or ones and zeros that say which cells are given.
bool is_filler(const Find& find) {
  const Grid& grid = find.position.givens;
  return find.faint ||
         (is_unnamed(find) && !find.listed && !find.is_faulty() &&
          *std::max_element(grid.begin(), grid.end()) == 1 && count_givens(grid) > kSide);
}

bool could_be_puzzle(const Find& find) {
  return find.has_blanks && !is_solution(find) && !is_progress(find) && !is_filler(find);
}

/// Folds the player's entries and marks into the puzzle, if the record has just one.
void join_progress(Finds& finds) {
  const auto is_named = [](const Find& find) { return find.caption == Caption::puzzle; };
  auto puzzle = std::find_if(finds.begin(), finds.end(), is_named);
  if (puzzle == finds.end()) puzzle = std::find_if(finds.begin(), finds.end(), could_be_puzzle);
  if (puzzle == finds.end() || puzzle->listed) return;
  for (Find& find : finds) {
    const bool is_stage = is_named(*puzzle) && is_unnamed(find) && fills_in(*puzzle, find);
    if (find.listed || !(is_progress(find) || (is_stage && find.has_blanks))) continue;
    if (!puzzle->is_faulty() && !add_progress(find, *puzzle)) continue;
    if (find.is_faulty() && !puzzle->is_faulty()) puzzle->remark = find.remark;
    find.caption = Caption::progress;
    find.faint = true;
  }
  std::erase_if(finds, [](const Find& find) { return is_progress(find) && find.faint; });
}

/// Content overrules a heading: a full grid is the solution of any grid that it completes.
void find_solutions(Finds& finds) {
  if (std::all_of(finds.begin(), finds.end(), [](const Find& find) { return !find.has_blanks; })) {
    return;
  }
  const bool has_puzzle = std::any_of(finds.begin(), finds.end(), could_be_puzzle);
  for (Find& full : finds) {
    for (auto open = finds.begin(); open != finds.end() && !full.has_blanks; ++open) {
      if ((has_puzzle && is_solution(*open)) || !fills_in(*open, full)) continue;
      open->caption = Caption::puzzle;
      full.caption = Caption::solution;
    }
  }
}

/// A full grid that is alone beside a puzzle, or damaged, or beside a damaged one, is its
/// solution even though it does not fit.
void find_wrong_solutions(Finds& finds, Take take, Finds& warnings) {
  for (std::size_t index = 1; index < finds.size(); ++index) {
    Find& full = finds[finds[index].has_blanks ? index - 1 : index];
    Find& open = finds[finds[index].has_blanks ? index : index - 1];
    const bool is_damaged = full.is_faulty() || open.is_faulty();
    if (full.has_blanks || !is_unnamed(full) || !could_be_puzzle(open)) continue;
    if (full.listed || open.listed || (finds.size() > 2 && !is_damaged)) {
      if (!full.remark && take == Take::puzzle)
        full.remark = diagnostic_at(full.place, DiagnosticCode::solution_kept);
      continue;
    }
    if (!is_damaged && open.is_puzzle()) warnings.push_back(passed_over(full.place));
    open.caption = Caption::puzzle;
    full.caption = Caption::solution;
  }
}

/// A data set with a column of puzzles has none in its other columns.
void drop_other_columns(Finds& finds, Finds& warnings) {
  std::erase_if(finds, [&warnings](const Find& find) {
    if (find.caption != Caption::other_column) return false;
    if (find.is_puzzle()) warnings.push_back(passed_over(find.place));
    return true;
  });
}

/// A record's grids have one size, so the surest of them speaks for the others.
void share_evidence(Finds& finds) {
  const auto sure = std::find_if(finds.begin(), finds.end(), [](const Find& find) {
    return find.other && find.evidence == variant::Evidence::sure;
  });
  for (auto find = finds.begin(); find != finds.end() && sure != finds.end(); ++find) {
    if (find->size() == sure->size()) find->evidence = variant::Evidence::sure;
  }
}

/// A solution is written without the rules of the puzzle beside it.
void share_rules(Finds& finds) {
  const Find puzzle = *std::find_if_not(finds.begin(), finds.end(), is_solution);
  for (Find& find : finds) {
    if (!is_solution(find)) continue;
    if (lacks_its_rules(puzzle)) find.remark = puzzle.remark;
    if (puzzle.other && !puzzle.is_faulty())
      find = with_rules(std::move(find), puzzle.other->rules);
  }
}

bool are_alike(const Find& first, const Find& second) {
  if (!first.other && !second.other) return first.position == second.position;
  return position_in(first) == position_in(second);
}

}  // namespace

bool fills_in(const Find& puzzle, const Find& later) {
  if (puzzle.other || later.other) {
    const bool has_own_rules = later.other && !variant::is_plain(later.other->rules);
    if (has_own_rules && !(puzzle.other && puzzle.other->rules == later.other->rules)) return false;
    if ((puzzle.size() != kSide || later.size() != kSide) && !fills_in_other(puzzle, later))
      return false;
  }
  return keeps_givens(puzzle.position.givens, later.position.givens) && puzzle.is_puzzle() &&
         !later.is_faulty();
}

bool add_progress(const Find& progress, Find& puzzle) {
  if (puzzle.size() != kSide || progress.size() != kSide)
    return add_other_progress(progress, puzzle);
  Position sum = puzzle.position;
  const Grid digits = progress.position.digits();
  for (Cell cell = 0; cell < kCells; ++cell) {
    sum.marks[cell] |= progress.position.marks[cell];
    if (digits[cell] == kBlank) continue;
    if (sum.givens[cell] != kBlank && sum.givens[cell] != digits[cell]) return false;
    sum.entries[cell] = digits[cell];
  }
  sum.marks_are_puzzle |= is_progress(progress) && progress.position.marks_are_puzzle;
  puzzle.position = find_of(puzzle.place, sum).position;
  return true;
}

bool sort_out_record(Finds& finds, Take take, Finds& warnings) {
  const auto any = [&finds](auto test) { return std::any_of(finds.begin(), finds.end(), test); };
  const auto result = std::find_if(finds.begin(), finds.end(), [](const Find& find) {
    return find.caption == Caption::puzzle && !find.faint;
  });
  // An original that is the same puzzle rearranged, or with spare givens, is no second puzzle.
  if (result != finds.end() && finds.size() > 1) {
    std::erase_if(finds, [made = result->position.givens](const Find& find) {
      const Grid& givens = find.position.givens;
      return find.caption == Caption::original && find.has_blanks &&
             (count_givens(givens) == count_givens(made) || keeps_givens(made, givens));
    });
  }
  share_evidence(finds);
  join_progress(finds);
  if (any([](const Find& find) { return !is_filler(find) && !is_solution(find); })) {
    std::erase_if(finds, is_filler);
  }
  const bool names_solutions = any(is_solution);
  find_solutions(finds);
  find_wrong_solutions(finds, take, warnings);
  drop_other_columns(finds, warnings);
  const bool has_both = any(is_solution) && !std::all_of(finds.begin(), finds.end(), is_solution);
  if (has_both && take == Take::solution) share_rules(finds);
  std::erase_if(finds, [=](const Find& find) {
    if (!has_both || take == Take::puzzle) return has_both && is_solution(find);
    return !is_solution(find) && (names_solutions || find.caption == Caption::puzzle);
  });
  // One grid may be written in two ways, but among answers alone that is a repeat.
  const auto is_same = [=](const Find& first, const Find& second) {
    return (take == Take::puzzle || has_both) && !first.listed && !second.listed &&
           !first.is_faulty() && !second.is_faulty() && are_alike(first, second);
  };
  finds.erase(std::unique(finds.begin(), finds.end(), is_same), finds.end());
  return has_both;
}

}  // namespace sudoku::internal::reading
