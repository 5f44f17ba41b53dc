#pragma once

#include <array>

#include "text/language.hpp"

// The sentences of steps; steps.cpp fills them in. They go into JSON as they are, so they hold no
// double quote or backslash.
namespace sudoku::internal::step_phrases {

inline constexpr Phrase kPlace{"So {0} is {1}.", "所以 {0} 填 {1}。"};
inline constexpr Phrase kRemove{"Remove {0}.", "删去 {0}。"};
inline constexpr Phrase kFrom{"{0} from {1}", "{1} 的 {0}"};

// Arguments: 0 cell, 1 digit, 2 unit.
inline constexpr Phrase kLastValue{
    "{0} is the last blank in {2}, so it takes the missing digit, {1}.",
    "{2}只剩 {0} 一个空格，填入缺少的数字 {1}。"};
inline constexpr Phrase kHiddenSingle{"In {2}, {1} can only go in {0}.",
                                      "在{2}中，{1} 只能填在 {0}。"};
inline constexpr Phrase kNakedSingle{"{0} has only one candidate left, so it is {1}.",
                                     "{0} 只剩一个候选数，所以填 {1}。"};
inline constexpr Phrase kThenSingle{"That leaves {0} as the only place for {1} in {2}.",
                                    "于是在{2}中，{1} 只能填在 {0}。"};
inline constexpr Phrase kFromSolution{
    "No technique within reach applies here, so this digit is taken from the solution: {0} is {1}.",
    "这里已没有可用的技巧，因此直接从答案中取一个数字：{0} 填 {1}。"};

inline constexpr Phrase kLock{
    "In {0}, {1} can only go in {2}. These lie in {3}, so no other cell of {3} can be {1}.",
    "在{0}中，{1} 只能填在 {2}。这几格同在{3}，所以{3}的其他格不能填 {1}。"};
inline constexpr Phrase kNakedSet{
    "In {0}, the cells {1} can only hold {2}, so no other cell there can take those digits.",
    "在{0}中，{1} 这几格只能填 {2}，所以{0}的其他格不能再填这些数字。"};
inline constexpr Phrase kHiddenSet{
    "In {0}, the digits {2} can only go in {1}, so those cells can hold nothing else.",
    "在{0}中，数字 {2} 只能填在 {1}，所以这几格不能再填其他数字。"};
inline constexpr Phrase kFish{
    "In {0}, the digit {1} can only go in {2}. That uses up the {1}s of {2}, so their other cells "
    "cannot be {1}.",
    "在{0}中，数字 {1} 只能填在{2}。这样{2}的 {1} 都已被占用，其中的其他格不能填 {1}。"};
inline constexpr Phrase kWing{
    "{0} is {1}. If it is {2}, {3} is {6}; if it is {4}, {5} is {6}. So {7} is {6}, and no cell "
    "that sees each of them can be.",
    "{0} 只能是 {1}。若是 {2}，则 {3} 是 {6}；若是 {4}，则 {5} 是 {6}。"
    "所以 {7} 必有一格是 {6}，它们共同影响的格不能填 {6}。"};

inline constexpr Phrase kLoop{
    "If {0} held only {1}, the two digits could be swapped, giving a second solution.",
    "如果 {0} 只填 {1}，这两个数字就可以互换，形成致命结构，题目将不止一个解。"};
inline constexpr Phrase kGrave{
    "But for {0}, every blank has two candidates and every missing digit has two places in each "
    "unit, and such a grid never has exactly one solution.",
    "除去 "
    "{0}"
    "，每个空格都恰有两个候选数，每个候选数在各行、列、宫中都恰好出现两次，这样的盘面不可能有唯一解"
    "。"};
// The arguments: 0 cells with extras, 1 extra digits, 2 helper cells, 3 helper digits, 4 unit.
inline constexpr std::array<Phrase, 6> kEscapes{{
    {"So {0} must be {1} (type 1).", "所以 {0} 必须是 {1}（类型 1）。"},
    {"So {0} must be {1}, and no cell that sees each of them can be (type 2).",
     "所以 {0} 必有一格是 {1}，它们共同影响的格不能填 {1}（类型 2）。"},
    {"So {0} must be {1}. Together with {2}, that uses up {3} in {4} (type 3).",
     "所以 {0} 必有一格是 {1}，它与 {2} 构成数组，占满了{4}的 {3}（类型 3）。"},
    {"So {0} must be {1}. That leaves just enough cells for {3} in {4}: the other of the two, and "
     "{2} (type 3).",
     "所以 {0} 必有一格是 {1}。于是在{4}中，数字 {3} 恰好占满其中的另一格和 {2}（类型 3）。"},
    {"Now {0} is {3}, as {4} has no other place for it, so the other of the two must be {1} (type "
     "4).",
     "而{4}的 {3} 只能填在 {0}，所以两格中的另一格必须是 {1}（类型 4）。"},
    {"So {0} must be {1}, and no cell that sees each of them can be (type 5).",
     "所以 {0} 必有一格是 {1}，它们共同影响的格不能填 {1}（类型 5）。"},
}};

inline constexpr Phrase kExclusion{"Of all the ways to fill {0}, none works with {1}.",
                                   "枚举 {0} 的所有填法，只要用到 {1}，就都不成立。"};
inline constexpr Phrase kCycle{
    "The chain from {0} closes into a loop, so it also holds backwards: its candidates are either "
    "true and false as the chain says, or all the other way round. What sees a true candidate in "
    "both cases is false.",
    "从 {0} 出发的链首尾相接成环，正反两个方向都成立：环上候选数的真假要么如链所示，要么全部相反。"
    "两种情况下都被排除的候选数可以删去。"};
inline constexpr Phrase kChain{"Supposing that {0} leads, link by link, to the opposite.",
                               "假设 {0}，沿着链推下去，会得出相反的结论。"};
inline constexpr Phrase kContradiction{
    "Supposing that {0} leads to a contradiction: {1} would have to be {2}, and yet could not be.",
    "假设 {0}，会推出矛盾：{1} 既必须是 {2}，又不能是 {2}。"};
inline constexpr Phrase kEitherWay{"Whether or not {0} is {1}, it follows that {2}.",
                                   "无论 {0} 是不是 {1}，都能推出 {2}。"};
inline constexpr Phrase kEachDigit{"Whether {0} is {1}, it follows that {2}.",
                                   "{0} 只能是 {1}，每种情况都能推出 {2}。"};
inline constexpr Phrase kEachPlace{"Whether the {1} of {3} is in {0}, it follows that {2}.",
                                   "{3}的 {1} 只能填在 {0}，每种情况都能推出 {2}。"};

}  // namespace sudoku::internal::step_phrases
