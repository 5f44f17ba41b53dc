#include "text/read/header.hpp"

#include <algorithm>

namespace sudoku::internal::reading {
namespace {

/// A delimiter between double quotes is part of its field.
void split(std::string_view text, char delimiter, std::vector<std::string_view>& fields) {
  fields.clear();
  for (std::size_t at = 0; at <= text.size();) {
    std::size_t end = at;
    while (end < text.size() && text[end] == '"') {
      end = std::min(text.find('"', end + 1), text.size() - 1) + 1;
    }
    end = std::min(text.find(delimiter, end), text.size());
    fields.push_back(text.substr(at, end - at));
    at = end + 1;
  }
}

bool has_role(const Finds& finds, Role role) {
  return std::any_of(finds.begin(), finds.end(),
                     [=](const Find& find) { return find.role == role; });
}

}  // namespace

bool Header::read(const Line& line) {
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    split(line.text(), delimiter, fields_);
    const auto is_named = [](std::string_view field) { return role_of(field) != Role::unknown; };
    if (fields_.size() < 2 || std::none_of(fields_.begin(), fields_.end(), is_named)) continue;
    roles_.resize(fields_.size());
    std::transform(fields_.begin(), fields_.end(), roles_.begin(), role_of);
    puzzle_column_ = static_cast<std::size_t>(
        std::find(roles_.begin(), roles_.end(), Role::puzzle) - roles_.begin());
    delimiter_ = delimiter;
    proven_ = false;
    return true;
  }
  return false;
}

void Header::apply(const Line& line, Finds& finds) {
  if (roles_.empty() || (finds.empty() && !proven_)) return;
  split(line.text(), delimiter_, fields_);
  if (fields_.size() < 2) return;
  std::size_t column = 0;
  for (Find& find : finds) {
    while (column + 1 < fields_.size() &&
           line.position(fields_[column + 1]).column <= find.position.column) {
      ++column;
    }
    if (column >= roles_.size() || roles_[column] == Role::unknown) continue;
    find.role = roles_[column];
    if (find.role != Role::puzzle) continue;
    puzzle_column_ = column;
    proven_ = true;
  }
  if (has_role(finds, Role::puzzle)) {
    std::erase_if(finds, [](const Find& find) { return find.role == Role::unknown; });
  } else if (lacks_puzzle(finds)) {
    const std::string_view field = trim(fields_[puzzle_column_], kSpace | kQuote);
    finds.push_back(missing_puzzle(line, field));
  }
}

bool Header::lacks_puzzle(const Finds& finds) const {
  if (puzzle_column_ >= std::min(roles_.size(), fields_.size())) return false;
  const auto is_solution = [](const Find& find) {
    return find.role == Role::solution && !find.has_blanks;
  };
  if (!finds.empty()) return std::all_of(finds.begin(), finds.end(), is_solution);
  // Totals and repeated headings begin with a word; a record, with its puzzle or its id.
  return fields_.size() == roles_.size() && has(fields_[0], kCellSymbol) &&
         !has(fields_[0], kWriting);
}

}  // namespace sudoku::internal::reading
