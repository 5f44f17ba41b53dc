#include "jobs/lists.hpp"

#include <memory>
#include <utility>

#include "jobs/variants/verdicts.hpp"
#include "solve/listing.hpp"
#include "variant/board/combinations.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {
namespace {

bool is_part_full(const RecordWriter& out) {
  // About what a thread writes in the time that a batch should take.
  constexpr std::size_t kPartBytes = 4U << 20U;
  return out.text().size() + out.kept_grids().size() * kCells >= kPartBytes;
}

bool has_fields(const RecordWriter& out) {
  return out.format() == Format::json || out.format() == Format::csv;
}

void comment(const std::string& text, RecordWriter& out) {
  if (out.format() == Format::grid) out.paragraph({});
  if (out.is_plain()) out.line("# " + text);
}

void write_opening(std::size_t k, Piece& piece) {
  if (!piece.out.is_plain()) return;
  comment("puzzle " + std::to_string(piece.batch.numbers[k]) + ": " + Lead(piece.batch, k).line(),
          piece.out);
}

void write_closing(std::size_t k, std::uint64_t listed, bool is_cut, Piece& piece) {
  comment("solutions: " + std::to_string(listed) + (is_cut ? "+" : ""), piece.out);
  if (listed == 0 && has_fields(piece.out))
    piece.out.row({piece.batch, k}, {nullptr, nullptr, false});
  piece.tally.cut += is_cut ? 1 : 0;
}

/// The lists of one batch.
class Lister {
 public:
  Lister(std::uint64_t limit, const Piece& piece) : limit_(limit) {
    if (piece.batch.full_records.empty()) {
      short_lists_.find(piece.batch.grids, piece.set);
      return;
    }
    std::vector<PencilMarks> puzzles(piece.batch.grids.size());
    for (std::size_t k = 0; k < puzzles.size(); ++k) puzzles[k] = marks_of(piece, k);
    short_lists_.find(puzzles, piece.set);
  }

  /// Returns whether there is more.
  bool write_part(Piece& piece) {
    while (next_ < piece.batch.grids.size()) {
      if (is_part_full(piece.out)) return true;
      if (!long_list_) {
        open_list(piece);
        continue;
      }
      const std::span<const Grid> solutions = long_list_->next();
      write(solutions, long_list_->was_cut(), piece);
      if (solutions.empty()) close_list(long_list_->was_cut(), piece);
    }
    return false;
  }

 private:
  static PencilMarks marks_of(const Piece& piece, std::size_t k) {
    return puzzle_marks_of(Puzzles(piece.batch)[k]);
  }

  void open_list(Piece& piece) {
    listed_ = 0;
    write_opening(next_, piece);
    const std::optional<std::span<const Grid>> all = short_lists_.list(next_);
    if (!all) {
      long_list_.emplace(marks_of(piece, next_), limit_, piece.set);
      return;
    }
    const bool is_cut = all->size() > limit_;
    write(is_cut ? all->first(static_cast<std::size_t>(limit_)) : *all, is_cut, piece);
    close_list(is_cut, piece);
  }

  void write(std::span<const Grid> solutions, bool is_cut, Piece& piece) {
    piece.tally.written += solutions.size();
    if (!has_fields(piece.out)) {
      listed_ += solutions.size();
      return piece.out.grids(solutions);
    }
    for (const Grid& solution : solutions) {
      ++listed_;
      piece.out.row(&piece.batch.grids[next_], {solution, listed_, is_cut && listed_ == limit_});
    }
  }

  void close_list(bool is_cut, Piece& piece) {
    write_closing(next_, listed_, is_cut, piece);
    piece.note(next_, is_cut ? Outcome::several : outcome_of(piece.batch.grids[next_], listed_));
    ++next_;
    long_list_.reset();
  }

  std::uint64_t limit_;
  ShortLists short_lists_;
  std::size_t next_ = 0;  // the puzzle whose list is not yet closed
  std::optional<SolutionList> long_list_;
  std::uint64_t listed_ = 0;  // of that puzzle's solutions
};

class VariantLister {
 public:
  VariantLister(std::uint64_t limit, Language language, Piece& piece)
      : limit_(limit),
        language_(language),
        solver_(variant_in(piece).position.rules),
        unlisted_{variant::marks_of(variant_in(piece).position.givens)} {
    write_opening(0, piece);
  }

  bool write_part(Piece& piece) {
    const variant::Position& puzzle = variant_in(piece).position;
    variant::Budget budget = budget_for(piece);
    while (!unlisted_.empty() && listed_ < limit_) {
      if (is_part_full(piece.out)) return true;
      const variant::Marks marks = std::move(unlisted_.back());
      unlisted_.pop_back();
      solver_.list(marks, budget, [&](const variant::Digits& solution) {
        if (!held_.empty()) write_held(listed_ + 1 == limit_, piece);
        held_ = solution;
        if (is_part_full(piece.out)) keep_later_solutions(marks, puzzle.rules.all_digits());
        return listed_ < limit_ && !is_part_full(piece.out);
      });
      if (has_given_up(budget, piece, language_)) return false;
    }
    const bool is_cut = listed_ == limit_;
    if (!is_cut && !held_.empty()) write_held(false, piece);
    write_closing(0, listed_, is_cut, piece);
    piece.note(0, is_cut ? Outcome::several : outcome_of(puzzle, listed_));
    return false;
  }

 private:
  void write_held(bool is_cut, Piece& piece) {
    ++piece.tally.written;
    ++listed_;
    if (!has_fields(piece.out)) return piece.out.answer(variant_in(piece), &held_);
    piece.out.row(&variant_in(piece), {variant::cells_text(held_), listed_, is_cut});
  }

  /// Each has the held one's digits up to some cell, and a greater one there.
  void keep_later_solutions(variant::Marks marks, variant::DigitMask all) {
    for (std::size_t cell = 0; cell < marks.size(); ++cell) {
      const variant::DigitMask digit = variant::mask_of(held_[cell]);
      marks[cell] = (marks[cell] == 0 ? all : marks[cell]) & ~(2 * digit - 1);
      if (marks[cell] != 0) unlisted_.push_back(marks);
      marks[cell] = digit;
    }
  }

  std::uint64_t limit_;
  Language language_;
  variant::Solver solver_;
  /// The last has the smallest solutions.
  std::vector<variant::Marks> unlisted_;
  /// The last solution found waits, since its row says whether the list stops short there.
  variant::Digits held_;
  std::uint64_t listed_ = 0;
};

template <typename AnyLister>
void write_in_parts(const std::shared_ptr<AnyLister>& lister, Piece& piece) {
  piece.tally.written -= piece.batch.grids.size();
  if (!lister->write_part(piece)) return;
  piece.rest = [lister](Piece& same) { return lister->write_part(same); };
}

}  // namespace

void write_lists(std::uint64_t limit, Piece& piece) {
  write_in_parts(std::make_shared<Lister>(limit, piece), piece);
}

void write_variant_list(std::uint64_t limit, Language language, Piece& piece) {
  write_in_parts(std::make_shared<VariantLister>(limit, language, piece), piece);
}

}  // namespace sudoku::internal
