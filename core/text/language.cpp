#include "text/language.hpp"

#include <cassert>

namespace sudoku::internal {

std::string say(const Phrase& phrase, Language language,
                std::initializer_list<std::string_view> arguments) {
  const std::string_view pattern = phrase.in(language);
  std::string sentence;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const bool is_slot = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}' &&
                         pattern[at + 1] >= '0' && pattern[at + 1] <= '9';
    if (!is_slot) {
      sentence += pattern[at];
      continue;
    }
    const auto slot = static_cast<std::size_t>(pattern[at + 1] - '0');
    assert(slot < arguments.size());
    if (slot < arguments.size()) sentence += arguments.begin()[slot];
    at += 2;
  }
  return sentence;
}

}  // namespace sudoku::internal
