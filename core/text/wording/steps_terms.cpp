#include "text/wording/steps_terms.hpp"

#include <array>

#include "text/wording/places.hpp"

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

std::string Terms::units(UnitMask mask) const {
  constexpr std::array<Phrase, 3> kSeveral{
      {{"rows {0}", "第 {0} 行"}, {"columns {0}", "第 {0} 列"}, {"boxes {0}", "第 {0} 宫"}}};
  const Unit first = first_of(mask);
  if (mask == mask_of(first)) return unit_name(first, language_);
  const DigitSet numbers = DigitSet::from_bits(mask >> unit_of(kind_of(first), 0));
  return say(kSeveral[static_cast<int>(kind_of(first))], {all(numbers)});
}

std::string Terms::claim(Candidate candidate, bool is_true) const {
  constexpr Phrase kIs{"{0} is {1}", "{0} 是 {1}"};
  constexpr Phrase kIsNot{"{0} is not {1}", "{0} 不是 {1}"};
  return say(is_true ? kIs : kIsNot, {cell_name(candidate.cell), std::to_string(candidate.digit)});
}

std::string Terms::claim(const ChainNode& node, bool is_true) const {
  if (!has_several(node.cells)) return claim(Candidate{node.cells.first(), node.digit}, is_true);
  const std::string digit = std::to_string(node.digit);
  if (is_true) return say({"{0} is {1}", "{0} 是 {1}"}, {either(node.cells), digit});
  return say({"{0} are not {1}", "{0} 都不是 {1}"}, {all(node.cells), digit});
}

std::vector<std::string> Terms::names(CellSet cells) {
  std::vector<std::string> list;
  for (const Cell cell : cells) list.push_back(cell_name(cell));
  return list;
}

std::vector<std::string> Terms::names(DigitSet digits) {
  std::vector<std::string> list;
  for (const Digit digit : digits) list.push_back(std::to_string(digit));
  return list;
}

std::vector<std::string> Terms::names(const std::vector<Candidate>& candidates) const {
  std::vector<std::string> list;
  list.reserve(candidates.size());
  for (const Candidate candidate : candidates) {
    list.push_back(say({"{1} in {0}", "{0} 的 {1}"},
                       {cell_name(candidate.cell), std::to_string(candidate.digit)}));
  }
  return list;
}

}  // namespace sudoku::internal
