#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "variant/solve/search/cage_filter.hpp"
#include "variant/solve/search/network.hpp"
#include "variant/solve/search/sum_filter.hpp"

namespace sudoku::internal::variant {

/// Removes the candidates that the rules forbid, looking only where some have just gone.
template <int kSize>
class Propagator {
 public:
  using Net = Network<kSize>;
  using Bits = typename Net::Bits;
  using Group = typename Net::Group;
  using Sum = typename Net::Sum;

  struct State {
    std::array<DigitMask, Net::kMostCells> candidates;
    /// The same for the cells that are not open, and 0 for those that are.
    std::array<DigitMask, Net::kMostCells> placed;
    /// By digit - 1, for the cells that are open.
    std::array<Bits, kSize> places;
    /// Cells whose digit has not been taken from their peers.
    Bits open;
  };

  /// What is left to try when a guess has failed: other digits in its cell.
  struct Branch {
    Branch(const State& state, Cell at, DigitMask left) : before(state), cell(at), digits(left) {}

    State before;
    Cell cell;
    DigitMask digits;
  };

  const State& state() const { return state_; }

  /// The first of the open cells with the fewest candidates.
  Cell narrowest_cell() const {
    int best = (kSize + 1) * 1024;
    state_.open.for_each([&](Cell cell) {
      best = std::min(best, count_digits(state_.candidates[cell]) * 1024 + cell);
    });
    return best % 1024;
  }

  /// Failures add to the weights of `net`, which must outlive the search.
  void start(Net& net, std::span<const DigitMask> marks) {
    net_ = &net;
    clear();
    agenda_ = net.everything;
    state_.open = net.board;
    state_.places.fill(net.board);
    std::fill_n(state_.candidates.begin(), net.cells, 0);
    std::fill_n(state_.placed.begin(), net.cells, 0);
    for (Cell cell = 0; cell < net.cells; ++cell) {
      const DigitMask digits = marks[cell];
      if (digits != 0 && is_one_or_none(digits)) give(cell, digits);
    }
    take_givens_from_peers();
    state_.open.for_each([&](Cell cell) {
      if (marks[cell] != 0) keep(cell, marks[cell]);
    });
  }

  void take(const Branch& branch) {
    clear();
    state_ = branch.before;
    keep(branch.cell, branch.digits);
  }

  void guess(Cell cell, DigitMask digit, std::vector<Branch>& untried) {
    untried.emplace_back(state_, cell, ~digit);
    keep(cell, digit);
  }

  void keep(Cell cell, DigitMask digits) {
    const DigitMask before = state_.candidates[cell];
    DigitMask gone = before & ~digits;
    if (gone == 0) return;
    note(cell, before & digits);
    for (; gone != 0; gone &= gone - 1) state_.places[std::countr_zero(gone)].erase(cell);
  }

  /// False if there is no solution. Without cages it finds all naked and hidden singles and nothing
  /// else, on which the generator's seeds rely.
  bool settle() {
    place_singles();
    while (!has_failed_) {
      if (kHasCages && agenda_.cages != 0) {
        attend(agenda_.cages, net_->cages, [&](Group& cage) { return check_cage(cage); });
      } else if (agenda_.houses != 0) {
        unpointed_ |= agenda_.houses;
        attend(agenda_.houses, net_->houses, [&](Group& house) { return check_house(house); });
      } else if (kHasCages && agenda_.sums != 0) {
        attend(agenda_.sums, net_->sums, [&](Sum& sum) { return check_sum(sum); });
      } else {
        return true;
      }
    }
    return false;
  }

  /// Settles, and also takes a digit from the cells that see all its places in some house.
  bool settle_with_intersections() {
    while (settle()) {
      if (unpointed_ == 0) return true;
      // One house at a time, since singles are cheaper. In turn, or the last would wait too long.
      do {
        turn_ = (turn_ + 1 + std::countr_zero(std::rotr(unpointed_, turn_ + 1))) % 64;
        unpointed_ &= ~(std::uint64_t{1} << turn_);
        for (std::size_t k = turn_; k < net_->houses.size(); k += 64) intersect(net_->houses[k]);
      } while (unpointed_ != 0 && agenda_.houses == 0);
    }
    return false;
  }

 private:
  static constexpr bool kHasCages = kSize <= kLargestKillerSize;

  void clear() {
    agenda_ = {};
    unpointed_ = 0;
    turn_ = 0;
    has_failed_ = false;
    waiting_ = 0;
  }

  void give(Cell cell, DigitMask digit) {
    const int place = std::countr_zero(digit);
    state_.candidates[cell] = state_.placed[cell] = digit;
    if (digit > net_->all_digits || !state_.places[place].contains(cell)) {
      has_failed_ = true;
      return;
    }
    state_.open.erase(cell);
    state_.places[place] -= net_->peers[cell];
  }

  // All at once, which is much faster than placing them one by one.
  void take_givens_from_peers() {
    if (state_.open == net_->board) {
      std::fill_n(state_.candidates.begin(), net_->cells, net_->all_digits);
      return;
    }
    for (int place = 0; place < net_->size; ++place) {
      state_.places[place] &= state_.open;
      state_.places[place].for_each([&](Cell cell) { state_.candidates[cell] |= 1U << place; });
    }
    state_.open.for_each([&](Cell cell) { note(cell, state_.candidates[cell]); });
  }

  void note(Cell cell, DigitMask left) {
    state_.candidates[cell] = left;
    agenda_ |= net_->watchers[cell];
    singles_[waiting_] = static_cast<std::uint16_t>(cell);
    waiting_ += is_one_or_none(left) ? 1 : 0;
  }

  void strike(int place, const Bits& cells) {
    const Bits struck = cells & state_.places[place];
    state_.places[place] -= struck;
    const DigitMask digit = DigitMask{1} << place;
    struck.for_each([&](Cell cell) { note(cell, state_.candidates[cell] ^ digit); });
  }

  void place_singles() {
    while (waiting_ > 0 && !has_failed_) {
      const Cell cell = singles_[--waiting_];
      if (state_.candidates[cell] == 0) {
        has_failed_ = true;
        return;
      }
      const int place = std::countr_zero(state_.candidates[cell]);
      state_.placed[cell] = state_.candidates[cell];
      state_.open.erase(cell);
      state_.places[place].erase(cell);
      strike(place, net_->peers[cell]);
    }
  }

  template <typename Constraint, typename Check>
  void attend(std::uint64_t& agenda, std::vector<Constraint>& all, Check check) {
    for (std::uint64_t due = agenda; due != 0; due &= due - 1) {
      agenda &= ~(due & (0 - due));
      for (std::size_t k = std::countr_zero(due); k < all.size(); k += 64) {
        if (!check(all[k])) {
          has_failed_ = true;
          ++all[k].failures;
        }
        if (waiting_ > 0) place_singles();
        if (has_failed_) return;
      }
    }
  }

  bool check_house(const Group& house) {
    DigitMask once = 0;
    DigitMask twice = 0;
    DigitMask placed = 0;
    const auto look_at = [&](Cell cell) {
      twice |= once & state_.candidates[cell];
      once |= state_.candidates[cell];
      placed |= state_.placed[cell];
    };
    if (house.count == kSize) {
      std::for_each(house.list.begin(), house.list.end(), look_at);  // unrolled
    } else {
      std::for_each_n(house.list.begin(), house.count, look_at);
    }
    if (once != net_->all_digits) return false;
    for (DigitMask hidden = once & ~twice & ~placed; hidden != 0; hidden &= hidden - 1) {
      const Bits only = state_.places[std::countr_zero(hidden)] & house.bits;
      if (only.empty()) return false;
      only.for_each([&](Cell cell) { keep(cell, lowest_of(hidden)); });
    }
    return true;
  }

  /// Each of the digits is in the group's open cells, so not in a cell that sees all its places.
  void point(const Group& group, DigitMask digits) {
    for (; digits != 0; digits &= digits - 1) {
      const int place = std::countr_zero(digits);
      Bits seen = state_.places[place] - group.bits;
      (state_.places[place] & group.bits).for_each([&](Cell cell) { seen &= net_->peers[cell]; });
      if (!seen.empty()) strike(place, seen);
    }
  }

  void intersect(const Group& house) {
    DigitMask placed = 0;
    for (const Cell cell : house.cells()) placed |= state_.placed[cell];
    point(house, net_->all_digits & ~placed);
  }

  bool check_cage(const Group& cage) {
    std::array<DigitMask, kSize> digits;
    std::array<Cell, kSize> cells;
    std::size_t open = 0;
    DigitMask placed = 0;
    for (const Cell cell : cage.cells()) {
      digits[open] = state_.candidates[cell];
      cells[open] = cell;
      placed |= state_.placed[cell];
      open += state_.placed[cell] == 0 ? 1 : 0;
    }
    const int rest = cage.sum - net_->tables->sum(placed);
    if (open == 0) return rest == 0;
    const DigitMask needed = filter_cage({digits.data(), open}, rest, *net_->tables);
    if (digits[0] == 0) return false;
    for (std::size_t k = 0; k < open; ++k) keep(cells[k], digits[k]);
    // Looking again would find nothing, unless a cell was closed and the sum is still to be
    // checked.
    if (waiting_ == 0 && net_->cages.size() <= 64) {
      agenda_.cages &= ~(std::uint64_t{1} << (&cage - net_->cages.data()));
    }
    point(cage, needed);
    return true;
  }

  bool check_sum(const Sum& sum) {
    if ((sum.bits & state_.open).count() > OpenTerms::kMost) return true;
    const DigitTables& tables = *net_->tables;
    const auto signed_as = [&](int term, DigitMask digits) {
      const DigitMask swap = 0 - static_cast<DigitMask>(sum.terms[term].is_subtracted);
      return digits ^ ((digits ^ tables.mirrored(digits)) & swap);
    };
    OpenTerms open{sum.total, 0, {}, {}};
    std::array<int, kMostTerms> terms;
    for (int k = 0; k < sum.count; ++k) {
      const DigitMask placed = state_.placed[sum.list[k]];
      terms[open.count] = k;
      open.total -= tables.sum(signed_as(k, placed));
      open.count += placed == 0 ? 1 : 0;
    }
    for (int k = 0; k < open.count; ++k) {
      open.digits[k] = signed_as(terms[k], state_.candidates[sum.list[terms[k]]]);
      open.runs[k] = sum.terms[terms[k]].run;
    }
    const auto before = open.digits;
    if (!open.filter(tables)) return false;
    for (int k = 0; k < open.count; ++k) {
      if (open.digits[k] != before[k])
        keep(sum.list[terms[k]], signed_as(terms[k], open.digits[k]));
    }
    return true;
  }

  Net* net_ = nullptr;
  State state_;
  Agenda agenda_{};
  std::uint64_t unpointed_ = 0;  // houses, as in the agenda
  int turn_ = 0;
  bool has_failed_ = false;
  int waiting_ = 0;
  /// A cell comes when it has one candidate left, and again with none.
  std::array<std::uint16_t, 2 * Net::kMostCells + 1> singles_;
};

}  // namespace sudoku::internal::variant
