// Supposes that a candidate is true, and follows singles and the sums of cages.
#include <algorithm>
#include <cstdint>
#include <vector>

#include "variant/logic/techniques/finders.hpp"
#include "variant/logic/techniques/sum.hpp"

namespace sudoku::internal::variant::finders {
namespace {

/// About as many as there are to make on a 9x9 grid. Further on, a proof would be no help.
constexpr int kMostInferences = 400;

class Supposition {
 public:
  explicit Supposition(const CandidateBoard& start)
      : start_(start), units_(start.units()), board_(start) {}

  int length() const { return static_cast<int>(trail_.size()); }
  /// What the last supposition cost, in inferences or as much other work.
  int effort() const { return length() + units_.count() + effort_on_sums_; }

  /// Whether it leads to a contradiction within about so many inferences.
  bool refutes(Candidate supposed, int most) {
    for (const Inference& made : trail_) made_at_[index_of(made.candidate)] = {kNever, kNever};
    trail_.clear();
    is_refuted_ = false;
    effort_on_sums_ = 0;
    board_ = start_;
    int since = board_.tick();
    infer({supposed, true});
    for (int at = 0; !is_refuted_ && length() <= most; ++at) {
      if (at == length()) follow_sums(std::exchange(since, board_.tick()));
      if (at == length()) break;
      if (trail_[at].is_true) follow_placement(trail_[at].candidate);
    }
    return is_refuted_;
  }

  /// The inferences that the contradiction rests on.
  Inferences proof() const {
    std::vector<std::optional<std::vector<int>>> premises(trail_.size());
    for (const int end : made_at_[index_of(trail_.back().candidate)]) premises[end].emplace();
    for (int at = length() - 1; at > 0; --at) {
      if (!premises[at]) continue;
      premises[at] = premises_of(at);
      for (const int premise : *premises[at]) premises[premise].emplace();
    }
    Inferences proof;
    std::vector<int> numbers(trail_.size());
    for (int at = 0; at < length(); ++at) {
      if (!premises[at]) continue;
      numbers[at] = static_cast<int>(proof.facts.size());
      for (int& premise : *premises[at]) premise = numbers[premise];
      const Inference& made = trail_[at];
      if (made.is_by_sum) proof.by_sums.push_back(numbers[at]);
      proof.facts.push_back({made.candidate, made.is_true, made.unit, std::move(*premises[at])});
    }
    return proof;
  }

 private:
  static constexpr int kNever = INT32_MAX;

  struct Inference {
    Candidate candidate;
    bool is_true = false;
    std::optional<Unit> unit{};
    bool is_by_sum = false;
    int cause = 0;  // the placement that rules it out
  };

  int index_of(Candidate candidate) const {
    return candidate.cell * units_.size() + candidate.digit - 1;
  }
  int made_at(Candidate candidate, bool is_true) const {
    return made_at_[index_of(candidate)][is_true ? 1 : 0];
  }

  void infer(const Inference& made) {
    if (is_refuted_ || made_at(made.candidate, made.is_true) != kNever) return;
    made_at_[index_of(made.candidate)][made.is_true ? 1 : 0] = length();
    trail_.push_back(made);
    is_refuted_ = made_at(made.candidate, !made.is_true) != kNever;
    if (made.is_true) return;
    const auto [cell, digit] = made.candidate;
    board_.remove(cell, mask_of(digit));
    const DigitMask left = board_.candidates(cell);
    if (has_exactly<1>(left)) infer({{cell, lowest_digit(left)}, true});
    for (const Seat seat : units_.house_seats(cell)) {
      const SlotMask places = board_.places(seat.unit, digit);
      if (!has_exactly<1>(places)) continue;
      infer({{units_[seat.unit].cells[std::countr_zero(places)], digit}, true, seat.unit});
    }
  }

  void follow_placement(Candidate placed) {
    const auto [cell, digit] = placed;
    const int cause = made_at(placed, true);
    for (const Digit other : each_digit(board_.candidates(cell) & ~mask_of(digit))) {
      infer({.candidate = {cell, other}, .cause = cause});
    }
    for (const Seat seat : units_.seats(cell)) {
      for (const int slot : each_slot(board_.places(seat.unit, digit) & ~seat.slot)) {
        infer({{units_[seat.unit].cells[slot], digit}, false, seat.unit, false, cause});
      }
    }
  }

  void follow_sums(int since) {
    for (Unit cage = units_.houses(); cage < units_.count() && !is_refuted_; ++cage) {
      if (!board_.has_changed(cage, since)) continue;
      Sum sum(board_, cage);
      sum.narrow();
      effort_on_sums_ += 1 << std::min(2 * sum.count - 2, 12);  // fourfold for each further cell
      for (int at = 0; at < sum.count; ++at) {
        const Cell cell = sum.cells[at];
        const DigitMask kept = sum.candidates[at];
        if (has_exactly<1>(kept)) {
          infer({{cell, lowest_digit(kept)}, true, cage, true});
          continue;
        }
        for (const Digit digit : each_digit(board_.candidates(cell) & ~kept)) {
          infer({{cell, digit}, false, cage, true});
        }
      }
    }
  }

  bool follows_by_sum(const Inference& made, const std::vector<int>& premises) const {
    Sum sum(start_, *made.unit);
    const auto digits_of = [&](Cell cell) -> DigitMask& {
      return sum
          .candidates[std::find(sum.cells.begin(), sum.cells.end(), cell) - sum.cells.begin()];
    };
    for (const int premise : premises) {
      const DigitMask digit = mask_of(trail_[premise].candidate.digit);
      digits_of(trail_[premise].candidate.cell) &= trail_[premise].is_true ? digit : ~digit;
    }
    sum.narrow();
    const DigitMask digit = mask_of(made.candidate.digit);
    return (digits_of(made.candidate.cell) & (made.is_true ? ~digit : digit)) == 0;
  }

  /// All that was known of the cage, less what is not needed. Removals go first, as one placement
  /// says more than several of them.
  std::vector<int> premises_by_sum(int at) const {
    std::vector<int> premises;
    for (int earlier = 0; earlier < at; ++earlier) {
      if (units_.holds(*trail_[at].unit, trail_[earlier].candidate.cell))
        premises.push_back(earlier);
    }
    for (const bool is_true : {false, true}) {
      for (std::size_t k = premises.size(); k-- > 0 && premises.size() > 1;) {
        if (trail_[premises[k]].is_true != is_true) continue;
        std::vector<int> fewer = premises;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(k));
        if (follows_by_sum(trail_[at], fewer)) premises = std::move(fewer);
      }
    }
    return premises;
  }

  std::vector<int> premises_of(int at) const {
    const Inference& made = trail_[at];
    if (made.is_by_sum) return premises_by_sum(at);
    if (!made.is_true) return {made.cause};
    const auto [cell, digit] = made.candidate;
    std::vector<int> premises;
    if (made.unit) {
      for (const Cell other : units_.cells_at(*made.unit, start_.places(*made.unit, digit))) {
        if (other != cell) premises.push_back(made_at({other, digit}, false));
      }
    } else {
      for (const Digit other : each_digit(start_.candidates(cell) & ~mask_of(digit))) {
        premises.push_back(made_at({cell, other}, false));
      }
    }
    std::sort(premises.begin(), premises.end());
    return premises;
  }

  const CandidateBoard& start_;
  const UnitTable& units_;
  CandidateBoard board_;  // it only ever loses candidates: nothing is placed
  std::vector<Inference> trail_;
  /// For each candidate, where on the trail it was made false, and true.
  std::vector<std::array<int, 2>> made_at_{static_cast<std::size_t>(units_.cells()) * units_.size(),
                                           std::array{kNever, kNever}};
  bool is_refuted_ = false;
  int effort_on_sums_ = 0;
};

}  // namespace

void find_contradictions(Search& search) {
  Supposition supposition(search.board);
  int most = kMostInferences;
  for (Cell cell = 0; cell < search.units.cells() && search.allowance > 0; ++cell) {
    for (const Digit digit : each_digit(search.board.candidates(cell))) {
      if (supposition.refutes({cell, digit}, most)) {
        // A short trail mostly gives a short proof.
        if (search.purpose == Purpose::shortest) most = std::min(most, 2 * supposition.length());
        search.remove(cell, mask_of(digit));
        search.conclude(Technique::dynamic_contradiction_chains,
                        [&] { return supposition.proof(); });
      }
      search.allowance -= supposition.effort();
    }
  }
}

}  // namespace sudoku::internal::variant::finders
