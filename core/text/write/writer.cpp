#include "text/write/writer.hpp"

#include <cassert>
#include <cstring>

#include "text/write/cells.hpp"

namespace sudoku::internal {
namespace {

constexpr std::string_view kGridOpening = R"({"grid":")";
constexpr std::string_view kPuzzleOpening = R"({"puzzle":")";
constexpr std::string_view kSolutionOpening = R"(","solution":")";
constexpr std::string_view kClosing = R"("})";
constexpr std::string_view kNoSolutionClosing = R"(","solution":null})";

// The bytes that a record adds to a file that is not empty.
std::size_t record_size(OutputKind kind, OutputStyle style) {
  const std::size_t newline = text_of(style.newline).size();
  if (style.format == Format::grid) return kSide * (2 * kSide - 1 + newline) + newline;
  const std::size_t line = kCells + newline;
  if (style.format == Format::line) return line;
  if (style.format == Format::csv) return kind == OutputKind::answers ? kCells + 1 + line : line;
  if (kind == OutputKind::grids) return kGridOpening.size() + line + kClosing.size();
  const std::size_t puzzle = kPuzzleOpening.size() + line + kClosing.size();
  return kind == OutputKind::puzzles ? puzzle : puzzle + kSolutionOpening.size() + kCells;
}

char* put(std::string_view text, char* out) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

char* put_newline(Newline newline, char* out) {
  if (newline == Newline::crlf) *out++ = '\r';
  *out++ = '\n';
  return out;
}

// With __restrict it compiles to vector code.
char* put_line(const Grid& grid, char* __restrict out) {
  for (const Digit digit : grid) *out++ = static_cast<char>(digit == kBlank ? '.' : '0' + digit);
  return out;
}

// The newline is a template argument so that each row compiles to a few stores.
template <Newline kNewline>
char* put_grids(std::span<const Grid> grids, bool opens_file, char* out) {
  for (const Grid& grid : grids) {
    if (!std::exchange(opens_file, false)) out = put_newline(kNewline, out);
    for (int row = 0; row < kSide; ++row) {
      put_eight_spaced(&grid[cell_at(row, 0)], out);
      out[16] = static_cast<char>('0' + grid[cell_at(row, 8)]);
      out = put_newline(kNewline, out + 17);
    }
  }
  return out;
}

char* put_records(OutputKind kind, std::span<const Grid> grids, OutputStyle style, bool opens_file,
                  char* out) {
  if (style.format == Format::grid) {
    return style.newline == Newline::lf ? put_grids<Newline::lf>(grids, opens_file, out)
                                        : put_grids<Newline::crlf>(grids, opens_file, out);
  }
  const bool json = style.format == Format::json;
  for (const Grid& grid : grids) {
    if (json) out = kind == OutputKind::grids ? put(kGridOpening, out) : put(kPuzzleOpening, out);
    out = put_line(grid, out);
    if (json) out = put(kClosing, out);
    out = put_newline(style.newline, out);
  }
  return out;
}

void end_at(const char* end, ByteBuffer& out) {
  out.truncate(static_cast<std::size_t>(end - out.data()));
}

void write_records(OutputKind kind, std::span<const Grid> grids, OutputStyle style, bool opens_file,
                   ByteBuffer& out) {
  char* const start = out.extend(grids.size() * record_size(kind, style));
  end_at(put_records(kind, grids, style, opens_file, start), out);
}

}  // namespace

void write_cells(const Grid& grid, ByteBuffer& out) { put_line(grid, out.extend(kCells)); }

void write_grids(std::span<const Grid> grids, OutputStyle style, bool opens_file, ByteBuffer& out) {
  write_records(OutputKind::grids, grids, style, opens_file, out);
}

void write_puzzles(std::span<const Grid> puzzles, OutputStyle style, bool opens_file,
                   ByteBuffer& out) {
  write_records(OutputKind::puzzles, puzzles, style, opens_file, out);
}

void write_answers(std::span<const Grid> puzzles, std::span<const Grid> answers,
                   std::span<const std::uint8_t> found, OutputStyle style, bool opens_file,
                   ByteBuffer& out) {
  assert(answers.size() == puzzles.size() && (found.empty() || found.size() == puzzles.size()));
  if (style.format == Format::grid || style.format == Format::line) {
    write_records(OutputKind::answers, answers, style, opens_file, out);
    return;
  }
  char* at = out.extend(puzzles.size() * record_size(OutputKind::answers, style));
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    const bool is_solved = found.empty() || found[k] != 0;
    if (style.format == Format::csv) {
      at = put(",", put_line(puzzles[k], at));
      if (is_solved) at = put_line(answers[k], at);
    } else {
      at = put_line(puzzles[k], put(kPuzzleOpening, at));
      at = is_solved ? put(kClosing, put_line(answers[k], put(kSolutionOpening, at)))
                     : put(kNoSolutionClosing, at);
    }
    at = put_newline(style.newline, at);
  }
  end_at(at, out);
}

std::uint64_t output_size(OutputKind kind, std::uint64_t count, OutputStyle style) {
  const bool lacks_first_gap = style.format == Format::grid && count > 0;
  return count * record_size(kind, style) - (lacks_first_gap ? text_of(style.newline).size() : 0);
}

}  // namespace sudoku::internal
