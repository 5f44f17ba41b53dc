#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/diagnostic.hpp"

namespace sudoku::internal {

/// What was found in one file: all of it counted, and the first few of each kind kept.
class Findings {
 public:
  static constexpr std::uint64_t kMostOfAKind = 100;

  explicit Findings(Subject subject) : subject_(subject) {}

  void add(Diagnostic diagnostic);
  /// Puts what was added so far in the file's order, with what concerns the whole file last.
  void sort_by_line();
  /// Keeps only the first of a kind that each of so many grids has, and gives it their count.
  void fold(std::uint64_t grids);

  std::uint64_t count(DiagnosticCode code) const { return of_kind_[static_cast<int>(code)]; }
  const std::vector<Diagnostic>& kept() const { return kept_; }
  std::uint64_t errors() const { return errors_; }
  std::uint64_t warnings() const { return warnings_; }
  /// How many were not kept, of this severity or a graver one.
  std::uint64_t hidden(Severity least) const;
  /// The file as a whole was refused, so how many records it has is not known.
  bool is_refused() const { return is_refused_; }

 private:
  Subject subject_;
  std::vector<Diagnostic> kept_;
  std::array<std::uint64_t, kDiagnosticCodes> of_kind_{};
  std::array<std::uint64_t, 3> hidden_by_severity_{};
  std::uint64_t errors_ = 0;
  std::uint64_t warnings_ = 0;
  bool is_refused_ = false;
};

}  // namespace sudoku::internal
