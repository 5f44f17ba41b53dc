#include <algorithm>
#include <new>
#include <string>
#include <vector>

#include "cli/driver.hpp"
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

/// The best one, unless the environment variable SUDOKU_KERNEL names another.
InstructionSet choose_kernel(Language language) {
  const std::optional<std::string> name = environment_variable("SUDOKU_KERNEL");
  if (!name) return best_instruction_set();
  if (const auto set = usable_instruction_set_named(*name)) return *set;
  std::vector<std::string_view> usable;
  for (const InstructionSet set : usable_instruction_sets()) usable.push_back(name_of(set));
  throw UsageError(say(kUnusableKernel, language, {printable(*name), joined(usable, ", ")}));
}

ExitStatus dispatch(const Invocation& call, Language language) {
  if (call.wants_help) return print(help_text(call.command, language));
  const InstructionSet kernel = choose_kernel(language);
  if (!call.wants_version) return run_command(call, language, kernel);
  return print("sudoku " SUDOKU_VERSION " (" + std::string(name_of(kernel)) + ")\n");
}

int run(const std::vector<std::string>& words) {
  prepare_process();
  Language language = Language::english;
  std::string complaint;
  try {
    language = choose_language(words);
    return static_cast<int>(dispatch(read_arguments(words, language), language));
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
