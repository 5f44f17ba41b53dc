#include "jobs/names.hpp"

#include <array>

#include "jobs/boards.hpp"
#include "jobs/files/file_job.hpp"
#include "jobs/generating.hpp"
#include "jobs/play/hinting.hpp"
#include "jobs/play/slips.hpp"
#include "jobs/solving.hpp"

namespace sudoku::internal {
namespace {

template <typename... Texts>
constexpr auto table(Texts... names) {
  return std::array{std::string_view(names)...};
}

// Programs match on these, so they never change.
constexpr auto kFieldNames = table("count", "seed", "skip", "method", "first", "studentId",  //
                                   "level", "blanks", "rating", "symmetry", "needs",         //
                                   "format", "newline",                                      //
                                   "solver", "limit", "all", "technique", "techniques",      //
                                   "notes", "quick", "ed",                                   //
                                   "expect", "expectNewline", "strict", "asMarker",          //
                                   "threads", "lang");
static_assert(kFieldNames.size() == static_cast<std::size_t>(Field::lang) + 1);

constexpr auto kTaskNames =
    table("solve", "count", "rate", "explain", "hint", "convert", "canonical", "minimal");
constexpr auto kSolverNames = table("fast", "backtrack");
constexpr auto kOutcomeNames = table("clash", "none", "one", "several");
constexpr auto kHintKindNames =
    table("improper", "wrong-entries", "wrong-marks", "solved", "step", "no-step");
constexpr auto kNotesNames = table("auto", "complete", "partial");
constexpr auto kBlameNames = table("givens", "candidates", "notes", "digits");
constexpr auto kLadderNames = table("se", "player");

constexpr auto kProductNames = table("grids", "puzzles");
constexpr auto kMethodNames = table("random", "fill", "shift", "uniform");
constexpr auto kSymmetryNames = table("none", "rotate180", "rotate90", "mirror", "diagonal");

constexpr auto kFormatNames = table("grid", "line", "json", "csv");
constexpr auto kBoardFormatNames = table("hodoku", "forum", "svg");
constexpr auto kNewlineNames = table("lf", "crlf");
constexpr auto kLanguageNames = table("en", "zh");
constexpr auto kRangeEndNames = table("low", "high");

}  // namespace

// clang-format off
template <> Names names_of<Field>() { return kFieldNames; }
template <> Names names_of<Task>() { return kTaskNames; }
template <> Names names_of<Solver>() { return kSolverNames; }
template <> Names names_of<Outcome>() { return kOutcomeNames; }
template <> Names names_of<HintKind>() { return kHintKindNames; }
template <> Names names_of<Notes>() { return kNotesNames; }
template <> Names names_of<Blame>() { return kBlameNames; }
template <> Names names_of<LadderKind>() { return kLadderNames; }
template <> Names names_of<Product>() { return kProductNames; }
template <> Names names_of<GridMethod>() { return kMethodNames; }
template <> Names names_of<Symmetry>() { return kSymmetryNames; }
template <> Names names_of<Format>() { return kFormatNames; }
template <> Names names_of<BoardFormat>() { return kBoardFormatNames; }
template <> Names names_of<Newline>() { return kNewlineNames; }
template <> Names names_of<Language>() { return kLanguageNames; }
template <> Names names_of<RangeEnd>() { return kRangeEndNames; }
// clang-format on

// The reasoner has the table, since its JSON names levels too.
template <>
Names names_of<Level>() {
  static const auto names = [] {
    std::array<std::string_view, kLevels.size()> ids;
    std::transform(kLevels.begin(), kLevels.end(), ids.begin(),
                   [](Level level) { return id_of(level); });
    return ids;
  }();
  return names;
}

std::string joined(Names names, std::string_view separator) {
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : separator).append(name);
  return text;
}

}  // namespace sudoku::internal
