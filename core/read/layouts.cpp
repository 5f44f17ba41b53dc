#include "read/layouts.hpp"

#include "read/cell_vector.hpp"
#include "read/formats/formats.hpp"
#include "read/loose/grids.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

/// A full grid that is alone on its line must not pass for the puzzle of a field that is empty.
void find_lost_puzzle(const Line& line, bool follows_pair, Finds& finds) {
  const std::string_view text = line.text();
  const std::size_t reach = follows_pair ? text.size() + 1 : finds[0].place.column - 1;
  for (std::size_t at = 0, end = 0; at < std::min(reach, text.size() + 1); at = end + 1) {
    end = std::min(text.find_first_of(",;\t|", at), text.size());
    const std::string_view field = trim(text.substr(at, end - at), kSpace | kQuote);
    const bool is_frame = text.starts_with('|') && text.ends_with('|') && at == end;
    if (is_frame || !(field.empty() || field == "-" || is_null(field))) continue;
    if (!follows_pair) return finds.push_back(passed_over(line.place(field)));
    finds[0].caption = Caption::solution;
    return finds.push_back(missing_puzzle(line, field));
  }
}

}  // namespace

bool Layouts::read(const Line& line) {
  const std::size_t taken = ahead_.empty() ? read_several({&line, 1}, false) : kNeedsMore;
  if (taken != kNeedsMore) return taken > 0 || read_alone(line);
  ahead_.emplace_back(line).keep();
  return read_ahead(false);
}

bool Layouts::pause() {
  // These two wait only to see whether a whole puzzle is part of something else.
  const bool is_whole = waiting_recogniser_ == read_by_position
                            ? ahead_.size() >= kSide
                            : waiting_recogniser_ == read_candidate_rows && ahead_.size() == 1 &&
                                  count(ahead_[0].text(), kGiven) == kSide;
  if ((is_whole || holds_other_size()) && !read_ahead(true)) return false;
  if (!ahead_.empty() && waiting_recogniser_ == read_framed_game &&
      records_.keep() == Keep::givens) {
    if (std::optional<Find> puzzle = framed_puzzle(ahead_)) {
      loose_.flush();
      records_.add_early(*std::move(puzzle));
    }
  }
  if (arrays_.idle() && !data_set_.is_inside_record()) loose_.pause();
  arrays_.pause();
  return true;
}

bool Layouts::finish() {
  if (!read_ahead(true)) return false;
  comments_.end(records_);
  arrays_.finish();
  loose_.flush();
  records_.finish();
  if (const auto place = xml_games_.unclosed_export(); place && records_.count() > 0) {
    records_.report(diagnostic_at(*place, DiagnosticCode::unclosed_bracket));
  }
  return true;
}

std::size_t Layouts::read_several(Lines lines, bool are_last) {
  if (!arrays_.idle() || data_set_.is_inside_record() || loose_.is_inside_grid()) return 0;
  // None of them begins with a whole grid, and only the first with letters.
  const std::string_view first = lines[0].text();
  if (first.size() > kCells + 1 && skip_plain_cells(first, 0) >= kCells - 1) return 0;
  waiting_recogniser_ = nullptr;
  const std::size_t rows =
      loose_.follows_row()
          ? 0
          : read_other_rows(lines, are_last, {records_.told_size(), records_.last_size()}, finds_);
  if (rows != 0 || lines[0].has(kWriting)) return take_finds(rows, first);
  for (const auto recogniser :
       {read_framed_game, read_candidate_rows, read_odd_blanks, read_wrapped, read_by_position}) {
    const std::size_t taken = recogniser(lines, are_last, finds_);
    if (taken == 0) continue;
    waiting_recogniser_ = recogniser;
    return take_finds(taken, first);
  }
  return 0;
}

std::size_t Layouts::take_finds(std::size_t taken, std::string_view only_line) {
  if (taken == 0 || taken == kNeedsMore) return taken;
  comments_.end(records_);
  loose_.add_record(finds_, {}, taken == 1 ? only_line : "");
  return taken;
}

/// Whether the lines that wait are a whole puzzle of another size, or a 9x9 that only looked like
/// the start of one, for its labels or margins.
bool Layouts::holds_other_size() const {
  if (waiting_recogniser_ == nullptr && ahead_.size() >= kSide && records_.told_size() == 0 &&
      !have_large_digits(ahead_))
    return true;
  Finds finds;
  if (ahead_.size() == 1) find_grids(ahead_[0], ahead_[0].text(), finds);
  if (ahead_.size() > 1)
    read_other_rows(ahead_, true, {records_.told_size(), records_.last_size()}, finds);
  return !finds.empty() && !finds[0].is_faulty() && finds[0].size() != kSide &&
         finds[0].evidence != variant::Evidence::weak;
}

bool Layouts::read_heading(const Line& line, std::string_view text) {
  std::optional<Find> rules =
      line.has(kBar | kEquals) ? read_rules_heading(line, text) : std::nullopt;
  if (!rules) return false;
  loose_.flush();
  records_.expect_rules(*std::move(rules));
  return true;
}

bool Layouts::read_ahead(bool are_last) {
  while (!ahead_.empty()) {
    const std::size_t taken = read_several(ahead_, are_last);
    if (taken == kNeedsMore) break;
    if (taken == 0 && !read_alone(ahead_.front())) return false;
    ahead_.erase(ahead_.begin(), ahead_.begin() + std::max<int>(static_cast<int>(taken), 1));
  }
  return true;
}

bool Layouts::read_alone(const Line& line) {
  if (Sources* sources = records_.sources()) {
    sources->add_line(line, data_set_.is_inside_record() || !arrays_.idle());
  }
  if (line.has(kNonAscii) && line.has_undecoded_cells()) {
    records_.saw_undecoded_cells(line.place(line.text()).line);
  }
  const std::string_view text = trim(line.text());
  if (text.starts_with('#') && arrays_.idle() && !data_set_.is_inside_record()) {
    if (std::optional<Find> find = read_gnome_code(line, text)) finds_.push_back(*std::move(find));
  }
  // The end of a quoted field is data, however its line begins.
  const bool ends_field = data_set_.is_inside_record() && line.has(kQuote);
  if (finds_.empty() && !ends_field && is_comment(text)) {
    read_comment(line, text);
    return true;
  }
  if (!comments_.idle() && !text.empty()) comments_.end(records_);
  if (arrays_.idle() && !data_set_.is_inside_record() && read_heading(line, text)) return true;
  if (line.has(kMarkup) && finds_.empty()) xml_games_.read(line, finds_);
  if (!finds_.empty()) {
    loose_.flush();
    records_.add(finds_);
    return true;
  }
  if (!data_set_.is_inside_record() && arrays_.wants(line)) return arrays_.read(line);
  if (data_set_.read(line, finds_)) return true;
  if (finds_.size() == 1 && is_number(finds_[0], text)) finds_.clear();
  if (!finds_.empty()) {
    if (finds_.size() == 1 && !finds_[0].has_blanks && finds_[0].caption == Caption::none &&
        records_.take() == Take::puzzle) {
      find_lost_puzzle(line, records_.last_had_both(), finds_);
    }
    const std::string_view before = line.text().substr(0, finds_[0].place.column - 1);
    if (has(before, kLetter) && !data_set_.has_columns()) read_label(line, before);
    loose_.add_record(finds_, before, line.text().substr(before.size()));
    return true;
  }
  // Cages and regions are a heading whatever stands around them.
  for (std::size_t at = 0; line.has(kEquals) && at < text.size();) {
    const std::string_view word = next_word(text, at, kSpace);
    if (!drawing_in(word).empty() && read_heading(line, word)) return true;
  }
  std::optional<Diagnostic> title = read_rule_title(line, text);
  // The X of "Sudoku X" is no blank.
  if (title && count(text, kCellSymbol) < kSide - 2) {
    loose_.flush();
  } else if (loose_.read(line, line.text()) != LineKind::text) {
    return true;
  }
  const bool is_heading = data_set_.read_heading(line);
  const Caption caption = is_heading ? Caption::none : caption_of(text);
  if (is_heading || caption != Caption::none) records_.expect(caption);
  if (!is_heading) records_.saw_title(std::move(title));
  return true;
}

/// What stands before the line's first find.
void Layouts::read_label(const Line& line, std::string_view label) {
  if (!are_rule_names(label)) return;
  if (finds_[0].other && label.ends_with(',')) {
    // Joined as --rules has them.
    finds_[0] = with_named_rules(std::move(finds_[0]), label);
  } else {
    loose_.flush();
    records_.saw_title(read_rule_title(line, label));
  }
}

/// Sixteen numerals that make no 4x4, as a date and time may.
bool Layouts::is_number(const Find& find, std::string_view text) const {
  constexpr int kSmallest = variant::kSizes[0];
  return find.size() == kSmallest && find.evidence == variant::Evidence::weak &&
         only(text, kNumeral) && records_.told_size() != kSmallest &&
         records_.last_size() != kSmallest;
}

void Layouts::read_comment(const Line& line, std::string_view text) {
  loose_.add_gap();
  loose_.watch_for_garbage(line, text, LineKind::gap);
  if (arrays_.idle() && caption_of(text) == Caption::solution) {
    loose_.flush();
    records_.expect(Caption::solution);
  }
  if (!is_list_title(text)) warn_of_comment(line, text, finds_);
  if (finds_.empty() && loose_.is_like_last_record(text))
    finds_.push_back(passed_over(line.place(text)));
  if (finds_.empty() && !is_list_title(text)) comments_.add(line, text, records_);
  records_.add(finds_);
  records_.saw_title(read_rule_title(line, text));
}

}  // namespace sudoku::internal::reading
