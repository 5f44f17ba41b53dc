#include "read/formats/cell_objects.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "board/cell_set.hpp"
#include "read/limits.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::string_view kValueKeys[] = {"value", "val", "digit", "number", "num"};
constexpr std::string_view kGivenKeys[] = {
    "given",  "isGiven",  "is_given",  "fixed",     "isFixed",     "is_fixed",
    "locked", "isLocked", "readonly",  "readOnly",  "isReadOnly",  "clue",
    "isClue", "initial",  "isInitial", "prefilled", "isPrefilled", "isOriginal"};
constexpr std::string_view kEditableKeys[] = {"editable", "isEditable", "is_editable"};
constexpr std::string_view kMarksKeys[] = {
    "candidates",        "notes",           "earmarks", "pencilMarks", "centerPencilMarks",
    "cornerPencilMarks", "givenPencilMarks"};
constexpr std::string_view kGridKeys[] = {"",       "grid",   "board", "cells",
                                          "fields", "givens", "clues"};
/// The constraints of f-puzzles. Its other members only draw.
constexpr std::string_view kRuleKeys[] = {"diagonal+",
                                          "diagonal-",
                                          "antiknight",
                                          "antiking",
                                          "disjointgroups",
                                          "nonconsecutive",
                                          "extraregion",
                                          "odd",
                                          "even",
                                          "thermometer",
                                          "palindrome",
                                          "killercage",
                                          "littlekillersum",
                                          "sandwichsum",
                                          "difference",
                                          "negative",
                                          "ratio",
                                          "clone",
                                          "arrow",
                                          "betweenline",
                                          "minimum",
                                          "maximum",
                                          "xv",
                                          "quadruple",
                                          "renban",
                                          "whispers",
                                          "regionsumline",
                                          "entropicline"};

/// Whether the key names a rule in any object that has a grid. Those of f-puzzles alone could be a
/// data set's columns.
bool is_sure_rule(std::string_view key) {
  return key == "cages" || key == "killercage" || key == "regions" || key == "jigsaw" ||
         key == "diagonal" || key == "windoku" || variant::is_other_rule(key);
}

/// A row of a 16x16 Sudoku. A longer list is a grid by itself.
constexpr std::size_t kMostCellsInRow = 16;

}  // namespace

bool may_name_rule(std::string_view key) { return is_rules_key(key) || is_sure_rule(key); }

void CellObjects::open(TextPlace place, char opener) { levels_.push_back({place, opener == '{'}); }

void CellObjects::read_member(const Line& line, std::string_view key, std::string_view value) {
  if (levels_.size() == 1) return;
  Level& outer = levels_[levels_.size() - 2];
  const bool is_true = value == "true" || value == "True" || value == "1";
  if (is_true && is_among(key, kRuleKeys)) levels_.back().cell_rule = key;
  if (is_true && is_sure_rule(key)) levels_.back().rule = key;
  levels_.back().digit_members += value.size() == 1 && is(value[0], kGiven) ? 1 : 0;
  if (outer.is_braced) return;
  CellObject& cell = levels_.back().cell;
  if (is_among(key, kValueKeys)) {
    Tokens tokens;
    tokens.add(line, value);
    cell.value = tokens.items()[0];
  }
  // A number above 1 under such a key is the digit itself, and no flag.
  if (is_among(key, kGivenKeys)) cell.is_given = is_true || number_in(value) > 1 ? 1 : 0;
  if (is_among(key, kEditableKeys)) cell.is_given = is_true ? 0 : 1;
  if (key == "row") cell.row = number_in(value);
  if (key == "col" || key == "column") cell.column = number_in(value);
  if (key == "region") cell.region = number_in(value) < 0 ? kCells : number_in(value);
  // The placements and removals of a step.
  outer.has_other_objects |= key == "cell";
}

bool CellObjects::wants_list(std::string_view key) const {
  return levels_.size() > 3 && !levels_[levels_.size() - 3].is_braced &&
         (key == "position" || is_among(key, kMarksKeys));
}

void CellObjects::read_list(std::string_view key, const Tokens& items) {
  CellObject& cell = levels_[levels_.size() - 2].cell;
  if (key != "position") {
    for (const Token& token : items.items()) cell.marks |= DigitSet::of(token.digit);
  } else if (items.width() == 2 && items.count_cells() == 2) {
    cell.row = items.items()[0].digit;
    cell.column = items.items()[1].digit;
  }
}

void CellObjects::close(std::string_view key, Content content, Finds& finds) {
  Level inner = std::move(levels_.back());
  levels_.pop_back();
  Level& outer = levels_.back();
  if (content != Content::nothing && !key.empty()) {
    if (is_among(key, kRuleKeys)) outer.cell_rule = key;
    if (is_sure_rule(key)) outer.rule = key;
  }
  if (inner.has_grid && inner.rule.empty()) inner.rule = inner.cell_rule;
  // Cells under keys that are not known, as in {"A1": 5, "A2": 3, ...}.
  if (inner.digit_members >= kFewestGivens) finds.push_back(passed_over(inner.place));
  if (content == Content::grid && !inner.rule.empty()) {
    finds.push_back(other_rules(inner.place, inner.rule));
    // So the fault becomes that of the record's puzzle.
    finds.back().caption = Caption::progress;
  }
  const bool is_in_list = !outer.is_braced && outer.cells.size() < kMaxHeldCells;
  outer.has_other_objects |= content == Content::grid || inner.has_other_objects;
  if (inner.cells.empty()) {
    const bool is_cell = inner.is_braced && content != Content::items && content != Content::grid;
    if (is_cell && is_in_list) outer.cells.push_back(std::move(inner.cell));
  } else if (!outer.is_braced && inner.rows == 0 && inner.cells.size() <= kMostCellsInRow) {
    ++outer.rows;
    if (inner.cells.size() != kSide && !outer.uneven) {
      outer.uneven =
          diagnostic_at(inner.place, DiagnosticCode::row_length, {outer.rows, inner.cells.size()});
    }
    if (is_in_list) outer.cells.insert(outer.cells.end(), inner.cells.begin(), inner.cells.end());
  } else if (is_grid(inner, key)) {
    finds.push_back(find_of_cells(inner));
    outer.has_grid = true;
  } else if (inner.cells.size() == kCells && !inner.has_other_objects) {
    finds.push_back(passed_over(inner.place));
  }
}

/// Other lists have objects with a value too: moves, scores, settings.
bool CellObjects::is_grid(const Level& list, std::string_view key) {
  std::size_t digits = 0;
  std::size_t others = 0;
  for (const CellObject& cell : list.cells) {
    digits += cell.value.digit == kBlank ? 0 : 1;
    others += cell.value.is_cell() ? 0 : 1;
  }
  if (list.has_other_objects || others > digits) return false;
  const bool is_square = list.rows >= 4 && list.cells.size() == list.rows * list.rows;
  if (!is_among(key, kGridKeys) && caption_of(key) == Caption::none) {
    return digits > 0 && is_square && list.rows == kSide;
  }
  if (digits == 0) return is_square && key == "grid";
  return list.rows >= 4 || digits >= kFewestGivens || is_near_whole(list.cells.size());
}

Find CellObjects::find_of_cells(const Level& list) {
  const auto& cells = list.cells;
  const auto any = [&cells](auto test) { return std::any_of(cells.begin(), cells.end(), test); };
  const bool are_placed =
      list.rows == 0 && !any([](const auto& cell) { return std::min(cell.row, cell.column) < 0; });
  if (list.uneven && list.rows == kSide) return find_of(*list.uneven);
  if (!are_placed && (cells.size() != kCells || list.uneven)) {
    return wrong_cell_count(list.place, cells.size());
  }
  const bool has_zero = any([](const auto& cell) { return cell.row == 0 || cell.column == 0; });
  const bool has_nine =
      any([](const auto& cell) { return std::max(cell.row, cell.column) == kSide; });
  if (are_placed && has_zero == has_nine) return bad_format(list.place, "JSON");
  const bool has_flags = any([](const auto& cell) { return cell.is_given >= 0; });
  const int first = has_nine ? 1 : 0;
  Position position;
  CellSet seen;
  std::array<int, kSide> regions{};
  regions.fill(-1);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const CellObject& each = cells[index];
    if (are_placed && std::max(each.row, each.column) > kSide)
      return bad_format(list.place, "JSON");
    const Cell cell =
        are_placed ? cell_at(each.row - first, each.column - first) : static_cast<Cell>(index);
    if (seen.contains(cell)) return bad_format(list.place, "JSON");
    seen.insert(cell);
    if (!each.value.is_cell()) {
      return find_of(diagnostic_at(each.value.place, DiagnosticCode::bad_cell,
                                   {static_cast<std::uint64_t>(cell)}, each.value.quote));
    }
    const int region = each.region < 0 ? box_of(cell) : each.region;
    const int region_of_box = std::exchange(regions[box_of(cell)], region);
    if (region_of_box >= 0 && region_of_box != region) {
      return other_rules(list.place, "region");
    }
    (!has_flags || each.is_given == 1 ? position.givens : position.entries)[cell] =
        each.value.digit;
    position.marks[cell] = each.marks;
  }
  return find_of_game(list.place, position);
}

}  // namespace sudoku::internal::reading
