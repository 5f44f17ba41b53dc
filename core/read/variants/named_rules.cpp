// Rules that are only named: in a title, or in a data set's field beside the puzzle.

#include <algorithm>
#include <utility>

#include "board/lower_case.hpp"
#include "read/limits.hpp"
#include "read/variants/finds.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

bool names_rule(std::string_view word) {
  return is_among(word, {"diagonal", "windoku", "jigsaw", "killer", "hyper", "irregular",
                         "x-sudoku", "sudoku-x"}) ||
         variant::is_other_rule(word);
}

constexpr auto kChineseNames = std::to_array<std::array<std::string_view, 2>>({
    {"对角线", "diagonal"},
    {"杀手", "killer"},
    {"锯齿", "jigsaw"},
    {"窗口", "windoku"},
    {"温度计", "thermo"},
    {"箭头", "arrow"},
});

/// `is_addition`: the text has already said that the usual rules apply.
bool describes_rule(std::string_view word, bool is_addition) {
  return is_among(word, {"cage", "cages", "diagonals", "knight", "king", "circle", "circles"}) ||
         (is_addition &&
          is_among(word, {"sum", "sums", "dot", "dots", "line", "lines", "adjacent", "outside"}));
}

/// In small letters. "Sudoku X" and "X Sudoku" become one word, and "KillerSudoku" two.
std::vector<std::string> words_of(std::string_view text) {
  constexpr std::string_view kSudoku = "sudoku";
  std::string small = in_lower_case(text);
  std::replace(small.begin(), small.end(), '_', ' ');
  std::vector<std::string> words;
  for (std::size_t at = 0; at < small.size();) {
    std::string_view word = trim(next_word(small, at, kSeparator | kPlus), kStroke);
    if (word.ends_with('.')) word.remove_suffix(1);
    if (word.size() > kSudoku.size() && word.ends_with(kSudoku)) {
      words.emplace_back(trim(word.substr(0, word.size() - kSudoku.size()), kStroke));
      word = kSudoku;
    }
    if (!words.empty() && is_among(words.back() + std::string(word), {"xsudoku", "sudokux"})) {
      words.back().append("-").append(word);
    } else if (!word.empty()) {
      words.emplace_back(word);
    }
  }
  return words;
}

std::string rule_in_title(const Line& line, std::string_view text) {
  constexpr std::size_t kLongestTitle = 80;
  constexpr std::size_t kMostWordsOfLabel = 4;
  for (const auto& names : kChineseNames) {
    if (!line.has(kNonAscii) || text.size() > kLongestTitle) break;
    std::string title = std::string(names[0]) + "数独";
    if (line.bytes().find(title) != std::string_view::npos) return title;
  }
  // A heading of ours, in a comment.
  if (std::string rule = text.ends_with(':') ? drawing_in(text) : ""; !rule.empty()) return rule;
  if (text.size() > kLongestTitle) return {};
  const std::vector<std::string> words = words_of(text);
  const bool is_label =
      words.size() <= kMostWordsOfLabel && in_lower_case(text).find("symm") == std::string::npos;
  for (std::size_t k = 0; k < words.size(); ++k) {
    const std::string& word = words[k];
    if (!names_rule(word)) continue;
    if (k + 1 < words.size() && words[k + 1] == "sudoku") return word + " sudoku";
    // Classic collections call their hardest level so.
    if ((is_label && word != "killer") || word.find("doku") != std::string::npos) return word;
  }
  return {};
}

}  // namespace

bool is_rules_key(std::string_view key) {
  constexpr std::size_t kLongest = 11;
  return key.size() <= kLongest &&
         is_among(in_lower_case(key), {"rule", "rules", "variant", "constraints"});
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

std::string rules_named_in(const Line& line, std::string_view field) {
  std::string text(field);
  if (!has(field, kNonAscii)) return text;
  const std::size_t start = line.byte_offset(field);
  const std::string_view bytes =
      line.bytes().substr(start, line.byte_offset(field.substr(field.size())) - start);
  for (const auto& [chinese, name] : kChineseNames) {
    if (bytes.find(chinese) != std::string_view::npos) text.append(" ").append(name);
  }
  return text;
}

void add_rules_text(std::string_view text, std::string& all) {
  if (all.size() >= kMaxRulesText || all.find(text) != std::string::npos) return;
  all.append(all.empty() ? "" : " ").append(text.substr(0, kMaxRulesText));
}

Find with_named_rules(Find find, std::string_view text) {
  if (find.is_faulty()) return find;
  const auto refuse = [&find](const Find& fault) {
    find.remark = fault.remark;
    return std::move(find);
  };
  if (std::optional<variant::Read> read = variant::read_rules(text);
      read && (!drawing_in(text).empty() || text.find("boxes=") != std::string_view::npos)) {
    const Find ruled = find_of(find.place, *std::move(read));
    if (ruled.is_faulty()) return refuse(ruled);
    return with_rules(std::move(find), position_in(ruled).rules);
  }
  const variant::Rules own = find.other ? find.other->rules : variant::Rules{};
  const std::vector<std::string> words = words_of(text);
  // Prose may speak of one diagonal, or of rules that the puzzle has brought along.
  const bool is_prose = !std::all_of(words.begin(), words.end(), [](const std::string& word) {
    return names_rule(word) || is(word[0], kNumeral) || is_among(word, {"sudoku", "and"});
  });
  const auto is_lacking = [&own](std::string_view word, bool is_addition) {
    if (word == "killer") return own.cages.empty();
    if (word == "jigsaw") return own.regions.empty();
    return variant::is_other_rule(word) ||
           (variant::is_plain(own) && (names_rule(word) || describes_rule(word, is_addition)));
  };
  variant::Rules named{find.size()};
  bool is_addition = false;
  for (std::size_t k = 0; k < words.size(); ++k) {
    const std::string& word = words[k];
    is_addition |= word == "apply";
    if (k > 0 && is_among(words[k - 1], {"no", "not", "non", "without"})) continue;
    if (!is_prose && is_among(word, {"diagonal", "x-sudoku", "sudoku-x"})) {
      named.diagonal = true;
    } else if (!is_prose && is_among(word, {"windoku", "hyper"})) {
      named.windoku = true;
    } else if (is_lacking(word, is_addition)) {
      return refuse(other_rules(find.place, word));
    }
  }
  return variant::is_plain(named) ? find : with_rules(std::move(find), named);
}

}  // namespace sudoku::internal::reading
