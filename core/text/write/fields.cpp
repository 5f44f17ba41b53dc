#include "text/write/fields.hpp"

namespace sudoku::internal {
namespace {

std::string in_quotes(std::string_view text, std::string_view escaped, char escape) {
  std::string quoted = "\"";
  for (const char character : text) {
    if (escaped.find(character) != std::string_view::npos) quoted += escape;
    quoted += character;
  }
  return quoted + '"';
}

}  // namespace

std::string csv_field(std::string_view text) {
  const bool is_plain = text.find_first_of(",;\"\t\r\n") == std::string_view::npos;
  return is_plain ? std::string(text) : in_quotes(text, "\"", '"');
}

std::string json_string(std::string_view text) { return in_quotes(text, "\"\\", '\\'); }

}  // namespace sudoku::internal
