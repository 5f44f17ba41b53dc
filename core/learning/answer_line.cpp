#include "learning/answer_line.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "learning/score.hpp"
#include "learning/words.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal::learning {
namespace {

using LineKind = AnswerLine::Kind;

constexpr bool is_blank_sign(char symbol) {
  return symbol == '.' || symbol == '_' || symbol == '?' || symbol == '-' || symbol == 'x' ||
         symbol == 'X';
}
constexpr bool is_in_word(char symbol) {
  return is_numeral(symbol) || is_letter(symbol) || is_blank_sign(symbol);
}

/// Of the first digits, which may be part of a word.
std::optional<int> first_number(std::string_view text) {
  auto at = std::find_if(text.begin(), text.end(), is_numeral);
  if (at == text.end()) return std::nullopt;
  const int first = *at++ - '0';
  return at != text.end() && is_numeral(*at) ? first * 10 + *at - '0' : first;
}

std::string in_small_letters(std::string_view word) {
  std::string letters;
  for (const char symbol : word) {
    if (is_letter(symbol)) letters += static_cast<char>(symbol | ' ');
  }
  return letters;
}

/// Whether the words before `end` say that the cells are a column's or a box's, as in a check.
bool names_other_house(std::span<const std::string_view> prose, const char* end) {
  constexpr std::size_t kMostLabelWords = 12;
  constexpr std::string_view kNames =
      " col column box block square subgrid topleft topright bottomleft bottomright ";
  for (const std::string_view word : prose.first(std::min(prose.size(), kMostLabelWords))) {
    if (word.data() >= end) break;
    const std::string name = in_small_letters(word);
    const bool is_short = name.size() == 1 && is_numeral(word.back());
    if (name == "row" || (is_short && name == "r")) return false;
    if (is_among(name, is_short ? " c b " : kNames)) return true;
  }
  return false;
}

bool heads_a_check(std::span<const std::string_view> prose) {
  constexpr std::size_t kLongestHeading = 3;
  if (prose.size() > kLongestHeading) return false;
  return is_among(in_small_letters(prose.back()),
                  prose.size() == 1 ? " columns cols boxes blocks subgrids " : " columns ");
}

/// "Band 2:" or "Rows 4-6", which parts a grid as a border does.
bool heads_a_band(std::span<const std::string_view> prose, bool has_numbers) {
  return prose.size() <= 2 &&
         is_among(in_small_letters(prose.back()), has_numbers ? " band rows " : " band ");
}

/// With a dot in each empty cell of a table. Empty if there is none.
std::string with_blanks(std::string_view line) {
  std::string filled;
  for (std::size_t at = 0; (at = line.find_first_of("|&", at)) != std::string_view::npos; ++at) {
    const std::size_t next = line.find_first_not_of(' ', at + 1);
    if (next == at + 1 || next >= line.size() || line[next] != line[at]) continue;
    if (filled.empty()) filled = line;
    filled[at + 1] = '.';
  }
  return filled;
}

}  // namespace

AnswerLine AnswerLineReader::read(std::string_view line) {
  if (line.find_first_not_of(" \t\r") == std::string_view::npos) return {};
  if (const std::string filled = with_blanks(line); !filled.empty()) {
    AnswerLine found = classify(filled);
    if (found.kind == LineKind::row) return found;
  }
  return classify(line);
}

AnswerLine AnswerLineReader::classify(std::string_view line) {
  cut_into_runs(line);
  AnswerLine found;
  variant::Digits rows;
  std::optional<int> number;
  std::size_t start = 0;
  for (const std::size_t end : run_ends_) {
    const Words run = Words(cell_words_).subspan(start, end - start);
    start = end;
    bool has_label = false;
    std::optional<variant::Digits> cells = fitting(run, has_label);
    if (!cells) continue;
    const char* const first = run[has_label ? 1 : 0].data();
    if (cells->size() > size_) {
      found = {LineKind::grid, {cells->end() - static_cast<int>(size_ * size_), cells->end()}};
      rows.clear();
    } else if (!names_other_house(prose_, first)) {
      if (found.kind == LineKind::empty)
        number = first_number({line.data(), static_cast<std::size_t>(first - line.data())});
      rows.insert(rows.end(), cells->begin(), cells->end());
      if (rows.size() == size_ * size_) found = {LineKind::grid, std::exchange(rows, {})};
      if (found.kind == LineKind::grid) continue;
      found = {LineKind::row, *std::move(cells), number, !prose_.empty()};
    }
  }
  return found.kind == LineKind::empty ? unfit_line() : found;
}

void AnswerLineReader::cut_into_runs(std::string_view line) {
  cell_words_.clear();
  run_ends_.clear();
  prose_.clear();
  const auto end_run = [this] {
    if (cell_words_.size() > (run_ends_.empty() ? 0 : run_ends_.back()))
      run_ends_.push_back(cell_words_.size());
  };
  bool has_cell = false;
  for (std::size_t at = 0, end = 0; at < line.size(); at = end) {
    const char symbol = line[at];
    end = at + 1;
    if (!is_in_word(symbol) && !is_foreign(symbol)) {
      if (symbol == ':' || symbol == '=' || symbol == '>') end_run();
      continue;
    }
    const auto goes_on = is_foreign(symbol) ? is_foreign : is_in_word;
    while (end < line.size() && goes_on(line[end])) ++end;
    const std::string_view word = line.substr(at, end - at);
    const bool is_dashes = word.find_first_not_of('-') == std::string_view::npos;
    if (is_dashes && (word.size() > 1 || line.substr(end).starts_with('>'))) continue;
    if (is_cells(word)) {
      cell_words_.push_back(word);
      has_cell = has_cell || !is_dashes;
    } else {
      end_run();
      prose_.push_back(word);
    }
  }
  end_run();
  if (!has_cell) run_ends_.clear();
}

int AnswerLineReader::value_of(char symbol) const {
  const int digit = variant::digit_of(symbol);
  if (letters_ == Letters::from_one && digit > kSide) {
    // X is a digit only on the largest board.
    if (!is_blank_sign(symbol) || size_ == variant::kLargestSize) return digit - kSide;
  }
  if (symbol == '0' && size_ > kSide) return kZeroSign;
  return is_blank_sign(symbol) ? kBlank : digit;
}

bool AnswerLineReader::is_cells(std::string_view word) const {
  // In small letters, too many words would pass for the cells of a large board.
  const bool may_be_small = word.size() == 1 || word.size() >= size_;
  return std::all_of(word.begin(), word.end(), [&](char symbol) {
    return is_numeral(symbol) || is_blank_sign(symbol) ||
           ((symbol < 'a' || may_be_small) && is_letter(symbol) &&
            static_cast<std::size_t>(value_of(symbol)) <= size_);
  });
}

/// A cell for each word: "5", "12", "5.0", "_5_", "-1" or ".".
std::optional<variant::Digits> AnswerLineReader::by_words(Words words) const {
  variant::Digits cells;
  for (std::string_view word : words) {
    while (word.size() > 2 && word.front() == '_' && word.back() == '_')
      word = word.substr(1, word.size() - 2);
    if (is_numeral(word[0]) && word.ends_with(".0")) word.remove_suffix(1);
    if (word.size() > 1 && word.ends_with('.')) word.remove_suffix(1);
    int digit = value_of(word[0]);
    if (word.size() > 1) {
      if (word.size() > 2 || !is_numeral(word[1])) return std::nullopt;
      if (!is_numeral(word[0]) && word[0] != '-') return std::nullopt;
      digit = word[0] == '-' ? kNoDigit : *first_number(word);
    }
    cells.push_back(static_cast<Digit>(digit));
  }
  return cells;
}

variant::Digits AnswerLineReader::by_symbols(Words words, bool dash_is_blank) const {
  variant::Digits cells;
  for (const std::string_view word : words) {
    for (const char symbol : word) {
      if (symbol == '-' && !dash_is_blank) continue;
      cells.push_back(static_cast<Digit>(value_of(symbol)));
    }
  }
  const bool ends_a_sentence = words.back().ends_with('.') && fits(cells.size() - 1);
  if (ends_a_sentence) cells.pop_back();
  return cells;
}

/// A row, or some grids.
bool AnswerLineReader::fits(std::size_t cells) const {
  return cells == size_ || (cells > 0 && cells % (size_ * size_) == 0);
}

std::optional<variant::Digits> AnswerLineReader::fitting(Words run, bool& has_label) const {
  constexpr std::size_t kLongestLabel = 3;  // "16."
  if (run.size() == 1 && run[0].size() < size_) return std::nullopt;
  const bool may_have_label = run.size() > 1 && run[0].size() <= kLongestLabel;
  for (const bool drops_label : {false, true}) {
    has_label = drops_label;
    if (drops_label && !may_have_label) break;
    const Words words = run.subspan(drops_label ? 1 : 0);
    if (!fits(words.size())) continue;
    if (std::optional<variant::Digits> cells = by_words(words)) return cells;
  }
  // Such numbers are cells, and must not be taken apart to make up for missing ones.
  if (size_ > kSide && run.size() > size_ / 2 && by_words(run)) return std::nullopt;
  for (const bool drops_label : {false, true}) {
    has_label = drops_label;
    if (drops_label && !may_have_label) break;
    for (const bool dash_is_blank : {true, false}) {
      variant::Digits cells = by_symbols(run.subspan(drops_label ? 1 : 0), dash_is_blank);
      if (fits(cells.size())) return cells;
    }
  }
  return std::nullopt;
}

/// For a line with neither a row nor a grid.
AnswerLine AnswerLineReader::unfit_line() const {
  variant::Digits cells;
  std::size_t start = 0;
  for (const std::size_t end : run_ends_) {
    const Words run = Words(cell_words_).subspan(start, end - start);
    start = end;
    if (!prose_.empty() && run.size() < size_ && run[0].size() < size_) continue;
    std::optional<variant::Digits> numbers = by_words(run);
    cells = numbers ? *std::move(numbers) : by_symbols(run, false);
    const bool has_digit =
        std::any_of(cells.begin(), cells.end(), [](Digit d) { return d > 0 && d != kZeroSign; });
    if (!has_digit) cells.clear();
    if (cells.size() + size_ >= size_ * size_ && cells.size() <= size_ * size_ + size_)
      return {LineKind::broken_grid};
  }
  if (!prose_.empty() && heads_a_band(prose_, !cell_words_.empty())) return {LineKind::border};
  if (!prose_.empty())
    return {heads_a_check(prose_) ? LineKind::heading_of_check : LineKind::prose};
  if (cells.empty()) return {LineKind::border};
  const std::size_t slack = size_ / 4;
  const bool is_near = cells.size() + slack >= size_ && cells.size() <= size_ + slack;
  return {is_near ? LineKind::broken_row : LineKind::some_cells, std::move(cells)};
}

}  // namespace sudoku::internal::learning
