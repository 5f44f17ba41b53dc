#include "text/book/words.hpp"

#include <algorithm>

#include "text/wording/requests.hpp"
#include "text/write/drawing.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal::book {
namespace {

constexpr Phrase kFillRule{
    "Fill the grid so that every row, column and {0} holds each of {1} once.",
    "在空格中填数，使每行、每列和每个{0}都恰好含有 {1} 各一次。"};
constexpr Phrase kBoxName{"{0}×{1} box", "宫（{0}×{1}）"};
constexpr Phrase kRegionName{"outlined region", "粗线区域"};
constexpr Phrase kNumbersUpTo{"the numbers 1 to {0}", "1 到 {0}"};
constexpr Phrase kWithLetters{"1 to 9 and {0}", "1 到 9 和 {0}"};
constexpr Phrase kLettersUpTo{"A to {0}", "A 到 {0}"};
constexpr Phrase kDiagonalRule{"Nothing may repeat along either of the two marked diagonals.",
                               "标出的两条对角线上也不能重复。"};
constexpr Phrase kWindowRule{"Nothing may repeat within a shaded window.",
                             "每个灰色窗口内也不能重复。"};
constexpr Phrase kCageRule{
    "The numbers in a dashed cage add up to the sum in its corner, and none repeats within it.",
    "每个虚线框内的数不能重复，它们的和等于框角上的小数字。"};
constexpr Phrase kOneSolutionEach{"Every puzzle has exactly one solution.", "每道题都只有一个解。"};
constexpr Phrase kPencilAdvice{
    "Write in only what you are sure of, and note the other possibilities in pencil.",
    "有把握的才填；拿不准时，先用铅笔记下候选数。"};
constexpr Phrase kAboutRatings{"The higher a puzzle's rating, the harder its hardest step.",
                               "题目的评分越高，其中最难的一步就越难。"};

void add_sentence(const std::string& sentence, Language language, std::string& text) {
  if (text.find(sentence) != std::string::npos) return;
  text.append(text.empty() || language == Language::chinese ? "" : " ").append(sentence);
}

std::string fill_rule_of(const variant::Rules& rules, Language language) {
  const std::string last(1, variant::symbol_of(static_cast<Digit>(rules.size)));
  const std::string letters = last == "A" ? last : say(kLettersUpTo, language, {last});
  const std::string digits = uses_letters(rules)
                                 ? say(kWithLetters, language, {letters})
                                 : say(kNumbersUpTo, language, {std::to_string(rules.size)});
  const std::string box = say(
      kBoxName, language, {std::to_string(rules.box_rows), std::to_string(rules.box_columns())});
  return say(kFillRule, language,
             {rules.regions.empty() ? box : say(kRegionName, language), digits});
}

}  // namespace

variant::Kind kind_of(const variant::Rules& rules) {
  return {rules.size, rules.diagonal, rules.windoku, !rules.regions.empty(), !rules.cages.empty()};
}

std::string name_of(const variant::Kind& kind, Language language) {
  std::string name;
  if (kind.killer) name += say({"Killer ", "杀手"}, language);
  if (kind.jigsaw) name += say({"Jigsaw ", "锯齿"}, language);
  if (kind.diagonal) name += say({"Diagonal ", "对角线"}, language);
  if (kind.is_classic()) name += say({"Classic ", "标准"}, language);
  name += kind.windoku ? say({"Windoku", "窗口数独"}, language) : say(kUsualTitle, language);
  const std::string size = std::to_string(kind.size);
  return kind.size == kSide ? name : name + ' ' + size + "×" + size;
}

std::string name_of(variant::Level level, Language language) {
  constexpr auto kNames = std::to_array<Phrase>({{"Beginner", "入门"},
                                                 {"Easy", "简单"},
                                                 {"Medium", "中等"},
                                                 {"Hard", "困难"},
                                                 {"Diabolical", "骨灰级"}});
  return say(kNames[static_cast<std::size_t>(level)], language);
}

std::string rules_of(std::span<const Puzzle> puzzles, Language language) {
  std::string text;
  for (const Puzzle& puzzle : puzzles)
    add_sentence(fill_rule_of(puzzle.position.rules, language), language, text);
  for (const Puzzle& puzzle : puzzles) {
    const variant::Kind kind = kind_of(puzzle.position.rules);
    if (kind.diagonal) add_sentence(say(kDiagonalRule, language), language, text);
    if (kind.windoku) add_sentence(say(kWindowRule, language), language, text);
    if (kind.killer) add_sentence(say(kCageRule, language), language, text);
  }
  return text;
}

std::string advice_on(std::span<const Puzzle> puzzles, bool shows_ratings, Language language) {
  const auto any = [&](auto holds) { return std::any_of(puzzles.begin(), puzzles.end(), holds); };
  std::string text;
  if (!any([](const Puzzle& each) { return each.solution.empty(); }))
    add_sentence(say(kOneSolutionEach, language), language, text);
  add_sentence(say(kPencilAdvice, language), language, text);
  if (shows_ratings && any([](const Puzzle& each) { return each.rating.has_value(); }))
    add_sentence(say(kAboutRatings, language), language, text);
  return text;
}

std::string amount_of(std::size_t puzzles, bool has_key, Language language) {
  constexpr Phrase kAmount{"{0} puzzle{1}", "{0} 道题"};
  constexpr Phrase kAmountWithKey{"{0} puzzle{1} with answers", "{0} 道题，附答案"};
  return say(has_key ? kAmountWithKey : kAmount, language,
             {with_separators(puzzles), puzzles == 1 ? "" : "s"});
}

std::string levels_of(std::span<const Puzzle> puzzles, Language language) {
  std::vector<variant::Level> levels;
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.level) levels.push_back(*puzzle.level);
  }
  if (levels.empty()) return {};
  const auto [least, most] = std::minmax_element(levels.begin(), levels.end());
  return say(*least == *most ? Phrase{"{0}", "{0}"} : Phrase{"{0} to {1}", "从{0}到{1}"}, language,
             {name_of(*least, language), name_of(*most, language)});
}

std::string listed(std::initializer_list<std::string> facts) {
  std::string text;
  for (const std::string& fact : facts)
    text.append(text.empty() || fact.empty() ? "" : " · ").append(fact);
  return text;
}

}  // namespace sudoku::internal::book
