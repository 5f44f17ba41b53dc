#include "learning/plain_text.hpp"

#include <algorithm>

#include "learning/words.hpp"
#include "read/lines/characters.hpp"

namespace sudoku::internal::learning {
namespace {

/// So that a bracket which never closes costs little.
constexpr std::size_t kLongestMarkup = 120;

/// Takes off the opening bracket, up to `closer` in the same line, if that is there.
bool skip_through(char closer, std::string_view& text) {
  const std::string_view near = text.substr(0, kLongestMarkup);
  const std::size_t end = near.substr(0, near.find('\n')).find(closer);
  if (end != std::string_view::npos) text.remove_prefix(end + 1);
  return end != std::string_view::npos;
}

/// `text` follows a backslash. Returns what stands for the command.
char take_command(std::string_view& text) {
  const std::string_view name =
      text.substr(0, static_cast<std::size_t>(
                         std::find_if_not(text.begin(), text.end(), is_letter) - text.begin()));
  // The line end of a JSON string.
  if (name.starts_with('n') && (name.size() == 1 || name[1] < 'a')) {
    text.remove_prefix(1);
    return '\n';
  }
  text.remove_prefix(text.starts_with('\\') ? 1 : name.size());
  if (is_among(name, " begin end color textcolor cellcolor cline hspace ")) {
    const bool has_columns = text.starts_with("{array}{") || text.starts_with("{tabular}{");
    if (text.starts_with('{') && skip_through('}', text) && has_columns) skip_through('}', text);
  }
  return is_among(name, " cdot square Box ") ? '.' : ' ';
}

void take_foreign(std::string_view& text, std::string& plain) {
  const char32_t code = reading::take_utf8(text);
  if (code == U'行') {
    plain += " row ";
  } else if (code == U'列' || code == U'宫' || code == U'宮') {
    plain += code == U'列' ? " column " : " box ";
  } else if (code != U'\uFE0F' && code != U'\u20E3') {  // they make an emoji of a digit
    reading::append_symbols(code, 0, plain);
  }
}

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const char symbol = text[0];
    if (is_foreign(symbol)) {
      take_foreign(text, plain);
      continue;
    }
    text.remove_prefix(1);
    const bool opens_tag = symbol == '<' && !text.empty() && (is_letter(text[0]) || text[0] == '/');
    if (symbol == '\\') {
      plain += take_command(text);
    } else if (opens_tag && skip_through('>', text)) {
      plain += '/';  // parts cells, and unlike a space does not leave its line empty
    } else {
      plain += symbol == '\r' && !text.starts_with('\n') ? '\n' : symbol;
    }
  }
  return plain;
}

}  // namespace sudoku::internal::learning
