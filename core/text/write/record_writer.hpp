#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "read/batch.hpp"
#include "text/value.hpp"
#include "text/write/writer.hpp"

namespace sudoku::internal {

/// Without it, Excel reads a CSV file in the system's code page.
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// In a column of text.
inline constexpr std::string_view kNoValue = "-";

/// How a command's records are laid out. A gap stands for a record that could not be read.
struct Layout {
  /// The name of the grid that leads each record; empty if none does.
  std::string_view lead = "puzzle";
  /// What follows that grid, if anything.
  const Shape* shape = nullptr;
  /// CSV's columns after the grid, where they are not the shape's members.
  std::optional<Names> columns{};
  /// How many of the shape's members a gap has in JSON.
  std::size_t gap_members = 1;
  /// For the formats grid and line. Empty where the records are grids: the gap is an empty grid.
  std::string_view text_gap{};
  /// In those two formats, an empty line parts the records.
  bool has_paragraphs = false;
  /// A column of its CSV holds sentences.
  bool has_sentences = false;
};

/// The puzzle or grid that a record is about, of any rules, if there is one. It owns nothing.
struct Lead {
  Lead(std::nullptr_t) {}                               // NOLINT(*-explicit-*)
  Lead(const Grid* classic) : grid(classic) {}          // NOLINT(*-explicit-*)
  Lead(const VariantRecord* other) : variant(other) {}  // NOLINT(*-explicit-*)
  /// Puzzle k.
  Lead(const Batch& batch, std::size_t k) : variant(variant_at(batch, k)) {
    if (variant == nullptr) grid = &batch.grids[k];
  }

  bool is_there() const { return grid != nullptr || variant != nullptr; }
  /// As the format `line` has it.
  std::string line() const;

  const Grid* grid = nullptr;
  const VariantRecord* variant = nullptr;
};

/// Holds a part of a command's output, as text or, in Format::values, as grids and records. Reuse
/// one: it keeps its memory.
class RecordWriter {
 public:
  /// Begins a part, with CSV's heading if that opens the file.
  void start(const Layout& layout, OutputStyle style, bool opens_file);
  /// Forgets what it holds, and goes on with the same file.
  void clear();
  /// The same, for a part that learns only now whether it opens the file. It writes no heading.
  void resume(bool opens_file);

  Format format() const { return style_.format; }
  /// Whether the format is grid or line, which hold grids or sentences and have no fields.
  bool is_plain() const { return format() == Format::grid || format() == Format::line; }
  std::string_view newline() const { return text_of(style_.newline); }

  // Many at once, in any format; see writer.hpp. As values, these are grids without records.
  void grids(std::span<const Grid> grids);
  void puzzles(std::span<const Grid> puzzles);
  void answers(std::span<const Grid> puzzles, std::span<const Grid> answers,
               std::span<const std::uint8_t> found);
  // The same for one of other rules. In JSON, `grid` has the name of the layout's lead.
  void grid(const VariantRecord& grid);
  /// `solution` is null if there is none.
  void answer(const VariantRecord& puzzle, const variant::Digits* solution);

  /// In JSON and as values, the members of the layout's shape. Else the columns: CSV's, or text
  /// between tabs. `lead` may be null only if the layout has none.
  void row(Lead lead, std::initializer_list<Value> values);
  /// The same, in a shape of its own.
  void record(Lead lead, Record record);
  void gap();

  void line(std::string_view text);
  /// Lines that each have their newline, with an empty line before them unless they open the file.
  void paragraph(std::string_view text);

  std::string_view text() const { return text_.view(); }
  const std::vector<Grid>& kept_grids() const { return grids_; }
  /// As in a Batch: each has an empty grid in its place among those.
  const std::vector<VariantRecord>& kept_variants() const { return variants_; }
  List& kept_records() { return records_; }

 private:
  void write(Lead lead, const Shape* shape, std::span<const Value> values);
  std::vector<std::string_view> column_names() const;
  bool keeps_values(std::span<const Grid> grids);
  /// Whether nothing was written before the record that is now to come.
  bool start_record(bool is_written = true);

  Layout layout_;
  OutputStyle style_;
  bool opens_file_ = true;
  ByteBuffer text_;
  std::vector<Grid> grids_;
  std::vector<VariantRecord> variants_;
  List records_;
};

}  // namespace sudoku::internal
