#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace sudoku::internal::variant {

/// Why work ended before it was done.
enum class Stop : std::uint8_t { no, out_of_steps, cancelled };

/// The bound on some work, which may be several calls. A step takes about a microsecond. Once it
/// has stopped, every call returns at once, and what it returns proves nothing: ask stop().
class Budget {
 public:
  static constexpr std::uint64_t kUsualSteps = 100'000'000;

  /// `keep_going` is asked about a hundred times a second. False cancels the work.
  explicit Budget(std::uint64_t steps = kUsualSteps, std::function<bool()> keep_going = {})
      : limit_(steps), keep_going_(std::move(keep_going)) {}

  /// Whether the work may go on.
  bool spend(std::uint64_t steps) {
    spent_ += steps;
    if (stop_ != Stop::no) return false;
    if (spent_ > limit_) {
      stop_ = Stop::out_of_steps;
    } else if (spent_ >= next_question_) {
      next_question_ = spent_ + kStepsBetweenQuestions;
      if (keep_going_ && !keep_going_()) stop_ = Stop::cancelled;
    }
    return stop_ == Stop::no;
  }
  /// Raises the bound, for work that has its own end and is getting there.
  void grant(std::uint64_t steps) { limit_ += steps; }

  Stop stop() const { return stop_; }
  bool has_stopped() const { return stop_ != Stop::no; }
  std::uint64_t spent() const { return spent_; }

 private:
  static constexpr std::uint64_t kStepsBetweenQuestions = 10'000;

  std::uint64_t limit_;
  std::function<bool()> keep_going_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_question_ = kStepsBetweenQuestions;
  Stop stop_ = Stop::no;
};

}  // namespace sudoku::internal::variant
