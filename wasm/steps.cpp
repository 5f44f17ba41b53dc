#include "steps.hpp"

#include "jobs/step_words.hpp"

namespace sudoku::internal {
namespace {

val parse_json(const std::string& json) { return val::global("JSON")["parse"](json); }

}  // namespace

val to_js(const Rating& rating, Language language) {
  std::string json = R"({"text":")" + to_string(rating) + R"(",)";
  append_rating_json_members(json, rating, language);
  return parse_json(json + '}');
}

val candidates_to_js(const CandidateGrid& board) {
  PencilMarks candidates;
  for (Cell cell = 0; cell < kCells; ++cell) candidates[cell] = board.candidates(cell);
  return to_js(candidates);
}

val step_to_js(const Step& step, const CandidateGrid& before, Language language) {
  std::string json;
  append_step_json(json, step, language);
  val object = parse_json(json);
  object.set("grid", to_js(before.digits()));
  object.set("marks", candidates_to_js(before));
  return object;
}

}  // namespace sudoku::internal
