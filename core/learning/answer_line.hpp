#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "variant/board/rules.hpp"

namespace sudoku::internal::learning {

/// Stands for 0 on a large board, until the whole grid shows whether that is a digit or a blank.
inline constexpr Digit kZeroSign = 100;

/// What A stands for on a large board.
enum class Letters : std::uint8_t { from_ten, from_one };

/// What one line of an answer holds.
struct AnswerLine {
  enum class Kind : std::uint8_t {
    empty,
    border,
    prose,
    /// Such as "Columns:", over a check of the grid.
    heading_of_check,
    /// Cells and nothing else, but too few or too many to be meant as a row.
    some_cells,
    row,
    /// These two are a few cells off.
    broken_row,
    broken_grid,
    grid,
  };

  Kind kind = Kind::empty;
  variant::Digits cells{};
  /// Of a row: the number in its label, and whether words stand beside it.
  std::optional<int> number{};
  bool has_words = false;
};

/// Reads lines of plain_text() for a board of one size. Reuse one: it keeps its memory.
class AnswerLineReader {
 public:
  AnswerLineReader(int size, Letters letters)
      : size_(static_cast<std::size_t>(size)), letters_(letters) {}

  AnswerLine read(std::string_view line);

 private:
  using Words = std::span<const std::string_view>;

  AnswerLine classify(std::string_view line);
  void cut_into_runs(std::string_view line);
  int value_of(char symbol) const;
  bool is_cells(std::string_view word) const;
  std::optional<variant::Digits> by_words(Words words) const;
  variant::Digits by_symbols(Words words, bool dash_is_blank) const;
  bool fits(std::size_t cells) const;
  std::optional<variant::Digits> fitting(Words run, bool& has_label) const;
  AnswerLine unfit_line() const;

  std::size_t size_;
  Letters letters_;
  /// The words that are cells, and where each unbroken run of them ends.
  std::vector<std::string_view> cell_words_;
  std::vector<std::size_t> run_ends_;
  std::vector<std::string_view> prose_;
};

}  // namespace sudoku::internal::learning
