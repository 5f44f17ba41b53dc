// Other sizes and rules. Each function runs a command, and takes its results from the records.
#include <algorithm>

#include "api/convert.hpp"
#include "jobs/reading.hpp"
#include "jobs/variants/survey.hpp"
#include "text/records.hpp"

namespace sudoku {
namespace {

using internal::Record;
using internal::Value;
using Other = internal::variant::Position;

Variant variant_from(const Other& position) {
  const internal::variant::Rules& rules = position.rules;
  Variant puzzle{rules.size, rules.box_rows,  rules.diagonal,   rules.windoku, rules.regions,
                 {},         position.givens, position.entries, position.marks};
  for (const auto& [sum, cells] : rules.cages) puzzle.cages.push_back({sum, cells});
  return puzzle;
}

/// Grid k of some grids, a few of which only keep the places of those records.
Variant variant_at(const std::vector<Grid>& grids, std::span<const internal::VariantRecord> others,
                   std::size_t k) {
  const internal::VariantRecord* const other = internal::variant_at(others, k);
  return variant_from(other != nullptr ? other->position
                                       : Other{{}, {grids[k].begin(), grids[k].end()}});
}

void append_written(const internal::RecordWriter& out, std::vector<Variant>& all) {
  for (std::size_t k = 0; k < out.kept_grids().size(); ++k)
    all.push_back(variant_at(out.kept_grids(), out.kept_variants(), k));
}

/// None if the command found the puzzle improper, and `is_fussy`.
std::vector<Variant> written_by(const Call& call, const Variant& puzzle, bool is_fussy) {
  std::vector<Variant> all;
  call.run(std::span(&puzzle, 1), {}, [&](internal::Piece& piece) {
    if (!is_fussy || piece.improper.empty()) append_written(piece.out, all);
  });
  return all;
}

/// A record's members by their names. One that is absent or null reads as empty.
class Members {
 public:
  explicit Members(Value record) : record_(std::move(record)) {}
  Members(std::string_view command, const Variant& puzzle,
          const std::vector<internal::Given>& given) {
    Call(command, given).run(std::span(&puzzle, 1), {}, [this](internal::Piece& piece) {
      record_ = piece.out.kept_records().front();
    });
  }

  template <typename Kind>
  std::optional<Kind> find(std::string_view name) const {
    const Record& record = *record_.as<Record>();
    for (std::size_t k = 0; k < record.values.size(); ++k) {
      const Kind* const value = record.values[k].template as<Kind>();
      if (value != nullptr && record.shape->members[k].name == name) return *value;
    }
    return std::nullopt;
  }
  std::string text(std::string_view name) const { return find<std::string>(name).value_or(""); }
  bool is(std::string_view name) const { return find<bool>(name).value_or(false); }
  std::optional<int> any_number(std::string_view name) const {
    const auto found = find<std::uint64_t>(name);
    return found ? std::optional(static_cast<int>(*found)) : std::nullopt;
  }
  int number(std::string_view name) const { return any_number(name).value_or(0); }
  std::vector<int> numbers(std::string_view name) const {
    return find<internal::Numbers>(name).value_or(internal::Numbers{});
  }
  /// The place of a text among its choices.
  template <typename Enum>
  Enum choice(std::string_view name, std::initializer_list<std::string_view> choices) const {
    return static_cast<Enum>(std::find(choices.begin(), choices.end(), text(name)) -
                             choices.begin());
  }
  Candidate candidate() const { return {number("cell"), number("digit")}; }
  Candidate candidate(std::string_view name) const {
    return Members(*find<Record>(name)).candidate();
  }
  template <typename Convert>
  auto each(std::string_view name, Convert convert) const {
    std::vector<decltype(convert(*this))> all;
    for (Value& item : find<internal::List>(name).value_or(internal::List{}))
      all.push_back(convert(Members(std::move(item))));
    return all;
  }

 private:
  Value record_;
};

Step step_in(const Members& step) {
  const auto candidate = [](const Members& each) { return each.candidate(); };
  Step result{step.text("technique"),
              step.text("name"),
              0,
              step.each("placements", candidate),
              step.each("removals", candidate),
              step.text("sentence"),
              {}};
  for (const Value& line : step.find<internal::List>("details").value_or(internal::List{})) {
    result.details.push_back(*line.as<std::string>());
  }
  result.cells = step.numbers("cells");
  result.units = step.each("units", [](const Members& unit) {
    return Step::Unit{unit.text("kind"), unit.number("index")};
  });
  result.candidates = step.each("candidates", [](const Members& each) {
    return Step::Highlight{each.number("cell"), each.number("digit"), each.text("role")};
  });
  result.links = step.each("links", [](const Members& link) {
    return Step::Link{link.candidate("from"), link.candidate("to"), link.is("strong"),
                      link.number("chain")};
  });
  result.parts = step.each("parts", [](const Members& part) {
    return Step::Part{part.text("kind"), part.numbers("cells"), part.numbers("digits")};
  });
  return result;
}

Hint hint_in(const Members& advice) {
  // A step has no kind.
  return {advice.choice<HintKind>(
              "kind", {"improper", "wrong-entries", "wrong-marks", "solved", "", "no-step"}),
          advice.numbers("cells"), advice.each("steps", step_in), advice.is("sparseNotes")};
}

std::optional<Position> if_classic(const Variant& puzzle) {
  const Other position = to_internal(puzzle);
  return position.rules.is_classic() ? std::optional(classic_position(position)) : std::nullopt;
}

}  // namespace

Other to_internal(const Variant& puzzle) {
  constexpr int kFarTooLarge = 1000;
  internal::variant::Rules rules{std::clamp(puzzle.size, 0, kFarTooLarge)};
  if (puzzle.box_rows != 0) rules.box_rows = puzzle.box_rows;
  rules.diagonal = puzzle.diagonal;
  rules.windoku = puzzle.windoku;
  rules.regions = puzzle.regions;
  for (const auto& [sum, cells] : puzzle.cages) rules.cages.push_back({sum, cells});
  internal::variant::Read read =
      internal::variant::checked({rules, puzzle.givens, puzzle.entries, puzzle.marks});
  if (const auto* const fault = std::get_if<internal::Diagnostic>(&read)) {
    throw std::invalid_argument(describe(*fault, internal::Language::english));
  }
  const auto check = [&rules](const char* name, const auto& values, std::uint32_t most) {
    const bool fits = values.empty() || (std::ssize(values) == rules.cells() &&
                                         *std::max_element(values.begin(), values.end()) <= most);
    if (fits) return;
    throw std::invalid_argument(std::string(name) + ": expected " + std::to_string(rules.cells()) +
                                " numbers, each from 0 to " + std::to_string(most));
  };
  check("givens", puzzle.givens, rules.size);
  check("entries", puzzle.entries, rules.size);
  check("marks", puzzle.marks, rules.all_digits());
  Other& position = std::get<Other>(read);
  position.givens.resize(rules.cells());
  return tidied(std::move(position));
}

Position classic_position(const Other& position) {
  Position classic;
  std::copy(position.givens.begin(), position.givens.end(), classic.givens.begin());
  std::copy(position.entries.begin(), position.entries.end(), classic.entries.begin());
  std::transform(position.marks.begin(), position.marks.end(), classic.marks.begin(),
                 [](std::uint32_t marks) { return static_cast<std::uint16_t>(marks); });
  return classic;
}

ParsedVariants parse_variants(std::string_view text, const Options& options, Faults faults) {
  internal::Request request({&internal::kLang, &internal::kSize, &internal::kRules},
                            given_in(options), internal::Caller::library);
  const internal::Assumed assumed = assumed_by(request);
  if (request.problem())
    throw std::invalid_argument(describe(*request.problem(), request.language()));
  const internal::Batch batch = read_text(text, internal::Keep::positions, assumed);
  ParsedVariants parsed{
      {}, diagnostics_in(batch, static_cast<Language>(request.language()), faults), batch.numbers};
  for (std::size_t k = 0; k < batch.grids.size(); ++k)
    parsed.variants.push_back(variant_at(batch.grids, batch.variants, k));
  for (const internal::FullRecord& record : batch.full_records) {
    const Position position = to_public(record.position);
    Variant& puzzle = parsed.variants[record.index];
    if (position.marks_are_puzzle) {
      throw std::invalid_argument("puzzle " + std::to_string(batch.numbers[record.index]) +
                                  " is candidates alone; parse_positions reads it");
    }
    puzzle.entries.assign(position.entries.begin(), position.entries.end());
    puzzle.marks.assign(position.marks.begin(), position.marks.end());
  }
  return parsed;
}

std::string to_line(const Variant& puzzle) {
  const Other position = to_internal(puzzle);
  return to_line(position.rules, position.givens);
}

std::vector<Variant> generate_variants(std::size_t count, const Options& options,
                                       const Progress& progress) {
  if (count == 0) return {};
  std::vector<internal::Given> given = given_in(options);
  given.insert(given.begin(), {{"noLimit", true}, {"count", whole(count)}});
  std::vector<Variant> puzzles;
  std::vector<Variant> answers;
  Call("puzzles", given).run({}, progress, [&](internal::Piece& piece) {
    append_written(piece.out, puzzles);
    append_written(piece.key, answers);
  });
  for (std::size_t k = 0; k < puzzles.size(); ++k)
    puzzles[k].solution = std::move(answers[k].givens);
  return puzzles;
}

std::optional<Cells> solve(const Variant& puzzle) {
  const std::vector<Variant> answers = written_by(Call("solve", {}), puzzle, true);
  return answers.empty() ? std::nullopt : std::optional(answers[0].givens);
}

std::uint64_t count(const Variant& puzzle, std::uint64_t limit) {
  return *Members("count", puzzle, {{"limit", limit}}).find<std::uint64_t>("count");
}

std::vector<Cells> list_solutions(const Variant& puzzle, std::size_t limit) {
  std::vector<Cells> solutions;
  for (Variant& each : written_by(Call("list", {{"limit", whole(limit)}}), puzzle, false)) {
    solutions.push_back(std::move(each.givens));
  }
  return solutions;
}

Report analyse(const Variant& puzzle, Language language) {
  if (const std::optional<Position> classic = if_classic(puzzle))
    return analyse(*classic, language);
  const Members report("analyse", puzzle, {{"lang", whole(language)}});
  return {report.choice<Verdict>("verdict", {"clash", "none", "one", "several"}),
          report.text("message"),
          *report.find<std::uint64_t>("count"),
          internal::from_line(report.text("solution")),
          report.numbers("clashing"),
          report.numbers("undecided"),
          report.numbers("conflict"),
          report.each("corrections", [](const Members& each) {
            return Correction{each.number("cell"),
                              each.number("digit"),
                              each.any_number("from"),
                              {},
                              each.any_number("sum")};
          })};
}

std::optional<Variant> minimal(const Variant& puzzle) {
  const std::vector<Variant> results = written_by(Call("minimal", {}), puzzle, true);
  return results.empty() ? std::nullopt : std::optional(results[0]);
}

std::optional<Rating> rate(const Variant& puzzle, Language language) {
  if (const std::optional<Position> classic = if_classic(puzzle)) return rate(*classic, language);
  const Members grade("rate", puzzle, {{"lang", whole(language)}});
  if (grade.text("level").empty()) return std::nullopt;
  return Rating{0, false,
                grade.choice<Level>("level", {"easy", "medium", "hard", "diabolical", "beginner"}),
                grade.text("technique"), grade.text("name")};
}

Hint hint(const Variant& position, const HintOptions& options) {
  if (const std::optional<Position> classic = if_classic(position)) return hint(*classic, options);
  std::vector<internal::Given> given{
      {"lang", whole(options.language)}, {"all", options.all}, {"notes", whole(options.notes)}};
  if (options.technique) given.push_back({"technique", *options.technique});
  return hint_in(Members("hint", position, given));
}

Hint walk(const Variant& position, Language language, Notes notes) {
  if (const std::optional<Position> classic = if_classic(position))
    return walk(*classic, language, notes);
  return hint_in(Members("walk", position, {{"lang", whole(language)}, {"notes", whole(notes)}}));
}

}  // namespace sudoku
