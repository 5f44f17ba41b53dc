#pragma once

#include "text/language.hpp"

// The sentences of the player's ladder; sentences.cpp fills them in. They go into JSON as they are,
// so they hold no double quote or backslash.
namespace sudoku::internal::player_phrases {

// Arguments: 0 digit, 1 cells.
inline constexpr Phrase kOneOfTwo{
    "So at least one of {1} must be {0}, and no cell that sees both can be.",
    "所以 {1} 至少有一格是 {0}，它们共同影响的格不能填 {0}。"};
inline constexpr Phrase kOneOfMany{
    "So at least one of {1} must be {0}, and no cell that sees them all can be.",
    "所以 {1} 至少有一格是 {0}，它们共同影响的格不能填 {0}。"};

// Two strong links. Arguments: 0 digit; 1, 2 their units; 3 to 6 the nodes; 7 the weak link's unit.
inline constexpr Phrase kSkyscraper{
    "In {1}, {0} can only go in {3} or {4}; in {2}, only in {5} or {6}. These two towers stand on "
    "{4} and {5}, which share {7} and so cannot both be {0}.",
    "{1}的 {0} 只能在 {3} 或 {4}，{2}的 {0} 只能在 {5} 或 {6}。"
    "两座楼的楼底 {4}、{5} 同在{7}，不能都是 {0}。"};
inline constexpr Phrase kKite{
    "In {1}, {0} can only go in {3} or {4}; in {2}, only in {5} or {6}. These two strings are tied "
    "in {7}, where {4} and {5} cannot both be {0}.",
    "{1}的 {0} 只能在 {3} 或 {4}，{2}的 {0} 只能在 {5} 或 {6}。"
    "两条风筝线系在{7}，其中 {4}、{5} 不能都是 {0}。"};
inline constexpr Phrase kTurbotFish{
    "In {1}, {0} can only go in {3} or {4}; in {2}, only in {5} or {6}. But {4} and {5} share {7}, "
    "so they cannot both be {0}.",
    "{1}的 {0} 只能在 {3} 或 {4}，{2}的 {0} 只能在 {5} 或 {6}。而 {4}、{5} 同在{7}，不能都是 "
    "{0}。"};
// 8 is the line of the last node.
inline constexpr Phrase kEmptyRectangle{
    "In {2}, every place for {0} lies in {7} or {8}. In {1}, {0} can only go in {3} or {4}, and in "
    "{4} it would push the {0} of {2} into {8}.",
    "{2}的 {0} 全都在{7}或{8}上。{1}的 {0} 只能在 {3} 或 {4}；若在 {4}，{2}的 {0} 就只能落在{8}。"};

// Arguments: 0 the digit removed, 1 the other, 2 and 3 the wings, 4 the unit between them.
inline constexpr Phrase kWWing{
    "{2} and {3} can each only be {0} or {1}. If both were {1}, {4} would have no place left for "
    "{1}.",
    "{2} 和 {3} 都只能是 {0} 或 {1}。若两格都是 {1}，{4}就没有位置可以填 {1}。"};
// Arguments: 0 and 1 the digits, 2 the cells in order, 3 the first, 4 the last.
inline constexpr Phrase kRemotePair{
    "{2} can each only be {0} or {1}, and each sees the next, so they take the two digits by "
    "turns. "
    "So one of {3} and {4} is {0} and the other is {1}, and a cell that sees both can be neither.",
    "{2} 都只能是 {0} 或 {1}，且依次相互影响，两个数字只能交替出现。"
    "所以 {3}、{4} 一格是 {0}、另一格是 {1}，它们共同影响的格不能填这两个数字。"};

// Arguments: 0 the first node denied, 1 the last affirmed, 2 the first digit, 3 the cells in order.
inline constexpr Phrase kXChain{
    "Follow the {2}s along {3}: if {0}, they are false and true by turns, and {1}.",
    "沿着 {3} 看数字 {2}：若 {0}，这些 {2} 就假真交替，最后 {1}。"};
inline constexpr Phrase kXyChain{
    "{3} have two candidates each, and each settles the next: if {0}, then in the end {1}.",
    "{3} 都是双值格，一格确定下一格：若 {0}，最后必有 {1}。"};
inline constexpr Phrase kAic{"If {0}, then the chain below shows that {1}.",
                             "若 {0}，沿着下面强弱交替的链，必有 {1}。"};
// Arguments: the two ends affirmed.
inline constexpr Phrase kEitherEnd{
    "So {0} or {1}, and whatever is ruled out either way is false.",
    "所以“{0}”和“{1}”至少有一个成立，两者都能排除的候选数必定不成立。"};
inline constexpr Phrase kBothEnds{"So either way {0}, and whatever that rules out is false.",
                                  "所以无论如何 {0}，与它冲突的候选数都不成立。"};
// Arguments: 0 the cells in order, 1 what follows.
inline constexpr Phrase kClosedLoop{
    "The chain through {0} closes into a loop, so its candidates are true and false by turns, one "
    "way round or the other. Either way: {1}. Whatever these rule out is false.",
    "经过 {0} 的链首尾相接成环，环上的候选数真假交替，只有正反两种情况。两种情况下都有：{1}。"};

// Arguments: 0 the letter, 1 cells, 2 digits.
inline constexpr Phrase kSet{"{0} ({1}, with {2})", "{0}（{1}，候选数 {2}）"};
inline constexpr Phrase kAlmostLocked{
    "The sets {0} each have one digit more than they have cells, so each can go without only one.",
    "待定数组 {0}的数字都只比格数多一个，所以各自只能缺少一个数字。"};
// Arguments: 0 the digit removed, 1 the digit between A and B, 2 the digit between B and C.
inline constexpr Phrase kAlsXz{
    "Every {1} of A sees every {1} of B, so one set goes without {1}, and that set must hold {0}.",
    "A 的每个 {1} 与 B 的每个 {1} 都相互影响，所以必有一组缺少 {1}，这一组就一定含有 {0}。"};
inline constexpr Phrase kAlsXzTwice{
    "Every {1} of A sees every {1} of B, and the same goes for {0}. So each set goes without one "
    "of those two, and keeps all its other digits: {2}.",
    "A 与 B 的 {1} 全都相互影响，{0} "
    "也是如此。所以两组各缺少其中一个，其余数字一个也不能少：{2}。"};
inline constexpr Phrase kAlsXyWing{
    "If A goes without {0}, it holds {1}. That takes {1} from B, which then holds {2}. That takes "
    "{2} from C, which then holds {0}.",
    "若 A 缺少 {0}，它就含有 {1}；于是 B 缺少 {1}，必含 {2}；于是 C 缺少 {2}，必含 {0}。"};

// Arguments: 0 digit, 1 and 2 the colours.
inline constexpr Phrase kColours{
    "Wherever a row, column or box has two places for {0}, give them opposite colours: {1} get one "
    "colour, and {2} the other. One colour is all {0}s, and the other has none.",
    "某行、列或宫中 {0} 只有两个位置时，把两格涂成不同的颜色：{1} 为一色，{2} 为另一色。"
    "其中一色全是 {0}，另一色全不是。"};
inline constexpr Phrase kColourTrap{"So no cell that sees both colours can be {0}.",
                                    "所以同时受两种颜色影响的格不能填 {0}。"};
// Arguments: 0 digit, 1 and 2 the cells, 3 their unit.
inline constexpr Phrase kColourClash{
    "{1} and {2} have the same colour and share {3}, so theirs is the colour with none.",
    "{1} 和 {2} 同色，又同在{3}，所以这一色全不是 {0}。"};

// Arguments: 0 digit, 1 bases, 2 covers, 3 fins, 4 their box.
inline constexpr Phrase kFinnedFish{
    "In {1}, {0} can only go in {2}, or in the fin at {3}. If the fin holds {0}, the rest of {4} "
    "cannot. If not, {1} use up the {0}s of {2}. Either way, no other cell of those lines in {4} "
    "can be {0}.",
    "在{1}中，{0} 只能填在{2}，或者鱼鳍 {3}。若鱼鳍是 {0}，{4}的其他格就不是 {0}；"
    "若不是，{2}的 {0} 都被{1}占用。无论哪种情况，{2}在{4}内的其他格都不能填 {0}。"};

// Arguments: 0 the crossing, 1 the line, 2 its cells, 3 the box, 4 its cells, 5 how many cells,
// 6 all digits, 7 and 8 the digits of the line's and the box's cells.
inline constexpr Phrase kSueDeCoq{
    "Take {0}, where {1} meets {3}, with {2} ({7}) from {1} and {4} ({8}) from {3}. These {5} "
    "cells can only hold {6}. Each digit's places among them share a unit, so it fits only "
    "once{9}. So every digit is needed here, and cannot go elsewhere in that unit.",
    "取{1}与{3}相交处的 {0}，加上{1}的 {2}（{7}）和{3}的 {4}（{8}）。这 {5} 格只能填 "
    "{6}，而每个数字的位置都在同一区域，最多用一次{9}"
    "。所以这些数字一个也不能少，不能再填在相应区域的其他格。"};
inline constexpr Phrase kButTwice{" (but {0} once in each)", "（{0} 可在两个区域各用一次）"};

// Rectangles. Arguments: 0 all cells, 1 the two digits, 2 the filled cells.
inline constexpr Phrase kAvoidable{
    "None of {0} is a given: what is in {2} was worked out later. If the four ended with only {1}, "
    "the two digits could be swapped, giving a second solution.",
    "{0} 都不是已知数，其中 {2} 是后来填入的。若这四格最终只有 "
    "{1}，两个数字就可以互换，题目将不止一个解。"};
// Arguments: 0 the confined digit, 1 the other, 2 the lines, 3 the corners that lose one, 4 the
// corner opposite, 5 the corners beside.
inline constexpr Phrase kCrossedDigit{
    "In {2}, {0} can only go in these corners. If {3} were {0}, both would be, and {5} would be "
    "{1}, leaving only those two digits (type 6).",
    "在{2}中，{0} 只能填在这四角。若 {3} 是 {0}，两格就都是 {0}，{5} 都是 "
    "{1}，正好形成致命结构（类型 6）。"};
inline constexpr Phrase kHiddenCorner{
    "In {2}, {0} can only go in these corners. If {3} were {1}, then {5} would be {0} and {4} "
    "would be {1}, leaving only those two digits.",
    "在{2}中，{0} 只能填在矩形的角上。若 {3} 是 {1}，{5} 就都是 {0}，{4} 只能是 "
    "{1}，正好形成致命结构。"};

// Forcing chains. Arguments: 0 cells, 1 digits, 2 the conclusion, 3 the unit.
inline constexpr Phrase kForceByCell{"{0} must be {1}.", "{0} 只能是 {1}。"};
inline constexpr Phrase kForceByUnit{"In {3}, {1} must go in {0}.", "{3}的 {1} 只能填在 {0}。"};
inline constexpr Phrase kForceEitherWay{"Either {0} is {1}, or it is not.",
                                        "{0} 要么是 {1}，要么不是。"};
inline constexpr Phrase kCasesAgree{
    "Each case is followed below, and they agree on one thing: {2}. That holds whichever case is "
    "the right one.",
    "下面逐一推演每种情况，它们有一个共同的结论：{2}。无论哪种情况成立，这个结论都成立。"};
// Arguments: 0 the assumption, 1 and 2 the cell and digit of the contradiction.
inline constexpr Phrase kForcedContradiction{
    "It cannot be that {0}: the moves below would all be forced, and they show both that {1} is "
    "{2} "
    "and that it is not.",
    "“{0}”不可能成立：否则下面每一步都是必然的，而它们既推出 {1} 是 {2}，又推出 {1} 不是 {2}。"};

}  // namespace sudoku::internal::player_phrases
