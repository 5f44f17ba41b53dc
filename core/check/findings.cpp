#include "check/findings.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sudoku::internal {

void Findings::add(Diagnostic diagnostic) {
  errors_ += diagnostic.severity == Severity::error ? 1 : 0;
  warnings_ += diagnostic.severity == Severity::warning ? 1 : 0;
  is_refused_ |= is_fatal(diagnostic.code);
  if (++of_kind_[static_cast<int>(diagnostic.code)] > kMostOfAKind) {
    ++hidden_by_severity_[static_cast<int>(diagnostic.severity)];
    return;
  }
  diagnostic.subject = subject_;
  kept_.push_back(std::move(diagnostic));
}

void Findings::sort_by_line() {
  // Line 0 wraps round to the end. The reader runs ahead of the judge by an amount that depends on
  // how the bytes came, so the order of adding must not decide within a line.
  const auto rank = [](const Diagnostic& each) { return std::pair(each.line - 1, each.code); };
  std::stable_sort(kept_.begin(), kept_.end(), [&](const Diagnostic& one, const Diagnostic& other) {
    return rank(one) < rank(other);
  });
}

void Findings::fold(std::uint64_t grids) {
  constexpr std::uint64_t kFewGrids = 10;
  for (std::size_t at = 0; at < kept_.size(); ++at) {
    const DiagnosticCode code = kept_[at].code;
    const std::uint64_t times = count(code);
    // The first grid has nothing to repeat.
    const std::uint64_t exempt = code == DiagnosticCode::repeated_grid ? 1 : 0;
    const bool is_of_a_grid = kept_[at].puzzle != 0 && code != DiagnosticCode::answer_missing;
    if (!is_of_a_grid || times < 2 || times + exempt != grids) continue;
    // A few are each worth their line, if they differ.
    const auto differs = [&](const Diagnostic& each) {
      return each.code == code && each.values != kept_[at].values;
    };
    if (times <= kFewGrids && std::any_of(kept_.begin(), kept_.end(), differs)) continue;
    kept_[at].alike = times;
    hidden_by_severity_[static_cast<int>(kept_[at].severity)] -=
        times - std::min(times, kMostOfAKind);
    const auto later = kept_.begin() + static_cast<std::ptrdiff_t>(at) + 1;
    const auto is_alike = [code](const Diagnostic& each) { return each.code == code; };
    kept_.erase(std::remove_if(later, kept_.end(), is_alike), kept_.end());
  }
}

std::uint64_t Findings::hidden(Severity least) const {
  const auto first = hidden_by_severity_.begin();
  return std::accumulate(first, first + static_cast<int>(least) + 1, std::uint64_t{0});
}

}  // namespace sudoku::internal
