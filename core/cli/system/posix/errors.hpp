#pragma once

#include <cerrno>
#include <string>

#include "cli/system/file.hpp"

namespace sudoku::internal {

[[noreturn]] void throw_file_error(FileAction action, const std::string& name, int code = errno);

}  // namespace sudoku::internal
