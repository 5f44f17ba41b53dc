// -c and -n for other sizes and rules.
#include <memory>

#include "jobs/commands/making.hpp"
#include "variant/logic/grader.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {
namespace {

constexpr std::array<std::string_view, 4> kVariantColumns{"solution", "givens", "level",
                                                          "technique"};

std::string_view id_of_level(variant::Level level) {
  return grade_names()[static_cast<std::size_t>(level)];
}

void refuse_obstacle(variant::Obstacle obstacle, Request& request) {
  // In the order of Obstacle.
  const auto obstacles = std::to_array<std::pair<const Option*, Phrase>>({
      {&kSize, {"there is no such size", "没有这种大小"}},
      {&kRules,
       {"windoku is made for 4x4, 9x9 and 16x16, not {0}x{0}",
        "只能生成 4×4、9×9 和 16×16 的窗口数独，不能生成 {0}×{0} 的"}},
      {&kRules, {"killers go up to 16x16, not {0}x{0}", "杀手数独最大为 16×16，不能是 {0}×{0}"}},
      {&kRules,
       {"cages belong to a puzzle, not to a complete grid; make puzzles for a killer",
        "笼属于题目而不属于终局；杀手数独请生成题目"}},
      {&kFirstOfGrids,
       {"a {0}x{0} grid has no digit above {0}", "{0}×{0} 的终局没有大于 {0} 的数字"}},
      {&kLevel,
       {"no {0}x{0} puzzle with these rules is harder than {1}",
        "这种规则的 {0}×{0} 题目最难只到 {1}"}},
      {&kBlanks,
       {"no such puzzle has so many blanks, or so few", "这种题目不可能有这么多或这么少的空格"}},
      {&kBlanks, kBlanksBreakSymmetry},
  });
  const variant::Kind kind = kind_in(request);
  const auto& [option, phrase] = obstacles[static_cast<std::size_t>(obstacle)];
  const std::string_view hardest =
      obstacle == variant::Obstacle::no_such_level ? id_of_level(hardest_level(kind)) : "";
  request.refuse(request.problem_with(*option, phrase, {std::to_string(kind.size), hardest}));
}

/// One for each place in the cycle of levels.
using Sequences = std::vector<std::shared_ptr<const variant::PuzzleSequence>>;

void write_made(const variant::MadePuzzle& made, std::uint64_t place, const Request& request,
                const Making& making, Piece& piece) {
  const VariantRecord record{0, made.puzzle};
  const auto& [rules, givens, entries, marks] = made.puzzle;
  const bool is_data_set = piece.out.format() == Format::csv;
  const bool is_listed = place < request.number(kListed);
  const variant::Grade grade =
      is_data_set || is_listed ? variant::Grader(rules).grade(givens) : variant::Grade{};
  if (is_data_set) {
    const auto blanks = static_cast<int>(std::count(givens.begin(), givens.end(), kBlank));
    piece.out.row(&record, {variant::cells_text(made.solution), rules.cells() - blanks,
                            id_of_level(grade.level), id_of(grade.hardest)});
  } else {
    making.is_solo ? write_solo(made.puzzle, place + 1, request, piece) : piece.out.grid(record);
  }
  if (is_listed) {
    piece.out.kept_records().emplace_back(
        record_of(kMadeShape, variant::cells_text(givens), variant::cells_text(made.solution),
                  grade_record(grade, request.language()), rules_text(rules)));
  }
  if (making.key_style) piece.key.answer(record, &made.solution);
}

void make_variant_puzzles(const Sequences& sequences, const Request& request, const Making& making,
                          Piece& piece) {
  constexpr Phrase kTooRare{
      "gave up on puzzle {0} after {1} attempts: such puzzles are too rare, or have run out; "
      "ask for fewer, or for another level, number of blanks or symmetry",
      "尝试了 {1} 次仍未生成第 {0} 题：这样的题目太罕见或已用尽；"
      "请减少数量，或换一个难度、空格数或对称方式"};
  const Stretch& stretch = making.stretch;
  if (making.key_style) piece.key.start(kAnswerLayout, *making.key_style, piece.opens_file);
  const auto keep_going = [&piece] {
    return !piece.keep_digging || piece.keep_digging(Outlook::open);
  };
  for (std::uint64_t index = stretch.start_of(piece.index);
       index < stretch.start_of(piece.index + 1) && !piece.problem; ++index) {
    const variant::PuzzleSequence& sequence =
        *sequences[static_cast<std::size_t>(index % sequences.size())];
    if (const std::optional<variant::MadePuzzle> made = sequence.at(index, keep_going)) {
      write_made(*made, index - stretch.skip, request, making, piece);
      ++piece.tally.written;
    } else {
      piece.problem = request.problem_with(
          request.has(kBlanks) ? kBlanks : kLevel, kTooRare,
          {with_separators(index - stretch.skip + 1), with_separators(sequence.attempts())});
    }
  }
}

}  // namespace

Job plan_variant_grids(Request& request) {
  constexpr std::uint64_t kCellsInAPiece = 20'000;
  // The usual top-left digit is the assignment's, which is about 9x9.
  Option first = kFirstOfGrids;
  first.usual.reset();
  const variant::GridRequest grids{kind_in(request), read_first_digit(request, first),
                                   request.number(kSeed)};
  if (const std::optional<variant::Obstacle> obstacle = find_obstacle(grids))
    refuse_obstacle(*obstacle, request);
  if (request.problem()) return {};
  const auto sequence = std::make_shared<const variant::GridSequence>(grids);
  Stretch stretch =
      read_stretch(request, kGridCount, sequence->capacity(), sequence->is_exhaustive());
  stretch.step = kCellsInAPiece / grids.kind.boxed_rules().cells();
  Job job{{.lead = "grid"}, Cost::slow, [sequence, stretch](Piece& piece) {
            for (std::size_t k = 0; k < stretch.size_of(piece.index); ++k) {
              piece.out.grid({0, sequence->at(stretch.start_of(piece.index) + k)});
            }
            piece.tally.written = stretch.size_of(piece.index);
          }};
  job.pieces = stretch.pieces();
  job.count = stretch.count;
  job.seed = grids.seed;
  return job;
}

Job plan_variant_puzzles(Request& request) {
  constexpr std::uint64_t kLeastPieces = 32;
  constexpr std::uint64_t kMostInAPiece = 16;
  variant::PuzzleRequest puzzles{kind_in(request), request.number(kSeed),
                                 request.choice<Symmetry>(kSymmetry)};
  if (const auto ends = request.range(kBlanks))
    puzzles.blanks = {static_cast<int>(ends->least), static_cast<int>(ends->most)};
  const std::vector<variant::Level> levels = level_cycle(request);
  const auto sequences = std::make_shared<Sequences>();
  std::uint64_t capacity = Limits{}.most;
  for (std::size_t k = 0; k < std::max<std::size_t>(levels.size(), 1); ++k) {
    if (!levels.empty()) puzzles.level = levels[k];
    if (const std::optional<variant::Obstacle> obstacle = find_obstacle(puzzles))
      refuse_obstacle(*obstacle, request);
    if (request.problem()) return {};
    const bool is_repeat = k > 0 && levels[k] == levels[k - 1];
    sequences->push_back(is_repeat ? sequences->back()
                                   : std::make_shared<const variant::PuzzleSequence>(puzzles));
    capacity = std::min(capacity, sequences->back()->capacity());
  }
  Making making = read_making(request, capacity);
  making.stretch.step =
      std::clamp<std::uint64_t>(making.stretch.count / kLeastPieces, 1, kMostInAPiece);
  Job job{{.columns = kVariantColumns}, Cost::slow, [=](Piece& piece) {
            make_variant_puzzles(*sequences, request, making, piece);
          }};
  job.pieces = making.stretch.pieces();
  job.count = making.stretch.count;
  job.seed = puzzles.seed;
  return job;
}

}  // namespace sudoku::internal
