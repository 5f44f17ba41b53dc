#include "check/other_rules.hpp"

#include <algorithm>
#include <span>

#include "board/random.hpp"
#include "variant/board/clashes.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {
namespace {

std::span<const Digit> cells_of(const PlacedRecord& record) {
  if (record.other) return record.other->givens;
  return record.grid;
}

}  // namespace

std::optional<Diagnostic> fault_under_rules(const PlacedRecord& answer,
                                            const PlacedRecord& puzzle) {
  const variant::Rules rules = puzzle.other ? puzzle.other->rules : variant::Rules{};
  const variant::Digits givens(cells_of(puzzle).begin(), cells_of(puzzle).end());
  const variant::Digits digits(cells_of(answer).begin(), cells_of(answer).end());
  const std::optional<variant::AnswerFault> found = judge_answer(rules, givens, digits);
  if (!found) return std::nullopt;
  const auto fault = [&](DiagnosticCode code, std::int64_t first, int second = 0, int third = 0) {
    Diagnostic diagnostic{code, Severity::error, answer.place.line, 1, answer.place.number};
    diagnostic.values = {static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second),
                         static_cast<std::uint64_t>(third)};
    diagnostic.size = static_cast<std::uint8_t>(rules.size);
    return diagnostic;
  };
  using Kind = variant::AnswerFault::Kind;
  const auto& [kind, cell, clash] = *found;
  if (kind == Kind::other_size)
    return fault(DiagnosticCode::wrong_size, variant::size_with(digits.size()));
  if (const auto blank = std::find(digits.begin(), digits.end(), kBlank); blank != digits.end()) {
    return fault(DiagnosticCode::incomplete, std::count(blank, digits.end(), kBlank),
                 static_cast<int>(blank - digits.begin()));
  }
  if (kind == Kind::changed_given)
    return fault(DiagnosticCode::given_changed, cell, givens[cell], digits[cell]);
  if (clash.kind == variant::Clash::Kind::cage_sum) {
    return fault(DiagnosticCode::cage_sum, clash.cells[0], clash.total,
                 rules.cages[clash.number].sum);
  }
  Diagnostic repeat = fault(DiagnosticCode::clash, clash.cells[0], clash.cells[1], clash.digit);
  const bool is_in_line =
      clash.kind == variant::Clash::Kind::house && clash.house_kind <= variant::House::Kind::column;
  if (!is_in_line) repeat.quote = "rules";
  return repeat;
}

bool fits_under_rules(const PlacedRecord& answer, const PlacedRecord& puzzle) {
  const std::span<const Digit> givens = cells_of(puzzle);
  const std::span<const Digit> digits = cells_of(answer);
  if (!std::equal(givens.begin(), givens.end(), digits.begin(), digits.end(),
                  [](Digit given, Digit digit) { return given == kBlank || given == digit; })) {
    return false;
  }
  if (!puzzle.other) return true;
  const std::vector<variant::Cage>& cages = puzzle.other->rules.cages;
  return 2 * std::count_if(cages.begin(), cages.end(),
                           [digits](const variant::Cage& cage) {
                             int sum = 0;
                             for (const Cell cell : cage.cells) sum += digits[cell];
                             return sum == cage.sum;
                           }) >=
         std::ssize(cages);
}

std::string line_of(const PlacedRecord& record) {
  return to_line(record.other->rules, record.other->givens);
}

std::uint64_t hash_under_rules(const PlacedRecord& record) {
  std::uint64_t hash = 1;
  for (const Digit digit : cells_of(record)) hash = scramble(hash + digit);
  return hash;
}

}  // namespace sudoku::internal
