#include "text/language.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace sudoku::internal {

std::string say(const Phrase& phrase, Language language,
                std::initializer_list<std::string_view> arguments) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  store.reserve(arguments.size(), 0);
  for (const std::string_view argument : arguments) store.push_back(argument);
  return fmt::vformat(phrase.in(language), store);
}

}  // namespace sudoku::internal
