#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "board/lower_case.hpp"
#include "read/lines/characters.hpp"
#include "text/language.hpp"

// What can be wrong with one field of a request. The front end names the field: "-c: " on the
// command line, the place of the message on the page.
namespace sudoku::internal {

inline constexpr Phrase kUnknownHere{"unknown here; the options are {0}",
                                     "此处没有该选项；可用的有 {0}"};
inline constexpr Phrase kNotWith{"cannot be used with {0}", "不能与 {0} 一起使用"};
inline constexpr Phrase kNeedsOneOf{"needs {0} or {1}", "需要与 {0} 或 {1} 一起使用"};
inline constexpr Phrase kNotATruth{"expected true or false, not '{0}'",
                                   "应为 true 或 false，而不是“{0}”"};
inline constexpr Phrase kValueNeeded{"a value is needed", "需要填写一个值"};
inline constexpr Phrase kInexactNumber{"give a number past 2^53 as a string or a BigInt",
                                       "大于 2^53 的数请写成字符串或 BigInt"};
inline constexpr Phrase kLimitCanBeLifted{"{0} ({1} allows more)", "{0}（加上 {1} 可以超过上限）"};
inline constexpr Phrase kCannotWriteThat{
    "cannot write a .{0} file; name another, or choose what goes into it with --format: {1}",
    "无法写出 .{0} 文件；请换一个文件名，或用 --format 指定写入的格式：{1}"};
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
