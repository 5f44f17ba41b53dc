#include "read/header.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal::reading {

bool Header::read(const Line& line) {
  if (is_inside_quotes_ || first_column_ > 0) return false;
  const char known_delimiter = delimiter_;
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    delimiter_ = delimiter;
    split(line.text());
    const auto is_named = [](std::string_view field) { return role_of(field) != Role::unknown; };
    const bool is_cut_off = std::exchange(is_inside_quotes_, false);
    if (is_cut_off || fields_.size() < 2 ||
        std::none_of(fields_.begin(), fields_.end(), is_named)) {
      continue;
    }
    roles_.resize(fields_.size());
    std::transform(fields_.begin(), fields_.end(), roles_.begin(), role_of);
    const auto puzzles = std::find(roles_.begin(), roles_.end(), Role::puzzle);
    puzzle_column_ = static_cast<std::size_t>(puzzles - roles_.begin());
    is_proven_ = false;
    return true;
  }
  delimiter_ = known_delimiter;
  return false;
}

void Header::apply(const Line& line, Finds& finds) {
  if (roles_.empty()) return;
  const bool goes_on = is_inside_quotes_;
  split(line.text());
  if (fields_.size() < 2 && !goes_on) return;
  assign_roles(line, goes_on, finds);
  if (std::any_of(finds.begin(), finds.end(),
                  [](const Find& find) { return find.role == Role::puzzle; })) {
    std::erase_if(finds, [](const Find& find) { return find.role == Role::unknown; });
  } else if (!goes_on && !is_inside_quotes_ && lacks_puzzle(finds)) {
    const std::string_view end = line.text().substr(line.text().size());
    const std::string_view field = puzzle_column_ < fields_.size() ? fields_[puzzle_column_] : end;
    finds.push_back(missing_puzzle(line, trim(field, kSpace | kQuote)));
  }
}

// Between double quotes, delimiters and line ends are part of the field.
void Header::split(std::string_view text) {
  first_column_ = is_inside_quotes_ ? first_column_ + fields_.size() - 1 : 0;
  fields_.clear();
  for (std::size_t at = 0; at <= text.size();) {
    std::size_t end = at;
    while (is_inside_quotes_ || (end < text.size() && text[end] == '"')) {
      const std::size_t quote = text.find('"', is_inside_quotes_ ? end : end + 1);
      is_inside_quotes_ = quote == std::string_view::npos;
      end = is_inside_quotes_ ? text.size() : quote + 1;
      if (is_inside_quotes_) break;
    }
    end = std::min(text.find(delimiter_, end), text.size());
    fields_.push_back(text.substr(at, end - at));
    at = end + 1;
  }
}

void Header::assign_roles(const Line& line, bool goes_on, Finds& finds) {
  std::size_t field = 0;
  for (Find& find : finds) {
    while (field + 1 < fields_.size() &&
           line.position(fields_[field + 1]).column <= find.position.column) {
      ++field;
    }
    const std::size_t column = first_column_ + field;
    // After a stray quote, whole records would seem to lie in one field.
    if (goes_on && field == 0) continue;
    if (column >= roles_.size() || roles_[column] == Role::unknown) continue;
    find.role = roles_[column];
    if (find.role != Role::puzzle) continue;
    puzzle_column_ = column;
    is_proven_ = true;
  }
}

bool Header::lacks_puzzle(const Finds& finds) const {
  if (puzzle_column_ == roles_.size()) return false;
  const auto is_solution = [](const Find& find) {
    return find.role == Role::solution && !find.has_blanks;
  };
  if (!finds.empty()) return std::all_of(finds.begin(), finds.end(), is_solution);
  // Totals and repeated headings begin with a word; a record, with its puzzle or its id.
  return is_proven_ && fields_.size() == roles_.size() && has(fields_[0], kCellSymbol) &&
         !has(fields_[0], kWriting);
}

}  // namespace sudoku::internal::reading
