#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "board/instruction_set.hpp"
#include "cli/arguments/flags.hpp"
#include "cli/arguments/split.hpp"
#include "jobs/form.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

/// One command with flags that belong to it. The values in `form` are for core/jobs to judge.
struct Options {
  Command command = Command::grids;
  Form form;
  std::string input;
  std::string output;
  std::optional<std::string> solutions;
  std::optional<std::string> puzzles;
  std::size_t threads = 1;
  InstructionSet kernel = InstructionSet::plain;
  Language language = Language::english;
  bool no_limit = false;
  bool keep_going = false;
  bool quiet = false;
};

/// From --lang if that is valid, else from the locale.
Language choose_language(const SplitArguments& arguments);

// The rest throw UsageError.

/// The best one, unless the environment variable SUDOKU_KERNEL names another.
InstructionSet choose_kernel(Language language);

Options read_options(const SplitArguments& arguments, Language language);

/// Names the flag that the problem's field came from.
[[noreturn]] void refuse(const Problem& problem, const Options& options);

template <typename Value>
Value accept(const Checked<Value>& checked, const Options& options) {
  if (checked.problem) refuse(*checked.problem, options);
  return checked.value;
}

}  // namespace sudoku::internal
