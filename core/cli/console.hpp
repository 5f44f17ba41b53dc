#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "jobs/job.hpp"

namespace sudoku::internal {

/// Everything that a running command says on standard error. For one thread at a time.
class Console {
 public:
  Console(Language language, bool is_quiet);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { erase_progress(); }

  /// Shown even with --quiet.
  void error(std::string_view line);
  void note(std::string_view line);
  /// An error and a note, after the program's name.
  void complain(const Phrase& phrase, std::initializer_list<std::string_view> arguments);
  void remark(const Phrase& phrase, std::initializer_list<std::string_view> arguments = {});

  /// Shown only on a terminal, once the run has taken a while. `fraction` is from 0 to 1.
  void progress(std::uint64_t done, std::optional<double> fraction);
  /// The same for one long piece of work. It is shown even if progress is hidden, so erase it
  /// before writing to the terminal.
  void status(const Phrase& phrase, std::initializer_list<std::string_view> arguments);
  bool shows_status() const { return shows_status_; }
  void erase_progress();
  /// For when the output goes to the terminal too.
  void hide_progress() { shows_progress_ = false; }
  /// Tells a person at a terminal where the output went.
  void wrote(const Phrase& unit, std::uint64_t records, const std::string& output);

 private:
  using Clock = std::chrono::steady_clock;

  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

  bool is_time_to_draw();
  void draw(std::string line);

  Language language_;
  bool is_quiet_;
  bool shows_status_;
  bool shows_progress_ = shows_status_;
  Clock::time_point start_ = Clock::now();
  double next_progress_ = 0.5;  // seconds
  std::size_t progress_width_ = 0;
};

}  // namespace sudoku::internal
