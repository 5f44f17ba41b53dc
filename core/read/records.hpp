#pragma once

#include "read/find.hpp"
#include "read/reader.hpp"
#include "read/sources.hpp"
#include "read/variants/context.hpp"

namespace sudoku::internal::reading {

/// Whether `later` keeps the givens of `puzzle`, which has some of them and some blanks.
bool fills_in(const Find& puzzle, const Find& later);
/// Makes the digits and marks of `progress` the player's, unless a digit contradicts a given.
bool add_progress(const Find& progress, Find& puzzle);
/// Leaves the grids of one record that are wanted. Returns whether it had puzzles and solutions.
bool sort_out_record(Finds& finds, Take take, Finds& warnings);

/// Groups finds into records, numbers their puzzles and writes them to the batch. A grid that only
/// goes with its neighbour (a solution under its title, pencil marks) gets no number.
class Records {
 public:
  Records(Take take, Keep keep, Assumed assumed)
      : take_(take),
        keep_(keep),
        context_(assumed),
        sources_(keep == Keep::sources ? std::make_unique<Sources>() : nullptr) {}

  void write_to(Batch& batch) { batch_ = &batch; }

  /// What the surrounding text says of the next finds.
  void expect(Caption caption, bool listed = false) {
    caption_ = caption;
    listed_ = listed;
  }
  Caption expected() const { return caption_; }

  /// From a heading, for the next find.
  void expect_rules(Find rules);
  /// From a field of the record that is being read, for all of its grids.
  void name_rules(std::string_view text);
  void saw_title(std::optional<Diagnostic> warning) { context_.saw_title(std::move(warning)); }

  /// A find is a record by itself, but between hold() and release() they make one together.
  void add(Find&& find);
  void add(Finds& finds);
  /// The givens of a record that may go on. When it has ended, its find is dropped.
  void add_early(Find&& find);
  void hold() { holding_ = true; }
  void release();
  bool is_holding() const { return holding_; }
  /// From a fast path: records of givens alone, which take so many lines each.
  void add_clean(std::span<const Grid> grids, std::uint64_t line, std::uint64_t lines_each);

  /// Whatever is wrong with the record that this line is in, the cause is its encoding.
  void saw_undecoded_cells(std::uint64_t line) { undecoded_line_ = line; }
  /// For a diagnostic that uses up no number.
  void report(Diagnostic diagnostic, std::uint64_t puzzle = 0);
  /// Writes the last puzzle, which is held back in case its pencil marks follow.
  /// `next_size` is that of the record after it, if that has come.
  void flush(int next_size = 0);
  void finish();

  /// No record is begun, and no title or solution waits for the next.
  bool is_between_records() const {
    return !holding_ && caption_ <= Caption::puzzle && !early_solution_ && context_.is_idle();
  }
  /// The last record's givens, if it is in that line and the caller wants nothing else of it.
  const Grid* plain_puzzle_of(std::uint64_t line) const;
  /// The last record had a puzzle and a solution.
  bool last_had_both() const { return last_had_both_; }
  Take take() const { return take_; }
  Keep keep() const { return keep_; }
  /// The size of the next grid by a heading or by the user, and that of the last puzzle; else 0.
  int told_size() const { return context_.told_size(); }
  int last_size() const { return context_.last_size(); }
  /// Null unless they are kept.
  Sources* sources() const { return sources_.get(); }
  std::uint64_t count() const { return count_; }
  std::uint64_t reports() const { return reports_; }
  std::uint64_t finds_seen() const { return finds_seen_; }

 private:
  void end_heading();
  void settle();
  void place(Find& find, bool had_both);
  bool goes_with_last(const Find& find);
  void settle_early_solution(const Find* next);
  void number(Find& find);

  Take take_;
  Keep keep_;
  RuleContext context_;
  std::unique_ptr<Sources> sources_;
  Batch* batch_ = nullptr;
  Finds held_;
  std::string named_rules_;
  bool holding_ = false;
  /// The record is too long to hold, and is being written in parts.
  bool overflowed_ = false;
  Caption caption_ = Caption::none;
  bool listed_ = false;
  std::uint64_t count_ = 0;
  std::uint64_t finds_seen_ = 0;
  std::uint64_t reports_ = 0;
  std::uint64_t early_line_ = 0;
  std::uint64_t undecoded_line_ = 0;
  /// The record with the number count_.
  Find last_{.place = {}, .has_blanks = false};
  Source last_source_;
  bool is_last_written_ = true;
  bool last_had_both_ = false;
  /// Named as a solution, but not the last puzzle's; so perhaps the next one's.
  std::optional<Find> early_solution_;
};

}  // namespace sudoku::internal::reading
