#include "check/judge.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "board/grid_set.hpp"
#include "board/rules.hpp"
#include "check/other_rules.hpp"
#include "check/seen_grids.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;

Diagnostic fault(Code code, GridPlace place, std::array<std::uint64_t, 3> values = {}) {
  return {code, Severity::error, place.line, place.line == 0 ? 0U : 1U, place.number, values};
}

std::uint64_t as_value(int number) { return static_cast<std::uint64_t>(number); }

bool holds_solution(const PlacedRecord& record) {
  return !record.fault &&
         (record.other ? !fault_under_rules(record, record) : is_solved(record.grid));
}

Diagnostic why_not_solved(const PlacedRecord& record) {
  if (record.fault) return *record.fault;
  if (record.other) return *fault_under_rules(record, record);
  const Grid& grid = record.grid;
  if (const int blanks = kCells - count_givens(grid); blanks > 0) {
    const auto first =
        static_cast<Cell>(std::find(grid.begin(), grid.end(), kBlank) - grid.begin());
    return fault(Code::incomplete, record.place, {as_value(blanks), as_value(first)});
  }
  const Clash clash = find_clash(grid).value_or(Clash{});
  return fault(Code::clash, record.place,
               {as_value(clash.first), as_value(clash.second), clash.digit});
}

/// The first cell of a solved grid that the puzzle does not allow.
std::optional<Diagnostic> misfit(const PlacedRecord& answer, const PlacedRecord& puzzle) {
  if (!puzzle.candidates && keeps_givens(puzzle.grid, answer.grid)) return std::nullopt;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Digit given = puzzle.grid[cell];
    const Digit digit = answer.grid[cell];
    if (given != kBlank && given != digit) {
      return fault(Code::given_changed, answer.place, {as_value(cell), given, digit});
    }
    const DigitSet allowed = puzzle.candidates ? (*puzzle.candidates)[cell] : DigitSet{};
    if (!allowed.empty() && !allowed.contains(digit)) {
      return fault(Code::not_a_candidate, answer.place, {as_value(cell), digit});
    }
  }
  return std::nullopt;
}

/// Counts a solved grid, which may have one more fault than its top-left digit.
void count_solved(const PlacedRecord& record, const FirstDigit& first_digit,
                  const std::optional<Diagnostic>& other_fault, Judgement& judgement) {
  const Digit top_left = record.other ? record.other->givens[0] : record.grid[0];
  const bool starts_wrong = first_digit.digit != kBlank && top_left != first_digit.digit;
  if (starts_wrong) {
    Diagnostic why = fault(Code::first_digit, record.place, {top_left, first_digit.digit});
    why.quote = first_digit.student_id;
    judgement.in_answers.add(std::move(why));
  }
  if (other_fault) judgement.in_answers.add(*other_fault);
  ++(starts_wrong || other_fault ? judgement.faulty : judgement.right);
}

void add_to_fingerprint(const PlacedRecord& record, Judgement& judgement) {
  if (record.fault) return;
  judgement.fingerprint += record.other ? hash_under_rules(record) : PackedGrid(record.grid).hash();
}

void count_faulty(const Diagnostic& why, Judgement& judgement) {
  judgement.in_answers.add(why);
  ++judgement.faulty;
}

/// How many answers in a row may be left out, or be spare, and the rest still be paired.
inline constexpr std::size_t kLongestSlip = 1000;

/// What to pass over before answers and puzzles are in step again. At most one is not 0.
struct Slip {
  std::size_t answers = 0;
  std::size_t puzzles = 0;
};

/// Both were read, and the answer has the puzzle's givens. It may still break the rules.
bool is_meant_for(const PlacedRecord& answer, const PlacedRecord& puzzle) {
  if (answer.fault || puzzle.fault) return false;
  return answer.other || puzzle.other ? fits_under_rules(answer, puzzle)
                                      : keeps_givens(puzzle.grid, answer.grid);
}

/// One fitting pair proves little: files repeat puzzles, and a sparse one fits many answers.
constexpr int kPairsCompared = 8;

bool pair_fits(RecordWindow& answers, RecordWindow& puzzles, Slip at) {
  const PlacedRecord* const answer = answers.peek(at.answers);
  const PlacedRecord* const puzzle = puzzles.peek(at.puzzles);
  // Two files that end together are in step.
  if (answer == nullptr || puzzle == nullptr) return answer == puzzle;
  return is_meant_for(*answer, *puzzle);
}

int fitting_pairs(RecordWindow& answers, RecordWindow& puzzles, Slip from) {
  int pairs = 0;
  for (std::size_t step = 0; step < kPairsCompared; ++step) {
    pairs += pair_fits(answers, puzzles, {from.answers + step, from.puzzles + step}) ? 1 : 0;
  }
  return pairs;
}

/// For a next answer that is not meant for the next puzzle. No slip means that it is just wrong.
Slip find_slip(RecordWindow& answers, RecordWindow& puzzles) {
  Slip best;
  int most_pairs = fitting_pairs(answers, puzzles, {1, 1});
  for (std::size_t length = 1; length <= kLongestSlip && most_pairs < kPairsCompared; ++length) {
    for (const Slip slip : {Slip{0, length}, Slip{length, 0}}) {
      if (!pair_fits(answers, puzzles, slip)) continue;
      const int pairs = fitting_pairs(answers, puzzles, slip);
      if (pairs <= most_pairs) continue;
      most_pairs = pairs;
      best = slip;
    }
  }
  return best;
}

class Pairing {
 public:
  Pairing(RecordWindow& answers, RecordWindow& puzzles, const FirstDigit& first_digit,
          const IsSolvable& is_solvable, Judgement& judgement)
      : answers_(answers),
        puzzles_(puzzles),
        first_digit_(first_digit),
        is_solvable_(is_solvable),
        judgement_(judgement) {}

  void run() {
    while (answers_.peek() != nullptr && puzzles_.peek() != nullptr) {
      const Slip slip = next_slip();
      if (slip.puzzles > 0) pass_unanswered(slip.puzzles);
      for (std::size_t count = 0; count < slip.answers; ++count) pass_spare();
      if (slip.puzzles + slip.answers == 0) judge_pair();
    }
    finish();
  }

 private:
  /// A file that answers other puzzles altogether is not searched at each of its grids.
  static constexpr std::uint64_t kMisfitsAlwaysSearched = 256;

  Slip next_slip() {
    misfits_ = is_meant_for(*answers_.peek(), *puzzles_.peek()) ? 0 : misfits_ + 1;
    const bool is_due = misfits_ < kMisfitsAlwaysSearched || misfits_ % kLongestSlip == 0;
    return misfits_ > 0 && is_due ? find_slip(answers_, puzzles_) : Slip{};
  }

  /// Blames the puzzle file if nobody could have answered this.
  bool is_excused(const PlacedRecord& puzzle) {
    if (!puzzle.fault && is_solvable_(puzzle)) return false;
    judgement_.in_puzzles.add(puzzle.fault ? *puzzle.fault : fault(Code::unsolvable, puzzle.place));
    return true;
  }

  void judge_pair() {
    const PlacedRecord& answer = *answers_.peek();
    const PlacedRecord& puzzle = *puzzles_.peek();
    const std::uint64_t faulty_before = judgement_.faulty;
    if ((answer.other || puzzle.other) && !answer.fault && !puzzle.fault) {
      const std::optional<Diagnostic> why = fault_under_rules(answer, puzzle);
      if (!why) count_solved(answer, first_digit_, why, judgement_);
      if (why && !is_excused(puzzle)) count_faulty(*why, judgement_);
    } else if (puzzle.fault || !holds_solution(answer)) {
      if (!is_excused(puzzle)) count_faulty(why_not_solved(answer), judgement_);
    } else if (const auto why = misfit(answer, puzzle); !why || !is_excused(puzzle)) {
      count_solved(answer, first_digit_, why, judgement_);
    }
    if (judgement_.faulty > faulty_before) add_to_fingerprint(answer, judgement_);
    answers_.pass();
    puzzles_.pass();
  }

  void pass_unanswered(std::size_t count) {
    for (; count > 0; --count, puzzles_.pass()) {
      const PlacedRecord& puzzle = *puzzles_.peek();
      if (is_excused(puzzle)) {
        ++judgement_.excused_gaps;
      } else {
        const GridPlace next = answers_.peek()->place;
        judgement_.in_answers.add(fault(Code::answer_missing, next, {puzzle.place.number}));
      }
    }
  }

  void pass_spare() {
    const PlacedRecord& answer = *answers_.peek();
    count_faulty(answer.fault ? *answer.fault : fault(Code::spare_answer, answer.place),
                 judgement_);
    answers_.pass();
  }

  /// One file has ended. What is left of the other is one fault, however long it is.
  void finish() {
    bool is_uneven = false;
    for (; puzzles_.peek() != nullptr; puzzles_.pass()) {
      const bool excused = is_excused(*puzzles_.peek());
      judgement_.excused_gaps += excused ? 1 : 0;
      is_uneven |= !excused;
    }
    // Answers past the point where the puzzle file was refused cannot be judged.
    const bool knows_puzzles = !judgement_.in_puzzles.is_refused();
    for (; answers_.peek() != nullptr; answers_.pass()) {
      judgement_.faulty += knows_puzzles ? 1 : 0;
      is_uneven = true;
    }
    judgement_.grids = answers_.passed();
    if (judgement_.fingerprint != 0) judgement_.fingerprint += judgement_.right;
    if (!knows_puzzles || judgement_.in_answers.is_refused()) return;
    const std::uint64_t expected = puzzles_.passed() - judgement_.excused_gaps;
    if (expected != judgement_.grids) judgement_.expected = expected;
    if (!is_uneven) return;
    judgement_.in_answers.add(fault(Code::answer_count, {}, {judgement_.grids, expected}));
  }

  RecordWindow& answers_;
  RecordWindow& puzzles_;
  const FirstDigit& first_digit_;
  const IsSolvable& is_solvable_;
  Judgement& judgement_;
  /// Answers in a row that were not meant for their puzzles.
  std::uint64_t misfits_ = 0;
};

}  // namespace

void judge_grids(RecordWindow& grids, const FirstDigit& first_digit, Judgement& judgement) {
  SeenGrids seen;
  std::map<std::string, GridPlace> seen_others;
  const auto add_other = [&](const PlacedRecord& record) {
    const auto [earlier, is_new] = seen_others.emplace(line_of(record), record.place);
    return is_new ? std::nullopt : std::optional(earlier->second);
  };
  // Several at a time, so that their fetches from memory overlap.
  std::array<SeenGrids::Prepared, 32> prepared{};
  while (grids.peek() != nullptr) {
    std::size_t count = 0;
    for (; count < prepared.size() && grids.peek(count) != nullptr; ++count) {
      prepared[count] = seen.prepare(grids.peek(count)->grid);
    }
    for (std::size_t k = 0; k < count; ++k, grids.pass()) {
      const PlacedRecord& record = *grids.peek();
      if (!holds_solution(record)) {
        add_to_fingerprint(record, judgement);
        count_faulty(why_not_solved(record), judgement);
        continue;
      }
      judgement.fingerprint += record.other ? hash_under_rules(record) : prepared[k].hash;
      if (const auto earlier =
              record.other ? add_other(record) : seen.add(prepared[k], record.place)) {
        count_solved(record, first_digit,
                     fault(Code::repeated_grid, record.place, {earlier->number, earlier->line}),
                     judgement);
      } else {
        count_solved(record, first_digit, std::nullopt, judgement);
      }
    }
  }
  judgement.grids = grids.passed();
}

void judge_answers(RecordWindow& answers, RecordWindow& puzzles, const FirstDigit& first_digit,
                   const IsSolvable& is_solvable, Judgement& judgement) {
  Pairing(answers, puzzles, first_digit, is_solvable, judgement).run();
}

void judge_count(std::uint64_t count, Judgement& judgement) {
  if (judgement.in_answers.is_refused() || judgement.grids == count) return;
  if (judgement.grids + judgement.excused_gaps == count) return;
  judgement.expected = count;
  judgement.in_answers.add(fault(Code::grid_count, {}, {judgement.grids, count}));
}

}  // namespace sudoku::internal
