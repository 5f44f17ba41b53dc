#include "text/write/record_writer.hpp"

#include <algorithm>
#include <string>

#include "text/write/fields.hpp"

namespace sudoku::internal {
namespace {

// As in a saved game.
std::string progress_members(const Position& position, std::optional<CellSet> doubtful) {
  std::string members;
  if (position.entries != Grid{}) members += R"(,"entries":")" + to_line(position.entries) + '"';
  if (position.marks != PencilMarks{}) {
    members += R"(,"marks":[)";
    for (const DigitSet marks : position.marks) members += std::to_string(marks.bits()) + ',';
    members.back() = ']';
  }
  if (position.marks_are_puzzle) members += R"(,"marksArePuzzle":true)";
  if (doubtful) {
    std::string cells;
    for (const Cell cell : *doubtful) cells += ',' + std::to_string(cell);
    members += R"(,"doubtful":[)" + cells.erase(0, 1) + ']';
  }
  return members.erase(0, 1);
}

}  // namespace

RecordWriter::RecordWriter(const RecordShape& shape, OutputStyle style, bool opens_file,
                           ByteBuffer& out)
    : shape_(shape), style_(style), opens_file_(opens_file), out_(out) {
  if (opens_file && style.format == Format::csv) line(shape.heading);
}

void RecordWriter::grids(std::span<const Grid> grids) {
  write_grids(grids, style_, start_record(!grids.empty()), out_);
}

void RecordWriter::puzzles(std::span<const Grid> puzzles) {
  write_puzzles(puzzles, style_, start_record(!puzzles.empty()), out_);
}

void RecordWriter::answers(std::span<const Grid> puzzles, std::span<const Grid> answers,
                           std::span<const std::uint8_t> found) {
  write_answers(puzzles, answers, found, style_, start_record(!puzzles.empty()), out_);
}

void RecordWriter::position(const Position& position, std::optional<CellSet> doubtful) {
  if (style_.format == Format::json) {
    object(position.givens, progress_members(position, doubtful));
  } else {
    puzzles({&position.givens, 1});
  }
}

void RecordWriter::gap() {
  if (style_.format == Format::json) {
    line(shape_.json_gap);
  } else if (style_.format == Format::csv) {
    std::string columns(kNoValue);
    for (const char character : shape_.heading) {
      if (character == ',') columns.append(",").append(kNoValue);
    }
    line(columns);
  } else if (shape_.text_gap.empty()) {
    constexpr Grid kEmpty{};
    grids({&kEmpty, 1});
  } else {
    if (shape_.has_paragraphs) paragraph({});
    line(shape_.text_gap);
  }
}

void RecordWriter::row(const Grid& puzzle, std::initializer_list<std::string_view> columns) {
  write_cells(puzzle, out_);
  for (const std::string_view column : columns) {
    if (style_.format == Format::csv) {
      out_.append(",");
      out_.append(csv_field(column));
    } else {
      out_.append("\t");
      out_.append(column);
    }
  }
  line({});
}

void RecordWriter::object(const Grid& puzzle, std::string_view members) {
  out_.append(R"({"puzzle":")");
  write_cells(puzzle, out_);
  out_.append(members.empty() ? "\"" : "\",");
  out_.append(members);
  line("}");
}

void RecordWriter::line(std::string_view text) {
  start_record();
  out_.append(text);
  out_.append(newline());
}

void RecordWriter::paragraph(std::string_view text) {
  if (!start_record()) out_.append(newline());
  out_.append(text);
}

bool RecordWriter::start_record(bool is_written) {
  return std::exchange(opens_file_, opens_file_ && !is_written);
}

}  // namespace sudoku::internal
