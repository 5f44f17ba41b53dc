#pragma once

#include <span>
#include <string>

#include "board/cell_set.hpp"
#include "board/rules.hpp"
#include "text/language.hpp"
#include "variant/board/clashes.hpp"

namespace sudoku::internal {

// In place of a rating, in a table.
inline constexpr Phrase kClashLabel{"givens clash", "已知数冲突"};
inline constexpr Phrase kNoneLabel{"no solution", "无解"};
inline constexpr Phrase kSeveralLabel{"several solutions", "多解"};

// After a position in a file.
inline constexpr Phrase kPuzzleClashes{"puzzle {0} has no solution: {1}", "第 {0} 题无解：{1}"};
inline constexpr Phrase kPuzzleSeveral{"puzzle {0} has several solutions", "第 {0} 题有多个解"};
inline constexpr Phrase kPuzzleImpossible{
    "puzzle {0} has no solution: no givens clash, but the blanks cannot all be filled",
    "第 {0} 题无解：已知数没有直接冲突，但空格无法全部填满"};

// Sentences about one puzzle.
inline constexpr Phrase kVerdictClash{"The givens clash: {0}.", "已知数冲突：{0}。"};
inline constexpr Phrase kVerdictNone{"This puzzle has no solution.", "此题无解。"};
inline constexpr Phrase kVerdictOne{"This puzzle has only one solution.", "此题有唯一解。"};
inline constexpr Phrase kVerdictSeveral{"This puzzle has {0} solutions.", "此题有 {0} 个解。"};
inline constexpr Phrase kVerdictAtLeast{"This puzzle has at least {0} solutions.",
                                        "此题至少有 {0} 个解。"};
inline constexpr Phrase kConflict{"These givens cannot stand together: {0}.",
                                  "这些已知数不能同时成立：{0}。"};
inline constexpr Phrase kMarksConflict{"The candidates of these cells cannot stand together: {0}.",
                                       "这些格子的候选数不能同时成立：{0}。"};
inline constexpr Phrase kCorrections{"Each of these changes leaves one solution: {0}.",
                                     "以下任一改动都能使它有唯一解：{0}。"};
inline constexpr Phrase kCorrectionsOfSeveral{
    "If it was copied with a slip, each of these changes leaves one solution, the likeliest first: "
    "{0}.",
    "如果是抄错了题，以下任一改动都能使它有唯一解（最可能的排在前面）：{0}。"};
inline constexpr Phrase kNoCorrection{"No change to a single given leaves exactly one solution.",
                                      "只改动一个已知数无法使它有唯一解。"};
inline constexpr Phrase kUndecided{"The solutions differ at {0}.", "各解在 {0} 处不同。"};
inline constexpr Phrase kManyUndecided{"The solutions differ in {0} cells.",
                                       "各解在 {0} 个格子上不同。"};

/// "r1c1 and r1c5 are both 5, in row 1".
std::string clash_clause(const Clash& clash, Language language);
std::string clash_clause(const variant::Rules& rules, const variant::Clash& clash,
                         Language language);
/// "change r1c1 to 4", "add 4 in r1c1" if the cell is blank, or for kBlank "erase r1c1".
std::string correction_clause(std::span<const Digit> givens, Cell cell, Digit digit,
                              Language language, int size = kSide);
/// "move the 4 from r1c1 to r1c2".
std::string move_clause(Digit digit, Cell from, Cell to, Language language, int size = kSide);
/// "r1c1, r2c5".
std::string list_cells(std::span<const Cell> cells, Language language, int size = kSide);
std::string list_cells(CellSet cells, Language language);
/// "r1c1=5, r2c5=3".
std::string list_givens(std::span<const Digit> puzzle, std::span<const Cell> cells,
                        Language language, int size = kSide);
/// The sentence on the cells where solutions differ.
std::string describe_undecided(std::span<const Cell> cells, Language language, int size = kSide);

void append_to_list(std::string& list, std::string_view item, Language language);

}  // namespace sudoku::internal
