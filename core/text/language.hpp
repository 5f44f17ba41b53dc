#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace sudoku::internal {

enum class Language : std::uint8_t { english, chinese };

/// One entry of the catalogue (text/wording), in UTF-8. {0} to {9} stand for arguments.
struct Phrase {
  std::string_view english;
  std::string_view chinese;

  constexpr std::string_view in(Language language) const {
    return language == Language::chinese ? chinese : english;
  }
};

std::string say(const Phrase& phrase, Language language,
                std::initializer_list<std::string_view> arguments = {});

}  // namespace sudoku::internal
