#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "read/lines/characters.hpp"
#include "text/language.hpp"

// What can be wrong with one field of a request. The front end names the field: "-c: " on the
// command line, the place of the message on the page.
namespace sudoku::internal {

inline constexpr Phrase kValueMissing{"a value is needed", "需要一个值"};
inline constexpr Phrase kNotANumber{"expected a whole number from {1} to {2}, not '{0}'",
                                    "应为 {1} 到 {2} 的整数，而不是“{0}”"};
inline constexpr Phrase kNotAChoice{"expected one of {1}, not '{0}'", "应为 {1} 之一，而不是“{0}”"};
inline constexpr Phrase kNotARange{"expected a range within {1}~{2}, not '{0}'",
                                   "应为 {1}~{2} 之内的一个范围，而不是“{0}”"};
inline constexpr Phrase kLowEndOffScale{
    "expected a range within {1}~{2}, but the lower end is '{0}'",
    "应为 {1}~{2} 之内的一个范围，但下限是“{0}”"};
inline constexpr Phrase kHighEndOffScale{
    "expected a range within {1}~{2}, but the upper end is '{0}'",
    "应为 {1}~{2} 之内的一个范围，但上限是“{0}”"};
inline constexpr Phrase kTooManyDecimals{"expected at most one decimal, as in 3.2, not '{0}'",
                                         "最多只能有一位小数（如 3.2），而不是“{0}”"};
inline constexpr Phrase kRangeOutOfOrder{"the lower end must come first in '{0}'",
                                         "“{0}”中的下限不能大于上限"};
inline constexpr Phrase kNotAStudentId{
    "expected letters and digits that end in two digits, not '{0}'",
    "学号应由字母和数字组成，并以两位数字结尾，而不是“{0}”"};
inline constexpr Phrase kTwoFirstDigits{"give either a top-left digit or a student ID, not both",
                                        "左上角数字和学号只能指定一个"};
inline constexpr Phrase kLevelWithRange{
    "a level cannot be combined with a range of blanks or ratings",
    "难度等级不能与挖空数或评分范围同时指定"};
inline constexpr Phrase kPastTheSequence{
    "the sequence holds only {0}, and this request goes past its end",
    "该序列只有 {0} 个，此请求超出了范围"};
inline constexpr Phrase kBlanksBreakSymmetry{"no number of blanks in this range fits the symmetry",
                                             "此范围内没有符合该对称方式的挖空数"};
inline constexpr Phrase kNoSuchRating{"no technique has a rating in this range",
                                      "没有任何技巧的评分落在此范围内"};
inline constexpr Phrase kRatingTooHigh{
    "the generator cannot make puzzles rated this high; ask for a lower range, such as 9~12",
    "无法生成评分这么高的题目，请改用更低的范围，如 9~12"};
inline constexpr Phrase kBudgetSpent{
    "gave up on puzzle {0} after trying {1} grids: such puzzles are too rare; ask for a wider "
    "range",
    "尝试了 {1} 个终局仍未生成第 {0} 题：这样的题目太罕见，请放宽范围"};

/// "1,000,000".
std::string with_separators(std::uint64_t number);

using reading::printable;

}  // namespace sudoku::internal
