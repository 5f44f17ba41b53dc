#include <algorithm>

#include "board/rules.hpp"
#include "read/loose/grids.hpp"
#include "read/loose/tokens.hpp"

namespace sudoku::internal::reading {
namespace {

/// The words of a line that has only cells, in one word or in even ones. Else it is empty.
std::string_view cells_of(const Line& line) {
  std::string_view text = line.text();
  text = trim(text.substr(std::min(text.find_first_not_of("> "), text.size())));
  if (text.size() > std::size_t{3} * kCells || text.find(",,") < text.size()) return {};
  std::size_t size = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view word = next_word(text, at, kSpace | kComma);
    if (word.empty()) break;
    if (!only(word, kCellSymbol) || (size != 0 && word.size() != size)) return {};
    size = word.size();
  }
  return text;
}

/// 81 symbols, which are givens and one separator. With a `doubtful` one, they must not clash.
bool add_odd_blanks(TextPlace place, std::string_view text, Classes doubtful, Finds& finds) {
  const std::size_t first = skip(text, 0, kGiven);
  if (first == kCells || !is(text[first], kSeparator)) return false;
  const char sign = text[first];
  Position position;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (is(text[cell], kGiven)) position.givens[cell] = static_cast<Digit>(text[cell] - '0');
    if (!is(text[cell], kGiven) && text[cell] != sign) return false;
  }
  // Such signs also pad rows and lists, whose digits would clash; and one of them is a slip.
  const int givens = count_givens(position.givens);
  if (givens < kFewestGivens || givens > kCells - kSide) return false;
  if (is(sign, doubtful) && find_clash(position.givens)) return false;
  finds.push_back(find_of(place, position));
  return true;
}

enum class Spacing : std::uint8_t { none, one_space, tabs };

/// The digits of a row by their columns, if the text is written that way.
std::optional<std::array<Digit, kSide>> row_by_position(std::string_view text, Spacing spacing) {
  std::array<Digit, kSide> row{};
  if (text.ends_with('\t')) return std::nullopt;
  for (std::size_t at = 0, tabs = 0; at < text.size(); ++at) {
    if (text[at] == (spacing == Spacing::tabs ? '\t' : ' ')) {
      ++tabs;
      continue;
    }
    const std::size_t step = spacing == Spacing::one_space ? 2 : 1;
    const std::size_t column = spacing == Spacing::tabs ? tabs : at / step;
    if (!is(text[at], kGiven) || at % step != 0 || column >= kSide || row[column] != kBlank) {
      return std::nullopt;
    }
    row[column] = static_cast<Digit>(text[at] - '0');
  }
  return row;
}

/// The lines as a grid, or as one with a row too few or too many, and how many it takes.
std::size_t read_with(Spacing spacing, Lines lines, bool are_last, Finds& finds) {
  constexpr std::size_t kMostRows = kSide + 2;
  std::array<std::array<Digit, kSide>, kMostRows> rows{};
  std::size_t size = 0;
  for (; size < std::min(lines.size(), kMostRows); ++size) {
    const auto row = row_by_position(lines[size].text(), spacing);
    // An empty line is a row only amid the others.
    if (!row || (lines[size].text().empty() && (size == 0 || size >= kSide - 1))) break;
    rows[size] = *row;
  }
  if (size == lines.size() && size < kMostRows && !are_last) return kNeedsMore;
  if (size < kSide - 1 || size == kMostRows || lines[size - 1].text().empty()) return 0;
  Position position;
  std::array<DigitSet, kSide> columns{};
  int inner_blanks = 0;
  for (Cell cell = 0; cell < static_cast<Cell>(size) * kSide; ++cell) {
    const Digit digit = rows[row_of(cell)][column_of(cell)];
    if (digit == kBlank) continue;
    if (columns[column_of(cell)].contains(digit) && size != kSide) return 0;
    columns[column_of(cell)].insert(digit);
    if (cell < kCells) position.givens[cell] = digit;
    inner_blanks += column_of(cell) > 0 && rows[row_of(cell)][column_of(cell) - 1] == 0 ? 1 : 0;
  }
  const bool has_title = size > kSide && only(lines[0].text(), kNumeral);
  if (inner_blanks < 3 || count_givens(position.givens) < kFewestGivens - 3 || has_title) return 0;
  const auto reaches_end = [](const auto& row) { return row.back() != kBlank; };
  if (spacing == Spacing::tabs && std::all_of(&rows[0], &rows[size], reaches_end)) return 0;
  if (size == kSide && find_clash(position.givens)) return 0;
  Find& find = finds.emplace_back(find_of(lines[0].place(lines[0].text()), position));
  const auto code = size == kSide ? DiagnosticCode::blanks_assumed : DiagnosticCode::row_count;
  find.remark = diagnostic_at(find.place, code, {size});
  return size;
}

}  // namespace

std::size_t read_odd_blanks(Lines lines, bool are_last, Finds& finds) {
  std::string_view text = lines[0].text();
  if (text.size() != kCells) text = trim(text);
  if (text.size() == kCells)
    return add_odd_blanks(lines[0].place(text), text, kSpace | kComma, finds) ? 1 : 0;
  std::string cells;
  for (std::size_t size = 1; size <= lines.size(); ++size) {
    const std::string_view row = trim(lines[size - 1].text());
    // An empty line may come after both inner bands, or after neither.
    const bool is_after_band =
        size > 1 && cells.size() % (kCells / 3) == 0 && !lines[size - 2].text().empty();
    if (row.empty() && is_after_band && size <= kSide) continue;
    if (row.size() != text.size() || (row.size() != kSide && row.size() != 2 * kSide - 1)) return 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const bool is_cell = row.size() == kSide || at % 2 == 0;
      if (is_cell ? !is(row[at], kGiven | kBar | kMarkup) : row[at] != ' ') return 0;
      if (is_cell) cells += row[at];
    }
    if (cells.size() == kCells && size == kSide + 1) return 0;
    if (cells.size() == kCells)
      return add_odd_blanks(lines[0].place(text), cells, kSeparator, finds) ? size : 0;
  }
  return are_last ? 0 : kNeedsMore;
}

std::size_t read_wrapped(Lines lines, bool are_last, Finds& finds) {
  const std::size_t width = count(lines[0].text(), kCellSymbol);
  if (width < kShortestGridText || width >= kCells || !has(lines[0].text(), kNumeral) ||
      lines[0].text().find("\t") != std::string_view::npos)
    return 0;
  for (std::size_t taken = 1, cells = 0; taken <= lines.size(); ++taken) {
    cells += count(cells_of(lines[taken - 1]), kCellSymbol);
    if (cells != std::min<std::size_t>(taken * width, kCells)) return 0;
    if (cells < kCells) continue;
    Tokens tokens;
    for (const Line& line : lines.first(taken)) {
      const std::string_view text = cells_of(line);
      for (std::size_t at = 0; at < text.size();)
        tokens.add_each(line, next_word(text, at, kSpace | kComma));
    }
    Find find = find_of_list(tokens, kCells);
    if (find_clash(find.position.givens)) return 0;
    if (kCells % width != 0) find.remark = diagnostic_at(find.place, DiagnosticCode::lines_joined);
    finds.push_back(std::move(find));
    return taken;
  }
  return are_last ? 0 : kNeedsMore;
}

std::size_t read_by_position(Lines lines, bool are_last, Finds& finds) {
  const std::string_view first = lines[0].text();
  if (!only(first, kGiven | kSpace) || (first.size() < kSide && !has(first, kGiven))) return 0;
  Finds readings;
  std::size_t taken = 0;
  for (const Spacing spacing : {Spacing::none, Spacing::one_space, Spacing::tabs}) {
    taken = std::max(taken, read_with(spacing, lines, are_last, readings));
  }
  if (taken == kNeedsMore || readings.size() != 1) return taken == kNeedsMore ? taken : 0;
  finds.push_back(std::move(readings[0]));
  return taken;
}

}  // namespace sudoku::internal::reading
