#include "text/explain.hpp"

#include <bitset>

#include "text/wording/places.hpp"
#include "text/wording/player/hints.hpp"
#include "text/wording/player/lessons.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/techniques.hpp"

namespace sudoku::internal {
namespace {

constexpr Phrase kRated{"Rated {0} ({1}). Hardest step: {2}.",
                        "难度 {0}（{1}），最难的一步：{2}。"};
constexpr Phrase kAlreadyFull{"The grid is already full.", "盘面已经填满。"};
constexpr Phrase kStep{"{0}. {1} ({2}): {3}", "{0}. {1}［{2}］：{3}"};

// The player's ladder is not in the order of the scale, so a rating would only puzzle.
constexpr Phrase kPlayerStep{"{0}. {1}: {3}", "{0}. {1}：{3}"};

std::string heading(const Explanation& explanation, Language language) {
  if (explanation.steps.empty()) return say(kAlreadyFull, language);
  const Rating& rating = explanation.rating;
  return say(kRated, language,
             {to_string(rating), level_name(level_of(rating), language),
              technique_name(rating.hardest, language)});
}

void append_step(std::string& out, const Step& step, int number, Language language,
                 std::string_view newline) {
  const Rating rating{step.tenths, step.technique == Technique::from_solution, step.technique};
  out += say(step.is_for_player ? kPlayerStep : kStep, language,
             {std::to_string(number), technique_name(step.technique, language), to_string(rating),
              step_sentence(step, language)});
  out += newline;
  for (const std::string& detail : step_outline(step, language)) {
    out.append("    ").append(detail).append(newline);
  }
}

// "r1c1=5 r2c5=3".
std::string listed(const std::vector<Candidate>& candidates, std::string_view sign) {
  std::string list;
  for (const auto& [cell, digit] : candidates) {
    if (!list.empty()) list += ' ';
    list.append(cell_name(cell)).append(sign).append(std::to_string(digit));
  }
  return list;
}

/// A puzzle with no steps still gets a row, with the remark.
void write_step_rows(const Grid& puzzle, std::span<const Step> steps, std::string_view remark,
                     Language language, RecordWriter& out) {
  if (steps.empty()) out.row(&puzzle, {"", "", "", "", "", remark});
  int number = 0;
  for (const Step& step : steps) {
    out.row(&puzzle,
            {++number, id_of(step.technique), Tenths{step.tenths}, listed(step.placements, "="),
             listed(step.removals, "<>"), step_sentence(step, language)});
  }
}

}  // namespace

void write_explanation(const Grid& puzzle, const Explanation& explanation, Language language,
                       RecordWriter& out) {
  if (out.format() == Format::csv)
    return write_step_rows(puzzle, explanation.steps, "", language, out);
  std::string text = to_line(puzzle).append(out.newline());
  text.append(heading(explanation, language)).append(out.newline());
  int number = 0;
  for (const Step& step : explanation.steps)
    append_step(text, step, ++number, language, out.newline());
  out.paragraph(text);
}

void write_hints(const Grid& puzzle, std::span<const std::string> remarks,
                 std::span<const Step> steps, Language language, RecordWriter& out) {
  if (out.format() == Format::csv) {
    return write_step_rows(puzzle, steps, remarks.empty() ? "" : remarks.front(), language, out);
  }
  const std::string_view newline = out.newline();
  std::string text = to_line(puzzle).append(newline);
  for (const std::string& remark : remarks) text.append(remark).append(newline);
  std::bitset<kTechniques> taught;
  int number = 0;
  for (const Step& step : steps) {
    append_step(text, step, ++number, language, newline);
    if (taught[static_cast<int>(step.technique)]) continue;
    taught.set(static_cast<int>(step.technique));
    const auto [look_for, follows] = technique_lesson(step.technique, language);
    text.append("  ").append(say(kLesson, language, {look_for})).append(newline);
    text.append("  ").append(follows).append(newline);
  }
  out.paragraph(text);
}

}  // namespace sudoku::internal
