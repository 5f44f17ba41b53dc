#include "cli/console.hpp"

#include <algorithm>

#include "cli/system/process.hpp"
#include "cli/words/usage.hpp"

namespace sudoku::internal {
namespace {

std::string with_two_decimals(double value) {
  const auto hundredths = static_cast<std::uint64_t>(value * 100);
  return std::to_string(hundredths / 100) + '.' + std::to_string(100 + hundredths % 100).substr(1);
}

}  // namespace

Console::Console(Language language, bool is_quiet)
    : language_(language),
      is_quiet_(is_quiet),
      shows_status_(!is_quiet && standard_error_is_terminal()) {}

void Console::error(std::string_view line) {
  erase_progress();
  write_standard_error(std::string(line) + '\n');
}

void Console::note(std::string_view line) {
  if (!is_quiet_) error(line);
}

void Console::complain(const Phrase& phrase, std::initializer_list<std::string_view> arguments) {
  error("sudoku: " + say(phrase, language_, arguments));
}

void Console::remark(const Phrase& phrase, std::initializer_list<std::string_view> arguments) {
  if (!is_quiet_) complain(phrase, arguments);
}

void Console::progress(std::uint64_t done, std::optional<double> fraction) {
  if (!shows_progress_ || !is_time_to_draw()) return;
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(done) / seconds());
  std::string line = say(kProgress, language_, {with_separators(done), with_separators(rate)});
  if (fraction)
    line = std::to_string(std::min(100, static_cast<int>(*fraction * 100))) + "%  " + line;
  draw(std::move(line));
}

void Console::status(const Phrase& phrase, std::initializer_list<std::string_view> arguments) {
  if (shows_status_ && is_time_to_draw()) draw(say(phrase, language_, arguments));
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

void Console::wrote(const Phrase& unit, std::uint64_t records, const std::string& output) {
  if (!shows_progress_ || output == "-") return;
  const std::string what =
      say(unit, language_, {with_separators(records), records == 1 ? "" : "s"});
  remark(kWrote, {what, printable(output), with_two_decimals(seconds())});
}

void Console::erase_progress() {
  if (progress_width_ == 0) return;
  write_standard_error(std::string(progress_width_, ' ') + '\r');
  progress_width_ = 0;
}

}  // namespace sudoku::internal
