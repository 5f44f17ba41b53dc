#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "jobs/commands/shared.hpp"
#include "variant/generate/puzzles.hpp"

// What -c and -n have in common for classic Sudoku and for other rules.
namespace sudoku::internal {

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

/// `is_all`: the sequence holds every one that there is.
Stretch read_stretch(Request& request, const Option& count, std::uint64_t capacity,
                     bool is_all = false);

inline constexpr Option kLiftCount{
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

extern const Option kSkip, kGridCount, kFirstOfGrids, kPuzzleCount, kLevel, kBlanks, kSymmetry,
    kListed;
extern const Shape kMadeShape;

variant::Kind kind_in(const Request& request);
/// Whether it asks for other rules. It then refuses those of the options that it has.
bool is_for_variants(Request& request, std::initializer_list<const Option*> classic_options);
/// Puzzle i of a sequence has the level at i modulo the size. Empty for any.
std::vector<variant::Level> level_cycle(Request& request);

/// How made puzzles are written.
struct Making {
  Stretch stretch;
  std::optional<OutputStyle> key_style{};
  bool is_solo = false;
};
Making read_making(Request& request, std::uint64_t capacity);

/// These give a job its layout, its work and its pieces.
Job plan_variant_grids(Request& request);
Job plan_variant_puzzles(Request& request);

}  // namespace sudoku::internal
