#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "board/diagnostic.hpp"
#include "board/position.hpp"
#include "read/lines/line.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal::reading {

/// What the text around a grid, or its own form, says that it is.
enum class Caption : std::uint8_t {
  none,
  puzzle,
  solution,
  /// The player's entries or marks.
  progress,
  /// Marks of the puzzle before, or else a puzzle.
  candidates,
  /// In a column of a data set that is for neither puzzles nor solutions.
  other_column,
  /// What the record's puzzle was made from, as --canonical and --minimal write it.
  original,
};

/// Of a title, a key or a column's heading.
Caption caption_of(std::string_view name);

/// Something that looks like a grid, whole or not. Recognisers make these; Records decides which
/// of them are puzzles.
struct Find {
  TextPlace place;
  Position position{};
  /// An error in place of the position, a note on how it was read, or a `passed_over` warning.
  std::optional<Diagnostic> remark{};
  Caption caption = Caption::none;
  bool has_blanks = true;
  /// One of a list of equals, so that a similar neighbour is a puzzle too.
  bool listed = false;
  /// Hardly like a grid, but where the puzzle should be. It counts only if nothing better does.
  bool faint = false;
  /// Unless it is `sure`, Records takes the size only if the records around it bear that out.
  variant::Evidence evidence = variant::Evidence::sure;
  /// Null for the classic rules. A 9x9 has only its rules here, and its digits in `position`.
  std::shared_ptr<const variant::Position> other{};

  int size() const { return other ? other->rules.size : kSide; }
  bool is_faulty() const { return remark && remark->severity == Severity::error; }
  bool says(DiagnosticCode code) const { return remark && remark->code == code; }
  bool is_puzzle() const {
    return has_blanks && !is_faulty() && (other || position.givens != Grid{});
  }
};

using Finds = std::vector<Find>;

/// For a recogniser of several lines, which returns how many of them it took. It gets more for as
/// long as it returns kNeedsMore and they are not the last.
using Lines = std::span<const Line>;
inline constexpr std::size_t kNeedsMore = SIZE_MAX;

Diagnostic diagnostic_at(TextPlace place, DiagnosticCode code,
                         std::array<std::uint64_t, 3> values = {}, std::string quote = {});

/// Drops the entries and marks of cells that are filled already.
Find find_of(TextPlace place, Position position);
/// From another program, where people type a puzzle in as entries: with no givens, those are it.
Find find_of_game(TextPlace place, Position position);
/// Every cell has a candidate.
Find find_of_candidates(TextPlace place, const PencilMarks& candidates);
Find find_of(Diagnostic remark);

/// No puzzle with one solution has fewer, so fewer digits are more likely some other figures.
inline constexpr int kFewestGivens = 17;
/// Within about a row of 81.
constexpr bool is_near_whole(std::uint64_t cells) { return cells >= 70 && cells <= 92; }
/// The side of a Sudoku that people make, other than 9.
constexpr bool is_other_side(std::uint64_t side) {
  return side == 4 || side == 6 || side == 12 || side == 16 || side == 25;
}
/// `7.0E+80` or `7.12E+078`, which a spreadsheet makes of 81 digits.
bool is_rounded(std::string_view word);

Find wrong_cell_count(TextPlace place, std::uint64_t cells);
/// It has no blanks, as a solution has none, until its record shows it to be the puzzle.
Find rounded_number(const Line& line, std::string_view number);
/// For a field that should hold the puzzle but holds nothing like one.
Find missing_puzzle(const Line& line, std::string_view field);
/// For text that names its format and then breaks that format's grammar.
Find bad_format(TextPlace place, const char* format);
Find other_rules(TextPlace place, std::string name = {});
/// The warning for text that is not read, though it could be a puzzle or a piece of one.
Find passed_over(TextPlace place);

}  // namespace sudoku::internal::reading
