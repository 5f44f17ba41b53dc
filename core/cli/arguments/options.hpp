#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "cli/arguments/flags.hpp"
#include "cli/arguments/split.hpp"
#include "jobs/forms/form.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {

/// One command with flags that belong to it. The values in `form` are for core/jobs to judge.
struct Options {
  Command command = Command::grids;
  Form form;
  /// For the flags that one command alone reads, and that are no part of the form.
  SplitArguments arguments;
  std::string input;
  std::string output;
  std::size_t threads = 1;
  InstructionSet kernel = InstructionSet::plain;
  Language language = Language::english;
  bool keep_going = false;
  bool quiet = false;
};

/// Whether --convert is to drop some puzzles.
bool sifts(const SplitArguments& arguments);

/// From --lang if that is valid, else from the locale.
Language choose_language(const SplitArguments& arguments);

// The rest throw UsageError.

/// The best one, unless the environment variable SUDOKU_KERNEL names another.
InstructionSet choose_kernel(Language language);

Options read_options(const SplitArguments& arguments, Language language);

/// Names the flag that the problem's field came from.
[[noreturn]] void refuse(const Problem& problem, const Options& options);

template <typename Value>
Value accept(Checked<Value> checked, const Options& options) {
  if (checked.problem) refuse(*checked.problem, options);
  return std::move(checked.value);
}

}  // namespace sudoku::internal
