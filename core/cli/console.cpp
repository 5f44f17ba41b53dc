#include "cli/console.hpp"

#include <algorithm>

#include "cli/system/process.hpp"
#include "cli/words/data_set.hpp"
#include "cli/words/usage.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {
namespace {

std::string with_two_decimals(double value) {
  const auto hundredths = static_cast<std::uint64_t>(value * 100);
  return std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

Phrase records_of(Command command) {
  if (command == Command::grids) return kGrids;
  if (command == Command::list) return kSolutions;
  constexpr Commands kWritingPuzzles = set_of(Command::puzzles, Command::convert) | kReshaping;
  return (set_of(command) & kWritingPuzzles) != 0 ? kPuzzles : kAnswers;
}

}  // namespace

std::string position_prefix(const std::string& file, std::uint64_t line, std::uint32_t column) {
  std::string prefix = file == "-" ? "<stdin>" : printable(file);
  if (line != 0) prefix += ':' + std::to_string(line);
  if (column != 0) prefix += ':' + std::to_string(column);
  return prefix + ": ";
}

std::string diagnostic_line(const std::string& file, const Diagnostic& diagnostic,
                            Language language) {
  std::string line = position_prefix(file, diagnostic.line, diagnostic.column);
  if (diagnostic.severity == Severity::warning) line += kWarningPrefix.in(language);
  if (diagnostic.severity == Severity::note) line += kNotePrefix.in(language);
  return line + describe(diagnostic, language);
}

Console::Console(const Options& options)
    : options_(options), shows_status_(!options.quiet && standard_error_is_terminal()) {}

void Console::error(std::string_view line) {
  erase_progress();
  write_standard_error(std::string(line) + '\n');
}

void Console::note(std::string_view line) {
  if (!options_.quiet) error(line);
}

void Console::complain(const Phrase& phrase, std::initializer_list<std::string_view> arguments) {
  error("sudoku: " + say(phrase, options_.language, arguments));
}

void Console::remark(const Phrase& phrase, std::initializer_list<std::string_view> arguments) {
  if (!options_.quiet) complain(phrase, arguments);
}

void Console::progress(std::uint64_t done, std::optional<double> fraction) {
  if (!shows_progress_ || !is_time_to_draw()) return;
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(done) / seconds());
  std::string line =
      say(kProgress, options_.language, {with_separators(done), with_separators(rate)});
  if (fraction)
    line = std::to_string(std::min(100, static_cast<int>(*fraction * 100))) + "%  " + line;
  draw(std::move(line));
}

void Console::status(const Phrase& phrase, std::initializer_list<std::string_view> arguments) {
  if (shows_status_ && is_time_to_draw()) draw(say(phrase, options_.language, arguments));
}

bool Console::is_time_to_draw() {
  const double now = seconds();
  if (now < next_progress_) return false;
  next_progress_ = now + 0.1;
  return true;
}

void Console::draw(std::string line) {
  // Spaces rather than an escape code, which old Windows consoles print. No character is wider
  // than its bytes.
  progress_width_ = std::max(progress_width_, line.size());
  line.resize(progress_width_, ' ');
  write_standard_error(line + '\r');
}

void Console::wrote(std::uint64_t records) {
  if (!shows_progress_ || options_.output == "-") return;
  const std::string what = say(records_of(options_.command), options_.language,
                               {with_separators(records), records == 1 ? "" : "s"});
  remark(kWrote, {what, printable(options_.output), with_two_decimals(seconds())});
}

void Console::erase_progress() {
  if (progress_width_ == 0) return;
  write_standard_error(std::string(progress_width_, ' ') + '\r');
  progress_width_ = 0;
}

}  // namespace sudoku::internal
