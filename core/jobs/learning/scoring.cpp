#include <algorithm>
#include <utility>

#include "jobs/learning/learning.hpp"
#include "jobs/variants/verdicts.hpp"
#include "learning/last_grid.hpp"
#include "learning/score.hpp"
#include "solve/puzzle_span.hpp"
#include "text/wording/places.hpp"

namespace sudoku::internal {
namespace {

using learning::Score;

// Both by Score::Reason.
constexpr std::array<std::string_view, 7> kScoreReasons{
    "solved", "incomplete", "wrong", "given-changed", "broken-grid", "no-grid", "unsolvable"};
constexpr auto kScoreMessages = std::to_array<Phrase>({
    {"The answer solves the puzzle.", "答案正确。"},
    {"Cells left blank: {2}, the first at {0}.", "还有 {2} 格未填，第一个是 {0}。"},
    {"Wrong cells: {1}, the first at {0}.", "有 {1} 格填错，第一个是 {0}。"},
    {"The given at {0} is changed or left out.", "{0} 的已知数被改动或遗漏。"},
    {"The last grid has too few or too many cells.", "最后一个盘面的格数不对。"},
    {"The answer holds no grid of the puzzle's size.", "答案中没有与题目大小相同的盘面。"},
    {"The puzzle has no solution.", "此题无解。"},
});

constexpr auto kScoreMembers = std::to_array<Member>({
    {"reason", one_of(choices_in<kScoreReasons>)},
    {"message", kTextType},
    {"right", kNumberType, "This and the next two count the puzzle's blanks."},
    {"wrong", kNumberType},
    {"blank", kNumberType},
});

/// Scores the answers of one piece.
class Scorer {
 public:
  Scorer(const Scoring& scoring, Piece& piece) : scoring_(scoring), piece_(piece) {}

  void score_classic() {
    const Batch& batch = piece_.batch;
    std::vector<Score> scores(batch.grids.size());
    // The answers that earn a part, and so need their puzzles solved.
    std::vector<std::pair<std::size_t, Grid>> open;
    Batch unsolved;
    for (std::size_t k = 0; k < scores.size(); ++k) {
      const Grid& givens = batch.grids[k];
      if (!take_answer(k, kSide, givens, scores[k])) continue;
      Grid answer;
      std::copy(answer_.begin(), answer_.end(), answer.begin());
      const bool has_marks = !batch.full_records.empty() && Puzzles(batch)[k].marks_are_puzzle;
      if (learning::is_within(kSide, answer) && is_solved(answer) &&
          (!has_marks || keeps_marks(Puzzles(batch)[k], answer))) {
        scores[k] = {Score::Reason::solved, learning::count_blanks(givens)};
        continue;
      }
      open.emplace_back(k, answer);
      if (has_marks) unsolved.full_records.push_back({unsolved.grids.size(), Puzzles(batch)[k]});
      unsolved.grids.push_back(givens);
    }
    const Outcomes found = find_outcomes(unsolved, piece_.set);
    for (std::size_t j = 0; j < open.size(); ++j) {
      const auto& [k, answer] = open[j];
      if (found.outcomes[j] == Outcome::one) {
        scores[k] = learning::compare(batch.grids[k], found.solutions[j], answer);
      } else if (found.outcomes[j] == Outcome::several) {
        scores[k] =
            learning::compare(batch.grids[k], solution_near(Puzzles(batch)[k], answer), answer);
      } else {
        scores[k] = {Score::Reason::unsolvable};
      }
    }
    for (std::size_t k = 0; k < scores.size(); ++k) write(k, kSide, scores[k]);
  }

  void score_variant() {
    const variant::Position& puzzle = piece_.batch.variants[0].position;
    Score score;
    if (take_answer(0, puzzle.rules.size, puzzle.givens, score)) score = score_of(puzzle);
    write(0, puzzle.rules.size, score);
  }

 private:
  /// Sets answer_. If that has no grid or changes a given, sets the score and returns false.
  bool take_answer(std::size_t k, int size, learning::Cells givens, Score& score) {
    const std::uint64_t index = piece_.batch.numbers[k];
    if (const auto* const cells_of = std::get_if<CellsOf>(&scoring_.answers)) {
      const learning::Cells cells = (*cells_of)(index);
      answer_.assign(cells.begin(), cells.end());
    } else {
      learning::LastGrid last =
          learning::last_grid_in(std::get<TextOf>(scoring_.answers)(index), size);
      score = {last.is_broken ? Score::Reason::broken_grid : Score::Reason::no_grid};
      answer_ = std::move(last.cells);
    }
    if (answer_.empty()) return false;
    score = {.reason = Score::Reason::given_changed,
             .cell = learning::first_changed(givens, answer_)};
    return score.cell < 0;
  }

  static bool keeps_marks(const Position& puzzle, const Grid& answer) {
    const PencilMarks marks = puzzle_marks_of(puzzle);
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (marks[cell] != DigitSet{} && !marks[cell].contains(answer[cell])) return false;
    }
    return true;
  }

  /// Of several solutions, one that has all of the answer's digits that do not clash, or else any.
  static Grid solution_near(const Position& puzzle, Grid answer) {
    for (Digit& digit : answer) digit = digit > kSide ? kBlank : digit;
    for (const Cell cell : clashing_cells(answer)) answer[cell] = puzzle.givens[cell];
    const std::optional<Grid> near = solve_puzzle(answer);
    if (near && (!puzzle.marks_are_puzzle || keeps_marks(puzzle, *near))) return *near;
    Solutions any;
    solve_puzzles(Solver::fast, batch_of(puzzle), any);
    return any.answers[0];
  }

  Score score_of(const variant::Position& puzzle) {
    const variant::Rules& rules = puzzle.rules;
    if (learning::is_within(rules.size, answer_) && is_solved(rules, answer_))
      return {Score::Reason::solved, learning::count_blanks(puzzle.givens)};
    std::optional<variant::Verdict> verdict = verdict_on(piece_, scoring_.language);
    if (!verdict || verdict->solution.empty()) return {Score::Reason::unsolvable};
    if (verdict->outcome == Outcome::several) {
      // As solution_near.
      constexpr std::uint64_t kStepsToFinish = 100'000;
      variant::Digits sound = answer_;
      for (Digit& digit : sound) digit = digit > rules.size ? kBlank : digit;
      for (const Cell cell : clashing_cells(rules, sound)) sound[cell] = puzzle.givens[cell];
      variant::Budget budget(kStepsToFinish);
      const auto near = variant::Solver(rules).solve(variant::marks_of(sound), budget);
      if (near) verdict->solution = *near;
    }
    return learning::compare(puzzle.givens, verdict->solution, answer_);
  }

  void write(std::size_t k, int size, const Score& score) {
    scoring_.rewards[piece_.batch.numbers[k]] = score.reward();
    if (!scoring_.gives_reasons) return;
    const auto reason = static_cast<std::size_t>(score.reason);
    const std::string message = say(kScoreMessages[reason], scoring_.language,
                                    {cell_name(std::max(score.cell, 0), size),
                                     std::to_string(score.wrong), std::to_string(score.blank)});
    piece_.out.record(nullptr, record_of(kScoreShape, kScoreReasons[reason], message, score.right,
                                         score.wrong, score.blank));
  }

  const Scoring& scoring_;
  Piece& piece_;
  variant::Digits answer_;
};

}  // namespace

constinit const Shape kScoreShape{"Score", kScoreMembers};

Job scoring_job(const Scoring& scoring) {
  return {.layout = {.shape = &kScoreShape},
          .cost = std::holds_alternative<TextOf>(scoring.answers) ? Cost::slow : Cost::quick,
          .work = [scoring](Piece& piece) { Scorer(scoring, piece).score_classic(); },
          .variant_work = [scoring](Piece& piece) { Scorer(scoring, piece).score_variant(); }};
}

}  // namespace sudoku::internal
