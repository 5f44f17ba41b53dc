#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "board/cell_set.hpp"
#include "board/diagnostic.hpp"
#include "board/grid.hpp"
#include "board/position.hpp"
#include "variant/board/rules.hpp"

namespace sudoku::internal {

/// A record that holds more than givens.
struct FullRecord {
  /// Into Batch::grids, which has the same givens.
  std::size_t index = 0;
  Position position;
  /// Only if it comes from a picture: the cells that may be misread.
  std::optional<CellSet> doubtful{};

  bool operator==(const FullRecord&) const = default;
};

/// A record of another size, or with other rules.
struct VariantRecord {
  /// Into Batch::grids, where an empty grid holds its place.
  std::size_t index = 0;
  variant::Position position;
  /// It lies among 9x9 puzzles, where its cells alone could pass for a piece of one.
  bool names_size = false;

  bool operator==(const VariantRecord&) const = default;
};

/// Null if grid k is classic. The records are in the order of their indices.
inline const VariantRecord* variant_at(std::span<const VariantRecord> records, std::size_t k) {
  const auto found = std::partition_point(
      records.begin(), records.end(), [k](const VariantRecord& each) { return each.index < k; });
  return found != records.end() && found->index == k ? &*found : nullptr;
}

/// What the user says of every puzzle of an input, since a plain grid cannot.
struct Assumed {
  /// 0 for any.
  int size = 0;
  bool diagonal = false;
  bool windoku = false;
  /// These two need regions or cages from the input.
  bool jigsaw = false;
  bool killer = false;

  bool operator==(const Assumed&) const = default;
};

/// How much of each record the caller uses.
enum class Keep : std::uint8_t {
  /// So at a pause in the input, a puzzle need not wait for the game that may follow it.
  givens,
  positions,
  /// Also Batch::sources.
  sources,
};

/// The record that a puzzle came in, ready to be written out with all its columns or members. Read
/// by itself, it gives that puzzle and no other.
struct Source {
  enum class Kind : std::uint8_t {
    /// The puzzle came in neither a row nor an object.
    none,
    row,
    object,
    /// Its row or object cannot stand for it: that has other puzzles too, or is not JSON.
    inseparable,
  };

  Kind kind = Kind::none;
  /// With no line end after it. A row has commas, whatever the input had, and may have line ends
  /// between quotes. An object is JSON in one line.
  std::string text{};
  /// Of a row, also with commas. It is made up if the input had none.
  std::string heading{};
  /// The input had one, and a spreadsheet needs it to take the row for UTF-8.
  bool had_byte_order_mark = false;

  bool operator==(const Source&) const = default;
};

/// What the reader found, in the order of the input. The first three vectors are parallel.
struct Batch {
  std::vector<Grid> grids;
  /// The line of each grid's first row, from 1.
  std::vector<std::uint64_t> lines;
  /// Each grid's number in the input, from 1. A faulty record uses up a number too.
  std::vector<std::uint64_t> numbers;
  /// By index. Kept apart, so that files of bare puzzles pay nothing for entries and marks.
  std::vector<FullRecord> full_records;
  std::vector<Diagnostic> diagnostics;
  /// With Keep::sources, one for each grid; else empty.
  std::vector<Source> sources{};
  /// By index, and kept apart likewise.
  std::vector<VariantRecord> variants{};

  /// Keeps the memory.
  void clear() {
    grids.clear();
    lines.clear();
    numbers.clear();
    full_records.clear();
    diagnostics.clear();
    sources.clear();
    variants.clear();
  }

  bool operator==(const Batch&) const = default;
};

inline const VariantRecord* variant_at(const Batch& batch, std::size_t k) {
  return variant_at(batch.variants, k);
}

/// Its rules are not the classic ones. The caller adds its line and its number.
inline void append_variant(variant::Position position, Batch& batch) {
  batch.variants.push_back({batch.grids.size(), std::move(position)});
  batch.grids.emplace_back();
}

}  // namespace sudoku::internal
