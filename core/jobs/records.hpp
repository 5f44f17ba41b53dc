#pragma once

#include <cstdint>
#include <string>

#include "jobs/batch_job.hpp"
#include "logic/reasoner.hpp"
#include "solve/verdict.hpp"

// One puzzle's record in the output of count, rate and explain. Each function appends to `out`.
namespace sudoku::internal {

void append_count(const BatchJob& job, const Grid& puzzle, std::uint64_t count, std::string& out);
void append_rating(const BatchJob& job, const Grid& puzzle, const Rating& rating, std::string& out);
void append_explanation(const BatchJob& job, const Grid& puzzle, const Explanation& explanation,
                        std::string& out);
/// In place of a rating or an explanation.
void append_improper(const BatchJob& job, const Grid& puzzle, Outcome outcome, std::string& out);

}  // namespace sudoku::internal
