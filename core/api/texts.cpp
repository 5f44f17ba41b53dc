// Reading, writing and judging text.
#include <algorithm>

#include "api/convert.hpp"
#include "jobs/check/table.hpp"
#include "jobs/reading.hpp"

namespace sudoku {
namespace {

/// A puzzle that is not classic becomes a faulty record, since a Grid cannot hold it.
internal::Batch read_classic(std::string_view text) {
  internal::Batch all = internal::read_text(text);
  if (all.variants.empty()) return all;
  internal::Batch classic;
  classic.diagnostics = std::move(all.diagnostics);
  std::size_t next = 0;
  for (const internal::VariantRecord& other : all.variants) {
    move_records(all, std::exchange(next, other.index + 1), other.index, classic);
    classic.diagnostics.push_back({.code = internal::DiagnosticCode::other_rules,
                                   .line = all.lines[other.index],
                                   .column = 1,
                                   .puzzle = all.numbers[other.index],
                                   .values = {1}});
  }
  move_records(all, next, all.grids.size(), classic);
  std::stable_sort(classic.diagnostics.begin(), classic.diagnostics.end(),
                   [](const auto& one, const auto& other) { return one.line < other.line; });
  return classic;
}

}  // namespace

std::vector<internal::Given> given_in(const Options& options) {
  struct Converter {
    internal::Value operator()(bool truth) const { return truth; }
    internal::Value operator()(std::int64_t number) const { return static_cast<double>(number); }
    internal::Value operator()(std::uint64_t number) const { return number; }
    internal::Value operator()(const std::string& text) const { return text; }
    internal::Value operator()(Range<double> range) const {
      return internal::List{range.low, range.high};
    }
  };
  std::vector<internal::Given> given;
  for (const auto& [name, value] : options) given.push_back({name, std::visit(Converter{}, value)});
  return given;
}

std::vector<Diagnostic> diagnostics_in(const internal::Batch& batch, Language language,
                                       Faults faults) {
  std::vector<Diagnostic> all = to_public(batch.diagnostics, language);
  const auto error =
      std::find_if(all.begin(), all.end(), [](const auto& each) { return each.is_error; });
  if (error == all.end() || faults == Faults::keep_going) return all;
  throw ParseError(internal::position_prefix("text", error->line) + error->message, *error);
}

Parsed parse(std::string_view text, Language language, Faults faults) {
  internal::Batch batch = read_classic(text);
  std::vector<Diagnostic> diagnostics = diagnostics_in(batch, language, faults);
  return {std::move(batch.grids), std::move(diagnostics), std::move(batch.numbers)};
}

ParsedPositions parse_positions(std::string_view text, Language language, Faults faults) {
  const internal::Batch batch = read_classic(text);
  ParsedPositions parsed{{}, diagnostics_in(batch, language, faults), batch.numbers};
  for (std::size_t k = 0; k < batch.grids.size(); ++k) {
    parsed.positions.push_back(to_public(internal::Puzzles(batch)[k]));
  }
  return parsed;
}

std::string to_line(const Grid& grid) {
  check_cells({&grid, 1});
  return internal::to_line(grid);
}

std::string write(std::string_view command, Puzzles puzzles, const Options& options,
                  const Progress& progress) {
  std::string text;
  Call(command, given_in(options), internal::Caller::writer)
      .run(puzzles, progress, [&](internal::Piece& piece) { text += piece.out.text(); });
  return text;
}

Judgement check(std::string_view answers, std::optional<std::string_view> puzzles,
                const Options& options) {
  internal::Judgement found;
  internal::Answers one{{{}}, {""}};
  one.judge = [&](std::size_t /*k*/, const internal::CheckRequest& request) {
    internal::CheckInputs inputs{internal::bytes_in(answers)};
    if (puzzles) inputs.puzzles = internal::bytes_in(*puzzles);
    return found = check(request, inputs);
  };
  const Call call("check", given_in(options), internal::Caller::library, &one);
  call.run({}, {}, [](internal::Piece&) {});
  const auto language = static_cast<Language>(call.request().language());
  return {found.passed(),
          found.grids,
          found.right,
          found.faulty,
          describe(found, to_internal(language)),
          to_public(found.in_answers.kept(), language),
          to_public(found.in_puzzles.kept(), language)};
}

}  // namespace sudoku
