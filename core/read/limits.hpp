#pragma once

#include <cstddef>

// The limits that keep the reader's memory constant. docs/formats.md states them.
namespace sudoku::internal::reading {

inline constexpr std::size_t kMaxRecordBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxNesting = 64;
/// Cells of one list that are kept; the rest are only counted.
inline constexpr std::size_t kMaxHeldCells = 1024;
/// Rows held while it is unclear where their grids begin. Every period in readings.cpp
/// divides it, so a long regular file is never cut out of step.
inline constexpr std::size_t kMaxHeldRows = 5940;
/// Lines of one record of a data set; past that, its quote was a stray one.
inline constexpr int kMaxQuotedLines = 64;
/// Grids held while it is unclear which of them are solutions.
inline constexpr std::size_t kMaxHeldFinds = 4096;
/// What is heeded of the fields that name a record's rules, in characters.
inline constexpr std::size_t kMaxRulesText = 4096;
/// Text held for Keep::sources, in bytes.
inline constexpr std::size_t kMaxHeldText = 4 * kMaxRecordBytes;

}  // namespace sudoku::internal::reading
