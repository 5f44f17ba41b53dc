#include "variant/logic/hints.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "variant/logic/ladder.hpp"
#include "variant/logic/ranking.hpp"

namespace sudoku::internal::variant {
namespace {

/// Finds the steps of a board that may move on between calls.
class Coach {
 public:
  Coach(CandidateBoard& board, finders::Purpose purpose) : board_(board), search_(board) {
    search_.purpose = purpose;
    search_.allowance = kChainAllowance;
  }

  /// Best first.
  std::vector<Deduction> list(const Rung& rung, std::optional<Technique> only = {}) {
    if (!rung.suits(board_.units()) || (only && !rung.has(*only))) return {};
    int& last_miss = last_misses_[&rung - rungs().data()];
    search_.since = last_miss;
    rung.find(search_);
    if (search_.found.empty()) last_miss = board_.tick();
    std::vector<Deduction> found = std::exchange(search_.found, {});
    std::erase_if(found, [&](const Deduction& each) { return only && each.technique != *only; });
    sort_best_first(found, board_);
    return found;
  }

  std::optional<Deduction> easiest(std::optional<Technique> only = {}) {
    for (const Rung& rung : rungs()) {
      std::vector<Deduction> found = list(rung, only);
      if (!found.empty()) return std::move(found.front());
    }
    return std::nullopt;
  }

  /// For the blank with fewest candidates.
  Deduction take_from(const Digits& solution) const {
    const auto choices = [&](Cell cell) { return std::popcount(board_.candidates(cell)); };
    std::optional<Cell> best;
    for (Cell cell = 0; cell < board_.units().cells(); ++cell) {
      if (choices(cell) > 0 && (!best || choices(cell) < choices(*best))) best = cell;
    }
    return {Technique::from_solution, {{*best, solution[*best]}}};
  }

 private:
  CandidateBoard& board_;
  finders::Search search_;
  /// For each rung, the period that began when it last found nothing.
  std::vector<int> last_misses_ = std::vector<int>(rungs().size());
};

/// What some steps do between them.
class Effects {
 public:
  explicit Effects(const UnitTable& units) : units_(units), removed_(units.cells()) {}

  /// Returns whether the deduction adds to it.
  bool add(const Deduction& deduction) {
    for (const auto [cell, digit] : deduction.placements) {
      if (removed_[cell] == kPlaced) return false;
      for (const Seat seat : units_.seats(cell)) {
        for (const Cell peer : units_[seat.unit].cells) removed_[peer] |= mask_of(digit);
      }
      removed_[cell] = kPlaced;
    }
    bool is_new = !deduction.placements.empty();
    for (const auto [cell, digit] : deduction.removals) {
      is_new |= (removed_[cell] & mask_of(digit)) == 0;
      removed_[cell] |= mask_of(digit);
    }
    return is_new;
  }

 private:
  static constexpr DigitMask kPlaced = ~DigitMask{0};

  const UnitTable& units_;
  std::vector<DigitMask> removed_;
};

/// A single is found in each of its houses, and a lock is an intersection too.
bool repeats(const Deduction& deduction, const Deduction& earlier) {
  const bool is_alike = deduction.technique == earlier.technique ||
                        (std::holds_alternative<Confined>(deduction.reason) &&
                         std::holds_alternative<Confined>(earlier.reason));
  return is_alike && deduction.placements == earlier.placements &&
         deduction.removals == earlier.removals;
}

/// It opens with `first`, the hint that is given alone.
std::vector<Step> list_hints(CandidateBoard& board, Deduction first, HintQuery query) {
  Coach coach(board, finders::Purpose::listing);
  Effects of_all(board.units());
  of_all.add(first);
  const bool wants_forcing = first.technique == Technique::dynamic_contradiction_chains;
  std::vector<Step> steps{make_step(std::move(first), board)};
  for (const Rung& rung : rungs()) {
    if (rung.has(Technique::dynamic_contradiction_chains) && !wants_forcing) break;
    Effects of_rung(board.units());
    for (Deduction& each : coach.list(rung, query.technique)) {
      if (query.scope == HintScope::distinct && !of_all.add(each)) continue;
      // A chain can be varied without end, so these are listed only while they add a removal.
      const auto* chain = std::get_if<Inferences>(&each.reason);
      if (chain != nullptr && chain->facts.size() > 4 && !of_rung.add(each)) continue;
      const auto is_repeated = [&](const Step& earlier) { return repeats(each, earlier); };
      if (std::any_of(steps.begin(), steps.end(), is_repeated)) continue;
      steps.push_back(make_step(std::move(each), board));
    }
  }
  return steps;
}

}  // namespace

std::span<const Technique> techniques() {
  static const std::vector<Technique> all = [] {
    std::vector<Technique> list;
    for (const Rung& rung : rungs()) {
      for (const Technique technique : rung.techniques) {
        if (std::count(list.begin(), list.end(), technique) == 0) list.push_back(technique);
      }
    }
    return list;
  }();
  return all;
}

std::vector<Step> find_hints(CandidateBoard board, const Digits& solution, HintQuery query) {
  if (board.is_full()) return {};
  Coach coach(board, finders::Purpose::shortest);
  std::optional<Deduction> first = coach.easiest(query.technique);
  if (!first) {
    if (query.technique) return {};
    return {make_step(coach.take_from(solution), board)};
  }
  if (query.scope == HintScope::next) return {make_step(std::move(*first), board)};
  return list_hints(board, std::move(*first), query);
}

std::vector<Step> walk(CandidateBoard board, const Digits& solution) {
  Coach coach(board, finders::Purpose::shortest);
  std::vector<Step> steps;
  while (!board.is_full()) {
    std::optional<Deduction> next = coach.easiest();
    steps.push_back(make_step(next ? std::move(*next) : coach.take_from(solution), board));
    apply(steps.back(), board);
  }
  return steps;
}

}  // namespace sudoku::internal::variant
