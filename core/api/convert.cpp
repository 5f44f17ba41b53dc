#include "api/convert.hpp"

#include <algorithm>
#include <stdexcept>

namespace sudoku {
namespace {

const internal::Command& command_for(std::string_view name, internal::Caller caller,
                                     const internal::Answers* answers) {
  const internal::Command* const command = internal::command_named(name);
  if (command == nullptr || (caller == internal::Caller::writer && command->flag.empty()) ||
      (command->topic == internal::Topic::answers && answers == nullptr)) {
    throw std::invalid_argument("command: '" + internal::quote_of(name) + "' is none that writes");
  }
  return *command;
}

void take_batch(Puzzles puzzles, std::size_t first, std::size_t end, internal::Batch& batch) {
  batch.clear();
  const auto add = [&batch](const Position& position) {
    if (position != Position{position.givens})
      batch.full_records.push_back({batch.grids.size(), to_internal(position)});
    batch.grids.push_back(position.givens);
  };
  for (std::size_t k = first; k < end; ++k) {
    batch.numbers.push_back(k + 1);
    if (!puzzles.grids.empty()) {
      batch.grids.push_back(puzzles.grids[k]);
    } else if (!puzzles.positions.empty()) {
      add(puzzles.positions[k]);
    } else if (auto other = to_internal(puzzles.variants[k]); other.rules.is_classic()) {
      add(classic_position(other));
    } else {
      append_variant(std::move(other), batch);
    }
  }
  batch.lines = batch.numbers;
  check_cells(batch.grids);
}

}  // namespace

void check_classic(Puzzles puzzles) {
  for (const Variant& puzzle : puzzles.variants) {
    if (to_internal(puzzle).rules.is_classic()) continue;
    throw std::invalid_argument(
        "this function takes many puzzles only if they are classic 9x9 Sudoku");
  }
}

void check_cells(std::span<const Grid> grids) {
  std::uint8_t largest = 0;
  for (const Grid& grid : grids) {
    for (const std::uint8_t cell : grid) largest = std::max(largest, cell);
  }
  if (largest > internal::kSide) {
    throw std::invalid_argument("a cell holds " + std::to_string(largest) + ", not 0 to 9");
  }
}

internal::Position to_internal(const Position& position) {
  check_cells({&position.givens, 1});
  check_cells({&position.entries, 1});
  internal::Position converted{position.givens, position.entries, {}, position.marks_are_puzzle};
  for (internal::Cell cell = 0; cell < internal::kCells; ++cell) {
    const unsigned marks = position.marks[cell];
    if (marks > internal::DigitSet::all().bits()) {
      throw std::invalid_argument("a cell's marks are " + std::to_string(marks) + ", not 0 to 511");
    }
    converted.marks[cell] = internal::DigitSet::from_bits(marks);
  }
  return tidied(converted);
}

Position to_public(const internal::Position& position) {
  Position converted{position.givens, position.entries, {}, position.marks_are_puzzle};
  std::transform(position.marks.begin(), position.marks.end(), converted.marks.begin(),
                 [](internal::DigitSet marks) { return static_cast<std::uint16_t>(marks.bits()); });
  return converted;
}

std::vector<Diagnostic> to_public(const std::vector<internal::Diagnostic>& found,
                                  Language language) {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(found.size());
  for (const internal::Diagnostic& each : found) {
    diagnostics.push_back({each.severity == internal::Severity::error,
                           std::string(name_of(each.code)), each.line, each.column,
                           describe(each, to_internal(language))});
  }
  return diagnostics;
}

Call::Call(std::string_view command, const std::vector<internal::Given>& given,
           internal::Caller caller, internal::Answers* answers)
    : request_(options_of(command_for(command, caller, answers)), given, caller) {
  request_.answers = answers;
  if (!request_.problem()) job_ = plan(command_for(command, caller, answers), request_);
  if (!request_.problem()) return;
  throw std::invalid_argument(describe(*request_.problem(), request_.language()));
}

void Call::run_instead(Puzzles puzzles, const Progress& progress,
                       const internal::Work& work) const {
  check_classic(puzzles);
  pass(puzzles, progress, work, [](internal::Piece&) {});
}

void Call::run(Puzzles puzzles, const Progress& progress, const internal::Work& collect,
               Puzzles first) const {
  if (job_.first_input != nullptr) run_instead(first, progress, job_.prepare);
  pass(puzzles, progress, job_.work, collect);
}

void Call::pass(Puzzles puzzles, const Progress& progress, const internal::Work& work,
                const internal::Work& collect) const {
  const std::size_t size =
      puzzles.grids.size() + puzzles.positions.size() + puzzles.variants.size();
  const std::uint64_t total = job_.pieces > 0 ? job_.count : size;
  std::size_t taken = 0;
  std::uint64_t done = 0;
  const auto tell = [&] { return !progress || progress(done, total) ? true : throw Cancelled(); };
  const auto take = [&](internal::Piece& piece) {
    if (job_.pieces > 0) return piece.index + 1 < job_.pieces;
    const std::size_t end = std::min(size, taken + piece_size(job_.cost, progress != nullptr));
    take_batch(puzzles, std::exchange(taken, end), end, piece.batch);
    return taken < size;
  };
  const auto deliver = [&](internal::Piece& piece) {
    if (piece.problem) throw std::runtime_error(describe(*piece.problem, request_.language()));
    collect(piece);
    if (!piece.rest) done += job_.pieces > 0 ? piece.tally.written : piece.tally.puzzles;
    return tell();
  };
  internal::Piece piece;
  if (progress) {
    piece.on_long_count = [&](std::size_t, std::uint64_t) { return tell(); };
    piece.keep_digging = [&](internal::Outlook) { return tell(); };
  }
  run_here(job_, work, piece, take, deliver);
}

}  // namespace sudoku
