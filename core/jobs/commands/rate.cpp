// --rate: a rating, or under other rules a level.
#include <algorithm>

#include "jobs/commands/reasoning.hpp"
#include "text/wording/techniques.hpp"

namespace sudoku::internal {
namespace {

constexpr Option kEd{.name = "ed",
                     .flag = "--ed",
                     .scope = Scope::writing,
                     .help = {"the three ratings that forums use, as ED=10.7/10.7/9.7",
                              "给出论坛常用的三个评分，如 ED=10.7/10.7/9.7"}};
constexpr std::array kRateOptions{&kQuick, &kEd, &kKeepGoing, &kKeepPlaces, &kReportFormat};
constexpr std::array kRateShapes{&kRatingShape, &kGradeShape, &kUnratedShape};
constexpr std::array<std::string_view, 6> kRateColumns{"rating",  "level", "technique",
                                                       "verdict", "ep",    "ed"};

void write_rated(Lead puzzle, const Rated& rated, bool with_ed, Language language,
                 RecordWriter& out) {
  const auto& [outcome, rating] = rated;
  const bool is_rated = outcome == Outcome::one;
  const bool has_step = is_rated && rating.tenths > 0;
  if (out.format() == Format::csv) {
    Record columns{.values = {only_if(is_rated, to_string(rating)),
                              only_if(is_rated, id_of(level_of(rating))),
                              only_if(has_step, id_of(rating.hardest)), name_of(outcome)}};
    if (with_ed) {
      for (const int part : {rating.to_first_placement, rating.first_step}) {
        columns.values.push_back(only_if(is_rated, format_part(rating, part)));
      }
    }
    return out.record(puzzle, std::move(columns));
  }
  if (!out.is_plain()) {
    return out.record(puzzle, is_rated ? rating_record(rating, language)
                                       : record_of(kUnratedShape, nullptr, name_of(outcome)));
  }
  const std::string_view label =
      std::array{kClashLabel, kNoneLabel, Phrase{}, kSeveralLabel}[static_cast<int>(outcome)].in(
          language);
  if (with_ed) {
    out.line(puzzle.line() + ' ' +
             (is_rated ? to_forum_string(rating) : "- " + std::string(label)));
  } else if (is_rated) {
    out.row(puzzle,
            {to_string(rating), has_step ? technique_name(rating.hardest, language) : kNoValue});
  } else {
    out.row(puzzle, {kNoValue, label});
  }
}

/// Its level stands where a rating would.
void grade_variant(Piece& piece, Language language) {
  const auto verdict = verdict_on(piece, language);
  if (!verdict) return;
  const VariantRecord& puzzle = variant_in(piece);
  piece.rated.push_back({verdict->outcome});
  piece.note(0, verdict->outcome);
  RecordWriter& out = piece.out;
  if (verdict->outcome != Outcome::one) {
    return write_rated(&puzzle, piece.rated.back(), false, language, out);
  }
  const variant::Position& position = puzzle.position;
  const variant::Grade grade = variant::Grader(position.rules).grade(position.givens);
  const auto level = static_cast<std::size_t>(grade.level);
  const bool has_step = position.givens != verdict->solution;
  ++piece.tally.levels[level];
  if (out.format() == Format::csv) {
    out.row(&puzzle, {Absent{}, grade_names()[level], only_if(has_step, id_of(grade.hardest)),
                      name_of(Outcome::one)});
  } else if (out.is_plain()) {
    out.row(&puzzle, {level_name(grade.level, language),
                      has_step ? technique_name(grade.hardest, language) : kNoValue});
  } else {
    out.record(&puzzle, grade_record(grade, language));
  }
}

Job plan_rate(Request& request) {
  const bool with_ed = request.has(kEd);
  const auto work = [with_ed, effort = effort_of(request),
                     language = request.language()](Piece& piece) {
    const auto recalled =
        std::span(piece.recalled).subspan(std::min(piece.rated.size(), piece.recalled.size()));
    std::size_t k = 0;
    const auto goes_on = [&] { return !piece.keep_digging || piece.keep_digging(Outlook::open); };
    for (const Rated& rated : rate_puzzles(piece.batch, effort, piece.set, recalled, goes_on)) {
      piece.rated.push_back(rated);
      piece.note(k, rated.outcome);
      if (rated.outcome == Outcome::one) piece.note(rated.rating);
      write_rated(&piece.batch.grids[k++], rated, with_ed, language, piece.out);
    }
    if (k < piece.batch.grids.size()) piece.problem = {"", say({"cancelled", "已取消"}, language)};
  };
  const auto sum_up = [](Summary& summary) {
    explain_lone_puzzle(summary, false);
    tell_unrated(summary);
  };
  const Layout layout{.shape = &kUnratedShape,
                      .columns = Names(kRateColumns).first(with_ed ? 6 : 4),
                      .text_gap = with_ed ? "- -" : "-\t-\t-"};
  Job job{layout, Cost::slow, work, sum_up};
  if (with_ed) {
    job.classic_only = classic_only(request.spelling_of(kEd.name), request);
  } else {
    job.variant_work = [language = request.language()](Piece& piece) {
      grade_variant(piece, language);
    };
  }
  return job;
}

}  // namespace

constinit const Command kRateCommand{.name = "rate",
                                     .flag = "--rate",
                                     .help = {"rate each puzzle, and name its hardest technique",
                                              "给出每道题的难度评分和最难的技巧"},
                                     .options = kRateOptions,
                                     .shapes = kRateShapes,
                                     .plan = plan_rate};

}  // namespace sudoku::internal
