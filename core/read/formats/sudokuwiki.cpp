// SudokuWiki's packed boards, two characters a cell, as they follow `bd=` in its links.
// - After `S9B`, in base 36: 1 to 9 is a given, 10 to 18 an entry, and more is 18 plus the mask of
//   the marks. Another letter for the S names a variant.
// - With no heading, in base 32: twice the mask of the digit or the marks, plus 1 for a given.

#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {
namespace {

std::optional<Position> position_in(std::string_view cells, bool has_heading) {
  if (cells.size() != std::size_t{2} * kCells) return std::nullopt;
  Position position;
  for (std::size_t cell = 0; cell < kCells; ++cell) {
    const int value = number_in(cells.substr(2 * cell, 2), has_heading ? 36 : 32);
    const bool is_digit = has_heading && value > 0 && value <= 2 * kSide;
    const int plain_mask = has_heading ? std::max(value - 2 * kSide, 0) : value / 2;
    const int mask = is_digit ? 1 << ((value - 1) % kSide) : plain_mask;
    if (value < 0 || mask >> kSide != 0) return std::nullopt;
    const DigitSet digits = position.marks[cell] = DigitSet::from_bits(static_cast<unsigned>(mask));
    const bool is_given = has_heading ? is_digit && value <= kSide : value % 2 == 1;
    if (is_given && digits.size() != 1) return std::nullopt;
    if (has_heading ? is_digit : digits.size() == 1) {
      (is_given ? position.givens : position.entries)[cell] = digits.first();
    }
  }
  return position;
}

}  // namespace

std::size_t read_sudokuwiki(const Line& line, std::string_view before, std::string_view text,
                            Finds& finds) {
  const bool has_heading = text.size() > 3 && text[0] >= 'A' && text[1] == '9' && text[2] == 'B';
  if (!before.ends_with("bd=") && !(has_heading && text[0] == 'S')) return 0;
  const std::string_view word = text.substr(0, seek(text, 0, kSeparator));
  const std::string_view code = word.substr(0, word.find_first_of(".?*"));
  // 81 plain cells, perhaps with a slip, are not packed.
  if (count(code, kLetter) < (before.ends_with("bd=") ? 3 : kSide)) return 0;
  const TextPlace place = line.place(code);
  if (has_heading && text[0] != 'S') {
    finds.push_back(find_of(diagnostic_at(place, DiagnosticCode::other_rules)));
  } else {
    const std::optional<Position> position =
        position_in(code.substr(has_heading ? 3 : 0), has_heading);
    finds.push_back(position ? find_of(place, *position) : bad_format(place, "SudokuWiki"));
  }
  return code.size();
}

}  // namespace sudoku::internal::reading
