// Every command, through one function.
#include <algorithm>

#include "batch.hpp"
#include "jobs/check/table.hpp"
#include "text/records.hpp"
#include "variant.hpp"

namespace sudoku::internal {
namespace {

val ratings_to_js(const Tally& tally) {
  std::vector<int> met;
  for (int tenths = 0; tenths < std::ssize(tally.ratings); ++tenths) {
    if (tally.ratings[tenths] > 0) met.push_back(tenths);
  }
  return array_of(met, [&](int tenths) {
    return object_of({{"rating", val(tenths / 10.0)},
                      {"level", to_js(id_of(level_of(Rating{tenths})))},
                      {"count", number(tally.ratings[tenths])}});
  });
}

val levels_to_js(const Tally& tally) {
  val levels = val::object();
  for (std::size_t k = 0; k < tally.levels.size(); ++k) {
    if (tally.levels[k] > 0) levels.set(std::string(grade_names()[k]), number(tally.levels[k]));
  }
  return levels;
}

val variants_to_js(const RecordWriter& out) {
  return array_of(out.kept_variants(), [](const VariantRecord& record) {
    val other = variant_to_js(record);
    other.set("index", number(record.index));
    return other;
  });
}

/// The first so many of those with no solution, and of those with several.
val improper_to_js(const Piece& piece, double most, Language language) {
  std::array<double, 2> met{};
  std::vector<Improper> named = piece.improper;
  std::erase_if(
      named, [&](const Improper& each) { return ++met[each.outcome == Outcome::several] > most; });
  return array_of(named, [language](const Improper& each) {
    return object_of({{"number", number(each.number)},
                      {"line", number(each.line)},
                      {"hasSeveral", val(each.outcome == Outcome::several)},
                      {"message", to_js(describe(each, language))}});
  });
}

val summary_of(const Piece& piece, double most_named, Language language) {
  const Tally& tally = piece.tally;
  return object_of({{"verdicts", object_of({{"clash", number(tally.with(Outcome::clash))},
                                            {"none", number(tally.with(Outcome::none))},
                                            {"one", number(tally.with(Outcome::one))},
                                            {"several", number(tally.with(Outcome::several))},
                                            {"solved", number(tally.solved)}})},
                    {"ratings", ratings_to_js(tally)},
                    {"levels", levels_to_js(tally)},
                    {"findings", findings_to_js(piece.rated)},
                    {"cut", number(tally.cut)},
                    {"improper", improper_to_js(piece, most_named, language)}});
}

/// A grid's characters are as many bytes as the grid.
std::string_view output_of(const RecordWriter& out, std::vector<Grid>& characters) {
  if (out.format() != Format::values) return out.text();
  characters = out.kept_grids();
  cells_to_characters(characters);
  return {reinterpret_cast<const char*>(characters.data()), characters.size() * sizeof(Grid)};
}

Answers answers_from(const val& input) {
  Answers answers{{{}}, {""}};
  answers.judge = [input](std::size_t /*k*/, const CheckRequest& request) {
    const val fill_answers = input[key("answers")];
    const val fill_puzzles = input[key("puzzles")];
    CheckInputs inputs{
        .answers = bytes_of(fill_answers),
    };
    if (input[key("studentId")].isString())
      inputs.student_id = input[key("studentId")].as<std::string>();
    if (!fill_puzzles.isUndefined()) inputs.puzzles = bytes_of(fill_puzzles);
    inputs.on_grids = [&](std::uint64_t grids) {
      if (!input[key("goesOn")].isUndefined()) input[key("goesOn")](number(grids));
    };
    return check(request, inputs);
  };
  return answers;
}

/// Input and Piece in web/engine/bindings.d.ts describe the last two arguments.
val run_js(const std::string& name, const val& options, const val& input, const val& on_piece) {
  const Command& command = *command_named(name);
  Request request(options_of(command), given_in(options),
                  input[key("asText")].isTrue() ? Caller::writer : Caller::library);
  Answers answers = command.topic == Topic::answers ? answers_from(input) : Answers{};
  request.answers = &answers;
  const Job job = request.problem() ? Job{} : plan(command, request);
  if (request.problem()) return to_js(*request.problem(), "invalid");

  Piece piece;
  piece.index = input[key("first")].as<unsigned>();
  piece.opens_file = piece.index == 0;
  const auto end = static_cast<std::uint64_t>(
      std::min(input[key("end")].as<double>(), static_cast<double>(job.pieces)));
  const bool is_watched = !input[key("goesOn")].isUndefined();
  if (is_watched) {
    piece.on_long_count = [&](std::size_t, std::uint64_t) {
      return input[key("goesOn")]().isTrue();
    };
    piece.keep_digging = [&](Outlook) { return input[key("goesOn")]().isTrue(); };
  }
  if (!input[key("played")].isUndefined()) piece.played = position_from({}, input[key("played")]);

  std::optional<Problem> problem;
  std::string_view code = "unmet";
  const auto taking = [&](std::string_view option) {
    return [&, option](Piece& next) {
      if (job.pieces > 0) return next.index + 1 < end;
      const val packed =
          input[key("take")](to_js(option), number(piece_size(job.cost, is_watched)));
      if (std::optional<std::string> fault = fill_from(packed, request.language(), next)) {
        problem = {std::string(option), *std::move(fault)};
        code = "invalid";
      }
      return !problem && !packed[key("isLast")].isTrue();
    };
  };
  std::array<std::vector<Grid>, 2> characters;
  const auto deliver = [&](Piece& done) {
    if (!problem) problem = done.problem;
    if (problem) return false;
    val part = object_of({{"bytes", view_of(output_of(done.out, characters[0]))},
                          {"key", view_of(output_of(done.key, characters[1]))},
                          {"variants", variants_to_js(done.out)},
                          {"keyVariants", variants_to_js(done.key)},
                          {"records", to_js(Value(std::move(done.out.kept_records())))},
                          {"written", number(done.tally.written)},
                          {"puzzles", number(done.tally.puzzles)},
                          {"isWhole", val(!done.rest)}});
    if (!input[key("mostNamed")].isUndefined()) {
      part.set("summary",
               summary_of(done, input[key("mostNamed")].as<double>(), request.language()));
    }
    return on_piece(part).isTrue();
  };
  const auto is_sound = [&](Piece&) { return !problem; };
  const bool is_ready = job.first_input == nullptr ||
                        run_here(job, job.prepare, piece, taking(job.first_input->name), is_sound);
  piece.opens_file = input[key("first")].as<unsigned>() == 0;
  if (is_ready && !on_piece.isNull()) run_here(job, job.work, piece, taking(""), deliver);
  if (problem) return to_js(*problem, code);
  return object_of({{"count", number(job.count)},
                    {"pieces", number(job.pieces)},
                    {"seed", job.seed ? to_js(std::to_string(*job.seed)) : val::null()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(run) { emscripten::function("run", &run_js); }

}  // namespace sudoku::internal
