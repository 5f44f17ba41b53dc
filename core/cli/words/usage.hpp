#pragma once

#include "jobs/words.hpp"

// What only the command line says.
namespace sudoku::internal {

inline constexpr Phrase kUsageHint{
    "Usage: sudoku -c N | -s FILE | -n N [options]; 'sudoku --help' lists everything.",
    "用法：sudoku -c 数量 | -s 文件 | -n 数量 [选项]；完整说明见“sudoku --help”。"};

// Wrong arguments.
inline constexpr Phrase kNoArguments{"no command given", "没有指定命令"};
inline constexpr Phrase kUnknownOption{"unknown option '{0}'", "未知选项“{0}”"};
inline constexpr Phrase kStrayArgument{"unexpected argument '{0}'", "多余的参数“{0}”"};
inline constexpr Phrase kNeedsValue{"{0} needs a value", "{0} 后面缺少参数值"};
inline constexpr Phrase kTakesNoValue{"{0} takes no value", "{0} 不接受参数值"};
inline constexpr Phrase kGivenTwice{"{0} is given more than once", "{0} 出现了不止一次"};
inline constexpr Phrase kCannotCombine{"{0} cannot be used with {1}", "{0} 不能与 {1} 一起使用"};
inline constexpr Phrase kFaultyValue{"{0}: {1}", "{0}：{1}"};
inline constexpr Phrase kLimitCanBeLifted{"{0} (--no-limit allows more)",
                                          "{0}（加上 --no-limit 可以超过上限）"};
inline constexpr Phrase kOneStandardInput{"only one of {0} and {1} can read standard input",
                                          "{0} 和 {1} 不能都读取标准输入"};
inline constexpr Phrase kUnusableKernel{"SUDOKU_KERNEL: '{0}' is not usable here; these are: {1}",
                                        "SUDOKU_KERNEL：“{0}”在本机不可用，可用的有：{1}"};
inline constexpr Phrase kSameOutputs{"the puzzles and --solutions would both go to '{0}'",
                                     "题目和 --solutions 不能都写入“{0}”"};
inline constexpr Phrase kWouldOverwriteInput{
    "writing to '{0}' would overwrite the input; name another output with -o",
    "写入“{0}”会覆盖输入文件，请用 -o 指定其他输出"};

// In the course of a run.
inline constexpr Phrase kSeedUsed{"seed {0}", "随机种子 {0}"};
inline constexpr Phrase kProgress{"{0} done, {1} a second", "已完成 {0} 个，每秒 {1} 个"};
inline constexpr Phrase kWrote{"wrote {0} to '{1}' in {2} s", "已将 {0}写入“{1}”，用时 {2} 秒"};
inline constexpr Phrase kGrids{"{0} grid{1}", "{0} 个终局"};
inline constexpr Phrase kPuzzles{"{0} puzzle{1}", "{0} 道题"};
inline constexpr Phrase kAnswers{"{0} answer{1}", "{0} 个答案"};
inline constexpr Phrase kOutOfMemory{"out of memory", "内存不足"};
inline constexpr Phrase kWarningPrefix{"warning: ", "警告："};
inline constexpr Phrase kNotePrefix{"note: ", "提示："};
inline constexpr Phrase kKeepGoingHint{"stopped there; --keep-going skips faulty records instead",
                                       "已在此处停止；加上 --keep-going 可以跳过有错的记录"};
inline constexpr Phrase kNothingReadable{"no puzzle could be read", "没有读到任何完整的题目"};
inline constexpr Phrase kWouldLoseRecords{
    "'{0}' is left as it was, since its skipped records would be lost; name another output with -o",
    "“{0}”保持原样，否则被跳过的记录会丢失；请用 -o 指定其他输出"};
inline constexpr Phrase kWouldLoseProgress{
    "'{0}' is left as it was, since its entries and pencil marks would be lost; name another "
    "output with -o",
    "“{0}”保持原样，否则其中已填的数字和候选数会丢失；请用 -o 指定其他输出"};
inline constexpr Phrase kWouldLoseSource{
    "'{0}' is left as it was, since this format may not hold all that it has; name another output "
    "with -o",
    "“{0}”保持原样，因为此格式未必能保存其全部内容；请用 -o 指定其他输出"};
inline constexpr Phrase kOnePuzzleAPicture{"--format svg draws one puzzle, but the input has more",
                                           "--format svg 只能画一道题，但输入中有多道题"};
inline constexpr Phrase kProgressLeftOut{
    "puzzles written without their entries and pencil marks: {0}; --format json keeps them",
    "有 {0} 道题的已填数字和候选数没有写出；用 --format json 可以保留"};
inline constexpr Phrase kSkipped{"records skipped: {0}", "跳过了 {0} 条记录"};
inline constexpr Phrase kLeftUnsolved{"puzzles written back unsolved: {0} of {1}",
                                      "{1} 道题中有 {0} 道无解，已原样写出"};
inline constexpr Phrase kLeftUnrated{"puzzles not rated, for lack of a single solution: {0} of {1}",
                                     "{1} 道题中有 {0} 道没有唯一解，未评分"};
inline constexpr Phrase kOneOfMany{"{0} The answer written is one of them.",
                                   "{0}写出的只是其中之一。"};

}  // namespace sudoku::internal
