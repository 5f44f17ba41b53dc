#include "cli/commands/input.hpp"

#include "cli/failure.hpp"
#include "cli/words/usage.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {

File open_input(const std::string& name, Language language) {
  try {
    return File::open_to_read(name);
  } catch (const FileError& error) {
    throw UsageError(describe(error.problem, language));
  }
}

ByteSource bytes_of(File& file) {
  return [&file](std::span<char> bytes) { return file.read(bytes); };
}

bool check_overwriting(const File& input, const Output& output, const Options& options) {
  if (!input.id() || input.id() != output.victim()) return false;
  const bool writes_puzzles_back =
      options.command == Command::solve || options.command == Command::convert;
  const bool is_hidden = options.output != input.name() && is_symbolic_link(options.output);
  if (!writes_puzzles_back || is_hidden || output.is_stream()) {
    throw UsageError(say(kWouldOverwriteInput, options.language, {printable(options.output)}));
  }
  return true;
}

}  // namespace sudoku::internal
