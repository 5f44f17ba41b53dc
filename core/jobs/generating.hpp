#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/instruction_set.hpp"
#include "generate/grids.hpp"
#include "generate/puzzles.hpp"
#include "jobs/problem.hpp"

// A stretch of a seed's sequence, in chunks that can be made anywhere, in any order.
namespace sudoku::internal {

enum class Product : std::uint8_t { grids, puzzles };

inline constexpr std::uint64_t kMostGrids = 1'000'000;
inline constexpr std::uint64_t kMostPuzzles = 10'000;
inline constexpr Limits kFirstDigitLimits{1, kSide};
inline constexpr Scale kBlanksScale{{kBlankLimits.low, kBlankLimits.high}};
/// No puzzle rates above 12, so a range that ends there admits lower bounds too.
inline constexpr Scale kRatingScale{{0, 120}, true};

/// The CMake option SUDOKU_FIRST_DIGIT.
Digit default_first_digit();

struct GenerateRequest {
  Product product = Product::grids;
  std::uint64_t count = 1;
  std::uint64_t seed = 0;
  std::uint64_t skip = 0;
  /// Lifts kMostGrids and kMostPuzzles.
  bool no_limit = false;

  // For grids.
  GridMethod method = GridMethod::random;
  int first_digit = default_first_digit();

  // For puzzles.
  /// Not together with `blanks` or `rating`.
  std::optional<Level> level{};
  std::optional<Bounds> blanks{};
  /// In tenths.
  std::optional<Bounds> rating{};
  Symmetry symmetry = Symmetry::none;
  /// One of player_techniques().
  std::optional<Technique> needs{};
  bool with_ratings = false;
};

/// These two depend on the product, the method and no_limit.
Limits count_limits(const GenerateRequest& request);
Limits skip_limits(const GenerateRequest& request);

std::optional<Problem> validate(const GenerateRequest& request);

// The rest takes a valid request.

/// Empty for the method that has none.
std::optional<std::uint64_t> seed_of(const GenerateRequest& request);
std::uint64_t chunk_count(const GenerateRequest& request);
/// How many grids or puzzles the chunks before this one hold.
std::uint64_t made_before(const GenerateRequest& request, std::uint64_t index);

/// Reuse one: make_chunk replaces its content and keeps its memory.
struct GeneratedChunk {
  /// The complete grids, or the puzzles.
  std::vector<Grid> grids;
  /// For puzzles.
  std::vector<Grid> solutions;
  /// For puzzles, if the request asks for them.
  std::vector<Rating> ratings;
  /// A puzzle ran out of budget, so the chunk is short and the request has failed.
  std::optional<Problem> problem;
};

/// `index` is below chunk_count(request). A chunk that is told to stop is as one out of budget.
void make_chunk(const GenerateRequest& request, std::uint64_t index, GeneratedChunk& chunk,
                InstructionSet set = best_instruction_set(), const KeepDigging& keep_digging = {});

}  // namespace sudoku::internal
