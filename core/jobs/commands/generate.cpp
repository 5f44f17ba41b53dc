// -c and -n: a stretch of a seed's sequence, in pieces that can be made anywhere, in any order.
#include <algorithm>

#include "generate/grids.hpp"
#include "jobs/commands/shared.hpp"
#include "logic/reasoner.hpp"
#include "text/wording/player/hints.hpp"

namespace sudoku::internal {

constinit const Option kSeed{
    .name = "seed",
    .flag = "--seed",
    .takes = Takes::number,
    .placeholder = "S",
    .help = {"the same seed gives the same output on every machine; else it is random",
             "同一个种子在任何机器上输出都相同；不指定则随机"}};
constinit const Option kSolutions{.name = "solutions",
                                  .flag = "--solutions",
                                  .takes = Takes::output,
                                  .scope = Scope::program,
                                  .help = {"also write the answer key", "同时写出答案"}};

namespace {

constexpr Option kSkip{
    .name = "skip",
    .flag = "--skip",
    .takes = Takes::number,
    .placeholder = "K",
    .help = {"leave out the first K of the seed's sequence", "跳过该种子序列的前 K 个"}};
constexpr Option kLiftCount{
    .name = "noLimit", .flag = "--no-limit", .help = {"allow a larger number", "允许数量超过上限"}};
constexpr Option count_option(std::string_view flag, std::uint64_t most) {
  return {.name = "count",
          .flag = flag,
          .takes = Takes::number,
          .placeholder = "N",
          .limits = {1, most},
          .lifted_by = kLiftCount.name,
          .usual = 1,
          .help = {"how many", "数量"}};
}

/// Places in a sequence, cut into pieces at multiples of `step`, where generating costs least.
struct Stretch {
  std::uint64_t skip = 0;
  std::uint64_t count = 0;
  std::uint64_t step = 1;

  std::uint64_t pieces() const { return (skip + count - 1) / step - skip / step + 1; }
  std::uint64_t start_of(std::uint64_t index) const {
    return std::clamp((skip / step + index) * step, skip, skip + count);
  }
  std::size_t size_of(std::uint64_t index) const {
    return static_cast<std::size_t>(start_of(index + 1) - start_of(index));
  }
};

Stretch read_stretch(Request& request, const Option& count, std::uint64_t capacity) {
  request.check_within(count, {1, capacity});
  request.check_within(kSkip, {0, capacity - 1});
  if (request.number(count) > capacity - request.number(kSkip)) {
    request.refuse(request.problem_with(kSkip, kPastTheSequence, {with_separators(capacity)}));
  }
  return {request.number(kSkip), request.number(count)};
}

// Complete grids

constexpr std::array<std::string_view, 4> kMethodNames{"random", "fill", "shift", "uniform"};
constexpr Option kGridCount = count_option("-c", 1'000'000);
constexpr Option kMethod{.name = "method",
                         .flag = "--method",
                         .takes = Takes::choice,
                         .choices = choices_in<kMethodNames>,
                         .usual = 0,
                         .help = {"how they are made; uniform gives every grid an equal chance",
                                  "生成方法；uniform 使每个终局的机会均等"}};
constexpr Option kFirstOfGrids = first_digit_option(SUDOKU_FIRST_DIGIT);
constexpr std::array kGridsOptions{&kLiftCount, &kGridCount, &kFirstOfGrids, &kStudentId,
                                   &kMethod,    &kSeed,      &kSkip,         &kGridFormat};

Job plan_grids(Request& request) {
  const GridRequest grids{request.choice<GridMethod>(kMethod),
                          read_first_digit(request, kFirstOfGrids), request.number(kSeed)};
  Stretch stretch = read_stretch(request, kGridCount, capacity_of(grids.method));
  stretch.step = kGridChunk;
  Job job{{.lead = "grid"}, Cost::instant, [grids, stretch](Piece& piece) {
            std::vector<Grid>& made = piece.scratch.answers;
            made.resize(stretch.size_of(piece.index));
            generate_grids(grids, stretch.start_of(piece.index), made, piece.set);
            piece.out.grids(made);
            piece.tally.written = made.size();
          }};
  job.pieces = stretch.pieces();
  job.count = stretch.count;
  job.size = output_size(OutputKind::grids, job.count, style_of(request, kGridFormat, kOutput));
  if (grids.method != GridMethod::shift) job.seed = grids.seed;
  return job;
}

// Puzzles

constexpr std::array<std::string_view, 5> kSymmetryNames{"none", "rotate180", "rotate90", "mirror",
                                                         "diagonal"};
constexpr Option kPuzzleCount = count_option("-n", 10'000);
constexpr Option kLevel{.name = "level",
                        .flag = "-m",
                        .takes = Takes::choice,
                        .choices = level_names,
                        .numbered = 3,  // as the assignment has them
                        .excludes = {"blanks", "rating"},
                        .help = {"the level", "难度等级"}};
constexpr Option kBlanks{.name = "blanks",
                         .flag = "-r",
                         .takes = Takes::range,
                         .limits = {kBlankLimits.low, kBlankLimits.high},
                         .help = {"the number of blanks", "挖空数"}};
constexpr Option kUnique{
    .name = "unique",
    .flag = "-u",
    .scope = Scope::program,
    .help = {"one solution, which every puzzle has anyway", "唯一解（总是成立）"}};
constexpr Option kRatingRange{
    .name = "rating",
    .flag = "--rating",
    .takes = Takes::range,
    .limits = {0, 120},
    .in_tenths = true,
    .help = {"the rating, on Sudoku Explainer's scale", "难度评分（Sudoku Explainer 标准）"}};
constexpr Option kSymmetry{.name = "symmetry",
                           .flag = "--symmetry",
                           .takes = Takes::choice,
                           .choices = choices_in<kSymmetryNames>,
                           .usual = 0,
                           .help = {"the symmetry of the givens", "已知数的对称方式"}};
constexpr Option kNeeds = technique_option(
    "needs", "--needs",
    {"a technique to practise, such as skyscraper", "要练习的技巧，如 skyscraper"});
constexpr Option kHardest = [] {
  Option option = technique_option(
      "hardest", "--hardest",
      {"the same, in puzzles that need nothing harder", "同上，且题目用不到更难的技巧"});
  option.excludes = {kNeeds.name};
  return option;
}();
constexpr Option kListed{.name = "listed", .takes = Takes::number, .scope = Scope::page};
constexpr std::array kPuzzlesOptions{
    &kLiftCount, &kPuzzleCount, &kLevel,     &kBlanks, &kUnique, &kRatingRange, &kSymmetry,
    &kNeeds,     &kHardest,     &kSolutions, &kSeed,   &kSkip,   &kListed,      &kGridFormat};

constexpr std::array<std::string_view, 5> kDataSetColumns{"solution", "givens", "rating", "level",
                                                          "technique"};
constexpr auto kMadeMembers = std::to_array<Member>(
    {{"grid", kGridType}, {"solution", kGridType}, {"rating", a(kRatingShape)}});
constexpr Shape kMadeShape{"MadePuzzle", kMadeMembers};
constexpr std::array kPuzzlesShapes{&kMadeShape};

const Option& technique_asked(const Request& request) {
  return request.has(kHardest) ? kHardest : kNeeds;
}

PuzzleRequest read_puzzle_request(Request& request) {
  PuzzleRequest puzzles{request.number(kSeed),
                        request.choice<Symmetry>(kSymmetry),
                        {},
                        {},
                        read_technique(request, technique_asked(request)),
                        request.has(kHardest)};
  const auto narrow = [](std::uint64_t number) { return static_cast<int>(number); };
  if (const auto ends = request.range(kBlanks)) {
    puzzles.blanks = {narrow(ends->least), narrow(ends->most)};
  }
  if (const auto ends = request.range(kRatingRange)) {
    // No puzzle rates above the scale, so a range that ends there admits lower bounds too.
    const bool is_open = ends->most == kRatingRange.limits.most;
    puzzles.rating = {narrow(ends->least), is_open ? kNoCeiling : narrow(ends->most)};
  }
  if (request.has(kLevel)) puzzles.rating = range_of(request.choice<Level>(kLevel));
  // In the order of PuzzleObstacle.
  const auto obstacles = std::to_array<std::pair<const Option*, Phrase>>({
      {&kBlanks, kBlanksBreakSymmetry},
      {&kRatingRange, kNoSuchRating},
      {&technique_asked(request), kTooEasyToNeed},
      {&kRatingRange, kRatingTooHigh},
  });
  if (const std::optional<PuzzleObstacle> obstacle = find_obstacle(puzzles)) {
    const auto& [option, phrase] = obstacles[static_cast<std::size_t>(*obstacle)];
    request.refuse(request.problem_with(*option, phrase));
  }
  return puzzles;
}

void make_puzzles(const Request& request, const PuzzleRequest& puzzles, Stretch stretch,
                  std::optional<OutputStyle> key_style, Piece& piece) {
  std::vector<Grid> made(stretch.size_of(piece.index));
  std::vector<Grid> solutions(made.size());
  const std::uint64_t before = stretch.start_of(piece.index) - stretch.skip;
  const std::size_t count = generate_puzzles(puzzles, stretch.skip + before, made, solutions,
                                             piece.set, piece.keep_digging);
  if (count < made.size()) {
    const Option& range = puzzles.rating ? kRatingRange : kBlanks;
    piece.problem = request.problem_with(
        puzzles.needs ? technique_asked(request) : range,
        puzzles.needs ? kNeedTooRare : kBudgetSpent,
        {with_separators(before + count + 1), with_separators(attempts_per_puzzle(puzzles))});
    made.resize(count);
    solutions.resize(count);
  }
  piece.tally.written = count;
  const bool is_data_set = piece.out.format() == Format::csv;
  if (!is_data_set) piece.out.puzzles(made);
  for (std::size_t k = 0; k < count; ++k) {
    const bool is_listed = before + k < request.number(kListed);
    if (!is_data_set && !is_listed) break;
    const Rating rating = rate(made[k], solutions[k]);
    if (is_data_set) {
      piece.out.row(&made[k], {solutions[k], count_givens(made[k]), to_string(rating),
                               id_of(level_of(rating)), id_of(rating.hardest)});
    }
    if (is_listed) {
      piece.out.kept_records().emplace_back(
          record_of(kMadeShape, made[k], solutions[k], rating_record(rating, request.language())));
    }
  }
  if (!key_style) return;
  piece.key.start(kAnswerLayout, *key_style, piece.opens_file);
  piece.key.answers(made, solutions, {});
}

Job plan_puzzles(Request& request) {
  constexpr std::uint64_t kLeastPieces = 8;  // so that a few slow puzzles still use several cores
  Stretch stretch = read_stretch(request, kPuzzleCount, kPuzzleCapacity);
  const PuzzleRequest puzzles = read_puzzle_request(request);
  stretch.step =
      std::clamp<std::uint64_t>(stretch.count / kLeastPieces, 1, puzzle_chunk_size(puzzles));
  std::optional<OutputStyle> key_style;
  if (request.caller() != Caller::program || request.has(kSolutions)) {
    key_style = style_of(request, kGridFormat, kSolutions);
  }
  Job job{{.columns = kDataSetColumns}, Cost::slow, [=](Piece& piece) {
            make_puzzles(request, puzzles, stretch, key_style, piece);
          }};
  job.pieces = stretch.pieces();
  job.count = stretch.count;
  job.seed = puzzles.seed;
  return job;
}

}  // namespace

constinit const Command kGridsCommand{
    .name = "grids",
    .flag = "-c",
    .topic = Topic::count,
    .writes_file = true,
    .help = {"make N different complete grids", "生成 N 个互不相同的终局"},
    .unit = {"grids", "个终局"},
    .options = kGridsOptions,
    .plan = plan_grids};

constinit const Command kPuzzlesCommand{
    .name = "puzzles",
    .flag = "-n",
    .topic = Topic::count,
    .writes_file = true,
    .help = {"make N puzzles with one solution each", "生成 N 道有唯一解的题目"},
    .unit = kPuzzlesUnit,
    .options = kPuzzlesOptions,
    .shapes = kPuzzlesShapes,
    .plan = plan_puzzles};

}  // namespace sudoku::internal
