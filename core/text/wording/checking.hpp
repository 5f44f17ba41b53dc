#pragma once

#include <string>

#include "check/judge.hpp"
#include "text/diagnostic.hpp"

namespace sudoku::internal {

/// For the checker's codes; describe() takes any.
std::string describe_checking(const Diagnostic& diagnostic, Language language);

/// "passed: 1000 grids, with no fault", "failed: 3 of 1000 grids are faulty", with no final stop.
std::string describe(const Judgement& judgement, Language language);
/// "line 21: grid 3 repeats grid 1, at line 1". A wrong count comes before all else. Empty for
/// none.
std::string describe_first_fault(const Judgement& judgement, Language language);
/// Says whose fault a broken puzzle file is, and what became of the answers.
std::string describe_broken_puzzles(const Findings& in_puzzles, Language language);

}  // namespace sudoku::internal
