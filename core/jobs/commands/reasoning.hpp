#pragma once

#include <string>
#include <utility>
#include <vector>

#include "jobs/commands/shared.hpp"
#include "jobs/play/hinting.hpp"
#include "jobs/report.hpp"
#include "jobs/variants/verdicts.hpp"
#include "text/explain.hpp"
#include "text/wording/verdicts.hpp"

// What rate, explain and hint have in common.
namespace sudoku::internal {

inline constexpr Option kQuick{
    .name = "quick",
    .flag = "--quick",
    .help = {"give the hardest puzzles a lower bound, such as 9.5+, to save time",
             "最难的题只给出下限（如 9.5+），以节省时间"}};
inline Effort effort_of(const Request& request) {
  return request.has(kQuick) ? Effort::quick : Effort::exact;
}

inline constexpr auto kUnratedMembers =
    std::to_array<Member>({{"rating", or_null(kNumberType)}, {"verdict", kVerdictType}});
inline constexpr Shape kUnratedShape{"Unrated", kUnratedMembers};

inline void tell_unrated(Summary& summary) {
  constexpr Phrase kLeftUnrated{"puzzles not rated, for lack of a single solution: {0} of {1}",
                                "{1} 道题中有 {0} 道没有唯一解，未评分"};
  const std::uint64_t unrated = summary.tally.puzzles - summary.tally.with(Outcome::one);
  if (!summary.lone) summary.tell(Summary::Kind::remark, kLeftUnrated, unrated);
}

/// The verdict on a puzzle that is not proper, and then its details.
inline std::vector<std::string> sentences_on(const Position& puzzle, Language language) {
  const Report report = report_on(puzzle);
  std::vector<std::string> sentences = describe_details(puzzle, report, language);
  sentences.insert(sentences.begin(), describe(report.verdict, language));
  return sentences;
}

inline constexpr std::array<std::string_view, 2> kLadderNames{"se", "player"};
constexpr Option ladder_option(LadderKind usual) {
  return {.name = "techniques",
          .flag = "--techniques",
          .takes = Takes::choice,
          .choices = choices_in<kLadderNames>,
          .usual = static_cast<std::uint64_t>(usual),
          .help = {"those of the rating, or those that hints use", "用评分的技巧，或用提示的技巧"}};
}

/// Other rules have only the player's ladder, so whoever asks for the other by name is refused.
inline void offer_to_variants(Job& job, Work work, const Option& ladder, const Request& request) {
  if (request.has(ladder) && request.choice<LadderKind>(ladder) == LadderKind::standard) {
    job.classic_only = classic_only(std::string(request.spelling_of(ladder.name)) + " se", request);
  } else {
    job.variant_work = std::move(work);
  }
}

inline bool wants_records(const RecordWriter& out) {
  return out.format() == Format::json || out.format() == Format::values;
}

constexpr Layout layout_of_steps(const Shape& shape) {
  return {.shape = &shape,
          .columns = kStepColumns,
          .text_gap = kNoValue,
          .has_paragraphs = true,
          .has_sentences = true};
}

}  // namespace sudoku::internal
