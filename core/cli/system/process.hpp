#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::internal {

/// Call it first: it makes sure that a failed write is reported, and goes to no other file.
void prepare_process();

/// The cores that this process may use; at least 1.
std::size_t usable_cores();

/// Empty if the variable is unset or has no text.
std::optional<std::string> environment_variable(const char* name);

/// What `*` and `?` in a name stand for, where the shell leaves that to the program. If nothing
/// matches, the name itself.
std::vector<std::string> expand_wildcards(const std::string& name);

/// The system's own language setting, for when the environment names no locale.
bool system_prefers_chinese();

/// A message's bytes for a pipe or a file. Programs that capture ours on Chinese Windows expect
/// code page 936; everywhere else this is the UTF-8 given. Data never goes through it.
std::string as_captured(std::string_view message);

/// Failures are ignored, as there is nowhere left to report them.
void write_standard_error(std::string_view text);
bool standard_error_is_terminal();

#ifdef _WIN32
std::string to_utf8(std::wstring_view text);
#endif

}  // namespace sudoku::internal
