#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "logic/reasoner.hpp"
#include "text/language.hpp"
#include "text/write/record_writer.hpp"

// Steps for people: a paragraph that begins with the puzzle or, in CSV, a row for each step.
// docs/ratings.md describes both.
namespace sudoku::internal {

inline constexpr std::array<std::string_view, 6> kStepColumns{
    "step", "technique", "rating", "placements", "removals", "sentence"};

/// The rating, then the numbered steps.
void write_explanation(const Grid& puzzle, const Explanation& explanation, Language language,
                       RecordWriter& out);

/// The remarks, then steps that are alternatives, with a lesson after the first of each technique.
/// CSV has only the first remark, and only in place of steps.
void write_hints(const Grid& puzzle, std::span<const std::string> remarks,
                 std::span<const Step> steps, Language language, RecordWriter& out);

}  // namespace sudoku::internal
