#include "read/formats/arrays.hpp"

#include <algorithm>
#include <utility>

#include "read/limits.hpp"
#include "read/loose/grids.hpp"
#include "read/variants/finds.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr Classes kBetweenTokens = kSpace | kBar | kComma | kQuote | kOpener | kCloser;

bool starts_comment(std::string_view text, std::size_t at) {
  if (text[at] != '/') return text[at] == '#' || text[at] == '%';
  const bool is_link = at > 0 && text[at - 1] == ':';
  return text.substr(at).starts_with("//") && !is_link;
}

/// Tells the bracket that opens an array from those of `[Puzzle]`, `(rated 7.2)` and `:(`.
bool opens_data(std::string_view text, std::size_t at) {
  const std::size_t next = skip(text, at + 1, kSpace);
  if (next == text.size() || (next > at + 1 && starts_comment(text, next)) ||
      text.substr(next) == "...") {
    return at == 0 || text[at] != '(' || (text[at - 1] != ':' && text[at - 1] != '-');
  }
  if (is(text[next], kOpener | kQuote) || text.substr(next).starts_with("null,")) return true;
  const std::string_view inside = text.substr(0, seek(text, next, kOpener | kCloser));
  if (text[at] == '{' && has(inside.substr(next), kBar)) return true;
  int cells = 0;
  for (std::size_t cursor = next; cursor < inside.size() && cells < 4;) {
    const std::string_view word = next_word(inside, cursor, kBetweenTokens);
    cells += !word.empty() && read_token(word).is_cell() ? 1 : 0;
    if (word.size() == kSide && only(word, kCellSymbol) && text[at] == '[') return true;
  }
  const bool is_cut_short =
      cells > 0 && text[at] != '(' && only(text.substr(next), kCellSymbol | kComma | kSpace);
  return cells == 4 || is_cut_short;
}

/// The index of the quote that ends the string, or npos.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  std::size_t end = text.find(text[start], start + 1);
  while (end != std::string_view::npos) {
    std::size_t backslashes = 0;
    while (text[end - 1 - backslashes] == '\\') ++backslashes;
    if (backslashes % 2 == 0) break;
    end = text.find(text[start], end + 1);
  }
  return end;
}

/// Whether the line ends with a word in quotes, or the start of one, where an object has a key.
bool ends_in_key(std::string_view text, std::size_t quote, bool has_keys) {
  const std::string_view before = trim(tail(text.substr(0, quote), 2));
  return before.ends_with(has_keys ? ',' : '{') && only(text.substr(quote), kLetter | kQuote);
}

}  // namespace

bool Arrays::wants(const Line& line) const {
  if (!idle()) {
    return line.has(kOpener | kCloser | kComma | kQuote) || items_.are_cells() ||
           cell_objects_.wants_list(own_key()) || is_null(trim(line.text()));
  }
  if (!line.has(kOpener)) return false;
  const std::string_view text = line.text();
  std::size_t at = seek(text, 0, kOpener);
  // After a whole puzzle comes only a remark.
  if (count(text.substr(0, at), kCellSymbol) >= kCells - 1) return false;
  while (at < text.size() && !opens_data(text, at)) at = seek(text, at + 1, kOpener);
  return at < text.size();
}

bool Arrays::read(const Line& line) {
  const std::string_view text = line.text();
  // Rows that were not in brackets are none of this array's.
  if (idle() && loose_.has_bare_rows()) loose_.flush();
  if (idle()) levels_.back().caption = records_.expected();
  records_.hold();
  items_.start_segment();
  unmatched_quotes_.clear();
  for (std::size_t at = skip(text, read_end_of_text(line), kSpace);
       at < text.size() && !starts_comment(text, at); at = skip(text, at, kSpace)) {
    const char symbol = text[at];
    if (!is(symbol, kOpener | kCloser | kComma | kBar)) {
      at = read_word(line, at);
      continue;
    }
    if (is(symbol, kOpener) && levels_.size() > kMaxNesting) {
      records_.flush();
      records_.report(diagnostic_at(line.place(text.substr(at)), DiagnosticCode::nested_too_deep,
                                    {kMaxNesting}));
      return false;
    }
    if (is(symbol, kOpener)) open(line, text.substr(at, 1));
    if (is(symbol, kCloser) && !idle()) close(line, text.substr(at, 1));
    if (symbol == ';') items_.start_segment();
    if (is(symbol, kComma)) levels_.back().key_caption = Caption::none;
    after_key_ = after_key_ && is(symbol, kBar);
    ++at;
  }
  if (idle()) {
    levels_.back() = {.place = {}, .has_records = levels_.back().has_records};
    after_key_ = is_record_whole_ = false;
    records_.release();
  }
  return true;
}

void Arrays::pause() {
  if (!idle() && !levels_.back().has_keys) end_record();
}

void Arrays::finish() {
  if (idle()) return;
  const Level outermost = levels_[1];
  while (!idle()) close();
  loose_.flush();
  records_.finish();
  // Prose leaves round brackets open for other reasons.
  if (records_.count() == 0 || outermost.opener == '(') return;
  records_.report(diagnostic_at(outermost.place, DiagnosticCode::unclosed_bracket));
}

void Arrays::open(const Line& line, std::string_view bracket) {
  end_items(records_.finds_seen() > levels_.back().finds_before);
  Level& outer = levels_.back();
  // A list of lists begins, so rows before it are not its own. Calls, as in add([...]), wrap rows.
  const bool is_first_list = !outer.has_lists && !outer.has_keys && outer.rows == 0;
  if (!idle() && is_first_list && outer.opener != '(') loose_.flush();
  if (!outer.has_keys) end_record();
  outer.has_lists = true;
  cell_objects_.open(line.place(bracket), bracket[0]);
  if (records_.sources() && bracket == "{") records_.sources()->open_object(line, bracket);
  levels_.push_back({line.place(bracket), bracket[0], outer.caption_of_value(),
                     records_.finds_seen(), records_.count()});
}

void Arrays::close(const Line& line, std::string_view bracket) {
  const Level& inner = levels_.back();
  if (records_.sources() && inner.opener == '{') {
    records_.sources()->close_object(line, bracket, records_.finds_seen() > inner.finds_before);
  }
  close();
}

std::string_view Arrays::own_key() const {
  const Level& outer = levels_[levels_.size() - 2];
  return outer.has_keys ? std::string_view(outer.key) : "";
}

void Arrays::close_for_cells() {
  using Content = CellObjects::Content;
  const Level& inner = levels_.back();
  const Content content = records_.finds_seen() > inner.finds_before ? Content::grid
                          : inner.has_keys                           ? Content::members
                          : inner.has_lists || items_.size() > 0     ? Content::items
                                                                     : Content::nothing;
  if (items_.size() <= kSide + 1 && cell_objects_.wants_list(own_key())) {
    cell_objects_.read_list(own_key(), items_.tokens());
    items_.clear();
  }
  cell_objects_.close(own_key(), content, finds_);
  if (finds_.empty()) return;
  loose_.flush();
  records_.expect(inner.caption, levels_.size() > 2 && own_key().empty() && !inner.has_keys);
  records_.add(finds_);
}

void Arrays::close() {
  close_for_cells();
  const bool was_row = items_.size() > 0 && items_.size() <= kWidestRow;
  const Level inner = std::move(levels_.back());
  levels_.pop_back();
  Level& outer = levels_.back();
  const std::uint64_t rows = inner.rows + (was_row && items_.are_cells() ? 1 : 0);
  const bool is_keyed = outer.has_keys && outer.opener == '{';
  const bool has_grid = records_.finds_seen() > inner.finds_before;
  describe_next_find();
  if (items_.size() == 0 && rows == 0 && !inner.has_lists && !inner.has_keys && !has_grid &&
      inner.opener != '(') {
    Find lost = wrong_cell_count(inner.place, 0);
    lost.faint = true;
    if (is_keyed && is_grid_key(outer.key)) records_.add(std::move(lost));
    if (!idle() && !outer.has_keys && outer.has_records) records_.add(passed_over(inner.place));
  }
  items_.end(is_keyed ? outer.key : "", has_grid ? 1 : 0);
  if (rows > 1) loose_.flush();
  outer.rows += rows == 1 ? 1 : 0;
  if (records_.finds_seen() > inner.finds_before) {
    records_.name_rules(inner.rules);
  } else if (is_keyed && outer.rules.empty()) {
    outer.rules = inner.rules;
  }
  if (idle()) backup_.finish(records_);
  // An object is a record, unless it is a value in another.
  if (inner.opener != '{' || !inner.has_keys || (!idle() && outer.has_keys)) return;
  const bool is_record = records_.finds_seen() > inner.finds_before;
  if (!is_record && outer.has_records) records_.add(passed_over(inner.place));
  outer.has_records |= is_record;
  is_record_whole_ |= is_record;
}

bool Arrays::is_grid_key(std::string_view key) const {
  return key == "puzzle" || key == "grid" || key == "board" || key == grid_key_;
}

void Arrays::end_record() {
  if (!std::exchange(is_record_whole_, false)) return;
  for (const Level& level : levels_) records_.name_rules(level.rules);
  records_.release();
  records_.hold();
}

void Arrays::end_items(bool before_grid) {
  if (items_.size() == 0) return;
  const bool after_grid = !idle() && records_.finds_seen() > levels_.back().finds_before;
  describe_next_find();
  items_.end("", (before_grid ? 1 : 0) + (after_grid ? 1 : 0));
}

void Arrays::describe_next_find() {
  const Level& level = levels_.back();
  records_.expect(level.caption_of_value(), !idle() && !level.has_keys);
}

// A grid in a string of several lines may have the closing quote right after its last row.
std::size_t Arrays::read_end_of_text(const Line& line) {
  if (idle() || loose_.idle() || items_.size() > 0) return 0;
  const std::string_view text = line.text();
  const std::size_t quote = seek(text, 0, kQuote | kOpener | kCloser | kComma);
  if (quote == text.size() || !is(text[quote], kQuote)) return 0;
  Row row;
  if (classify(line, text.substr(0, quote), row) != LineKind::row || row.width() < kSide - 1)
    return 0;
  loose_.add_row(std::move(row));
  return skip(text, quote, kQuote);
}

std::size_t Arrays::read_word(const Line& line, std::size_t at) {
  const std::string_view text = line.text();
  const std::string_view rest = text.substr(at);
  // Most tokens are one digit of an array.
  if (rest.size() > 1 && is(rest[0], kNumeral) && is(rest[1], kComma | kCloser) && !after_key_ &&
      !idle()) {
    items_.add(line, rest.substr(0, 1));
    return at + 1;
  }
  const char first = rest[0];
  if ((first == '"' || first == '\'') && rest.size() > 2 && rest[1] == first && rest[2] == first)
    return at + 3;
  if (first == '/' && rest.starts_with("/*"))
    return std::min(text.find("*/", at), text.size() - 2) + 2;
  if (rest[0] == '=' || rest[0] == '+' || rest[0] == '>') return at + 1;
  const bool is_string = is(rest[0], kQuote);
  // Without its key, the value on the next line could pass for another puzzle.
  if (is_string && levels_.back().opener == '{' && ends_in_key(text, at, levels_.back().has_keys)) {
    records_.add(passed_over(line.place(rest)));
    return text.size();
  }
  if (is_string && unmatched_quotes_.find(rest[0]) != std::string::npos) return at + 1;
  std::size_t end = is_string ? end_of_string(text, at) : seek(text, at, kBetweenTokens | kEquals);
  if (end == std::string_view::npos) {
    // A string that is cut short. With more cells it is a row, or a grid.
    const std::string_view cut = trim(rest.substr(1), kSpace | kComma);
    if (cut.size() < kSide - 2 && only(cut, kCellSymbol) &&
        (cut.size() > 1 || has(cut, kNumeral)) && !after_key_) {
      records_.add(passed_over(line.place(rest)));
      return text.size();
    }
    unmatched_quotes_ += rest[0];
    return at + 1;
  }
  const std::string_view token =
      is_string ? text.substr(at + 1, end++ - at - 1) : text.substr(at, end - at);
  // NumPy prints the digits in a list as np.int64(5).
  if (first == 'n' && token.starts_with("np.") && text.substr(end).starts_with('(') &&
      text.substr(end, 3).find(')') == 2) {
    items_.add(line, text.substr(end + 1, 1));
    return end + 3;
  }
  const std::size_t next = skip(text, end, kSpace);
  if (next < text.size() && (text[next] == ':' || text[next] == '=') && token.size() < kCells - 1) {
    end_items(false);
    levels_.back().has_keys = true;
    levels_.back().key = token;
    levels_.back().key_caption = caption_of(token);
    after_key_ = true;
  } else if (token != "..." || next < text.size()) {
    read_value(line, token, is_string);
  }
  return end;
}

void Arrays::add_finds() {
  if (finds_.empty()) return;
  end_items(true);
  loose_.flush();
  describe_next_find();
  records_.add(finds_);
}

void Arrays::read_member(const Line& line, std::string_view value, bool is_string) {
  const Level& level = levels_.back();
  if (backup_.read(line, levels_[idle() ? 0 : 1].key, level.key, value, records_)) return;
  if (value.size() < kShortestGridText) cell_objects_.read_member(line, level.key, value);
  const bool is_named = level.key_caption == Caption::puzzle;
  if (level.key == "marksArePuzzle" && value == "true") {
    finds_.push_back({line.place(value), {.marks_are_puzzle = true}, {}, Caption::progress});
  } else if (const int size =
                 level.key_caption == Caption::progress ? variant::size_with(value.size()) : 0;
             size != 0 && size != kSide && only(value, kCellSymbol | kLetter)) {
    // Entries may be too few to look like a grid.
    finds_.push_back(find_of(line.place(value), variant::read_cells({size}, value)));
  } else if ((is_string || value.size() >= kShortestGridText || is_rounded(value)) &&
             find_grids(line, value, finds_)) {
    // A long id is no damaged puzzle, in an object that has a puzzle too.
    finds_.back().faint =
        finds_.back().is_faulty() && !is_named && value.size() < kCells &&
        !is_near_whole(value.size()) &&
        !(finds_.back().says(DiagnosticCode::rounded_number) && level.key_caption != Caption::none);
    // Nor is it a small one.
    finds_.back().faint |= finds_.back().evidence != variant::Evidence::sure &&
                           value.size() < kCells && level.key_caption == Caption::none &&
                           !is_grid_key(level.key);
    if (finds_.back().is_puzzle() && !finds_.back().faint && level.key_caption == Caption::none)
      grid_key_ = level.key;
  } else if (is_grid_key(level.key) ? is_null(value) || (is_string && !has(value, kSpace))
                                    : is_named && is_string && only(value, kCellSymbol)) {
    finds_.push_back(missing_puzzle(line, value));
    finds_.back().faint = true;
  }
  add_finds();
}

/// Takes a string if it says what rules its object has.
bool Arrays::read_rules(const Line& line, std::string_view value) {
  const bool is_member = after_key_ && !idle() && is_rules_key(levels_.back().key);
  if (!is_member && !(levels_.size() > 2 && is_rules_key(own_key()))) return false;
  if (!has(value, kWriting)) return false;
  Finds grids;
  find_grids(line, value, grids);
  if (!grids.empty() && !grids[0].says(DiagnosticCode::bad_rule_text)) return false;
  after_key_ = false;
  Level& object = levels_.end()[is_member ? -1 : -2];
  const std::string rules = rules_named_in(line, value);
  // A list may be a column, with one for each puzzle. As prose it sets no rule, but none is lost.
  add_rules_text(is_member ? rules : "or " + rules, object.rules);
  if (records_.count() == object.records_before) return true;
  // Too late for the puzzles that have been handed on.
  const Find ruled = with_named_rules({line.place(value)}, rules);
  if (ruled.other || ruled.is_faulty()) records_.add(other_rules(ruled.place));
  return true;
}

void Arrays::read_value(const Line& line, std::string_view value, bool is_string) {
  if (is_string && read_rules(line, value)) return;
  if (std::exchange(after_key_, false)) return read_member(line, value, is_string);
  if (is_string || value.size() >= kShortestGridText || is_rounded(value))
    find_grids(line, value, finds_);
  if (!finds_.empty() || idle()) return add_finds();
  if (value.size() >= kSide - 2 && !read_token(value).is_cell() && !items_.are_cells()) {
    if (Row row; classify(line, value, row) == LineKind::row && row.width() >= kSide - 2) {
      ++levels_.back().rows;
      row.if_unread = passed_over(row.place()).remark;
      if (row.doubt == Doubt::figures || !only(value, kCellSymbol)) row.if_unread.reset();
      return loose_.add_row(std::move(row));
    }
  }
  items_.add(line, is_string ? trim(value) : value);
}

}  // namespace sudoku::internal::reading
