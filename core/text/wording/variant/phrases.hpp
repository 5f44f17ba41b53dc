#pragma once

#include <array>

#include "text/language.hpp"

// The sentences that only other rules have. They go into JSON as they are, so they hold no double
// quote or backslash.
namespace sudoku::internal::variant_phrases {

// Arguments: 0 the house, 1 the digit, 2 its places.
inline constexpr Phrase kInSight{
    "In {0}, {1} can only go in {2}, so no cell that sees each of them can be {1}.",
    "在{0}中，{1} 只能填在 {2}，所以它们共同影响的格不能填 {1}。"};

// Arguments: 0 a cell, 1 what it sees, each with its unit.
inline constexpr Phrase kSees{"{0} sees {1}.", "{0} 受 {1}影响。"};
inline constexpr Phrase kThrough{"{0} ({1})", "{0}（{1}）"};

// Leftovers. Arguments: 0 the lines, 1 the regions, 2 and 3 the two sides.
inline constexpr Phrase kLeftovers{
    "Between them, {0} hold the same digits as {1}. Take away the cells that they share, and the "
    "digits of {2} must be those of {3}.",
    "{0}所含的数字，与{1}完全相同。去掉两者共有的格，剩下的 {2} 与 {3} 所填的数字也必定相同。"};
// Arguments: 0 digits, 1 and 2 the two sides.
inline constexpr Phrase kLeftoversLack{"There is no place for {0} in {1}, so there is none in {2}.",
                                       "{1} 不能填 {0}，所以 {2} 也不能。"};
// Arguments: 0 the digit, 1 its cell, 2 the other side.
inline constexpr Phrase kLeftoversHave{"As {1} is {0}, the other side needs {0} too.",
                                       "{1} 是 {0}，所以另一边也必须有 {0}。"};
// Arguments: 0 the digit, 1 its places.
inline constexpr Phrase kOnlyPlace{"It can only go in {1}.", "它只能填在 {1}。"};
inline constexpr Phrase kOnlyPlaces{
    "It can only go in {1}, so no cell that sees each of them can be {0}.",
    "它只能填在 {1}，所以这几格共同影响的格不能填 {0}。"};

// Cages. Arguments: 0 its first cell, 1 its sum, 2 its blanks, 3 what it has, 4 what they need.
inline constexpr Phrase kLoneCage{"{2} is a cage by itself, with the sum {1}.",
                                  "{2} 单独成笼，和为 {1}。"};
inline constexpr Phrase kEmptyCage{"The cage of {2} adds up to {1}.", "{2} 所在的笼，和为 {1}。"};
inline constexpr Phrase kStartedCage{
    "The cage at {0} adds up to {1}, and {3} of that is filled in. That leaves {4} for {2}.",
    "含 {0} 的笼和为 {1}，已填的数字共 {3}，剩下的 {4} 要由 {2} 补上。"};

// The argument: combinations.
inline constexpr Phrase kWaysByTotal{"With no digit repeated, that can only be {0}.",
                                     "数字不能重复，所以只能是 {0}。"};
inline constexpr Phrase kWaysByCandidates{"With their candidates, that can only be {0}.",
                                          "按现有的候选数，只能是 {0}。"};
inline constexpr Phrase kAllDiffer{"These cells see each other.", "这几格相互影响。"};
// The argument: a digit.
inline constexpr Phrase kEveryWayNeeds{"So the cage must have {0}.", "所以笼内必有 {0}。"};
inline constexpr Phrase kAnyWayNeeds{"Their candidates cannot make that without {0}.",
                                     "按现有的候选数，不用 {0} 就凑不出这个和。"};

// Arguments: 0 a cell, 1 the others, 2 their bound, 3 its bound.
// Each is for one other cell, and for several.
inline constexpr std::array<Phrase, 2> kAtMost{{
    {"{1} is at least {2}, so {0} is at most {3}.", "{1} 最小是 {2}，所以 {0} 最大是 {3}。"},
    {"{1} make at least {2}, so {0} is at most {3}.", "{1} 之和至少是 {2}，所以 {0} 最大是 {3}。"},
}};
inline constexpr std::array<Phrase, 2> kAtLeast{{
    {"{1} is at most {2}, so {0} is at least {3}.", "{1} 最大是 {2}，所以 {0} 最小是 {3}。"},
    {"{1} make at most {2}, so {0} is at least {3}.", "{1} 之和最多是 {2}，所以 {0} 最小是 {3}。"},
}};
// Arguments: 0 a cell, 1 the others, 2 its digits, 3 what each leaves.
inline constexpr std::array<Phrase, 2> kCannotMake{{
    {"If {0} were {2}, then {1} would have to be {3}, which it cannot.",
     "若 {0} 是 {2}，{1} 就得是 {3}，但这不可能。"},
    {"If {0} were {2}, then {1} would have to make {3}, and no way to do that is left.",
     "若 {0} 是 {2}，{1} 就得凑出 {3}，但这时凑不出来。"},
}};
inline constexpr Phrase kSeeBelow{
    "Some candidates leave the other cells a sum that they cannot make.",
    "有些候选数会让其余的格凑不出剩下的和。"};

// Conflicts. Arguments: 0 the combination, 1 cells or a house, 2 combinations or a digit.
inline constexpr Phrase kEmptiesCell{"{0} would leave {1} with no candidate",
                                     "{0} 会让 {1} 无数可填"};
inline constexpr Phrase kEmptiesCage{"{0} clashes with every way to fill the cage of {1} ({2})",
                                     "{0} 与 {1} 所在笼的每种填法（{2}）都冲突"};
inline constexpr Phrase kLacksDigit{"{0} has no {2}, and {1} has no place for {2} outside the cage",
                                    "{0} 不含 {2}，而{1}的 {2} 只能在这个笼里"};
// Arguments: 0 those, 1 the other combinations.
inline constexpr Phrase kWaysLeft{"But {0}. So only candidates that fit {1} can stay.",
                                  "但 {0}。所以只有符合 {1} 的候选数可以保留。"};

// The rule of 45. Arguments: 0 the houses, 1 their total.
inline constexpr Phrase kHousesTotal{"The digits of {0} add up to {1}.", "{0}的数字之和是 {1}。"};
// Arguments: 0 a cell of each cage, 1 their sums, 2 the total.
inline constexpr Phrase kOneCageMakes{"The cage at {0} makes {2}.", "含 {0} 的笼，和为 {2}。"};
inline constexpr Phrase kCagesMake{"The cages at {0} make {1} = {2}.",
                                   "分别含 {0} 的笼，合计 {1} = {2}。"};
// Arguments: 0 filled cells, 1 their total, 2 the result.
inline constexpr Phrase kAddFilled{"Add the {1} already in {0}, and that is {2}.",
                                   "加上 {0} 已填的 {1}，得 {2}。"};
inline constexpr Phrase kTakeFilled{"Take off the {1} that lies outside, in {0}, and that is {2}.",
                                    "减去落在外面的 {0} 已填的 {1}，得 {2}。"};
// Arguments: 0 cells, 1 their total.
inline constexpr Phrase kInnies{"That leaves {1} for {0}.", "还差 {1}，要由 {0} 补上。"};
inline constexpr Phrase kOuties{"That is {1} too many, so {1} must lie outside, in {0}.",
                                "多出的 {1} 只能落在外面的 {0}。"};
// Arguments: 0 the innie, 1 the outie.
inline constexpr Phrase kInnieAndOutie{"This misses {0}, and counts {1}, which lies outside.",
                                       "其中少算了里面的 {0}，多算了外面的 {1}。"};
// Arguments: 0 the larger, 1 the smaller, 2 the difference.
inline constexpr Phrase kEqualCells{"So {0} and {1} have the same digit.",
                                    "所以 {0} 与 {1} 相等。"};
inline constexpr Phrase kUnequalCells{"So {0} is {2} more than {1}.", "所以 {0} 比 {1} 大 {2}。"};

// For lessons, which are written for the classic rules. The longer word comes first.
inline constexpr std::array<std::array<Phrase, 2>, 2> kBoxToRegion{
    {{{{"boxes", "宫"}, {"regions", "区域"}}}, {{{"box", "宫"}, {"region", "区域"}}}}};
inline constexpr Phrase kDiagonalsToo{"Each diagonal counts too.", "两条对角线也同样算。"};
inline constexpr Phrase kWindowsToo{"Each window counts too.", "每个窗口也同样算。"};
inline constexpr Phrase kCagesToo{"No digit repeats in a cage, either.", "笼内的数字也不能重复。"};

}  // namespace sudoku::internal::variant_phrases
