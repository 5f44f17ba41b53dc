#include "read/loose/leftovers.hpp"

#include <utility>

#include "read/loose/row.hpp"

namespace sudoku::internal::reading {
namespace {

/// No more comes before the grid in records that are alike.
constexpr std::size_t kLongestOpening = 120;
/// A line that begins with so much of the last record is what is left of another.
constexpr std::size_t kSameOpening = 12;
/// Less could as well be a title, or the `>` of an empty line in a mail.
constexpr std::size_t kShortestRemnant = 4;
/// So much of a grid shows the signs that it is written with, and never reaches past it.
constexpr std::size_t kGridSample = 27;
/// Counts, ids and telephone numbers are shorter.
constexpr std::size_t kShortestCutPuzzle = 12;
/// A file may open with its number of puzzles, their size, and the number of the first.
constexpr int kMostCounts = 3;

/// Links and codes whose puzzle is on a server, or packed in a way that is not read.
bool names_unread_puzzle(std::string_view text) {
  if (!has(text, kLetter)) return false;
  for (const std::string_view site :
       {"f-puzzles.com/?", "sudokupad.app/", "crackingthecryptic.com/sudoku/", "sudokumaker.app/?",
        "sudoku.coach/en/s/", "sudoku.coach/s/", "penpa-edit/"}) {
    const std::size_t at = text.find(site);
    if (at != std::string_view::npos && at + site.size() < text.size()) return true;
  }
  return text.starts_with("SCv") || text.starts_with("N4Ig");
}

/// The digits that stand alone in an element, attribute or cell of HTML, XML or LaTeX.
std::size_t count_marked_up_digits(std::string_view text) {
  constexpr std::string_view kEdges = "<>&\"{}";
  std::size_t digits = 0;
  if (!has(text, kMarkup)) return 0;
  for (std::size_t at = text.find_first_of(kEdges); at < text.size();) {
    const std::size_t start = std::exchange(at, text.find_first_of(kEdges, at + 1)) + 1;
    const std::string_view content = trim(text.substr(start, at - start));
    digits += at < text.size() && content.size() == 1 && is(content[0], kGiven) ? 1 : 0;
  }
  return digits;
}

/// What --keep-places writes in columns for a faulty record.
bool is_placeholder(std::string_view text) {
  constexpr std::string_view kCommas = "-,-,-,-,-,-,-";
  constexpr std::string_view kTabs = "-\t-\t-\t-\t-\t-\t-";
  return text.size() >= 3 && (kCommas.starts_with(text) || kTabs.starts_with(text));
}

/// Visual C++ fills the stack with 0xCC and the heap with 0xCD. Gives them as a Chinese console
/// shows them, if the bytes begin with either.
std::string_view unwritten_memory(std::string_view bytes) {
  for (const auto& [filler, shown] : {std::pair{'\xCC', "烫烫烫"}, std::pair{'\xCD', "屯屯屯"}}) {
    if (bytes.starts_with(std::string(6, filler)) || bytes.starts_with(shown)) return shown;
  }
  return {};
}

/// The shape of some text is its separators, with one `w` for each word between them.
void extend_shape(char symbol, std::string& shape) {
  const char kind = is(symbol, kSeparator) ? symbol : 'w';
  const bool repeats = shape.ends_with(kind) && (kind == 'w' || kind == ' ');
  if (!is(symbol, kQuote) && !repeats) shape += kind;
}

/// Whether nearly a row of cells stands word by word in the text, or it is all but digits.
bool has_row_inside(std::string_view text) {
  if (count(text, kGiven) > kSide + 8 * count(text, kWriting)) return true;
  int cells = 0;
  int labels = 0;
  for (std::size_t at = 0; at < text.size() && cells < kSide - 1;) {
    const std::string_view word = next_word(text, at, kSeparator);
    const bool is_label = number_in(word) == cells + 1;
    labels += is_label ? 1 : 0;
    cells = word.size() == 1 && is(word[0], kCellSymbol) ? cells + 1 : 0;
  }
  return cells == kSide - 1 && labels < cells;
}

}  // namespace

bool is_stub(std::string_view word) {
  return word.size() >= 15 && only(word, kCellSymbol) && has(word, kBlankSign) && has(word, kGiven);
}

void Leftovers::saw_record(std::string_view before, std::string_view from_grid) {
  has_seen_cells_ = are_records_lines_ = true;
  marked_up_digits_ = 0;
  before_grid_ = trim(before).empty() ? "" : before.substr(0, kLongestOpening);
  grid_symbols_ = kCellSymbol;
  short_grid_ = from_grid.size() < kGridSample ? from_grid.size() : 0;
  for (const char symbol : from_grid.substr(0, kGridSample)) {
    if (is(symbol, kSpace)) break;
    grid_symbols_ |= classes_of(symbol);
  }
}

bool Leftovers::is_like_last_record(std::string_view text) const {
  if (!are_records_lines_ || text.size() < kShortestRemnant || !has(text, kNumeral)) return false;
  std::size_t at = 0;
  for (std::size_t known = 0; known < before_grid_.size() && at < text.size();) {
    if (is(text[at], kNumeral) && is(before_grid_[known], kNumeral)) {
      at = skip(text, at, kNumeral);
      known = skip(before_grid_, known, kNumeral);
    } else if (text[at++] != before_grid_[known++]) {
      return false;
    }
  }
  const std::string_view cells = text.substr(at);
  const std::size_t slips_allowed =
      cells.size() < kGridSample && cells.size() != short_grid_ ? 0 : 1;
  return cells.size() - count(cells, grid_symbols_) <= slips_allowed;
}

std::optional<Diagnostic> Leftovers::judge(const Line& line, std::string_view part) {
  const std::string_view text = trim(part);
  if (is_placeholder(text)) return missing_puzzle(line, text.substr(0, 1)).remark;
  const std::size_t marked_up =
      std::exchange(marked_up_digits_, marked_up_digits_ + count_marked_up_digits(text));
  const bool completes_table = marked_up < kFewestGivens && marked_up_digits_ >= kFewestGivens;
  if (completes_table || names_unread_puzzle(text)) return passed_over(line.place(text)).remark;
  const std::optional<std::string_view> field = field_of_grid(text);
  if (field && (is_null(*field) || field->size() == kCells || text == "\"\"")) {
    return missing_puzzle(line, *field).remark;
  }
  // With no puzzle in it: a lone null, a Solo id, or the rating that Sudoku Explainer appends.
  const bool is_remnant = text == "-" || is_null(text) ||
                          (text.starts_with("ED=") && part != text) ||
                          (text.starts_with("3x3:") && !has(text, kSpace));
  if (is_remnant && (are_records_lines_ || !has_seen_cells_))
    return passed_over(line.place(text)).remark;
  const std::size_t same = std::min(text.size(), before_grid_.size());
  const bool opens_alike = are_records_lines_ && same >= kShortestRemnant &&
                           before_grid_.starts_with(text.substr(0, std::min(same, kSameOpening)));
  if (!has(text, kNumeral) && !opens_alike) return std::nullopt;
  bool has_stub = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view word = next_word(text, at, kSeparator | kNonAscii);
    has_stub |= is_stub(word);
    if (is_date(word) && !has_stub && !field.value_or("").starts_with('.')) return std::nullopt;
  }
  if (field && only(*field, kCellSymbol)) {
    const bool is_cut = (field->size() >= kShortestCutPuzzle && text.size() != figures_.size()) ||
                        (field->size() != kSide && field->find("..") != std::string_view::npos);
    const bool is_lost = field->empty() && has(text, kComma | kSpace) && !text.ends_with(':');
    if (is_cut || is_lost) return missing_puzzle(line, *field).remark;
  }
  // Strokes would make a number a border, were they not in the records too.
  const bool has_strokes_of_record =
      has(text, kStroke) && ((grid_symbols_ & kStroke) != 0 || has(before_grid_, kStroke));
  const bool is_piece =
      only(text, kCellSymbol | kSpace | kComma | kBar | kQuote)
          ? !is_count_or_number(text) || (has_strokes_of_record && is_like_last_record(text))
          : has_stub || opens_alike || is_like_last_record(text) || has_row_inside(text) ||
                (field && !before_grid_.empty() && only(*field, kCellSymbol));
  return is_piece ? passed_over(line.place(text)).remark : std::nullopt;
}

std::optional<Diagnostic> Leftovers::judge_garbage(const Line& line, std::string_view text) {
  const std::string_view memory = unwritten_memory(line.bytes().substr(line.byte_offset(text)));
  const bool is_undecoded = memory.empty() && line.has_undecoded_cells();
  // Symbols do not tell one Chinese character from another, and a quote has only the first few.
  std::string written = line.quote(text) + std::string(text);
  // Rows of nine signs are alike whichever signs they are.
  if (text.size() - count(text, kSpace) == kSide) written = "nine signs";
  if (!memory.empty() || is_undecoded) written = is_undecoded ? "undecoded" : "memory";
  const TextPlace place = line.place(text);
  // An empty line may come between the bands.
  const std::uint64_t reach = is_undecoded && repeats_ % 3 == 0 ? 2 : 1;
  if (written != repeated_ || place.line > last_repeat_ + reach) repeats_ = 0;
  if (repeats_++ % kSide == 0) first_repeat_ = place;
  last_repeat_ = place.line;
  repeated_ = std::move(written);
  const bool is_whole_line =
      memory.empty() ? is_undecoded && text.size() >= kCells && !has(text, kSpace) && repeats_ == 1
                     : are_records_lines_;
  const std::uint64_t last = !memory.empty() && !has_seen_cells_ ? 1 : 0;
  if (!is_whole_line && (repeats_ % kSide != last || (are_records_lines_ && !is_undecoded))) {
    return std::nullopt;
  }
  if (is_whole_line) repeats_ = 0;
  return diagnostic_at(
      is_whole_line ? place : first_repeat_, DiagnosticCode::bad_cell, {},
      memory.empty() ? line.quote(text.substr(0, text.find(' '))) : std::string(memory));
}

/// What the text has where the last record had its grid, if it begins as that did.
std::optional<std::string_view> Leftovers::field_of_grid(std::string_view text) const {
  if (!are_records_lines_ || text.empty()) return std::nullopt;
  std::string expected;
  std::string shape;
  for (const char symbol : before_grid_) extend_shape(symbol, expected);
  std::size_t at = 0;
  while (at < text.size() && shape.size() < expected.size()) extend_shape(text[at++], shape);
  if (shape != expected) return std::nullopt;
  at = std::min(text.find_first_not_of(" \"'", at), text.size());
  const std::string_view field = text.substr(at, seek(text, at, kSeparator) - at);
  // An empty field lies beside a delimiter; an empty word is no field.
  const bool is_field = shape.ends_with(',') || shape.ends_with(';') || shape.ends_with('\t') ||
                        at == text.size() || is(text[at], kComma);
  return !field.empty() || is_field ? std::optional(field) : std::nullopt;
}

bool Leftovers::is_count_or_number(std::string_view text) {
  if (count(text, kCellSymbol) == kSide) return false;
  if (is(text[0], kGiven) && text.size() < kSide && text.find("..") != std::string_view::npos)
    return false;
  const std::string previous = std::exchange(figures_, text.substr(0, kLongestOpening));
  if (count(text, kCellSymbol) >= kSide - 1) return has(text, kStroke) && count(text, kNumeral) < 3;
  const std::string_view number = trim(text, kSpace | kBar | kComma | kStroke);
  const std::size_t point = number.find('.');
  const bool is_decimal =
      point != 0 && point != std::string_view::npos && point == number.rfind('.');
  const bool counts_on = number_in(text) > 0 && number_in(text) == number_in(previous) + 1;
  const bool is_framed = number.empty() || (text[0] != number[0] && text.back() != number.back());
  return is_framed || is_decimal || counts_on || (text == previous && text.size() > 1) ||
         (!has_seen_cells_ && is(text[0], kGiven) && ++counts_ <= kMostCounts);
}

}  // namespace sudoku::internal::reading
