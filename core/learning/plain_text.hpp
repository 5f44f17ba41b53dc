#pragma once

#include <string>
#include <string_view>

namespace sudoku::internal::learning {

/// The text in the reader's symbols, without the markup of LaTeX and HTML. Lines end in '\n'.
std::string plain_text(std::string_view text);

}  // namespace sudoku::internal::learning
