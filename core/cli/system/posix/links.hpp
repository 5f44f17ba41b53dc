#pragma once

#include <optional>
#include <string>

namespace sudoku::internal {

/// The open descriptor that a name such as /dev/stdout or /dev/fd/3 stands for. Following such a
/// link to its file would turn the shell's `>>` into a replacement.
std::optional<int> descriptor_named(const std::string& name);

}  // namespace sudoku::internal
