#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "board/grid.hpp"
#include "text/write/byte_buffer.hpp"

// Each writer appends one batch to `out`. The grid format has an empty line between grids and
// none at the end, so a writer must be told whether its batch opens the file. RecordWriter keeps
// track of that, and adds CSV's heading.
namespace sudoku::internal {

/// `values` is no text: the libraries take results as they are. Only RecordWriter knows it.
enum class Format : std::uint8_t { grid, line, json, csv, values };
enum class Newline : std::uint8_t { lf, crlf };

struct OutputStyle {
  Format format = Format::grid;
  Newline newline = Newline::lf;
};

constexpr std::string_view text_of(Newline newline) {
  return newline == Newline::crlf ? "\r\n" : "\n";
}

/// 81 characters, with '.' for a blank, and no newline.
void write_cells(const Grid& grid, ByteBuffer& out);

/// As JSON: {"grid":"..."}
void write_grids(std::span<const Grid> grids, OutputStyle style, bool opens_file, ByteBuffer& out);

/// As JSON: {"puzzle":"..."}
void write_puzzles(std::span<const Grid> puzzles, OutputStyle style, bool opens_file,
                   ByteBuffer& out);

/// As JSON: {"puzzle":"...","solution":"..." or null}. CSV has the same two columns, the second
/// empty if there is no solution. The other formats hold the answer alone.
/// `answers` and `found` are as solve_batch sets them; `found` may be empty if all are solved.
void write_answers(std::span<const Grid> puzzles, std::span<const Grid> answers,
                   std::span<const std::uint8_t> found, OutputStyle style, bool opens_file,
                   ByteBuffer& out);

enum class OutputKind : std::uint8_t { grids, puzzles, answers };

/// The bytes in a whole file of `count` records. Exact, but for CSV's heading and for answers
/// that are missing.
std::uint64_t output_size(OutputKind kind, std::uint64_t count, OutputStyle style);

}  // namespace sudoku::internal
