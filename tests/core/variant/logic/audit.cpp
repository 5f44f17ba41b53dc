// Shares no code with the finders: it tries every way to meet the rules that a step draws.
#include "variant/logic/audit.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "variant/board/houses.hpp"

namespace sudoku::testing {
namespace {

using internal::Candidate;
using internal::Case;
using internal::CaseClaim;
using internal::Cell;
using internal::Digit;
using internal::kBlank;
using internal::PartKind;
using internal::Technique;
using internal::Unit;
using internal::variant::CellList;
using internal::variant::DigitMask;
using internal::variant::Step;
using Choice = std::vector<Candidate>;

bool contains(const auto& items, const auto& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// Some of the rules: choices of which one each is true, and weighted sums.
class Trial {
 public:
  explicit Trial(const AuditedGame& game) : game_(game) {}

  void fill(const CellList& cells) {
    for (const Cell cell : cells) {
      if (game_.digits[cell] != kBlank) continue;
      Choice& choice = choices_.emplace_back();
      for (Digit digit = 1; digit <= game_.rules.size; ++digit) choice.push_back({cell, digit});
    }
  }

  void need(const CellList& cells, Digit digit) {
    Choice choice;
    for (const Cell cell : cells) {
      if (game_.digits[cell] == digit) return;
      choice.push_back({cell, digit});
    }
    choices_.push_back(choice);
  }

  void add_up(const std::map<Cell, int>& weights, int total) {
    for (const auto& [cell, weight] : weights) fill({cell});
    sums_.emplace_back(weights, total);
  }

  void add_up(const CellList& cells, int total) {
    std::map<Cell, int> weights;
    for (const Cell cell : cells) weights[cell] = 1;
    add_up(weights, total);
  }

  void suppose(Candidate candidate, bool is_true) {
    is_true ? choices_.push_back({candidate}) : denied_.push_back(candidate);
  }

  bool proves(Candidate candidate, bool is_true) const {
    Trial opposite = *this;
    opposite.suppose(candidate, !is_true);
    return !opposite.search([](const Choice&) { return true; });
  }

  /// Stops when `take` returns true, and returns whether it did.
  bool search(const std::function<bool(const Choice&)>& take, Choice chosen = {}) const {
    if (!can_add_up(chosen)) return false;
    std::optional<Choice> fewest;
    for (const Choice& choice : choices_) {
      if (std::any_of(choice.begin(), choice.end(),
                      [&](Candidate c) { return contains(chosen, c); })) {
        continue;
      }
      Choice left = choice;
      std::erase_if(left, [&](Candidate candidate) { return !fits(candidate, chosen); });
      if (!fewest || left.size() < fewest->size()) fewest = left;
    }
    if (!fewest) return take(chosen);
    return std::any_of(fewest->begin(), fewest->end(), [&](Candidate next) {
      Choice more = chosen;
      more.push_back(next);
      return search(take, more);
    });
  }

 private:
  bool fits(Candidate next, const Choice& chosen) const {
    return game_.allows(next) && !contains(denied_, next) &&
           std::none_of(chosen.begin(), chosen.end(), [&](Candidate other) {
             return next.digit == other.digit ? game_.sees(next.cell, other.cell)
                                              : next.cell == other.cell;
           });
  }

  bool can_add_up(const Choice& chosen) const {
    for (const auto& [weights, total] : sums_) {
      int least = 0;
      int most = 0;
      for (const auto& [cell, weight] : weights) {
        std::vector<int> values;
        for (Digit digit = 1; digit <= game_.rules.size; ++digit) {
          if (game_.digits[cell] == digit || fits({cell, digit}, chosen))
            values.push_back(weight * digit);
        }
        if (values.empty()) return false;
        least += std::min(values.front(), values.back());
        most += std::max(values.front(), values.back());
      }
      if (total < least || total > most) return false;
    }
    return true;
  }

  const AuditedGame& game_;
  std::vector<Choice> choices_;
  Choice denied_;
  std::vector<std::pair<std::map<Cell, int>, int>> sums_;
};

class Audit {
 public:
  Audit(const AuditedGame& game, const Step& step) : game_(game), step_(step), trial_(game) {}

  std::string run() {
    using enum Technique;
    if (!cases_of(step_).empty()) return by_cases();
    switch (step_.technique) {
      case from_solution: return "";
      case leftovers: return by_leftovers();
      case innies:
      case outies:
      case innie_outie: return by_balance();
      case cage_remainder:
      case cage_combination:
      case cage_digit:
      case cage_conflict: return by_cages();
      case naked_single:
      case naked_pair:
      case naked_triple:
      case naked_quad: trial_.fill(step_.cells); break;
      case last_value:
        if (blanks_of(cells_of(step_.units.at(0))).size() != 1) return "there are other blanks";
        [[fallthrough]];
      case hidden_single:
        trial_.need(cells_of(step_.units.at(0)), step_.placements.at(0).digit);
        break;
      default:
        // The bases come first. A fish has as many covers.
        for (std::size_t at = 0;
             at < (step_.technique == intersection ? 1 : (step_.units.size() + 1) / 2); ++at) {
          if (step_.units[at] >= game_.houses) return "a cage need not have a digit";
          for (const Digit digit : drawn_digits()) trial_.need(cells_of(step_.units[at]), digit);
        }
    }
    return conclude();
  }

 private:
  const CellList& cells_of(Unit unit) const { return game_.units.at(unit).cells; }

  CellList blanks_of(CellList cells) const {
    std::erase_if(cells, [&](Cell cell) { return game_.digits[cell] != kBlank; });
    return cells;
  }

  std::set<Digit> drawn_digits() const {
    std::set<Digit> digits;
    for (const auto& highlight : step_.highlights) digits.insert(highlight.candidate.digit);
    return digits;
  }

  CellList part(PartKind kind) const {
    for (const auto& each : step_.parts) {
      if (each.kind == kind) return each.cells;
    }
    return {};
  }

  std::string conclude() const {
    for (const Candidate placed : step_.placements) {
      if (!trial_.proves(placed, true)) return "the placement is not proved";
    }
    for (const Candidate removed : step_.removals) {
      if (!trial_.proves(removed, false)) return "a removal is not proved";
    }
    return "";
  }

  /// Whether the combinations that a sentence lists are just those that the blanks can have.
  bool lists_truly(const CellList& cells, int total, const std::vector<DigitMask>& listed) const {
    constexpr std::size_t kMostCells = 5;  // beyond that, there are too many ways to go through
    if (listed.empty() || cells.size() > kMostCells) return true;
    Trial trial(game_);
    trial.add_up(cells, total);
    std::set<DigitMask> found;
    trial.search([&](const Choice& chosen) {
      DigitMask digits = 0;
      for (const Candidate each : chosen) digits |= 1U << (each.digit - 1);
      found.insert(digits);
      return false;
    });
    return found == std::set(listed.begin(), listed.end());
  }

  int filled_total(const CellList& cells) const {
    int total = 0;
    for (const Cell cell : cells) total += game_.digits[cell];
    return total;
  }

  std::string by_cages() {
    for (const Unit unit : step_.units) {
      if (unit >= game_.houses) trial_.add_up(cells_of(unit), game_.units[unit].sum);
    }
    trial_.fill(step_.cells);
    const auto* sum = std::get_if<internal::variant::CageSum>(&step_.reason);
    if (sum == nullptr) return conclude();
    const auto& [total, cells] = game_.units.at(step_.units.at(0));
    const auto& blanks = sum->blanks;
    if (blanks.cells != blanks_of(cells) || blanks.total != total - filled_total(cells)) {
      return "the blanks are misstated";
    }
    if (!lists_truly(blanks.cells, blanks.total, blanks.combinations)) return "wrong combinations";
    for (const auto& conflict : sum->conflicts) {
      Trial alone(game_);
      alone.add_up(cells, total);
      for (Digit digit = 1; digit <= game_.rules.size; ++digit) {
        if ((conflict.combination >> (digit - 1) & 1U) != 0) alone.need(cells, digit);
      }
      if (conflict.emptied) {
        alone.fill({*conflict.emptied});
      } else if (!contains(step_.units, *conflict.unit)) {
        return "a conflict is not drawn";
      } else if (*conflict.unit >= game_.houses) {
        alone.add_up(cells_of(*conflict.unit), game_.units[*conflict.unit].sum);
      } else {
        alone.need(cells_of(*conflict.unit), conflict.digit);
        trial_.need(cells_of(*conflict.unit), conflict.digit);
      }
      if (alone.search([](const Choice&) { return true; })) return "a conflict is none";
    }
    return conclude();
  }

  static CellList with_weight(const std::map<Cell, int>& weights, int wanted) {
    CellList cells;
    for (const auto& [cell, weight] : weights) {
      if (weight == wanted) cells.push_back(cell);
    }
    return cells;
  }

  std::string by_balance() {
    std::map<Cell, int> weights;
    int total = 0;
    const auto count = [&](const internal::variant::Cage& unit, int sign) {
      for (const Cell cell : unit.cells) weights[cell] += sign;
      total += sign * unit.sum;
    };
    for (const Unit unit : step_.units) count(game_.units[unit], -1);
    for (const auto& cage : game_.rules.cages) {
      if (contains(step_.parts, internal::Part{PartKind::cage, cage.cells, {}})) count(cage, 1);
    }
    std::erase_if(weights, [](const auto& entry) { return entry.second == 0; });
    const CellList inside = with_weight(weights, -1);
    const CellList outside = with_weight(weights, 1);
    if (part(PartKind::innie) != blanks_of(inside) || part(PartKind::outie) != blanks_of(outside)) {
      return "the innies or outies are misdrawn";
    }
    const auto& stated = std::get<internal::variant::Balance>(step_.reason);
    const int excess = total + filled_total(inside) - filled_total(outside);
    if (stated.filled_inside.total != filled_total(inside) ||
        stated.filled_outside.total != filled_total(outside) ||
        stated.blanks.total != (step_.technique == Technique::innies ? -excess : excess)) {
      return "the totals are misstated";
    }
    if (!lists_truly(stated.blanks.cells, stated.blanks.total, stated.blanks.combinations)) {
      return "wrong combinations";
    }
    trial_.add_up(weights, total);
    return conclude();
  }

  std::string by_leftovers() {
    std::map<Cell, int> weights;
    const std::size_t lines = step_.units.size() / 2;
    for (std::size_t at = 0; at < 2 * lines; ++at) {
      for (const Cell cell : cells_of(step_.units[at])) weights[cell] += at < lines ? -1 : 1;
    }
    const std::array sides{with_weight(weights, -1), with_weight(weights, 1)};
    if (sides != std::array{part(PartKind::innie), part(PartKind::outie)}) return "misdrawn sides";
    // What one side has, the other has too.
    const auto proves = [&](Candidate candidate, bool is_true) {
      Trial trial(game_);
      for (const int side : {0, 1}) {
        const auto has_it = [&](Cell cell) {
          return game_.digits[cell] == candidate.digit || (cell == candidate.cell && !is_true);
        };
        if (std::any_of(sides[side].begin(), sides[side].end(), has_it)) {
          trial.need(sides[1 - side], candidate.digit);
        }
      }
      return trial.proves(candidate, is_true);
    };
    for (const Candidate removed : step_.removals) {
      if (!proves(removed, false)) return "a removal is not proved";
    }
    return step_.placements.empty() || proves(step_.placements[0], true) ? "" : "not proved";
  }

  static Candidate candidate_of(const CaseClaim& claim) {
    return {claim.node.cells.at(0), claim.node.digit};
  }

  /// By the rule that the claim's text gives as its reason.
  bool follows(const Case& reasoning, const CaseClaim& claim) const {
    const Candidate claimed = candidate_of(claim);
    Trial trial(game_);
    for (const int number : claim.premises) {
      const CaseClaim& premise = reasoning.claims.at(number);
      const Cell cell = candidate_of(premise).cell;
      const bool is_near =
          claim.unit ? contains(cells_of(*claim.unit), cell) : cell == claimed.cell;
      if (&premise >= &claim || !is_near) return false;
      trial.suppose(candidate_of(premise), premise.is_true);
    }
    if (!claim.unit) {
      trial.fill({claimed.cell});
    } else if (!contains(cells_of(*claim.unit), claimed.cell)) {
      return false;
    } else if (claim.is_by_sum) {
      trial.add_up(cells_of(*claim.unit), game_.units[*claim.unit].sum);
    } else if (*claim.unit < game_.houses) {
      trial.need(cells_of(*claim.unit), claimed.digit);
    }
    return !claim.premises.empty() && trial.proves(claimed, claim.is_true);
  }

  std::string by_cases() {
    const std::vector<Case> cases = cases_of(step_);
    Trial otherwise(game_);
    for (const Case& reasoning : cases) {
      std::set<bool> sides;
      for (const CaseClaim& claim : reasoning.claims) {
        if (!game_.allows(candidate_of(claim))) return "a claim is not about a candidate";
        if (&claim != &reasoning.claims.front() && !follows(reasoning, claim))
          return "a claim does not follow";
        if (candidate_of(claim) == reasoning.contradiction) sides.insert(claim.is_true);
      }
      if (reasoning.contradiction && sides.size() != 2) return "no contradiction";
      const CaseClaim& first = reasoning.claims.front();
      otherwise.suppose(candidate_of(first), !first.is_true);
      if (cases.size() > 1) otherwise.fill(first.node.cells);
      if (reasoning.contradiction) continue;
      Trial within(game_);
      within.suppose(candidate_of(reasoning.claims.back()), reasoning.claims.back().is_true);
      for (const Candidate removed : step_.removals) {
        if (!within.proves(removed, false)) return "a case does not rule out a removal";
      }
    }
    for (const Candidate removed : step_.removals) {
      if (!otherwise.proves(removed, false)) return "the cases are not all that there are";
    }
    return step_.placements.empty() ? "" : "the placement is not proved";
  }

  const AuditedGame& game_;
  const Step& step_;
  Trial trial_;
};

}  // namespace

AuditedGame::AuditedGame(const internal::variant::Rules& of_game,
                         const internal::variant::Digits& givens, internal::variant::Digits answer)
    : rules(of_game),
      digits(givens.size(), kBlank),
      solution(std::move(answer)),
      sight_(givens.size(), std::vector<bool>(givens.size())),
      open_(givens.size(), std::vector<bool>(rules.size + 1, true)) {
  for (const auto& house : houses_of(rules)) {
    units.push_back({rules.size * (rules.size + 1) / 2, house.cells});
    ++houses;
  }
  units.insert(units.end(), rules.cages.begin(), rules.cages.end());
  for (const auto& unit : units) {
    for (const Cell one : unit.cells) {
      for (const Cell other : unit.cells) sight_[one][other] = one != other;
    }
  }
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    if (givens[cell] != kBlank) place({cell, givens[cell]});
  }
}

void AuditedGame::place(Candidate placed) {
  digits[placed.cell] = placed.digit;
  open_[placed.cell].assign(rules.size + 1, false);
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    if (sees(cell, placed.cell)) open_[cell][placed.digit] = false;
  }
}

void AuditedGame::apply(const Step& step) {
  for (const auto [cell, digit] : step.removals) open_[cell][digit] = false;
  for (const Candidate placed : step.placements) place(placed);
}

std::string AuditedGame::audit(const Step& step) const {
  if (step.placements.size() + (step.removals.empty() ? 0 : 1) != 1) return "it must do one thing";
  for (const Candidate placed : step.placements) {
    if (!allows(placed) || solution[placed.cell] != placed.digit) return "a wrong placement";
  }
  for (const Candidate removed : step.removals) {
    if (!allows(removed) || solution[removed.cell] == removed.digit) return "a wrong removal";
  }
  for (const auto& highlight : step.highlights) {
    if (!allows(highlight.candidate)) return "what is drawn is no candidate";
  }
  return Audit(*this, step).run();
}

}  // namespace sudoku::testing
