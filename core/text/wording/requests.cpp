#include "text/wording/requests.hpp"

namespace sudoku::internal {

std::string with_separators(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

}  // namespace sudoku::internal
