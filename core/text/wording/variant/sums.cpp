#include "text/wording/variant/sums.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/wording/variant/phrases.hpp"

namespace sudoku::internal::variant {
namespace {

namespace words = variant_phrases;
using std::to_string;

/// More combinations than these are not worth reading.
constexpr std::size_t kMostWays = 6;
/// More lines than these about single cells go below the sentence.
constexpr std::size_t kMostInSentence = 2;

/// "1+2+9".
std::string way(DigitMask combination) {
  std::string text;
  for (const Digit digit : each_digit(combination)) text += '+' + to_string(digit);
  return text.substr(1);
}

std::string ways(const std::vector<DigitMask>& combinations, const Terms& terms) {
  std::vector<std::string> names(combinations.size());
  std::transform(combinations.begin(), combinations.end(), names.begin(), way);
  return terms.either(names);
}

std::string possible_ways(const Addends& blanks, const Terms& terms) {
  return terms.say(blanks.is_by_total_alone ? words::kWaysByTotal : words::kWaysByCandidates,
                   {ways(blanks.combinations, terms)});
}

bool has_few_ways(const Addends& blanks) {
  return !blanks.combinations.empty() && blanks.combinations.size() <= kMostWays;
}

/// Why one blank cannot have these digits: by the bounds of the others, or else one by one.
void add_misfits(std::vector<std::string>& lines, const Addends& blanks, std::size_t at,
                 DigitMask digits, const Terms& terms) {
  CellList others;
  int least = 0;
  int most = 0;
  for (std::size_t other = 0; other < blanks.cells.size(); ++other) {
    if (other == at) continue;
    others.push_back(blanks.cells[other]);
    least += lowest_digit(blanks.candidates[other]);
    most += static_cast<int>(std::bit_width(blanks.candidates[other]));
  }
  std::vector<std::string> rests;
  DigitMask within = 0;
  bool is_too_high = false;
  bool is_too_low = false;
  for (const Digit digit : each_digit(digits)) {
    const int rest = blanks.total - digit;
    is_too_high |= rest < least;
    is_too_low |= rest > most;
    if (rest < least || rest > most) continue;
    within |= mask_of(digit);
    rests.push_back(to_string(rest));
  }
  const auto add = [&](const std::array<Phrase, 2>& phrases, const std::string& first,
                       const std::string& second) {
    lines.push_back(terms.say(phrases[others.size() == 1 ? 0 : 1],
                              {terms.cell(blanks.cells[at]), terms.all(others), first, second}));
  };
  if (is_too_high) add(words::kAtMost, to_string(least), to_string(blanks.total - least));
  if (is_too_low) add(words::kAtLeast, to_string(most), to_string(blanks.total - most));
  if (within == 0) return;
  add(words::kCannotMake, terms.either(each_digit(within)), terms.either(rests));
}

/// Lists the combinations if they account for some removal, and explains the other removals.
Argument narrowing(std::string opening, const Addends& blanks, const Step& step,
                   const Terms& terms) {
  DigitMask used = has_few_ways(blanks) ? 0 : ~DigitMask{0};
  for (const DigitMask combination : blanks.combinations) used |= combination;
  bool lists_ways = false;
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < blanks.cells.size(); ++at) {
    DigitMask removed = 0;
    for (const auto [cell, digit] : step.removals) {
      if (cell == blanks.cells[at]) removed |= mask_of(digit);
    }
    lists_ways |= (removed & ~used) != 0;
    add_misfits(lines, blanks, at, removed & used, terms);
  }
  if (lists_ways) {
    if (step.technique != Technique::cage_combination) {
      opening = terms.then(opening, terms.say(words::kAllDiffer));
    }
    opening = terms.then(opening, possible_ways(blanks, terms));
  }
  if (lines.size() > kMostInSentence) {
    return {terms.then(opening, terms.say(words::kSeeBelow)), lines};
  }
  for (const std::string& line : lines) opening = terms.then(opening, line);
  return {opening};
}

std::string conflict_line(const Conflict& conflict, const Terms& terms) {
  const std::string combination = way(conflict.combination);
  if (conflict.emptied) {
    return terms.say(words::kEmptiesCell, {combination, terms.cell(*conflict.emptied)});
  }
  if (conflict.digit == kBlank) {
    return terms.say(words::kEmptiesCage, {combination, terms.all(conflict.rival.cells),
                                           ways(conflict.rival.combinations, terms)});
  }
  return terms.say(words::kLacksDigit,
                   {combination, terms.unit(*conflict.unit), to_string(conflict.digit)});
}

/// The houses' total, and what the cages and the filled cells come to.
std::string reckoning(const Balance& balance, const UnitTable& table, const Terms& terms) {
  const Overhang& overhang = balance.overhang;
  const int total = static_cast<int>(overhang.houses.size()) * least_sum(table.size());
  std::string text =
      terms.say(words::kHousesTotal, {terms.units(overhang.houses), to_string(total)});
  CellList corners;
  std::string sums;
  int counted = 0;
  for (const Unit cage : overhang.others) {
    corners.push_back(table[cage].cells.front());
    sums += (sums.empty() ? "" : " + ") + to_string(table[cage].sum);
    counted += table[cage].sum;
  }
  text = terms.then(text, terms.say(corners.size() == 1 ? words::kOneCageMakes : words::kCagesMake,
                                    {terms.all(corners), sums, to_string(counted)}));
  const auto count = [&](const Phrase& phrase, const Addends& filled, int sign) {
    if (filled.cells.empty()) return;
    counted += sign * filled.total;
    text = terms.then(text, terms.say(phrase, {terms.all(filled.cells), to_string(filled.total),
                                               to_string(counted)}));
  };
  count(words::kAddFilled, balance.filled_inside, 1);
  count(words::kTakeFilled, balance.filled_outside, -1);
  return text;
}

}  // namespace

std::string cage_opening(Unit unit, const Addends& blanks, const Step& step, const Terms& terms) {
  const UnitEntry& cage = (*step.table)[unit];
  const Phrase& untouched = cage.cells.size() == 1 ? words::kLoneCage : words::kEmptyCage;
  return terms.say(blanks.total == cage.sum ? untouched : words::kStartedCage,
                   {terms.cell(cage.cells.front()), to_string(cage.sum), terms.all(blanks.cells),
                    to_string(cage.sum - blanks.total), to_string(blanks.total)});
}

std::string confinement(Digit digit, const CellList& places, const Terms& terms) {
  return terms.say(places.size() == 1 ? words::kOnlyPlace : words::kOnlyPlaces,
                   {terms.digit(digit), terms.either(places)});
}

Argument why(const CageSum& sum, const Step& step, const Terms& terms) {
  std::string text = cage_opening(sum.cage, sum.blanks, step, terms);
  if (step.technique == Technique::cage_combination)
    return narrowing(text, sum.blanks, step, terms);
  const bool lists_ways = !sum.needed || has_few_ways(sum.blanks);
  if (lists_ways) text = terms.then(text, possible_ways(sum.blanks, terms));
  if (sum.needed) {
    const Digit digit = sum.needed->digit;
    text = terms.then(text, terms.say(lists_ways ? words::kEveryWayNeeds : words::kAnyWayNeeds,
                                      {terms.digit(digit)}));
    return {terms.then(text, confinement(digit, sum.needed->places, terms))};
  }
  std::vector<DigitMask> left = sum.blanks.combinations;
  std::vector<std::string> clauses;
  for (const Conflict& conflict : sum.conflicts) {
    clauses.push_back(conflict_line(conflict, terms));
    std::erase(left, conflict.combination);
  }
  return {
      terms.then(text, terms.say(words::kWaysLeft, {terms.clauses(clauses), ways(left, terms)}))};
}

Argument why(const Balance& balance, const Step& step, const Terms& terms) {
  const Addends& blanks = balance.blanks;
  std::string text = reckoning(balance, *step.table, terms);
  if (balance.innie) {
    const std::string innie = terms.cell(*balance.innie);
    const std::string outie = terms.cell(blanks.cells.front());
    const bool is_outie_larger = blanks.total > 0;
    text = terms.then(text, terms.say(words::kInnieAndOutie, {innie, outie}));
    return {terms.then(text,
                       terms.say(blanks.total == 0 ? words::kEqualCells : words::kUnequalCells,
                                 {is_outie_larger ? outie : innie, is_outie_larger ? innie : outie,
                                  to_string(std::abs(blanks.total))}))};
  }
  text = terms.then(text,
                    terms.say(step.technique == Technique::innies ? words::kInnies : words::kOuties,
                              {terms.all(blanks.cells), to_string(blanks.total)}));
  return blanks.cells.size() == 1 ? Argument{text} : narrowing(text, blanks, step, terms);
}

}  // namespace sudoku::internal::variant
