#include "logic/audit.hpp"

#include <algorithm>
#include <vector>

namespace sudoku::testing {
namespace {

using namespace internal;

bool is_open(Candidate candidate, const CandidateGrid& position) {
  return position.candidates(candidate.cell).contains(candidate.digit);
}

template <typename Item>
bool holds(const std::vector<Item>& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// The other candidates of the cell, or of the digit in the unit.
std::vector<Candidate> alternatives(const Fact& fact, const CandidateGrid& position) {
  std::vector<Candidate> all;
  for (int index = 0; index < kSide; ++index) {
    const Candidate other = fact.unit
                                ? Candidate{kUnitCells[*fact.unit][index], fact.candidate.digit}
                                : Candidate{fact.candidate.cell, static_cast<Digit>(index + 1)};
    if (other != fact.candidate && is_open(other, position)) all.push_back(other);
  }
  return all;
}

std::string audit_chains(const Step& step, const CandidateGrid& position);

/// Whether every way to fill the pattern's cells, or to place its digits, rules out the victim.
bool pattern_removes(const Step& step, Candidate victim, const CandidateGrid& position) {
  std::vector<std::vector<Candidate>> choices;  // of each, one is true
  const auto add_places = [&](Unit unit, Digit digit) {
    choices.push_back(CandidateSet(position, kUnitSets[unit], DigitSet::of(digit)).list());
  };
  if (const auto* lock = std::get_if<Intersection>(&step.reason)) {
    add_places(lock->base, lock->digit);
  } else if (const auto* fish = std::get_if<Fish>(&step.reason)) {
    for (UnitMask rest = fish->bases; rest != 0; rest &= rest - 1) {
      add_places(first_of(rest), fish->digit);
    }
  } else if (const Subset& pair = std::get<Subset>(step.reason);
             step.technique == Technique::hidden_pair) {
    for (const Digit digit : pair.digits) add_places(pair.unit, digit);
  } else {
    for (const Cell cell : pair.cells) {
      choices.push_back(CandidateSet(position, CellSet::of(cell), DigitSet::all()).list());
    }
  }
  const auto clash = [](Candidate one, Candidate other) {
    if (one.cell == other.cell) return one.digit != other.digit;
    return one.digit == other.digit && kPeers[one.cell].contains(other.cell);
  };
  for (const Candidate one : choices.front()) {
    for (const Candidate other : choices.back()) {
      if (!clash(one, other) && !clash(one, victim) && !clash(other, victim)) return false;
    }
  }
  return !choices.front().empty() && !choices.back().empty();
}

/// The inner step must hold with nothing gone but what the fact's premises make false.
bool follows_by_lemma(const Chain& chain, int at, CandidateGrid position) {
  const Fact& fact = chain[at];
  const Step& step = *fact.lemma;
  for (const int premise : fact.premises) {
    if (premise >= at) return false;
    const auto [cell, digit] = chain[premise].candidate;
    if (!chain[premise].is_true) position.remove(cell, digit);
  }
  const auto displaces = [&](Candidate placed) {
    return placed.cell == fact.candidate.cell && placed != fact.candidate;
  };
  const auto is_shown = [&](const Highlight& mark) { return is_open(mark.candidate, position); };
  if (fact.is_true || !std::all_of(step.highlights.begin(), step.highlights.end(), is_shown) ||
      (!holds(step.removals, fact.candidate) &&
       std::none_of(step.placements.begin(), step.placements.end(), displaces))) {
    return false;
  }
  return std::holds_alternative<Forcing>(step.reason)
             ? audit_chains(step, position).empty()
             : pattern_removes(step, fact.candidate, position);
}

bool follows(const Chain& chain, int at, const CandidateGrid& position) {
  const Fact& fact = chain[at];
  if (fact.lemma) return follows_by_lemma(chain, at, position);
  if (fact.unit && !kUnitSets[*fact.unit].contains(fact.candidate.cell)) return false;
  const std::vector<Candidate> others = alternatives(fact, position);
  std::vector<Candidate> used;
  for (const int premise : fact.premises) {
    if (premise >= at || chain[premise].is_true == fact.is_true) return false;
    if (!holds(others, chain[premise].candidate) || holds(used, chain[premise].candidate)) {
      return false;
    }
    used.push_back(chain[premise].candidate);
  }
  return used.size() == (fact.is_true ? others.size() : 1);
}

const std::vector<Chain>& chains_of(const Step& step) {
  return std::get<Forcing>(step.reason).chains;
}

bool is_done_by(const Step& step, Candidate candidate, bool is_true) {
  return (is_true ? step.placements : step.removals) == std::vector{candidate};
}

bool refutes_its_assumption(const Step& step) {
  const Chain& chain = chains_of(step).front();
  const bool contradicts = std::any_of(chain.begin(), chain.end(), [&](const Fact& fact) {
    return fact.candidate == chain.back().candidate && fact.is_true != chain.back().is_true;
  });
  return contradicts && is_done_by(step, chain.front().candidate, !chain.front().is_true);
}

bool closes_and_sees_both_halves(const Step& step) {
  const Chain& chain = chains_of(step).front();
  const auto sees_half = [&](Candidate victim, bool half) {
    return std::any_of(chain.begin(), chain.end(), [&](const Fact& fact) {
      return fact.is_true == half && fact.candidate.digit == victim.digit &&
             kPeers[victim.cell].contains(fact.candidate.cell);
    });
  };
  return chain.front().candidate == chain.back().candidate && chain.back().is_true &&
         std::all_of(step.removals.begin(), step.removals.end(), [&](Candidate victim) {
           return sees_half(victim, true) && sees_half(victim, false);
         });
}

bool covers_all_cases(const Step& step, const CandidateGrid& position) {
  std::vector<Candidate> cases;
  for (const Chain& chain : chains_of(step)) {
    if (!is_done_by(step, chain.back().candidate, chain.back().is_true)) return false;
    cases.push_back(chain.front().candidate);
  }
  Fact first = chains_of(step)[0].front();
  if (cases[0] == cases[1]) return first.is_true != chains_of(step)[1].front().is_true;
  for (const Chain& chain : chains_of(step)) {
    if (!chain.front().is_true) return false;
  }
  if (!step.units.empty()) first.unit = step.units.front();
  cases.erase(cases.begin());
  return cases == alternatives(first, position);
}

std::string audit_chains(const Step& step, const CandidateGrid& position) {
  for (const Chain& chain : chains_of(step)) {
    for (int at = 1; at < static_cast<int>(chain.size()); ++at) {
      if (!follows(chain, at, position)) return "a link does not follow";
    }
  }
  if (chains_of(step).size() > 1)
    return covers_all_cases(step, position) ? "" : "a case is missing";
  const bool is_cycle = holds<Technique>(
      {Technique::x_cycle, Technique::y_cycle, Technique::mixed_cycle}, step.technique);
  const bool concludes =
      is_cycle ? closes_and_sees_both_halves(step) : refutes_its_assumption(step);
  return concludes ? "" : "the chain does not prove the step";
}

bool fails(const DeadEnd& dead_end, const CandidateGrid& position) {
  CandidateGrid trial = position;
  for (const Candidate chosen : dead_end.choice) {
    if (!is_open(chosen, trial)) return !dead_end.emptied;
    trial.place(chosen.cell, chosen.digit);
  }
  return dead_end.emptied && trial.candidates(*dead_end.emptied).empty();
}

}  // namespace

std::string audit(const Step& step, const CandidateGrid& position, const Grid& solution) {
  if (step.placements.empty() && step.removals.empty()) return "it does nothing";
  for (const Candidate placed : step.placements) {
    if (!is_open(placed, position) || solution[placed.cell] != placed.digit) {
      return "a wrong placement";
    }
  }
  for (const Candidate removed : step.removals) {
    if (!is_open(removed, position) || solution[removed.cell] == removed.digit) {
      return "a wrong removal";
    }
  }
  for (const Highlight& highlight : step.highlights) {
    if (!is_open(highlight.candidate, position)) return "it marks what is not a candidate";
  }
  if (const auto* exclusion = std::get_if<Exclusion>(&step.reason)) {
    for (const DeadEnd& dead_end : exclusion->dead_ends) {
      if (!fails(dead_end, position)) return "a dead end is not one";
    }
  }
  return std::holds_alternative<Forcing>(step.reason) ? audit_chains(step, position) : "";
}

}  // namespace sudoku::testing
