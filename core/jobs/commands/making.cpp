#include "jobs/commands/making.hpp"

#include <utility>

namespace sudoku::internal {

constinit const Option kSeed{
    .name = "seed",
    .flag = "--seed",
    .takes = Takes::number,
    .placeholder = "S",
    .help = {"the same seed gives the same output on every machine; else it is random",
             "同一个种子在任何机器上输出都相同；不指定则随机"}};
constinit const Option kSkip{
    .name = "skip",
    .flag = "--skip",
    .takes = Takes::number,
    .placeholder = "K",
    .help = {"leave out the first K of the seed's sequence", "跳过该种子序列的前 K 个"}};

bool is_for_variants(Request& request, std::initializer_list<const Option*> classic_options) {
  constexpr Phrase kOnlyClassic{"is for classic 9x9 Sudoku only", "只适用于标准 9×9 数独"};
  if (kind_in(request).is_classic()) return false;
  for (const Option* option : classic_options) {
    if (!request.has(*option)) continue;
    Problem problem = request.problem_with(*option, kOnlyClassic);
    problem.is_predicate = true;
    request.refuse(std::move(problem));
  }
  return true;
}

Stretch read_stretch(Request& request, const Option& count, std::uint64_t capacity, bool is_all) {
  constexpr Phrase kNoMoreExist{"only {0} such grids exist", "这样的终局总共只有 {0} 个"};
  if (is_all && request.number(count) > capacity) {
    request.refuse(request.problem_with(count, kNoMoreExist, {with_separators(capacity)}));
  }
  request.check_within(count, {1, capacity});
  request.check_within(kSkip, {0, capacity - 1});
  if (request.number(count) > capacity - request.number(kSkip)) {
    request.refuse(request.problem_with(kSkip, kPastTheSequence, {with_separators(capacity)}));
  }
  return {request.number(kSkip), request.number(count)};
}

variant::Kind kind_in(const Request& request) {
  const auto [size, diagonal, windoku, jigsaw, killer] = assumed_in(request);
  return {size == 0 ? kSide : size, diagonal, windoku, jigsaw, killer};
}

}  // namespace sudoku::internal
