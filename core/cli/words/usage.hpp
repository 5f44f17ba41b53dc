#pragma once

#include "jobs/request.hpp"

// What only the command line says.
namespace sudoku::internal {

inline constexpr Phrase kUsageHint{
    "Usage: sudoku -c N | -s FILE | -n N [options]; 'sudoku --help' lists everything.",
    "用法：sudoku -c 数量 | -s 文件 | -n 数量 [选项]；完整说明见“sudoku --help”。"};

// Wrong arguments.
inline constexpr Phrase kNoArguments{"no command given", "没有指定命令"};
inline constexpr Phrase kHowToSolve{"no command given; to solve it, run: sudoku -s {0}",
                                    "没有指定命令；要求解，请运行：sudoku -s {0}"};
inline constexpr Phrase kHowToMake{
    "no command given; for complete grids, run: sudoku -c {0}; for puzzles: sudoku -n {0}",
    "没有指定命令；要生成终局，请运行：sudoku -c {0}；要生成题目：sudoku -n {0}"};
inline constexpr Phrase kUnknownOption{"unknown option '{0}'", "未知选项“{0}”"};
inline constexpr Phrase kStrayArgument{"unexpected argument '{0}'", "多余的参数“{0}”"};
inline constexpr Phrase kDidYouMean{"{0}; did you mean {1}?", "{0}；是不是想用 {1}？"};
inline constexpr Phrase kOr{" or ", " 或 "};
inline constexpr Phrase kNeedsValue{"{0} needs a value", "{0} 后面缺少参数值"};
inline constexpr Phrase kTakesNoValue{"{0} takes no value", "{0} 不接受参数值"};
inline constexpr Phrase kGivenTwice{"{0} is given more than once", "{0} 出现了不止一次"};
inline constexpr Phrase kCannotCombine{"{0} cannot be used with {1}", "{0} 不能与 {1} 一起使用"};
inline constexpr Phrase kOneStandardInput{"only one of the inputs can be standard input",
                                          "只能有一个输入来自标准输入"};
inline constexpr Phrase kUnusableKernel{"SUDOKU_KERNEL: '{0}' is not usable here; these are: {1}",
                                        "SUDOKU_KERNEL：“{0}”在本机不可用，可用的有：{1}"};
inline constexpr Phrase kSameOutputs{"the puzzles and --solutions would both go to '{0}'",
                                     "题目和 --solutions 不能都写入“{0}”"};
inline constexpr Phrase kWouldOverwriteInput{
    "writing to '{0}' would overwrite the input as it is read; name the output with -o",
    "写入“{0}”会在读取的同时覆盖输入文件，请用 -o 指定输出"};

// In the course of a run.
inline constexpr Phrase kSeedUsed{"seed {0}", "随机种子 {0}"};
inline constexpr Phrase kProgress{"{0} done, {1} a second", "已完成 {0} 个，每秒 {1} 个"};
inline constexpr Phrase kCountingOne{"puzzle {0}: {1} solutions so far",
                                     "第 {0} 题：已找到 {1} 个解"};
inline constexpr Phrase kWrote{"wrote {0} to '{1}' in {2} s", "已将 {0}写入“{1}”，用时 {2} 秒"};
inline constexpr Phrase kInputKept{"the output replaces '{0}', so that input is kept as '{1}'",
                                   "输出取代了“{0}”，原来的输入已另存为“{1}”"};
inline constexpr Phrase kOutOfMemory{"out of memory", "内存不足"};
inline constexpr Phrase kKeepGoingHint{"stopped there; --keep-going skips faulty records instead",
                                       "已在此处停止；加上 --keep-going 可以跳过有错的记录"};
inline constexpr Phrase kNothingReadable{"no puzzle could be read", "没有读到任何完整的题目"};
inline constexpr Phrase kSkipped{"records skipped: {0}", "跳过了 {0} 条记录"};

}  // namespace sudoku::internal
