#pragma once

#include "board/diagnostic.hpp"
#include "board/position.hpp"
#include "logic/reasoner.hpp"
#include "text/language.hpp"
#include "text/value.hpp"

// The records that several commands share. docs/ratings.md and docs/formats.md describe them.
namespace sudoku::internal {

Names level_names();

extern const Shape kStepShape;
/// `before` adds the board that the step starts from.
Record step_record(const Step& step, Language language, const CandidateGrid* before = nullptr);

extern const Shape kRatingShape;
Record rating_record(const Rating& rating, Language language);

extern const Shape kExplanationShape;
Record explanation_record(const Explanation& explanation, Language language);

/// What a position has beyond its givens.
extern const Shape kProgressShape;
/// `doubtful` is for one that was read from a picture.
Record progress_record(const Position& position, std::optional<CellSet> doubtful = {});

extern const Shape kDiagnosticShape;
Record diagnostic_record(const Diagnostic& diagnostic, Language language);

/// Each cell's candidates: bit d - 1 stands for digit d.
Numbers candidates_of(const CandidateGrid& board);

}  // namespace sudoku::internal
