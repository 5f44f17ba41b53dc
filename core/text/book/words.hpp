#pragma once

#include <span>
#include <string>

#include "text/book/book.hpp"
#include "variant/generate/kind.hpp"

// What a book prints, besides its boards and the user's title.
namespace sudoku::internal::book {

inline constexpr Phrase kUsualTitle{"Sudoku", "数独"};
inline constexpr Phrase kContents{"Contents", "目录"};
inline constexpr Phrase kHowToPlay{"How to play", "规则"};
inline constexpr Phrase kPuzzles{"Puzzles", "题目"};
inline constexpr Phrase kAnswers{"Answers", "答案"};
inline constexpr Phrase kName{"Name", "姓名"};
inline constexpr Phrase kDate{"Date", "日期"};
inline constexpr Phrase kNumber{"No. {0}", "第 {0} 题"};
inline constexpr Phrase kAnswerPage{"Answer p. {0}", "答案见第 {0} 页"};
inline constexpr Phrase kPuzzlePage{"p. {0}", "第 {0} 页"};
inline constexpr Phrase kNotOneSolution{"Not exactly one solution", "没有唯一解"};
inline constexpr Phrase kSolvedExample{"A solved example", "示例（已完成）"};
inline constexpr Phrase kMadeWith{"Made with this command:", "本书由以下命令生成："};

variant::Kind kind_of(const variant::Rules& rules);

/// "Killer Sudoku 6×6".
std::string name_of(const variant::Kind& kind, Language language);
std::string name_of(variant::Level level, Language language);

/// The rules of these puzzles in one paragraph, with no sentence twice.
std::string rules_of(std::span<const Puzzle> puzzles, Language language);
/// What goes for all rules.
std::string advice_on(std::span<const Puzzle> puzzles, bool shows_ratings, Language language);

/// "200 puzzles with answers".
std::string amount_of(std::size_t puzzles, bool has_key, Language language);
/// "Easy to Hard"; empty if no puzzle has a level.
std::string levels_of(std::span<const Puzzle> puzzles, Language language);
inline constexpr Phrase kLargePrint{"Large print", "大字版"};

/// With a dot between those that are not empty.
std::string listed(std::initializer_list<std::string> facts);

}  // namespace sudoku::internal::book
