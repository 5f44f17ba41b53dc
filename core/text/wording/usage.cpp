#include "text/wording/usage.hpp"

namespace sudoku::internal {
namespace {

constexpr std::string_view kEnglishHelp = R"(Generate, solve, rate and check Sudoku.

Usage:
  sudoku -c N             write N complete grids (1 to 1,000,000) to sudoku.txt
  sudoku -s FILE          solve the puzzles in FILE into sudoku.txt
  sudoku -n N             write N puzzles (1 to 10,000) to sudoku.txt
  sudoku --count FILE     print each puzzle's number of solutions
  sudoku --rate FILE      print each puzzle's rating and hardest technique
  sudoku --explain FILE   print the steps that solve each puzzle
  sudoku --convert FILE   print the puzzles, unsolved, in --format
  sudoku --check FILE     judge a file of complete grids or answers
  sudoku --help | --version

FILE may be in any common layout. '-' is standard input or output.

With -c:
  --method random|fill|shift   how the grids are made (default random)
  --first D                    the top-left digit (default {0})
  --student-id ID              the same, as (sum of the last two digits) mod 9 + 1
With -n (every puzzle has one solution):
  -m LEVEL                     1, 2, 3, or easy, medium, hard, diabolical
  -r LOW~HIGH                  the number of blanks, within 20 to 55
  -u                           one solution, which always holds; not with -m
  --rating LOW~HIGH            the Sudoku Explainer rating, such as 2.5~4.0
  --symmetry none|rotate180|rotate90|mirror|diagonal
  --solutions PATH             also write the answer key
With -c or -n:
  --seed S                     the same seed gives the same output everywhere
  --skip K                     leave out the first K of the seed's sequence
  --no-limit                   allow a larger N
With -s:
  --solver fast|backtrack      backtrack gives the first solution in reading order
With --count:
  --limit K                    stop at K solutions and print K+ (default 1000)
With -s, --count, --rate, --explain or --convert:
  --keep-going                 report and skip records that cannot be read
With --check:
  --expect N                   there must be N grids
  --first D, --student-id ID   the top-left digit that they must have
  --puzzles FILE               grid k must solve puzzle k of FILE
General:
  -o PATH                      write to PATH instead
  --format grid|line|json      the form of the output; not with --check
  --newline lf|crlf            line endings (default crlf on Windows, else lf)
  --threads N                  use at most N threads (default: every core)
  --lang en|zh                 the language of messages (default: the locale's)
  --quiet                      no progress, notes or warnings

Exit status: 0 done; 1 some puzzle had no solution or was skipped, or the check
failed; 2 wrong arguments, unreadable input or a failed write, and no file changed.
)";

constexpr std::string_view kChineseHelp = R"(数独的生成、求解、评分与检查。

用法：
  sudoku -c 数量          生成终局（1 到 1,000,000 个），写入 sudoku.txt
  sudoku -s 文件          求解文件中的题目，写入 sudoku.txt
  sudoku -n 数量          生成题目（1 到 10,000 道），写入 sudoku.txt
  sudoku --count 文件     输出每道题的解的个数
  sudoku --rate 文件      输出每道题的难度评分和最难的技巧
  sudoku --explain 文件   输出每道题的解题步骤
  sudoku --convert 文件   不求解，按 --format 输出题目
  sudoku --check 文件     检查终局或答案文件
  sudoku --help | --version

文件可以是任何常见的排版。“-”表示标准输入或标准输出。

用于 -c：
  --method random|fill|shift   生成方法（默认 random）
  --first D                    左上角的数字（默认 {0}）
  --student-id 学号            同上，取（学号后两位之和）mod 9 + 1
用于 -n（每道题都有唯一解）：
  -m 难度                      1、2、3，或 easy、medium、hard、diabolical
  -r 下限~上限                 挖空数，在 20 到 55 之间
  -u                           唯一解（总是成立）；不能与 -m 同用
  --rating 下限~上限           Sudoku Explainer 评分，如 2.5~4.0
  --symmetry none|rotate180|rotate90|mirror|diagonal
  --solutions 路径             同时写出答案
用于 -c 或 -n：
  --seed S                     种子相同，在任何机器上输出都相同
  --skip K                     跳过该种子序列的前 K 个
  --no-limit                   允许数量超过上限
用于 -s：
  --solver fast|backtrack      backtrack 给出按阅读顺序的第一个解
用于 --count：
  --limit K                    数到 K 个解就停止，并输出 K+（默认 1000）
用于 -s、--count、--rate、--explain 或 --convert：
  --keep-going                 报告并跳过无法读取的记录
用于 --check：
  --expect N                   必须恰好有 N 个终局
  --first D, --student-id 学号 左上角必须是这个数字
  --puzzles 文件               第 k 个终局必须是该文件第 k 题的解
通用：
  -o 路径                      改为写入此路径
  --format grid|line|json      输出格式；不用于 --check
  --newline lf|crlf            换行符（Windows 上默认 crlf，其他系统默认 lf）
  --threads N                  最多使用 N 个线程（默认使用所有核心）
  --lang en|zh                 消息的语言（默认跟随系统）
  --quiet                      不显示进度、提示和警告

退出码：0 完成；1 有题目无解或被跳过，或检查未通过；
2 参数错误、输入无法读取或写入失败，此时不改动任何文件。
)";

}  // namespace

Phrase help_text() { return {kEnglishHelp, kChineseHelp}; }

}  // namespace sudoku::internal
