#include "read/roles.hpp"

#include <algorithm>
#include <array>

#include "read/symbols.hpp"

namespace sudoku::internal::reading {
namespace {

struct Keyword {
  std::string_view stem;
  Role role;
};

/// The first that occurs decides, so "unsolved" is a puzzle and "solution to puzzle 1" is not.
constexpr std::array<Keyword, 12> kKeywords{{
    {"unsolved", Role::puzzle},
    {"solution", Role::solution},
    {"solved", Role::solution},
    {"answer", Role::solution},
    {"output", Role::solution},
    {"[state]", Role::solution},
    {{&kAnswerSymbol, 1}, Role::solution},
    {"puzzle", Role::puzzle},
    {"quiz", Role::puzzle},
    {"question", Role::puzzle},
    {"problem", Role::puzzle},
    {{&kProblemSymbol, 1}, Role::puzzle},
}};

}  // namespace

Role role_of(std::string_view name) {
  constexpr std::size_t kLongestName = 48;
  if (name.size() > kLongestName || !has(name, kWriting)) return Role::unknown;
  std::array<char, kLongestName> letters{};
  std::transform(name.begin(), name.end(), letters.begin(), [](char symbol) {
    return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
  });
  const std::string_view lower(letters.data(), name.size());
  for (const Keyword& keyword : kKeywords) {
    if (lower.find(keyword.stem) != std::string_view::npos) return keyword.role;
  }
  return Role::unknown;
}

}  // namespace sudoku::internal::reading
