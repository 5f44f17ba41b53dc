// What a board that someone plays on asks. Its digits come as the puzzle.
#include "jobs/variants/survey.hpp"
#include "jobs/commands/shared.hpp"
#include "jobs/variants/verdicts.hpp"

namespace sudoku::internal {
namespace {

constexpr auto kOverviewMembers = std::to_array<Member>({
    {"candidates", list_of(kNumberType), "The digits that no peer holds; none for a filled cell."},
    {"clashing", list_of(kNumberType)},
    {"solved", kTruthType},
    {"combinations", or_absent(list_of(kListOfNumbersType)),
     "For each cage, the sets of digits that make its sum and have those that are in it."},
});
constexpr Shape kOverviewShape{"Overview", kOverviewMembers};
constexpr std::array kSurveyShapes{&kOverviewShape};

Job plan_survey(Request& /*request*/) {
  Job job{{.shape = &kOverviewShape}, Cost::quick, [](Piece& piece) {
            for (const Grid& digits : piece.batch.grids) {
              piece.out.row(nullptr,
                            {candidates_of(CandidateGrid(digits)),
                             numbers_in(clashing_cells(digits)), is_solved(digits), Absent{}});
            }
          }};
  job.variant_work = [](Piece& piece) {
    const auto& [rules, digits, entries, marks] = variant_in(piece).position;
    piece.out.row(nullptr, {open_candidates(rules, digits), clashing_cells(rules, digits),
                            is_solved(rules, digits),
                            only_if(!rules.cages.empty(), cage_combinations(rules, digits))});
  };
  return job;
}

}  // namespace

constinit const Command kSurveyCommand{
    .name = "survey", .shapes = kSurveyShapes, .plan = plan_survey};

}  // namespace sudoku::internal
