#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "logic/reasoner.hpp"
#include "text/language.hpp"
#include "text/write/record_writer.hpp"
#include "variant/logic/grader.hpp"
#include "variant/logic/step.hpp"

// Steps for people: a paragraph that begins with the puzzle or, in CSV, a row for each step.
// docs/ratings.md describes both.
namespace sudoku::internal {

inline constexpr std::array<std::string_view, 6> kStepColumns{
    "step", "technique", "rating", "placements", "removals", "sentence"};

/// The rating, then the numbered steps.
void write_explanation(Lead puzzle, const Explanation& explanation, Language language,
                       RecordWriter& out);
void write_explanation(Lead puzzle, const variant::Grade& grade,
                       const std::vector<variant::Step>& steps, Language language,
                       RecordWriter& out);

/// The remarks, then steps that are alternatives, with a lesson after the first of each technique.
/// CSV has only the first remark, and only in place of steps.
template <typename AnyStep>
void write_hints(Lead puzzle, std::span<const std::string> remarks,
                 const std::vector<AnyStep>& steps, Language language, RecordWriter& out);
/// Remarks alone.
void write_remarks(Lead puzzle, std::span<const std::string> remarks, RecordWriter& out);

}  // namespace sudoku::internal
