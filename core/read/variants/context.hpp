#pragma once

#include <optional>

#include "read/batch.hpp"
#include "read/find.hpp"

namespace sudoku::internal::reading {

/// What bears on a record's size and rules from outside it: the user's word, a heading, and the
/// sizes of its neighbours, which tell a small puzzle from a piece of a 9x9.
class RuleContext {
 public:
  explicit RuleContext(Assumed assumed)
      : assumed_(assumed), adds_rules_(assumed != Assumed{} && assumed != Assumed{kSide}) {}

  /// Whether the next classic puzzle is just that, so that a fast path may take it.
  bool is_idle() const { return !adds_rules_ && !heading_ && !title_; }
  int told_size() const {
    return heading_ && !heading_->is_faulty() ? heading_->size() : assumed_.size;
  }
  int last_size() const { return last_size_; }

  void set_heading(Find rules) { heading_ = std::move(rules); }
  /// Whether both have cages or regions, so the heading is all that is left of another record.
  bool is_heading_replaced_by(const Find& find) const;
  void apply_heading(Find& find);
  /// If a heading still waits, no grid came under it.
  std::optional<Find> fault_of_lone_heading();
  void saw_title(std::optional<Diagnostic> warning) {
    if (warning && !adds_rules_) title_ = std::move(warning);
  }

  /// For a find that gets a number, and may become a fault. Returns a warning about it.
  std::optional<Diagnostic> apply(Find& find);
  /// A fault counts as the size that it was measured against.
  static int size_shown_by(const Find& find);
  /// For the last puzzle, once the next is known or is not waited for. Returns a note, or the fault
  /// that it has become.
  std::optional<Diagnostic> settle_size(Find& find, int next_size);
  bool must_name_size(const Find& find, int next_size) const;
  void saw_size(int size) {
    last_size_ = size;
    has_seen_nine_ |= size == kSide;
  }

 private:
  void judge_size(Find& find) const;
  void add_assumed_rules(Find& find) const;

  Assumed assumed_;
  bool adds_rules_;
  std::optional<Find> heading_;
  std::optional<Diagnostic> title_;
  int last_size_ = 0;
  bool has_seen_nine_ = false;
};

}  // namespace sudoku::internal::reading
