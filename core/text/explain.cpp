#include "text/explain.hpp"

#include <bitset>

#include "text/wording/player/hints.hpp"
#include "text/wording/player/lessons.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/techniques.hpp"
#include "text/wording/variant/steps.hpp"

namespace sudoku::internal {
namespace {

constexpr Phrase kRated{"Rated {0} ({1}). Hardest step: {2}.",
                        "难度 {0}（{1}），最难的一步：{2}。"};
constexpr Phrase kGraded{"Level: {0}. Hardest step: {1}.", "难度：{0}，最难的一步：{1}。"};
constexpr Phrase kAlreadyFull{"The grid is already full.", "盘面已经填满。"};
constexpr Phrase kStep{"{0}. {1} ({2}): {3}", "{0}. {1}［{2}］：{3}"};

// The player's ladder is not in the order of the scale, so a rating would only puzzle.
constexpr Phrase kPlayerStep{"{0}. {1}: {3}", "{0}. {1}：{3}"};

std::string heading(const Rating& rating, Language language) {
  return say(kRated, language,
             {to_string(rating), level_name(level_of(rating), language),
              technique_name(rating.hardest, language)});
}

std::string heading(const variant::Grade& grade, Language language) {
  return say(kGraded, language,
             {level_name(grade.level, language), technique_name(grade.hardest, language)});
}

int tenths_of(const Step& step) { return step.tenths; }
int tenths_of(const variant::Step& step) { return base_tenths(step.technique); }

const Phrase& numbering_of(const Step& step) { return step.is_for_player ? kPlayerStep : kStep; }
const Phrase& numbering_of(const variant::Step& /*step*/) { return kPlayerStep; }

std::array<std::string_view, 2> step_lesson(const Step& step, Language language) {
  return technique_lesson(step.technique, language);
}

template <typename AnyStep>
void append_step(std::string& out, const AnyStep& step, int number, Language language,
                 std::string_view newline) {
  const Rating rating{tenths_of(step), step.technique == Technique::from_solution, step.technique};
  out += say(numbering_of(step), language,
             {std::to_string(number), technique_name(step.technique, language), to_string(rating),
              step_sentence(step, language)});
  out += newline;
  for (const std::string& detail : step_outline(step, language)) {
    out.append("    ").append(detail).append(newline);
  }
}

// "r1c1=5 r2c5=3".
std::string listed(const std::vector<Candidate>& candidates, std::string_view sign,
                   const Terms& terms) {
  std::string list;
  for (const auto& [cell, digit] : candidates) {
    if (!list.empty()) list += ' ';
    list.append(terms.cell(cell)).append(sign).append(terms.digit(digit));
  }
  return list;
}

/// A puzzle with no steps still gets a row, with the remark.
template <typename AnyStep>
void write_step_rows(Lead puzzle, const std::vector<AnyStep>& steps, std::string_view remark,
                     Language language, RecordWriter& out) {
  if (steps.empty()) out.row(puzzle, {"", "", "", "", "", remark});
  int number = 0;
  for (const AnyStep& step : steps) {
    const Terms terms = terms_of(step, language);
    out.row(puzzle, {++number, id_of(step.technique), Tenths{tenths_of(step)},
                     listed(step.placements, "=", terms), listed(step.removals, "<>", terms),
                     step_sentence(step, language)});
  }
}

template <typename AnyRating, typename AnyStep>
void write_walk(Lead puzzle, const AnyRating& rating, const std::vector<AnyStep>& steps,
                Language language, RecordWriter& out) {
  if (out.format() == Format::csv) return write_step_rows(puzzle, steps, "", language, out);
  std::string text = puzzle.line().append(out.newline());
  text.append(steps.empty() ? say(kAlreadyFull, language) : heading(rating, language));
  text.append(out.newline());
  int number = 0;
  for (const AnyStep& step : steps) append_step(text, step, ++number, language, out.newline());
  out.paragraph(text);
}

}  // namespace

void write_explanation(Lead puzzle, const Explanation& explanation, Language language,
                       RecordWriter& out) {
  write_walk(puzzle, explanation.rating, explanation.steps, language, out);
}

void write_explanation(Lead puzzle, const variant::Grade& grade,
                       const std::vector<variant::Step>& steps, Language language,
                       RecordWriter& out) {
  write_walk(puzzle, grade, steps, language, out);
}

template <typename AnyStep>
void write_hints(Lead puzzle, std::span<const std::string> remarks,
                 const std::vector<AnyStep>& steps, Language language, RecordWriter& out) {
  if (out.format() == Format::csv) {
    return write_step_rows(puzzle, steps, remarks.empty() ? "" : remarks.front(), language, out);
  }
  const std::string_view newline = out.newline();
  std::string text = puzzle.line().append(newline);
  for (const std::string& remark : remarks) text.append(remark).append(newline);
  std::bitset<kTechniques> taught;
  int number = 0;
  for (const AnyStep& step : steps) {
    append_step(text, step, ++number, language, newline);
    if (taught[static_cast<int>(step.technique)]) continue;
    taught.set(static_cast<int>(step.technique));
    const auto [look_for, follows] = step_lesson(step, language);
    text.append("  ").append(say(kLesson, language, {look_for})).append(newline);
    text.append("  ").append(follows).append(newline);
  }
  out.paragraph(text);
}

template void write_hints(Lead, std::span<const std::string>, const std::vector<Step>&, Language,
                          RecordWriter&);
template void write_hints(Lead, std::span<const std::string>, const std::vector<variant::Step>&,
                          Language, RecordWriter&);

void write_remarks(Lead puzzle, std::span<const std::string> remarks, RecordWriter& out) {
  write_hints<Step>(puzzle, remarks, {}, Language::english, out);
}

}  // namespace sudoku::internal
