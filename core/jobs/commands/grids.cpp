// -c: a stretch of a seed's complete grids, in pieces that can be made anywhere, in any order.
#include "generate/grids.hpp"
#include "jobs/commands/making.hpp"

namespace sudoku::internal {
namespace {

constexpr std::array<std::string_view, 4> kMethodNames{"random", "fill", "shift", "uniform"};
constexpr Option kMethod{.name = "method",
                         .flag = "--method",
                         .takes = Takes::choice,
                         .choices = choices_in<kMethodNames>,
                         .usual = 0,
                         .help = {"how they are made; uniform gives every grid an equal chance",
                                  "生成方法；uniform 使每个终局的机会均等"}};
constexpr std::array kGridsOptions{&kLiftCount, &kGridCount, &kSize, &kRules, &kFirstOfGrids,
                                   &kStudentId, &kMethod,    &kSeed, &kSkip,  &kGridFormat};

Job plan_grids(Request& request) {
  const bool is_usual_method = request.number(kMethod) == kMethod.usual;
  if (is_usual_method ? is_for_variants(request, {}) : is_for_variants(request, {&kMethod}))
    return plan_variant_grids(request);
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

}  // namespace

constinit const Option kGridCount = count_option("-c", 1'000'000);
constinit const Option kFirstOfGrids = first_digit_option(SUDOKU_FIRST_DIGIT);

constinit const Command kGridsCommand{
    .name = "grids",
    .flag = "-c",
    .topic = Topic::count,
    .writes_file = true,
    .help = {"make N different complete grids", "生成 N 个互不相同的终局"},
    .unit = {"grids", "个终局"},
    .options = kGridsOptions,
    .plan = plan_grids};

}  // namespace sudoku::internal
