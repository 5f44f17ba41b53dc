#pragma once

#include "text/language.hpp"

// What is said about hints and practice puzzles, besides steps.
namespace sudoku::internal {

// The argument: cells.
inline constexpr Phrase kWrongEntry{"The entry in {0} is wrong. Take it back first.",
                                    "{0} 填错了，请先把它擦掉。"};
inline constexpr Phrase kWrongEntries{"The entries in {0} are wrong. Take them back first.",
                                      "{0} 填错了，请先把它们擦掉。"};
inline constexpr Phrase kWrongMarks{
    "The right digit is missing from the pencil marks of {0}. Put it back first.",
    "{0} 的候选数里少了正确的数字，请先补上。"};

inline constexpr Phrase kAlreadySolved{"The puzzle is solved.", "这道题已经完成。"};
// The argument: the technique's name.
inline constexpr Phrase kDoesNotApply{"{0} does not apply here.", "{0}：不适用于当前盘面。"};
inline constexpr Phrase kNotForRules{"Hints do not use {0} under these rules.",
                                     "{0}：这种规则下的提示不使用该技巧。"};
inline constexpr Phrase kSparseNotes{
    "The pencil marks are not taken as all that their cells can be, so they narrow nothing.",
    "这些标记没有被当作各格的全部候选数，所以不用来缩小范围。"};
// The argument: digits in their cells.
inline constexpr Phrase kLikelyWrong{
    "By the pencil marks, the wrong entry is most likely among these: {0}.",
    "从候选数来看，最可能填错的是：{0}。"};
// The arguments: a correction; cells.
inline constexpr Phrase kAndErase{"{0} (and erase {1})", "{0}（并擦去 {1}）"};

inline constexpr Phrase kLesson{"Lesson: {0}", "要领：{0}"};

inline constexpr Phrase kTooEasyToNeed{"no puzzle this easy needs that technique",
                                       "这么简单的题目用不到该技巧"};
inline constexpr Phrase kNeedTooRare{
    "gave up on puzzle {0} after trying {1} grids: too few such puzzles need that technique",
    "尝试了 {1} 个终局仍未生成第 {0} 题：这类题目很少用到该技巧"};

}  // namespace sudoku::internal
