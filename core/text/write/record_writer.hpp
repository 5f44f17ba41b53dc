#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "board/cell_set.hpp"
#include "board/position.hpp"
#include "text/write/writer.hpp"

namespace sudoku::internal {

/// In a column.
inline constexpr std::string_view kNoValue = "-";

/// What a command's output needs besides its records. A gap stands for a faulty record.
struct RecordShape {
  /// The first line of CSV.
  std::string_view heading;
  std::string_view json_gap{};
  /// For the formats grid and line. Empty where the records are grids: the gap is an empty grid.
  std::string_view text_gap{};
  /// In those two formats, an empty line parts the records.
  bool has_paragraphs = false;
};

inline constexpr RecordShape kGridShape{"grid", R"({"grid":null})"};
inline constexpr RecordShape kPuzzleShape{"puzzle", R"({"puzzle":null})"};
inline constexpr RecordShape kAnswerShape{"puzzle,solution", R"({"puzzle":null,"solution":null})"};

/// Appends a part of a file to a buffer, with the heading if the part opens the file.
class RecordWriter {
 public:
  RecordWriter(const RecordShape& shape, OutputStyle style, bool opens_file, ByteBuffer& out);

  std::string_view newline() const { return text_of(style_.newline); }

  // In any format; see writer.hpp.
  void grids(std::span<const Grid> grids);
  void puzzles(std::span<const Grid> puzzles);
  void answers(std::span<const Grid> puzzles, std::span<const Grid> answers,
               std::span<const std::uint8_t> found);
  /// Only JSON holds more than the givens.
  void position(const Position& position, std::optional<CellSet> doubtful = {});
  void gap();

  /// The puzzle and further columns, parted by commas in CSV and else by tabs.
  void row(const Grid& puzzle, std::initializer_list<std::string_view> columns);
  /// {"puzzle":"...",MEMBERS}
  void object(const Grid& puzzle, std::string_view members);
  void line(std::string_view text);
  /// Lines that each have their newline, with an empty line before them unless they open the file.
  void paragraph(std::string_view text);

 private:
  /// Whether nothing was written before the record that is now to come.
  bool start_record(bool is_written = true);

  RecordShape shape_;
  OutputStyle style_;
  bool opens_file_;
  ByteBuffer& out_;
};

}  // namespace sudoku::internal
