#pragma once

#include <string>

#include "check/judge.hpp"
#include "text/diagnostic.hpp"

namespace sudoku::internal {

inline constexpr Phrase kNotHandedIn{"the folder has no sudoku.txt", "文件夹里没有 sudoku.txt"};
inline constexpr Phrase kOneIdForAClass{
    "one ID cannot stand for {0} submissions; leave it out, and judging as the marking program "
    "does (--as-marker) takes each student's from their folder's name",
    "一个学号不能用于 {0} "
    "份作业；请去掉它，按课程评测程序评判（--as-marker）时学号取自各学生文件夹的名字"};

/// For the checker's codes; describe() takes any.
std::string describe_checking(const Diagnostic& diagnostic, Language language);
/// For a diagnostic that stands for many.
std::string describe_alike(Diagnostic diagnostic, Language language);
/// Of a class, in which so many files have no student ID.
std::string describe_missing_ids(std::uint64_t files, std::string_view first, Language language);

/// "passed: 1000 grids, with no fault", "failed: 3 of 1000 grids are faulty", with no final stop.
std::string describe(const Judgement& judgement, Language language);
/// "line 21: grid 3 repeats grid 1, at line 1". A wrong count comes first, unless it is
/// because the marker stopped. Empty for none.
std::string describe_first_fault(const Judgement& judgement, Language language);
/// Says whose fault a broken puzzle file is, and what became of the answers.
std::string describe_broken_puzzles(const Findings& in_puzzles, Language language);

}  // namespace sudoku::internal
