// Rules that are only named: in a title, or in a data set's field beside the puzzle.

#include <algorithm>
#include <utility>

#include "read/variants/finds.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

bool is_listed(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool names_rule(std::string_view word) {
  return is_listed(word, {"diagonal", "windoku", "jigsaw", "killer", "hyper", "irregular",
                          "x-sudoku", "sudoku-x"}) ||
         variant::is_other_rule(word);
}

/// A description of the classic rules has none of these.
bool describes_rule(std::string_view word) {
  return is_listed(word, {"cage", "cages", "sum", "sums", "diagonals", "knight", "king", "circle",
                          "circles", "dot", "dots", "adjacent", "along", "outside"});
}

/// In small letters. "Sudoku X" and "X Sudoku" become one word.
std::vector<std::string> words_of(std::string_view text) {
  const std::string small = in_small_letters(text);
  std::vector<std::string> words;
  for (std::size_t at = 0; at < small.size();) {
    std::string_view word = trim(next_word(small, at, kSeparator | kPlus), kStroke);
    if (word.ends_with('.')) word.remove_suffix(1);
    if (!words.empty() && is_listed(words.back() + std::string(word), {"xsudoku", "sudokux"})) {
      words.back().append("-").append(word);
    } else if (!word.empty()) {
      words.emplace_back(word);
    }
  }
  return words;
}

bool are_only_names(const std::vector<std::string>& words) {
  return std::all_of(words.begin(), words.end(), [](const std::string& word) {
    return names_rule(word) || is_rules_key(word) || is_listed(word, {"sudoku", "and"});
  });
}

std::string rule_in_title(const Line& line, std::string_view text) {
  constexpr std::size_t kLongestTitle = 80;
  for (const std::string_view title :
       {"对角线数独", "杀手数独", "锯齿数独", "窗口数独", "温度计数独", "箭头数独"}) {
    if (line.has(kNonAscii) && text.size() <= kLongestTitle &&
        line.bytes().find(title) != std::string_view::npos)
      return std::string(title);
  }
  // A heading of ours, in a comment.
  for (const std::string_view part : {"killer=", "jigsaw="}) {
    if (text.ends_with(':') && text.find(part) != std::string_view::npos) return std::string(part);
  }
  if (text.size() > kLongestTitle) return {};
  const std::vector<std::string> words = words_of(text);
  const bool is_list = are_only_names(words) || (text.ends_with(':') && line.has(kPlus));
  for (std::size_t k = 0; k < words.size(); ++k) {
    const std::string& word = words[k];
    if (!names_rule(word)) continue;
    if (k + 1 < words.size() && words[k + 1] == "sudoku") return word + " sudoku";
    // Classic collections call their hardest level so.
    const bool may_be_level = word == "killer" && words.size() == 1;
    if ((is_list && !may_be_level) || word.find("doku") != std::string::npos) return word;
  }
  return {};
}

}  // namespace

bool is_rules_key(std::string_view key) {
  constexpr std::size_t kLongest = 11;
  return key.size() <= kLongest &&
         is_listed(in_small_letters(key), {"rule", "rules", "variant", "variants", "constraints"});
}

std::optional<Diagnostic> read_rule_title(const Line& line, std::string_view text) {
  std::string rule = line.has(kWriting) ? rule_in_title(line, text) : "";
  if (rule.empty()) return std::nullopt;
  return diagnostic_at(line.place(text), DiagnosticCode::rule_in_title, {}, std::move(rule));
}

bool are_rule_names(std::string_view text) {
  const std::vector<std::string> words = words_of(text);
  return !words.empty() && std::all_of(words.begin(), words.end(), names_rule);
}

Find with_named_rules(Find find, std::string_view text) {
  if (find.is_faulty()) return find;
  const auto refuse = [&find](const Find& fault) {
    find.remark = fault.remark;
    return std::move(find);
  };
  if (std::optional<variant::Read> read = variant::read_rules(text);
      read && text.find('=') != std::string_view::npos) {
    const Find ruled = find_of(find.place, *std::move(read));
    if (ruled.is_faulty()) return refuse(ruled);
    return with_rules(std::move(find), position_in(ruled).rules);
  }
  const variant::Rules own = find.other ? find.other->rules : variant::Rules{};
  const std::vector<std::string> words = words_of(text);
  // Prose may speak of one diagonal, or of rules that the puzzle has brought along.
  const bool is_prose = !std::all_of(words.begin(), words.end(), [](const std::string& word) {
    return are_only_names({word}) || is(word[0], kNumeral);
  });
  variant::Rules named{find.size()};
  for (const std::string& word : words) {
    if (!is_prose && is_listed(word, {"diagonal", "x-sudoku", "sudoku-x"})) {
      named.diagonal = true;
    } else if (!is_prose && is_listed(word, {"windoku", "hyper"})) {
      named.windoku = true;
    } else if (word == "killer" ? own.cages.empty()
               : word == "jigsaw"
                   ? own.regions.empty()
                   : variant::is_other_rule(word) ||
                         (variant::is_plain(own) && (names_rule(word) || describes_rule(word)))) {
      return refuse(other_rules(find.place, word));
    }
  }
  return variant::is_plain(named) ? find : with_rules(std::move(find), named);
}

}  // namespace sudoku::internal::reading
