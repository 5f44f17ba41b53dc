#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "board/instruction_set.hpp"
#include "generate/grids.hpp"
#include "generate/puzzles.hpp"
#include "jobs/form.hpp"
#include "text/write/writer.hpp"

// A job's output is its chunks' text joined in order. Chunks can be made anywhere, in any order.
namespace sudoku::internal {

inline constexpr std::uint64_t kMostGrids = 1'000'000;
inline constexpr std::uint64_t kMostPuzzles = 10'000;

/// What a front end adds to a form.
struct GenerateSettings {
  /// Used when the form has no seed. The core has no source of chance.
  std::uint64_t fresh_seed = 0;
  /// Lifts kMostGrids and kMostPuzzles.
  bool no_limit = false;
  /// Whether puzzles come with their answer key.
  bool with_key = false;
};

struct GenerateJob {
  std::variant<GridRequest, PuzzleRequest> request;
  std::uint64_t skip = 0;
  std::uint64_t count = 0;
  OutputStyle style;
  bool with_key = false;
};

/// The top-left digit when the form names none; the CMake option SUDOKU_FIRST_DIGIT.
Digit default_first_digit();

/// Reads count, seed, skip, format, newline, method, first and student_id.
Checked<GenerateJob> plan_grids(const Form& form, const GenerateSettings& settings);
/// Reads count, seed, skip, format, newline, level, blanks, rating and symmetry.
Checked<GenerateJob> plan_puzzles(const Form& form, const GenerateSettings& settings);

/// Empty for the method that has none.
std::optional<std::uint64_t> seed_of(const GenerateJob& job);
std::uint64_t chunk_count(const GenerateJob& job);
/// The bytes in the whole output, without the key.
std::uint64_t output_size(const GenerateJob& job);

/// Reuse one: make_chunk replaces its content and keeps its memory.
struct GeneratedChunk {
  /// The complete grids, or the puzzles.
  std::vector<Grid> grids;
  /// For puzzles.
  std::vector<Grid> solutions;
  ByteBuffer text;
  ByteBuffer key;
  /// A puzzle ran out of budget, so the chunk is short and the job has failed.
  std::optional<Problem> problem;
};

/// `index` is below chunk_count(job).
void make_chunk(const GenerateJob& job, std::uint64_t index, GeneratedChunk& chunk,
                InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
