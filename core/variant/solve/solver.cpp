#include "variant/solve/solver.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <utility>
#include <variant>

#include "variant/board/combinations.hpp"
#include "variant/solve/search/backtracker.hpp"

namespace sudoku::internal::variant {

/// The backtracker whose sets of cells are the smallest that hold the board.
class Solver::Search {
 public:
  explicit Search(const Rules& rules) : rules_(rules) {
    if (rules.size <= 9) {
      sized_ = std::make_unique<Backtracker<9>>(rules);
    } else if (rules.size <= 16) {
      sized_ = std::make_unique<Backtracker<16>>(rules);
    } else {
      sized_ = std::make_unique<Backtracker<kLargestSize>>(rules);
    }
  }

  std::uint64_t count(const Marks& marks, std::uint64_t limit, std::uint64_t wanted,
                      std::vector<Digits>& found, Budget& budget) {
    assert(std::ssize(marks) == rules_.cells() && limit > 0);
    return std::visit(
        [&](auto& sized) { return sized->count(rules_, marks, limit, wanted, found, budget); },
        sized_);
  }

  /// A few solutions are gathered and sorted. More are split by the digit of the first open cell.
  bool list(Marks& marks, Cell first_open, Budget& budget,
            const std::function<bool(const Digits&)>& take) {
    // So that the first solution comes soon, and the later ones cheaply.
    const std::uint64_t most = std::clamp<std::uint64_t>(listed_, 2, 1024);
    std::vector<Digits> found;
    const bool has_all = count(marks, most, most, found, budget) < most;
    if (budget.has_stopped()) return false;
    if (has_all) {
      std::sort(found.begin(), found.end(), [&](const Digits& one, const Digits& other) {
        return std::memcmp(one.data(), other.data(), one.size()) < 0;
      });
      listed_ += found.size();
      return std::all_of(found.begin(), found.end(), std::cref(take));
    }
    found = {};
    while (marks[first_open] != 0 && is_one_or_none(marks[first_open])) ++first_open;
    const DigitMask before = marks[first_open];
    for (DigitMask left = before == 0 ? rules_.all_digits() : before; left != 0; left &= left - 1) {
      marks[first_open] = lowest_of(left);
      if (!list(marks, first_open, budget, take)) return false;
    }
    marks[first_open] = before;
    return true;
  }

  void start_list() { listed_ = 0; }

 private:
  template <int... kEach>
  using OneOf = std::variant<std::unique_ptr<Backtracker<kEach>>...>;

  const Rules& rules_;
  OneOf<9, 16, kLargestSize> sized_;
  std::uint64_t listed_ = 0;
};

Marks marks_of(const Digits& digits) {
  Marks marks(digits.size());
  std::transform(digits.begin(), digits.end(), marks.begin(), mask_of);
  return marks;
}

Digits givens_of(const Marks& marks) {
  Digits digits(marks.size());
  std::transform(marks.begin(), marks.end(), digits.begin(), [](DigitMask mask) {
    return mask != 0 && is_one_or_none(mask) ? lowest_digit(mask) : kBlank;
  });
  return digits;
}

Solver::Solver(const Rules& rules) : search_(std::make_unique<Search>(rules)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

std::optional<Digits> Solver::solve(const Marks& marks, Budget& budget) {
  Count found = count(marks, 1, budget);
  if (found.solutions == 0) return std::nullopt;
  return std::move(found.first);
}

Count Solver::count(const Marks& marks, std::uint64_t limit, Budget& budget) {
  std::vector<Digits> found;
  const std::uint64_t solutions = search_->count(marks, limit, 1, found, budget);
  return {solutions, found.empty() ? Digits{} : std::move(found.front())};
}

void Solver::list(const Marks& marks, Budget& budget,
                  const std::function<bool(const Digits&)>& take) {
  Marks split = marks;
  search_->start_list();
  search_->list(split, 0, budget, take);
}

}  // namespace sudoku::internal::variant
