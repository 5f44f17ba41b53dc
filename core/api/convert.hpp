#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jobs/problem.hpp"
#include "jobs/reasoning.hpp"
#include "jobs/words.hpp"
#include "sudoku/sudoku.hpp"

// Between the public header's values and the door's. What is wrong throws std::invalid_argument.
namespace sudoku {

/// The core relies on this, and never checks it again.
void check_cells(std::span<const Grid> grids);

/// "limit: expected ...".
std::string message_of(const internal::Problem& problem);
/// Throws the problem that a `validate` found, if any.
void refuse(const std::optional<internal::Problem>& problem);

internal::Language to_internal(Language language);
internal::Position to_internal(const Position& position);
internal::Technique technique_with_id(const std::string& id, internal::Field field);

Position to_public(const internal::Position& position);
std::vector<Diagnostic> to_public(const std::vector<internal::Diagnostic>& found,
                                  Language language);
Rating to_public(const internal::Rating& rating, Language language);
Step to_public(const internal::Step& step, Language language);

}  // namespace sudoku
