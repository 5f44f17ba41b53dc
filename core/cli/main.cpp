#include <algorithm>
#include <new>
#include <string>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/system/process.hpp"
#include "cli/words/help.hpp"
#include "cli/words/usage.hpp"

namespace sudoku::internal {
namespace {

ExitStatus print(const std::string& text) {
  Output("-").write_message(text);
  return ExitStatus::done;
}

ExitStatus dispatch(const SplitArguments& arguments, Language language) {
  if (arguments.has("--help") || arguments.has("-h")) {
    return print(help_text(language));
  }
  if (arguments.has("--version")) {
    const std::string kernel(name_of(choose_kernel(language)));
    return print("sudoku " SUDOKU_VERSION " (" + kernel + ")\n");
  }
  const Options options = read_options(arguments, language);
  switch (options.command) {
    case Command::grids:
    case Command::puzzles: return run_generate(options);
    case Command::check: return run_check(options);
    case Command::list: return run_list(options);
    default: return sifts(arguments) ? run_sift(options) : run_batches(options);
  }
}

int run(const std::vector<std::string>& words) {
  prepare_process();
  Language language = Language::english;
  std::string complaint;
  try {
    const SplitArguments arguments = split_arguments(words);
    language = choose_language(arguments);
    return static_cast<int>(dispatch(arguments, language));
  } catch (const UsageError& error) {
    complaint = error.what() + ('\n' + say(kUsageHint, language));
  } catch (const FileError& error) {
    complaint = describe(error.problem, language);
  } catch (const std::bad_alloc&) {
    complaint = say(kOutOfMemory, language);
  } catch (const std::exception& error) {
    complaint = error.what();
  }
  write_standard_error("sudoku: " + complaint + '\n');
  return static_cast<int>(ExitStatus::failed);
}

}  // namespace
}  // namespace sudoku::internal

#ifdef _WIN32
// The arguments of a plain main are in a code page that may lack the characters of a file's name.
int wmain(int count, wchar_t** values) {
  std::vector<std::string> words;
  for (int k = 1; k < count; ++k) words.push_back(sudoku::internal::to_utf8(values[k]));
  return sudoku::internal::run(words);
}
#else
int main(int count, char** values) {
  return sudoku::internal::run({values + std::min(count, 1), values + count});
}
#endif
