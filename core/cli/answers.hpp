#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/system/file.hpp"
#include "jobs/check/table.hpp"

namespace sudoku::internal {

/// The files that --check is given, and those in the folders that it is given.
class AnswerFiles : public Answers {
 public:
  /// Throws UsageError if the puzzles cannot be opened.
  AnswerFiles(const std::vector<std::string>& typed, const Request& request, Console& console);

  /// Of every file that will be read.
  std::vector<std::optional<FileId>> ids() const;

 private:
  Judgement judge_alone(const CheckRequest& checked);
  Judged judge_among_others(std::size_t k, const CheckRequest& checked);

  const Request& request_;
  Console& console_;
  /// Those that are known before any attempt to open a file, by its name.
  std::map<std::string, FileProblem> problems_;
  std::optional<File> puzzles_;
  /// Every submission is held to the same bytes, though they came through a pipe.
  std::optional<std::string> all_puzzles_;
  std::mutex mutex_;
};

}  // namespace sudoku::internal
