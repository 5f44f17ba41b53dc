#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// The public interface of the library, and the only one that later versions keep.
///
/// Any number of threads may call these functions at once; none starts a thread or does I/O. They
/// throw std::invalid_argument for a cell above 9 or an option out of range.
namespace sudoku {

/// The cells in reading order: 1 to 9, or 0 for a blank.
using Grid = std::array<std::uint8_t, 81>;

/// A puzzle, and how far a player has come with it.
struct Position {
  Grid givens{};
  /// The player's digits. One in a given's cell is ignored.
  Grid entries{};
  /// Pencil marks in the empty cells; bit d - 1 stands for digit d. 0 says nothing about its cell.
  std::array<std::uint16_t, 81> marks{};
  /// The marks are no player's notes: a solution must keep within them.
  bool marks_are_puzzle = false;

  bool operator==(const Position&) const = default;
};

/// What a function that is about one puzzle takes: a Grid, or a Position. Of that it uses the
/// givens, and the marks if they are the puzzle.
struct AnyPuzzle : Position {
  AnyPuzzle(const Grid& grid) : Position{grid} {}
  AnyPuzzle(const Position& position) : Position(position) {}
};

/// A digit or 0 for each cell of a Variant, in reading order.
using Cells = std::vector<std::uint8_t>;

/// A puzzle of any size and rules, the classic ones too. docs/variants.md has the rules.
struct Variant {
  /// Cells whose digits differ, and add up to `sum`.
  struct Cage {
    int sum = 0;
    std::vector<int> cells;

    bool operator==(const Cage&) const = default;
  };

  /// 4, 6, 8, 9, 10, 12, 16 or 25.
  int size = 9;
  /// The height of a box; 0 for the usual one.
  int box_rows = 0;
  bool diagonal = false;
  bool windoku = false;
  /// For a jigsaw, any label for each cell's region.
  Cells regions{};
  std::vector<Cage> cages{};

  /// Each of these has a member for each cell, or none.
  Cells givens{};
  Cells entries{};
  std::vector<std::uint32_t> marks{};
  /// Only generate_variants sets it.
  Cells solution{};

  bool operator==(const Variant&) const = default;
};

/// Many of one of these, from a vector, an array or a span. It owns nothing.
struct Puzzles {
  Puzzles() = default;
  template <std::convertible_to<std::span<const Grid>> Grids>
  Puzzles(const Grids& all) : grids(all) {}
  template <std::convertible_to<std::span<const Position>> Positions>
  Puzzles(const Positions& all) : positions(all) {}
  template <std::convertible_to<std::span<const Variant>> Variants>
  Puzzles(const Variants& all) : variants(all) {}

  std::span<const Grid> grids{};
  std::span<const Position> positions{};
  /// Only `write` takes those that are not classic.
  std::span<const Variant> variants{};
};

/// Called now and then during long work. If it returns false, the function throws Cancelled.
using Progress = std::function<bool(std::uint64_t done, std::uint64_t total)>;

struct Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("cancelled") {}
};

/// Both ends are included.
template <typename Number>
struct Range {
  Number low{};
  Number high{};
};

enum class Language : std::uint8_t { english, chinese };
enum class Level : std::uint8_t { easy, medium, hard, diabolical, beginner };

// Reading and writing

struct Diagnostic {
  /// An error means that a record was skipped. Anything else is a warning or a note.
  bool is_error = false;
  /// Such as "row-count". Unlike the message, it never changes.
  std::string code;
  /// From 1; 0 when it is about the whole text.
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  std::string message;
};

/// What to do about a record that cannot be read, or a text with no puzzle.
enum class Faults : std::uint8_t { refuse, keep_going };

struct ParseError : std::invalid_argument {
  ParseError(const std::string& message, Diagnostic first)
      : std::invalid_argument(message), diagnostic(std::move(first)) {}
  Diagnostic diagnostic;
};

struct Parsed {
  std::vector<Grid> puzzles;
  std::vector<Diagnostic> diagnostics;
  /// Each puzzle's place in the text, from 1. A record that was skipped uses up a number too.
  std::vector<std::uint64_t> numbers{};
};

/// Finds the puzzles in the bytes of a file, in any layout that the program reads. Throws
/// ParseError at the first error, unless asked to keep going. A puzzle that is not classic is one.
Parsed parse(std::string_view text, Language language = Language::english,
             Faults faults = Faults::refuse);

struct ParsedPositions {
  std::vector<Position> positions;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::uint64_t> numbers{};
};

/// As parse, which gives only the givens.
ParsedPositions parse_positions(std::string_view text, Language language = Language::english,
                                Faults faults = Faults::refuse);

struct PictureGrid {
  Position position;
  /// Cells (0 to 80) that may be misread. Show them to the person.
  std::vector<int> doubtful;
  /// 0 to 1: how much each cell looks like what was read.
  std::array<float, 81> confidence{};
};

struct PictureReading {
  /// These three are of the largest grid. Nothing if no 9x9 grid was found.
  std::optional<Position> position;
  std::vector<int> doubtful;
  std::array<float, 81> confidence{};
  /// Why there is no position, or warnings that name the doubtful cells.
  std::vector<Diagnostic> diagnostics;
  /// Every grid, in reading order.
  std::vector<PictureGrid> grids;
};

/// Finds the puzzle in a photo or a screenshot of up to 250 million pixels. Rows run from the top,
/// unpadded. A pixel is 1 byte (grey), 2 (grey, alpha), 3 (red, green, blue) or 4 (with alpha).
PictureReading read_picture(std::span<const std::uint8_t> pixels, int width, int height,
                            Language language = Language::english);

/// 81 characters, with '.' for a blank.
std::string to_line(const Grid& grid);

/// Options by their names in the npm package, such as {{"format", "csv"}, {"quick", true}}.
using Options = std::vector<std::pair<
    std::string, std::variant<bool, std::int64_t, std::uint64_t, std::string, Range<double>>>>;

/// The text that the program writes for a command: "convert", "solve", "count", "rate", "explain",
/// "hint", "list", "minimal" or "canonical"; or, for no puzzles, "grids" or "puzzles".
std::string write(std::string_view command, Puzzles puzzles, const Options& options = {},
                  const Progress& progress = {});

// Solving. Given many puzzles at once, these are several times faster for each.

/// A solution, or nothing if there is none. Of several, every platform picks the same.
std::optional<Grid> solve(const Grid& puzzle);
std::optional<Grid> solve(const AnyPuzzle& puzzle);
std::vector<std::optional<Grid>> solve(Puzzles puzzles, const Progress& progress = {});

/// The number of solutions, or `limit` (at least 1) if there are that many or more.
std::uint64_t count(const Grid& puzzle, std::uint64_t limit = 1000);
std::uint64_t count(const AnyPuzzle& puzzle, std::uint64_t limit = 1000);
std::vector<std::uint64_t> count(Puzzles puzzles, std::uint64_t limit = 1000,
                                 const Progress& progress = {});

/// The solutions in ascending order, up to `limit` (at least 1).
std::vector<Grid> list_solutions(const AnyPuzzle& puzzle, std::size_t limit = 1000);

enum class Verdict : std::uint8_t { clash, none, one, several };

/// Giving `digit` in `cell`, or for 0 erasing it, leaves exactly one solution.
struct Correction {
  int cell = 0;
  int digit = 0;
  /// The digit moves from this cell, which is erased.
  std::optional<int> from{};
  /// Cells whose digits only followed from the mistake, and go with it.
  std::vector<int> erased{};
  /// No digit changes: the cage of `cell` gets this sum.
  std::optional<int> sum{};
};

struct Report {
  Verdict verdict = Verdict::none;
  /// The verdict as a sentence.
  std::string message;
  /// Solutions, up to 1,000, and one of them.
  std::uint64_t count = 0;
  std::optional<Grid> solution{};
  /// Cells: those that take part in a clash, those on which solutions differ, and those that cannot
  /// stand together.
  std::vector<int> clashing{};
  std::vector<int> undecided{};
  std::vector<int> conflict{};
  /// The likeliest first.
  std::vector<Correction> corrections{};
};

/// Whether a puzzle has one solution, and if not, why, and what would mend it.
Report analyse(const AnyPuzzle& puzzle, Language language = Language::english);

// Data sets

/// The minlex form: the smallest of the grid's 3,359,232 arrangements, with blanks lowest and
/// digits renamed in order of appearance. Equivalent puzzles, or grids, have the same one.
Grid canonical_form(const Grid& grid);

/// Without the givens that are not needed; nothing unless there is exactly one solution.
std::optional<Grid> minimal(const AnyPuzzle& puzzle);
std::vector<std::optional<Grid>> minimal(Puzzles puzzles, const Progress& progress = {});

struct DistinctOptions {
  /// Also drop the puzzles that are equivalent to any of these.
  Puzzles without{};
  /// Drop only those.
  bool keeps_repeats = false;
  /// Compare the puzzles' solutions instead, which drops more.
  bool by_solution = false;
  Progress progress{};
};

/// The indices of the puzzles that are equivalent to no earlier one.
std::vector<std::size_t> distinct(Puzzles puzzles, const DistinctOptions& options = {});

// Judging answers

struct Judgement {
  bool passed = false;
  std::uint64_t grids = 0;
  std::uint64_t right = 0;
  std::uint64_t faulty = 0;
  /// Such as "failed: 3 of 1000 grids are faulty".
  std::string message;
  /// The first 100 of each code: about the answers, and about the puzzles.
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> puzzle_faults;
};

/// Judges a file of complete grids, as `sudoku --check`. With `puzzles`, grid k must solve puzzle k
/// of that file. The options are expect, first, studentId, strict, expectNewline, asMarker and
/// lang.
Judgement check(std::string_view answers, std::optional<std::string_view> puzzles = {},
                const Options& options = {});

// Rating and explaining

struct Rating {
  /// On the Sudoku Explainer scale, such as 7.2.
  double value = 0;
  bool is_lower_bound = false;
  Level level = Level::easy;
  /// The id of the hardest technique, and its name in the chosen language.
  std::string technique;
  std::string name;
  /// The hardest step up to the first placement, and the first step. Empty if a lower bound came
  /// before that step.
  std::optional<double> ep{};
  std::optional<double> ed{};
};

/// The hardest puzzles take up to about a second. `quick` gives them a lower bound instead, and
/// steps that take digits from the solution.
enum class Effort : std::uint8_t { exact, quick };

struct Candidate {
  /// 0 to 80.
  int cell = 0;
  int digit = 0;
};

/// A step with all that is needed to draw it. The members are those of the program's JSON.
struct Step {
  struct Unit {
    /// "row", "column" or "box"; in a Variant also "region", "diagonal", "window" or "cage".
    std::string kind;
    int index = 0;
  };
  struct Highlight {
    int cell = 0;
    int digit = 0;
    std::string role;
  };
  struct Link {
    Candidate from;
    Candidate to;
    bool is_strong = false;
    int chain = 0;
  };
  /// Cells that belong together: a "fin", "group", "set", "colour", or "filled" corners; in a
  /// Variant also a "cage", "innie" or "outie".
  struct Part {
    std::string kind;
    std::vector<int> cells;
    std::vector<int> digits;
  };
  /// That one of the cells has the digit, or that none has.
  struct Claim {
    int digit = 0;
    std::vector<int> cells;
    bool is_true = false;
    /// The earlier claims of its case that it follows from; none for the assumption.
    std::vector<int> from;
    /// The inner step that gives it, if any.
    std::optional<int> inner;
    std::string text;
  };
  struct Case {
    std::vector<Claim> claims;
    /// Claimed both true and false.
    std::optional<Candidate> contradiction;
  };

  std::string technique;
  std::string name;
  double rating = 0;
  std::vector<Candidate> placements;
  std::vector<Candidate> removals;
  std::string sentence;
  /// Lines to show below the sentence, such as a chain link by link. Inner steps are indented.
  std::vector<std::string> details;
  std::vector<Unit> units{};
  std::vector<int> cells{};
  std::vector<Highlight> candidates{};
  std::vector<Link> links{};
  std::vector<Part> parts{};
  std::vector<Case> cases{};
  /// The steps that serve a nested chain as links.
  std::vector<Step> inner{};
  /// For an inner step: it holds once its case has made these false.
  std::vector<Candidate> gone{};
};

struct Explanation {
  Rating rating;
  /// Their placements complete the puzzle.
  std::vector<Step> steps;
};

/// These give nothing for a puzzle without exactly one solution.
std::optional<Rating> rate(const AnyPuzzle& puzzle, Language language = Language::english,
                           Effort effort = Effort::exact);
std::vector<std::optional<Rating>> rate(Puzzles puzzles, Language language = Language::english,
                                        Effort effort = Effort::exact,
                                        const Progress& progress = {});
std::optional<Explanation> explain(const AnyPuzzle& puzzle, Language language = Language::english,
                                   Effort effort = Effort::exact);

// Hints, by the techniques that people learn.

/// `improper`: not exactly one solution. `no_step`: the technique asked for does not apply.
enum class HintKind : std::uint8_t { improper, wrong_entries, wrong_marks, solved, step, no_step };

struct Hint {
  HintKind kind = HintKind::improper;
  /// Where the wrong entries are, or the marks that lack the right digit.
  std::vector<int> cells{};
  std::vector<Step> steps{};
  /// The position has marks, which were not taken as complete and so played no part.
  bool sparse_notes = false;
};

/// Whether a cell's pencil marks are all that it can be. docs/hints.md has the automatic rule.
enum class Notes : std::uint8_t { automatic, complete, partial };

struct HintOptions {
  /// Every step that applies, easiest first.
  bool all = false;
  /// The id of the only technique to try.
  std::optional<std::string> technique{};
  Language language = Language::english;
  Notes notes = Notes::automatic;
};

/// The next step, unless there is a mistake.
Hint hint(const Position& position, const HintOptions& options = {});
/// One hint after another, to the solution.
Hint walk(const Position& position, Language language = Language::english,
          Notes notes = Notes::automatic);

struct Technique {
  std::string id;
  std::string name;
  /// What to look for, and what follows from it.
  std::array<std::string, 2> lesson;
};

/// Those that can be asked for by id, easiest first.
std::vector<Technique> techniques(Language language = Language::english);

// Generating. A seed gives what it gives the program, on every platform.

enum class Method : std::uint8_t { random, fill, shift, uniform };
enum class Symmetry : std::uint8_t { none, rotate180, rotate90, mirror, diagonal };

struct GridOptions {
  std::uint64_t seed = 0;
  /// How many to leave out from the start of the seed's sequence.
  std::uint64_t skip = 0;
  Method method = Method::random;
  /// The top-left digit. By default the CMake option SUDOKU_FIRST_DIGIT.
  std::optional<int> first_digit{};
  Progress progress{};
};

/// Complete grids, all different; with Method::uniform, but for a tiny chance.
std::vector<Grid> generate_grids(std::size_t count, const GridOptions& options = {});

struct PuzzleOptions {
  std::uint64_t seed = 0;
  std::uint64_t skip = 0;
  /// Not together with `rating` or `blanks`.
  std::optional<Level> level{};
  /// Within 0 to 12, to the nearest tenth.
  std::optional<Range<double>> rating{};
  /// Within 20 to 55.
  std::optional<Range<int>> blanks{};
  Symmetry symmetry = Symmetry::none;
  /// The id of a technique that the puzzle's walk must use.
  std::optional<std::string> needs{};
  Progress progress{};
  /// In place of `needs`: the walk must also use no harder technique.
  std::optional<std::string> hardest{};
};

struct Puzzle {
  Grid givens{};
  Grid solution{};
};

/// Puzzles with one solution each. Throws std::runtime_error if such puzzles prove too rare.
std::vector<Puzzle> generate_puzzles(std::size_t count, const PuzzleOptions& options = {});

// Other sizes and rules. Rules that cannot be throw std::invalid_argument, and a search that
// reaches its limit of steps throws std::runtime_error.

struct ParsedVariants {
  std::vector<Variant> variants;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::uint64_t> numbers{};
};

/// As parse, for every puzzle. The options are size, rules and lang.
ParsedVariants parse_variants(std::string_view text, const Options& options = {},
                              Faults faults = Faults::refuse);
/// As the program writes it: its rules, a colon, and its givens.
std::string to_line(const Variant& puzzle);

/// The options are size, rules, level, symmetry, blanks, seed and skip.
std::vector<Variant> generate_variants(std::size_t count, const Options& options = {},
                                       const Progress& progress = {});

std::optional<Cells> solve(const Variant& puzzle);
std::uint64_t count(const Variant& puzzle, std::uint64_t limit = 1000);
std::vector<Cells> list_solutions(const Variant& puzzle, std::size_t limit = 1000);
/// Its `solution` is set only for a 9x9.
Report analyse(const Variant& puzzle, Language language = Language::english);
std::optional<Variant> minimal(const Variant& puzzle);
/// Unless the rules are classic, a rating has a level and a technique, and its value is 0.
std::optional<Rating> rate(const Variant& puzzle, Language language = Language::english);
Hint hint(const Variant& position, const HintOptions& options = {});
Hint walk(const Variant& position, Language language = Language::english,
          Notes notes = Notes::automatic);

}  // namespace sudoku
