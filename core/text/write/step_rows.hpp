#pragma once

#include <span>
#include <string_view>

#include "logic/step.hpp"
#include "text/language.hpp"
#include "text/write/record_writer.hpp"

// Steps as CSV, one to a row.
namespace sudoku::internal {

inline constexpr std::string_view kStepHeading =
    "puzzle,step,technique,rating,placements,removals,sentence";

/// A puzzle with no steps still gets a row.
void write_step_rows(const Grid& puzzle, std::span<const Step> steps, Language language,
                     RecordWriter& out);
void write_stepless_row(const Grid& puzzle, std::string_view sentence, RecordWriter& out);

}  // namespace sudoku::internal
