#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid.hpp"
#include "text/diagnostic.hpp"

namespace sudoku::internal {

struct CheckOptions {
  std::optional<std::uint64_t> expected_count{};
  /// The top-left digit of every grid; kBlank for any.
  Digit first_digit = kBlank;
  /// Answer k must solve puzzle k. Answers may then repeat, since puzzles may.
  bool with_puzzles = false;
};

enum class CheckInput : std::uint8_t { answers, puzzles, none };

/// Diagnostics, by the file that their positions are in.
struct Findings {
  std::vector<Diagnostic> answers;
  std::vector<Diagnostic> puzzles;
};

struct CheckSummary {
  /// Records in the answers, faulty ones included.
  std::uint64_t grids = 0;
  std::uint64_t faulty_grids = 0;
  std::uint64_t errors = 0;
  std::uint64_t warnings = 0;

  bool passed() const { return errors == 0; }
};

/// "passed: 1000 grids", "failed: 3 of 1000 grids are faulty", with no final stop.
std::string describe(const CheckSummary& summary, Language language);

/// Judges anyone's sudoku.txt by the rules alone, with none of the solver's code.
///
///     while (checker.wants() != CheckInput::none) {
///       chunk = the next bytes of the input that it wants;
///       chunk.empty() ? checker.end_input(findings) : checker.feed(chunk, findings);
///     }
///
/// It asks for whichever input is behind, so only the table of grids seen grows with the files.
class Checker {
 public:
  explicit Checker(const CheckOptions& options);
  Checker(Checker&& other) noexcept;
  Checker& operator=(Checker&& other) noexcept;
  ~Checker();

  CheckInput wants() const;
  /// The next bytes, cut anywhere, of the input that wants() names. Appends to `findings`.
  void feed(std::string_view bytes, Findings& findings);
  /// The input that wants() names has no more bytes.
  void end_input(Findings& findings);

  /// Final once wants() is `none`.
  const CheckSummary& summary() const;

 private:
  class Judge;
  std::unique_ptr<Judge> judge_;
};

}  // namespace sudoku::internal
