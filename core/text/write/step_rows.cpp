#include "text/write/step_rows.hpp"

#include <string>

#include "logic/rating.hpp"
#include "text/wording/places.hpp"
#include "text/wording/steps.hpp"

namespace sudoku::internal {
namespace {

// "r1c1=5 r2c5=3".
std::string listed(const std::vector<Candidate>& candidates, std::string_view sign) {
  std::string list;
  for (const auto& [cell, digit] : candidates) {
    if (!list.empty()) list += ' ';
    list.append(cell_name(cell)).append(sign).append(std::to_string(digit));
  }
  return list;
}

}  // namespace

void write_step_rows(const Grid& puzzle, std::span<const Step> steps, Language language,
                     RecordWriter& out) {
  if (steps.empty()) write_stepless_row(puzzle, {}, out);
  int number = 0;
  for (const Step& step : steps) {
    out.row(puzzle, {std::to_string(++number), id_of(step.technique), format_tenths(step.tenths),
                     listed(step.placements, "="), listed(step.removals, "<>"),
                     step_sentence(step, language)});
  }
}

void write_stepless_row(const Grid& puzzle, std::string_view sentence, RecordWriter& out) {
  out.row(puzzle, {"", "", "", "", "", sentence});
}

}  // namespace sudoku::internal
