#pragma once

#include "board/diagnostic.hpp"
#include "board/position.hpp"
#include "logic/reasoner.hpp"
#include "text/language.hpp"
#include "text/value.hpp"
#include "variant/logic/grader.hpp"
#include "variant/logic/step.hpp"

// The records that several commands share. docs/ratings.md and docs/formats.md describe them.
namespace sudoku::internal {

Names level_names();
/// Those, after "beginner": the names of variant::Level.
Names grade_names();

extern const Shape kStepShape;
/// `before` adds the board that the step starts from.
Record step_record(const Step& step, Language language, const CandidateGrid* before = nullptr);
Record step_record(const variant::Step& step, Language language,
                   const variant::CandidateBoard* before = nullptr);

extern const Shape kRatingShape;
Record rating_record(const Rating& rating, Language language);

extern const Shape kExplanationShape;
Record explanation_record(const Explanation& explanation, Language language);

// In place of those two for other rules, which have no rating.
extern const Shape kGradeShape;
Record grade_record(const variant::Grade& grade, Language language);
extern const Shape kGradedStepsShape;
Record explanation_record(const variant::Grade& grade, const std::vector<variant::Step>& steps,
                          Language language);

/// What a position has beyond its givens.
extern const Shape kProgressShape;
/// `doubtful` is for one that was read from a picture.
Record progress_record(const Position& position, std::optional<CellSet> doubtful = {});
Record progress_record(const variant::Position& position);

extern const Shape kDiagnosticShape;
Record diagnostic_record(const Diagnostic& diagnostic, Language language);

/// Each cell's candidates: bit d - 1 stands for digit d.
Numbers candidates_of(const CandidateGrid& board);

}  // namespace sudoku::internal
