#include <bitset>

#include "text/explain/explain.hpp"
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

}  // namespace

void append_explanation_text(std::string& out, const Grid& puzzle, const Explanation& explanation,
                             Language language, std::string_view newline) {
  out.append(to_line(puzzle)).append(newline);
  out.append(heading(explanation, language)).append(newline);
  int number = 0;
  for (const Step& step : explanation.steps) {
    append_step(out, step, ++number, language, newline);
  }
}

void append_hints_text(std::string& out, std::span<const Step> steps, Language language,
                       std::string_view newline) {
  std::bitset<kTechniques> taught;
  int number = 0;
  for (const Step& step : steps) {
    append_step(out, step, ++number, language, newline);
    if (taught[static_cast<int>(step.technique)]) continue;
    taught.set(static_cast<int>(step.technique));
    const auto [look_for, follows] = technique_lesson(step.technique, language);
    out.append("  ").append(say(kLesson, language, {look_for})).append(newline);
    out.append("  ").append(follows).append(newline);
  }
}

}  // namespace sudoku::internal
