#include "text/wording/steps_terms.hpp"

#include <array>

#include "text/wording/places.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {

std::string Terms::then(const std::string& first, const std::string& second) const {
  return say({"{0} {1}", "{0}{1}"}, {first, second});
}

std::string Terms::join(const std::vector<std::string>& items, const Phrase& between,
                        const Phrase& before_last) const {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += (at + 1 == items.size() ? before_last : between).in(language_);
    text += items[at];
  }
  return text;
}

std::string Terms::clauses(const std::vector<std::string>& items) const {
  constexpr Phrase kBetween{"; ", "；"};
  return join(items, kBetween, kBetween);
}

std::string Terms::cell(Cell cell) const {
  return table_ == nullptr ? cell_name(cell) : cell_name(cell, table_->size());
}

std::string Terms::digit(int digit) const {
  if (table_ != nullptr && table_->has_cages()) return std::to_string(digit);
  return {variant::symbol_of(static_cast<Digit>(digit))};
}

variant::UnitEntry::Kind Terms::kind(Unit unit) const {
  return table_ != nullptr ? (*table_)[unit].kind
                           : static_cast<variant::UnitEntry::Kind>(kind_of(unit));
}

std::string Terms::unit(std::optional<Unit> unit) const {
  if (!unit) return {};
  if (table_ == nullptr) return unit_name(*unit, language_);
  // No puzzle numbers its regions or its cages, so they go by a cell.
  const variant::UnitEntry& entry = (*table_)[*unit];
  const std::string corner = cell(entry.cells.front());
  if (entry.is_cage()) return say({"the cage at {0}", "含 {0} 的笼"}, {corner});
  if (entry.kind == variant::UnitEntry::Kind::region) {
    return say({"the region of {0}", "含 {0} 的区域"}, {corner});
  }
  return house_name(static_cast<variant::House::Kind>(entry.kind), entry.number, language_);
}

std::string Terms::units(std::span<const Unit> list) const {
  constexpr std::array<Phrase, 4> kSeveral{{{"rows {0}", "第 {0} 行"},
                                            {"columns {0}", "第 {0} 列"},
                                            {"boxes {0}", "第 {0} 宫"},
                                            {"the regions of {0}", "分别含 {0} 的区域"}}};
  if (list.size() == 1) return unit(list.front());
  const int size = table_ != nullptr ? table_->size() : kSide;
  std::vector<std::string> labels;
  for (const Unit each : list) {
    const bool is_region = kind(each) == variant::UnitEntry::Kind::region;
    labels.push_back(is_region ? cell((*table_)[each].cells.front())
                               : std::to_string(each % size + 1));
  }
  return say(kSeveral[static_cast<int>(kind(list.front()))], {all(labels)});
}

std::string Terms::units(UnitMask mask) const {
  std::array<Unit, kUnits> list{};
  std::size_t count = 0;
  for (; mask != 0; mask &= mask - 1) list[count++] = first_of(mask);
  return units(std::span(list).first(count));
}

std::string Terms::claim(Candidate candidate, bool is_true) const {
  constexpr Phrase kIs{"{0} is {1}", "{0} 是 {1}"};
  constexpr Phrase kIsNot{"{0} is not {1}", "{0} 不是 {1}"};
  return say(is_true ? kIs : kIsNot, {cell(candidate.cell), digit(candidate.digit)});
}

std::string Terms::claim(const ClaimNode& node, bool is_true) const {
  if (node.cells.size() == 1) return claim(Candidate{node.cells.front(), node.digit}, is_true);
  if (is_true) return say({"{0} is {1}", "{0} 是 {1}"}, {either(node.cells), digit(node.digit)});
  return say({"{0} are not {1}", "{0} 都不是 {1}"}, {all(node.cells), digit(node.digit)});
}

template <typename Cells>
std::vector<std::string> Terms::cell_names(const Cells& cells) const {
  std::vector<std::string> list;
  for (const Cell each : cells) list.push_back(cell(each));
  return list;
}

std::vector<std::string> Terms::names(CellSet cells) const { return cell_names(cells); }
std::vector<std::string> Terms::names(const std::vector<Cell>& cells) const {
  return cell_names(cells);
}

std::vector<std::string> Terms::names(DigitSet digits) const {
  return names(variant::each_digit(digits.bits()));
}

std::vector<std::string> Terms::names(variant::MaskMembers<Digit, 1> digits) const {
  std::vector<std::string> list;
  for (const Digit each : digits) list.push_back(digit(each));
  return list;
}

std::vector<std::string> Terms::names(const std::vector<Candidate>& candidates) const {
  std::vector<std::string> list;
  list.reserve(candidates.size());
  for (const Candidate candidate : candidates) {
    list.push_back(
        say({"{1} in {0}", "{0} 的 {1}"}, {cell(candidate.cell), digit(candidate.digit)}));
  }
  return list;
}

}  // namespace sudoku::internal
