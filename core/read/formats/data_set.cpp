#include "read/formats/data_set.hpp"

#include <algorithm>
#include <utility>

#include "read/cell_vector.hpp"
#include "read/limits.hpp"
#include "read/loose/grids.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {

namespace {

/// Whether `name` can head the cell that is `step` after that of `last`: `c0` and `c1`, `r1c9` and
/// `r2c1`, `A9` and `B1`, or just counting.
bool continues_headings(std::string_view last, std::string_view name, int step) {
  if (only(last, kNumeral))
    return number_in(last) >= 0 && number_in(name) - step == number_in(last);
  const bool is_name = has(name, kLetter) || name.starts_with('x') || name.starts_with('X');
  if (!is_name || !is(name.back(), kNumeral | kCloser) || !has(last, kNumeral)) return false;
  std::array stems{std::string(last), std::string(name)};
  for (auto& stem : stems) std::erase_if(stem, [](char symbol) { return is(symbol, kNumeral); });
  if (stems[0] == stems[1] || last.size() != name.size()) return stems[0] == stems[1];
  const int letters = stems[1].back() - std::exchange(stems[0].back(), stems[1].back());
  return stems[0] == stems[1] && (letters == 1 || letters == 1 - kSide);
}

/// Some tools sort the columns as text: c0, c1, c10. False if their true order cannot be told.
bool order_by_number(std::span<std::size_t> columns, std::span<const std::string_view> names) {
  std::vector<std::pair<int, std::size_t>> numbers;
  int descents = 0;
  for (const std::size_t column : columns) {
    const int number = number_in(names[column].substr(seek(names[column], 0, kNumeral)));
    descents += !numbers.empty() && number < numbers.back().first ? 1 : 0;
    numbers.emplace_back(number, column);
  }
  std::sort(numbers.begin(), numbers.end());
  if (numbers.back().first < kCells - 1 || descents == 0) return true;
  // One step back is a mistyped heading in its right place.
  const auto skips = [](auto left, auto right) { return right.first - 1 != left.first; };
  if (std::adjacent_find(numbers.begin(), numbers.end(), skips) != numbers.end())
    return descents == 1 || numbers.back().first > kCells;
  for (std::size_t at = 0; at < columns.size(); ++at) columns[at] = numbers[at].second;
  return true;
}

/// Shown without an exponent, a rounded grid has its first 15 to 17 cells, and then only zeros.
bool is_written_out_rounded(std::string_view field) {
  constexpr std::size_t kMostKept = 17;
  if (field.size() != kCells || !only(tail(field, 2), kNumeral)) return false;
  const std::size_t last = field.find_last_not_of('0');
  return last >= kSide && last < kMostKept && only(field, kNumeral) && count(field, kGiven) > 2;
}

}  // namespace

bool DataSet::read_heading(const Line& line) {
  const std::string_view text = trim(line.text(), kSpace | kQuote);
  const bool is_one_column = text == "puzzle" || text == "grid";
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    if (split(line.text(), delimiter, false) || (fields_.size() < 2 && !is_one_column)) continue;
    std::vector<Caption> captions(fields_.size());
    std::transform(fields_.begin(), fields_.end(), captions.begin(), caption_of);
    if (is_one_column) captions[0] = Caption::puzzle;
    const bool are_names =
        std::all_of(fields_.begin() + 1, fields_.end(),
                    [](auto field) { return has(field, kWriting) && !has(field, kSpace); }) &&
        !has(fields_[0], kSpace) && !has(text, kNumeral);
    const bool has_captions = *std::max_element(captions.begin(), captions.end()) != Caption::none;
    if (!has_captions && (!are_names || !captions_.empty())) continue;
    delimiter_ = delimiter;
    if (Sources* sources = records_.sources()) sources->take_as_heading(line, delimiter_);
    captions_ = std::move(captions);
    cell_columns_.clear();
    find_rules_column();
    const auto puzzles = std::find(captions_.begin(), captions_.end(), Caption::puzzle);
    puzzle_column_ = static_cast<std::size_t>(puzzles - captions_.begin());
    is_proven_ = are_names && fields_.size() < kSide;
    return !is_one_column;
  }
  return false;
}

bool DataSet::read(const Line& line, Finds& finds) {
  const bool goes_on = is_inside_record();
  if (!goes_on && read_cell_headings(line)) return true;
  // A quote before a long run of cells is a stray one, or its line was cut short.
  const bool is_open = !captions_.empty() && split(line.text(), delimiter_, goes_on) &&
                       !(fields_.back().size() > kSide + 2 && only(fields_.back(), kCellSymbol));
  if (!cell_columns_.empty() && fields_.size() > 1 && has(line.text(), kNumeral)) {
    read_cell_columns(line, finds);
    if (!finds.empty()) records_.name_rules(rules_field(line));
    return false;
  }
  find_grids(line, line.text(), finds);
  if (captions_.size() == 1 && trim(line.text()) == "-") {
    finds.push_back(missing_puzzle(line, trim(line.text())));
  }
  if (captions_.size() < 2 || (fields_.size() < 2 && !goes_on && !is_open)) return false;
  add_captions(line, goes_on, finds);
  if (goes_on || is_open || !finds.empty()) {
    if (!goes_on) loose_.flush();
    records_.name_rules(rules_field(line));
  }
  if (!goes_on && !is_open) return lacks_puzzle(line, finds);
  read_quoted_lines(line, goes_on, is_open, finds);
  return true;
}

/// Between double quotes, delimiters and line ends are part of the field. Returns whether the line
/// ends there.
bool DataSet::split(std::string_view text, char delimiter, bool is_inside_quotes) {
  first_column_ = is_inside_quotes ? first_column_ + fields_.size() - 1 : 0;
  fields_.clear();
  for (std::size_t at = 0; at <= text.size();) {
    std::size_t end = at;
    while (is_inside_quotes || (end < text.size() && text[end] == '"')) {
      const std::size_t quote = text.find('"', is_inside_quotes ? end : end + 1);
      is_inside_quotes = quote == std::string_view::npos;
      end = is_inside_quotes ? text.size() : quote + 1;
      if (is_inside_quotes) break;
    }
    end = std::min(text.find(delimiter, end), text.size());
    fields_.push_back(trim(text.substr(at, end - at), kSpace | kQuote));
    at = end + 1;
  }
  return is_inside_quotes;
}

/// 81 headings in a row that have one stem and are numbered.
bool DataSet::read_cell_headings(const Line& line) {
  const std::string_view text = line.text();
  if (text.size() < std::size_t{2} * kCells) return false;
  const std::size_t first = skip_plain_cells(text, 0) > 0
                                ? text.size()
                                : std::min({text.find(','), text.find(';'), text.find('\t')});
  if (first > kWidestRow || skip_plain_cells(text, first + 1) > first + 1 ||
      split(text, text[first], false))
    return false;
  std::vector<std::size_t> columns;
  for (std::size_t start = 0, end = 1; start < fields_.size(); start = end++) {
    const auto continues = [&](int step) {
      const std::size_t next = end - 1 + static_cast<std::size_t>(step);
      return next < fields_.size() && continues_headings(fields_[end - 1], fields_[next], step);
    };
    // A heading between two of the run is a mistyped one.
    while (continues(1) || continues(2)) end += continues(1) ? 1 : 2;
    for (std::size_t column = start; column < end && end - start >= kCells - kSide; ++column) {
      columns.push_back(column);
      // With a column too few, each record is a fault.
      if ((column + 1 - start) % kCells == 0 &&
          !order_by_number(std::span(columns).last(kCells), fields_))
        columns.pop_back();
    }
  }
  if (columns.empty()) return false;
  loose_.flush();
  delimiter_ = text[first];
  if (Sources* sources = records_.sources()) sources->take_as_heading(line, delimiter_);
  captions_.assign(fields_.size(), Caption::none);
  puzzle_column_ = captions_.size();
  cell_columns_ = std::move(columns);
  find_rules_column();
  return true;
}

void DataSet::find_rules_column() {
  const auto rules = std::find_if(fields_.begin(), fields_.end(), is_rules_key);
  rules_column_ = static_cast<std::size_t>(rules - fields_.begin());
}

/// What the last line has of it.
std::string DataSet::rules_field(const Line& line) const {
  const std::size_t field = rules_column_ - first_column_;
  return names_rules() && field < fields_.size() ? rules_named_in(line, fields_[field]) : "";
}

void DataSet::read_cell_columns(const Line& line, Finds& finds) const {
  // R writes the row's name first, and no heading over it; a field too many would look the same.
  const std::size_t size =
      fields_.size() - (fields_.size() > captions_.size() && fields_.back().empty() ? 1 : 0);
  const std::size_t shift = size == captions_.size() + 1 && line.text().starts_with('"') ? 1 : 0;
  if (size != captions_.size() + shift || cell_columns_.size() % kCells != 0) {
    const std::size_t others = captions_.size() - cell_columns_.size();
    return finds.push_back(wrong_cell_count(line.place(fields_[0]), size - std::min(size, others)));
  }
  for (std::size_t start = 0; start < cell_columns_.size(); start += kCells) {
    Tokens cells;
    for (std::size_t at = start; at < start + kCells; ++at)
      cells.add(line, fields_[shift + cell_columns_[at]]);
    if (cells.count(Token::Kind::empty) < kCells) finds.push_back(find_of_list(cells, kCells));
  }
}

Caption DataSet::caption_at(std::size_t field) const {
  return first_column_ + field < captions_.size() ? captions_[first_column_ + field]
                                                  : Caption::none;
}

void DataSet::add_captions(const Line& line, bool goes_on, Finds& finds) {
  // With a field too many, the headings are over the wrong ones, and the content must tell.
  if (first_column_ + fields_.size() > captions_.size() + (fields_.back().empty() ? 1 : 0)) return;
  bool has_puzzle = false;
  std::size_t field = 0;
  for (Find& find : finds) {
    while (field + 1 < fields_.size() &&
           line.place(fields_[field + 1]).column <= find.place.column) {
      ++field;
    }
    // After a stray quote, whole records would seem to lie in one field.
    if ((goes_on && field == 0) || caption_at(field) == Caption::none) continue;
    if (is_written_out_rounded(fields_[field])) {
      find = rounded_number(line, fields_[field]);
      find.has_blanks = caption_at(field) != Caption::solution;
    }
    find.caption = caption_at(field);
    if (find.caption != Caption::puzzle) continue;
    puzzle_column_ = first_column_ + field;
    has_puzzle = is_proven_ = true;
  }
  for (Find& find : finds) {
    if (has_puzzle && find.caption == Caption::none) find.caption = Caption::other_column;
  }
}

void DataSet::read_quoted_lines(const Line& line, bool goes_on, bool is_open, Finds& finds) {
  records_.hold();
  const bool has_grids = !finds.empty();
  const auto read_field = [&](std::size_t field) {
    records_.expect(caption_at(field));
    if (!has_grids || fields_[field].size() < kShortestGridText) loose_.read(line, fields_[field]);
  };
  if (goes_on) read_field(0);
  if (has_grids || fields_.size() > 1) loose_.flush();
  records_.expect(Caption::none);
  records_.add(finds);
  if (is_open && (!goes_on || fields_.size() > 1)) read_field(fields_.size() - 1);
  records_.expect(caption_at(is_open ? fields_.size() - 1 : 0));
  quoted_lines_ = is_open ? (quoted_lines_ + 1) % kMaxQuotedLines : 0;
  if (is_inside_record()) return;
  loose_.flush();
  records_.release();
  records_.expect(Caption::none);
}

/// Adds the fault to `finds`. Returns true if it has only warned, of a line that may be a total.
bool DataSet::lacks_puzzle(const Line& line, Finds& finds) {
  if (puzzle_column_ >= captions_.size()) return false;
  const std::string_view end = line.text().substr(line.text().size());
  const std::string_view field = puzzle_column_ < fields_.size() ? fields_[puzzle_column_] : end;
  const auto is_solution = [](const Find& find) {
    return find.caption == Caption::solution && !find.has_blanks;
  };
  if (!std::all_of(finds.begin(), finds.end(), is_solution)) return false;
  if (finds.empty()) {
    const bool is_cut = fields_.size() < captions_.size() && number_in(fields_[0]) >= 0;
    if (!is_proven_ || (fields_.size() != captions_.size() && !is_cut)) return false;
    const auto heads_puzzles = [](std::string_view name) {
      return caption_of(name) == Caption::puzzle;
    };
    const bool is_heading =
        heads_puzzles(field) ||
        (!has(line.text(), kNumeral) && std::any_of(fields_.begin(), fields_.end(), heads_puzzles));
    if (only(line.text(), kSeparator | kStroke) || is_heading) return false;
    // A total begins with a word; a record, with its id or with what stands for its puzzle.
    if (has(fields_[0], kWriting) && !has(fields_[0], kNumeral) && !is_null(field)) {
      loose_.flush();
      records_.add(passed_over(line.place(fields_[0])));
      return true;
    }
  }
  finds.push_back(missing_puzzle(line, field));
  return false;
}

}  // namespace sudoku::internal::reading
