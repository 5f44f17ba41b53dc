#pragma once

#include "jobs/words.hpp"

// What --canonical, --minimal, --list, --distinct and --without say.
namespace sudoku::internal {

inline constexpr Phrase kNeedsOneOf{"{0} needs {1} or {2}", "{0} 需要与 {1} 或 {2} 一起使用"};

inline constexpr Phrase kGivensAlone{
    "puzzles whose entries and pencil marks were left out, since only givens count here: {0}",
    "这里只看已知数，有 {0} 道题的已填数字和候选数没有写出"};
inline constexpr Phrase kLeftUnchanged{
    "puzzles written unchanged, for lack of a single solution: {0} of {1}",
    "{1} 道题中有 {0} 道没有唯一解，已原样写出"};

inline constexpr Phrase kCountingOne{"puzzle {0}: {1} solutions so far",
                                     "第 {0} 题：已找到 {1} 个解"};
inline constexpr Phrase kSolutions{"{0} solution{1}", "{0} 个解"};
inline constexpr Phrase kListsCut{"puzzles with more solutions than --limit lists: {0} of {1}",
                                  "{1} 道题中有 {0} 道的解多于 --limit，未全部列出"};

inline constexpr Phrase kKept{"puzzles kept: {0} of {1}", "{1} 道题中保留了 {0} 道"};
inline constexpr Phrase kDroppedBanned{"dropped as equivalent to one in '{1}': {0}",
                                       "有 {0} 道与“{1}”中的题目等价，已去掉"};
inline constexpr Phrase kDroppedRepeated{"dropped as equivalent to an earlier one: {0}",
                                         "有 {0} 道与前面的题目等价，已去掉"};
inline constexpr Phrase kComparedByGivens{
    "puzzles compared by their givens, for lack of a single solution: {0}",
    "有 {0} 道题没有唯一解，改按已知数比较"};
inline constexpr Phrase kNotCompared{
    "puzzles not compared, since candidates have no canonical form: {0}",
    "有 {0} 道题由候选数给出，没有标准形式，未参与比较"};

}  // namespace sudoku::internal
