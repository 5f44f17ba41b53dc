// -n: a stretch of a seed's puzzles, in pieces that can be made anywhere, in any order.
#include <algorithm>
#include <charconv>
#include <numeric>

#include "jobs/commands/book.hpp"
#include "jobs/commands/making.hpp"
#include "logic/reasoner.hpp"
#include "text/wording/player/hints.hpp"

namespace sudoku::internal {

constinit const Option kSolutions{.name = "solutions",
                                  .flag = "--solutions",
                                  .takes = Takes::output,
                                  .scope = Scope::program,
                                  .help = {"also write the answer key", "同时写出答案"}};

namespace {

constexpr std::array<std::string_view, 5> kSymmetryNames{"none", "rotate180", "rotate90", "mirror",
                                                         "diagonal"};
/// The assignment's three come first.
constexpr std::array<std::string_view, 5> kLevelChoices{"easy", "medium", "hard", "diabolical",
                                                        "beginner"};
constexpr std::array kLevelsChosen{variant::Level::easy, variant::Level::medium,
                                   variant::Level::hard, variant::Level::diabolical,
                                   variant::Level::beginner};

Limits limits_of_blanks(const Request& request) {
  const variant::Kind kind = kind_in(request);
  const BlankRange range = kind.is_classic() ? kBlankLimits : blank_limits(kind);
  return {static_cast<std::uint64_t>(range.low), static_cast<std::uint64_t>(range.high)};
}

constexpr auto kMadeMembers =
    std::to_array<Member>({{"grid", kGridType},
                           {"solution", kGridType},
                           {"rating", a(kRatingShape), "With other rules, a Grade."},
                           {"rules", or_absent(kTextType)}});

}  // namespace

constinit const Option kPuzzleCount = count_option("-n", 10'000);
constinit const Option kLevel{
    .name = "level",
    .flag = "-m",
    .takes = Takes::choices,
    .choices = choices_in<kLevelChoices>,
    .numbered = 3,  // as the assignment has them
    .excludes = {"blanks", "rating"},
    .help = {"the level; easy,hard take turns", "难度等级；用逗号分隔多个时轮流使用"}};
constinit const Option kBlanks{.name = "blanks",
                               .flag = "-r",
                               .takes = Takes::range,
                               .limits = {kBlankLimits.low, kBlankLimits.high},
                               .limits_by = limits_of_blanks,
                               .help = {"the number of blanks", "挖空数"}};
constinit const Option kSymmetry{.name = "symmetry",
                                 .flag = "--symmetry",
                                 .takes = Takes::choice,
                                 .choices = choices_in<kSymmetryNames>,
                                 .usual = 0,
                                 .help = {"the symmetry of the givens", "已知数的对称方式"}};
constinit const Option kListed{.name = "listed", .takes = Takes::number, .scope = Scope::page};
constinit const Shape kMadeShape{"MadePuzzle", kMadeMembers};

namespace {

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
constexpr Option kNeeds = technique_option(
    "needs", "--needs",
    {"a technique to practise, such as skyscraper", "要练习的技巧，如 skyscraper"});
constexpr Option kHardest = [] {
  Option option = technique_option(
      "hardest", "--hardest", {"the same, and nothing harder", "同上，且题目用不到更难的技巧"});
  option.excludes = {kNeeds.name};
  return option;
}();
constexpr std::array<std::string_view, 6> kMadeFormats{"grid", "line",      "json",
                                                       "csv",  kSoloFormat, book::kFormat};
constexpr Option kMadeFormat = format_option(choices_in<kMadeFormats>);
constexpr Option kShares{
    .name = "shares",
    .flag = "--shares",
    .takes = Takes::text,
    .placeholder = "A,B",
    .help = {"the levels' proportions, such as 3,1; else equal", "各难度的比例，如 3,1；默认相等"}};
constexpr std::array kPuzzlesOptions =
    book::after(std::array{&kLiftCount, &kPuzzleCount, &kSize, &kRules, &kLevel, &kShares, &kBlanks,
                           &kUnique, &kRatingRange, &kSymmetry, &kNeeds, &kHardest, &kSolutions,
                           &kSeed, &kSkip, &kListed, &kMadeFormat});

constexpr std::array<std::string_view, 5> kDataSetColumns{"solution", "givens", "rating", "level",
                                                          "technique"};
constexpr std::array kPuzzlesShapes{&kMadeShape, &kGradeShape};

const Option& technique_asked(const Request& request) {
  return request.has(kHardest) ? kHardest : kNeeds;
}

PuzzleRequest read_puzzle_request(Request& request, std::optional<variant::Level> level) {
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
  puzzles.beginner = level == variant::Level::beginner;
  for (std::size_t k = 0; k < kLevels.size(); ++k) {
    if (level == kLevelsChosen[k]) puzzles.rating = range_of(kLevels[k]);
  }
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

/// With several requests, they take turns. Each has its own part of the indices, so no two puzzles
/// have the same solution. Returns how many puzzles it made before the first that it could not.
std::size_t generate_in_turns(std::span<const PuzzleRequest> requests, std::uint64_t first,
                              std::span<Grid> made, std::span<Grid> solutions, const Piece& piece) {
  const std::size_t turns = requests.size();
  std::size_t count = made.size();
  for (std::size_t offset = 0; offset < std::min(turns, count); ++offset) {
    const auto turn = static_cast<std::size_t>((first + offset) % turns);
    std::vector<Grid> some((count - offset + turns - 1) / turns);
    std::vector<Grid> solved(some.size());
    const std::size_t done = generate_puzzles(
        requests[turn], turn * (kPuzzleCapacity / turns) + (first + offset) / turns, some, solved,
        piece.set, piece.keep_digging);
    if (done < some.size()) count = offset + done * turns;
    for (std::size_t k = 0; k < done; ++k) {
      made[offset + k * turns] = some[k];
      solutions[offset + k * turns] = solved[k];
    }
  }
  return count;
}

void make_puzzles(const Request& request, std::span<const PuzzleRequest> requests,
                  const Making& making, Piece& piece) {
  const auto& [stretch, key_style, is_solo] = making;
  std::vector<Grid> made(stretch.size_of(piece.index));
  std::vector<Grid> solutions(made.size());
  const std::uint64_t before = stretch.start_of(piece.index) - stretch.skip;
  const std::size_t count =
      generate_in_turns(requests, stretch.skip + before, made, solutions, piece);
  if (count < made.size()) {
    const PuzzleRequest& puzzles =
        requests[static_cast<std::size_t>((stretch.skip + before + count) % requests.size())];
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
  if (!is_data_set && !is_solo) piece.out.puzzles(made);
  for (std::size_t k = 0; k < count && is_solo; ++k) piece.out.line(solo_id(made[k]));
  for (std::size_t k = 0; k < count; ++k) {
    const bool is_listed = before + k < request.number(kListed);
    if (!is_data_set && !is_listed) break;
    const Rating rating = rate(made[k], solutions[k]);
    if (is_data_set) {
      piece.out.row(&made[k], {solutions[k], count_givens(made[k]), to_string(rating),
                               id_of(level_of(rating)), id_of(rating.hardest)});
    }
    if (is_listed) {
      piece.out.kept_records().emplace_back(record_of(
          kMadeShape, made[k], solutions[k], rating_record(rating, request.language()), Absent{}));
    }
  }
  if (!key_style) return;
  piece.key.start(kAnswerLayout, *key_style, piece.opens_file);
  piece.key.answers(made, solutions, {});
}

Job plan_puzzles(Request& request) {
  constexpr std::uint64_t kLeastPieces = 8;  // so that a few slow puzzles still use several cores
  if (is_for_variants(request, {&kRatingRange, &kNeeds, &kHardest}))
    return plan_variant_puzzles(request);
  const std::vector<variant::Level> levels = level_cycle(request);
  const std::size_t turns = std::max<std::size_t>(levels.size(), 1);
  Making making = read_making(request, kPuzzleCapacity / turns * turns);
  std::vector<PuzzleRequest> requests;
  std::uint64_t chunk = Limits{}.most;
  for (std::size_t k = 0; k < turns; ++k) {
    requests.push_back(
        read_puzzle_request(request, levels.empty() ? std::nullopt : std::optional(levels[k])));
    chunk = std::min<std::uint64_t>(chunk, puzzle_chunk_size(requests.back()) * turns);
  }
  making.stretch.step = std::clamp<std::uint64_t>(making.stretch.count / kLeastPieces, 1, chunk);
  Job job{{.columns = kDataSetColumns}, Cost::slow, [=](Piece& piece) {
            make_puzzles(request, requests, making, piece);
          }};
  job.pieces = making.stretch.pieces();
  job.count = making.stretch.count;
  job.seed = request.number(kSeed);
  return job;
}

Job plan_puzzles_or_book(Request& request) {
  const bool is_book = book::is_wanted(request, kMadeFormat);
  Job job = plan_puzzles(request);
  return is_book ? book::of_made_puzzles(job, request) : job;
}

/// One for each level, in lowest terms.
std::vector<std::size_t> read_shares(Request& request, std::size_t levels) {
  constexpr std::size_t kLargestShare = 10'000;
  constexpr Phrase kNotShares{
      "expected a whole number from 1 to 10,000 for each level, with commas, not '{0}'",
      "应为每个难度各给出一个 1 到 10,000 的整数，用逗号分隔，而不是“{0}”"};
  std::vector<std::size_t> equal(levels, 1);
  const std::optional<std::string> text = request.text(kShares);
  if (!text) return equal;
  std::vector<std::size_t> shares;
  std::size_t divisor = 0;
  for (const Value& item : items_of(*text)) {
    const std::string& figures = *item.as<std::string>();
    std::size_t& share = shares.emplace_back();
    const char* const end = figures.data() + figures.size();
    if (std::from_chars(figures.data(), end, share).ptr != end || share > kLargestShare) share = 0;
    divisor = std::gcd(divisor, share);
  }
  if (shares.size() != levels || std::count(shares.begin(), shares.end(), 0U) > 0) {
    request.refuse(request.problem_with(kShares, kNotShares, {quote_of(*text)}));
    return equal;
  }
  for (std::size_t& share : shares) share /= divisor;
  return shares;
}

}  // namespace

std::vector<variant::Level> level_cycle(Request& request) {
  const std::vector<std::uint64_t> choices = request.choices(kLevel);
  const std::vector<std::size_t> shares = read_shares(request, choices.size());
  std::vector<variant::Level> cycle;
  for (std::size_t k = 0; k < choices.size(); ++k) {
    cycle.insert(cycle.end(), shares[k], kLevelsChosen[static_cast<std::size_t>(choices[k])]);
  }
  return cycle;
}

Making read_making(Request& request, std::uint64_t capacity) {
  Making making{read_stretch(request, kPuzzleCount, capacity)};
  making.is_solo = request.text(kMadeFormat) == kSoloFormat;
  if (request.caller() != Caller::program || request.has(kSolutions)) {
    making.key_style = style_of(request, kMadeFormat, kSolutions);
  }
  return making;
}

constinit const Command kPuzzlesCommand{
    .name = "puzzles",
    .flag = "-n",
    .topic = Topic::count,
    .writes_file = true,
    .help = {"make N puzzles with one solution each", "生成 N 道有唯一解的题目"},
    .unit = kPuzzlesUnit,
    .options = kPuzzlesOptions,
    .shapes = kPuzzlesShapes,
    .plan = plan_puzzles_or_book};

}  // namespace sudoku::internal
