#pragma once

#include "text/language.hpp"

// What is said of converting, sifting and reshaping puzzles. The arguments are how many, of how
// many, and a file's name.
namespace sudoku::internal {

inline constexpr Phrase kOnePuzzleAPicture{"svg draws one puzzle, but the input has more",
                                           "svg 只能画一道题，但输入中有多道题"};
inline constexpr Phrase kProgressLeftOut{
    "puzzles written without their entries and pencil marks: {0}; --format json keeps them",
    "有 {0} 道题的已填数字和候选数没有写出；用 --format json 可以保留"};
inline constexpr Phrase kLabelsLeftOut{
    "puzzles written without the rest of their row or object: {0}; CSV to CSV and JSON to JSON "
    "keep that, if it holds one puzzle",
    "有 {0} 道题所在的行或对象的其余内容没有写出；从 CSV 到 CSV、从 JSON 到 JSON "
    "且每条只有一道题时可以保留"};
inline constexpr Phrase kGivensAlone{
    "puzzles whose entries and pencil marks were left out, since only givens are written: {0}",
    "这里只写出已知数，有 {0} 道题的已填数字和候选数没有写出"};
inline constexpr Phrase kLeftUnchanged{
    "puzzles written unchanged, for lack of a single solution: {0} of {1}",
    "{1} 道题中有 {0} 道没有唯一解，已原样写出"};

inline constexpr Phrase kKept{"puzzles kept: {0} of {1}", "{1} 道题中保留了 {0} 道"};
inline constexpr Phrase kDroppedBanned{"dropped as equivalent to one in '{2}': {0}",
                                       "有 {0} 道与“{2}”中的题目等价，已去掉"};
inline constexpr Phrase kDroppedRepeated{"dropped as equivalent to an earlier one: {0}",
                                         "有 {0} 道与前面的题目等价，已去掉"};
inline constexpr Phrase kComparedByGivens{
    "puzzles compared by their givens, for lack of a single solution: {0}",
    "有 {0} 道题没有唯一解，改按已知数比较"};
inline constexpr Phrase kNotCompared{
    "puzzles not compared, since candidates have no canonical form: {0}",
    "有 {0} 道题由候选数给出，没有标准形式，未参与比较"};

}  // namespace sudoku::internal
