#include "variant/logic/grader.hpp"

#include <algorithm>

#include "variant/logic/ladder.hpp"

namespace sudoku::internal::variant {

/// Makes all the finds of a rung at once, and tries a harder one only when the rest find nothing.
class Grader::Climber {
 public:
  explicit Climber(const Rules& rules) : units(std::make_shared<UnitTable>(rules)) {}

  template <typename IsDone>
  Grade climb(const Digits& givens, Ceiling ceiling, const IsDone& is_done) {
    const std::span<const Rung> ladder = rungs();
    const int height = height_of(ceiling);
    board.load(givens);
    const bool has_many_givens =
        units->cells() - board.blank_count() >= fewest_beginner_givens(units->size());
    last_runs_.assign(ladder.size(), 0);
    search_.allowance = kChainAllowance;
    Technique hardest = Technique::last_value;
    int highest = 0;
    bool has_moved = false;
    for (int at = is_done() ? height : 0; at < height || has_moved; ++at) {
      // Quick rungs that were needed already take turns, which spares most returns to the bottom.
      if (has_moved && at > std::min(highest, kQuickRungs - 1)) {
        if (is_done()) break;
        at = 0;
        has_moved = false;
      }
      if (!ladder[at].suits(*units)) continue;
      search_.used.reset();
      search_.since = std::exchange(last_runs_[at], board.tick());
      ladder[at].find(search_);
      if (!search_.used) continue;
      has_moved = true;
      if (at > highest) hardest = *search_.used;
      highest = std::max(highest, at);
    }
    if (!is_done()) return {level_at(height), Technique::from_solution, false};
    const bool is_plain = has_many_givens && highest < kBeginnerRungs;
    return {is_plain ? Level::beginner : level_at(highest), hardest, true};
  }

  std::shared_ptr<UnitTable> units;
  CandidateBoard board{units};

 private:
  /// Of the first rung from there on that suits the rules.
  Level level_at(int first) const {
    for (const Rung& rung : rungs().subspan(first)) {
      if (rung.suits(*units)) return rung.level_for(*units);
    }
    return Level::diabolical;
  }

  /// How many rungs may be used.
  int height_of(Ceiling ceiling) const {
    if (ceiling.level == Level::beginner) return kBeginnerRungs;
    int height = 0;
    int through_last = 0;
    for (const Rung& rung : rungs()) {
      if (rung.suits(*units) && rung.level_for(*units) > ceiling.level) break;
      ++height;
      if (ceiling.last && rung.has(*ceiling.last)) through_last = height;
    }
    return through_last > 0 ? through_last : height;
  }

  finders::Search search_{board};
  std::vector<int> last_runs_;
};

Grader::Grader(const Rules& rules) : climber_(std::make_unique<Climber>(rules)) {}
Grader::~Grader() = default;

void Grader::set_cages(const std::vector<Cage>& cages) { climber_->units->set_cages(cages); }

Grade Grader::grade(const Digits& givens, Ceiling ceiling) {
  return climber_->climb(givens, ceiling, [&board = climber_->board] { return board.is_full(); });
}

bool Grader::fills(const Digits& givens, std::span<const Cell> cells, Ceiling ceiling) {
  const auto is_filled = [this](Cell cell) { return digits()[cell] != kBlank; };
  const auto is_done = [&] { return std::all_of(cells.begin(), cells.end(), is_filled); };
  return climber_->climb(givens, ceiling, is_done).is_finished;
}

const Digits& Grader::digits() const { return climber_->board.digits(); }
std::span<const DigitMask> Grader::candidates() const { return climber_->board.candidates(); }

}  // namespace sudoku::internal::variant
