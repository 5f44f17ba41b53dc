#include "cli/words/help.hpp"

#include "jobs/files/generate_job.hpp"
#include "jobs/names.hpp"
#include "jobs/solving.hpp"

// One screen: at most 48 lines of 80 columns. The manual has the rest.
namespace sudoku::internal {
namespace {

constexpr std::string_view kEnglishHelp = R"(Generate, solve, rate and check Sudoku.

  sudoku -c N            write N complete grids (1 to 1,000,000) to sudoku.txt
      --method {1}
      --first D, --student-id ID     the top-left digit (default {0})
  sudoku -s FILE         solve the puzzles in FILE into sudoku.txt
      --solver {2}
  sudoku -n N            write N puzzles (1 to 10,000) to sudoku.txt
      -m 1|2|3|{3}
      -r LOW~HIGH  blanks, within 20~55      -u  one solution (always so)
      --rating LOW~HIGH  such as 2.5~4.0     --solutions PATH  the answer key
      --needs ID  to practise a technique, such as skyscraper
      --symmetry {4}
  sudoku --check FILE... judge grids or answers; several files or folders: CSV
      --expect N, --first D, --student-id ID, --puzzles FILE, --strict
      --as-marker  as the course's program   --expect-newline lf|crlf

  sudoku --count FILE    each puzzle's number of solutions, up to --limit K
  sudoku --rate FILE     each puzzle's rating and hardest technique
      --ed  as ED=10.7/10.7/9.7     --quick  stop at 9.0+ (for --explain too)
  sudoku --explain FILE  the steps that solve each puzzle
      --techniques se|player  the rating's (default), or those that hints use
  sudoku --hint FILE     the next step from each position
      --all  every step that applies         --technique ID  only that one
      --notes auto|complete|partial  whether marks list all candidates
  sudoku --convert FILE  the puzzles in --format, which may be hodoku|forum|svg
      --distinct, --without FILE  drop equivalent ones, also --by-solution
  sudoku --list FILE     each puzzle's solutions, all or up to --limit K
  sudoku --minimal FILE  the puzzles without their spare givens
  sudoku --canonical FILE  each puzzle's or grid's minlex form

With -c or -n:
  --seed S  the same output everywhere   --skip K  leave out the first K
  --no-limit  allow a larger N
With a FILE of puzzles (any layout, PNG or JPEG; '-' is stdin or stdout):
  --keep-going  skip faulty records      --keep-places  leave a gap for each
General:
  -o PATH  write there instead           --format {5}
  --newline lf|crlf   --threads N   --lang en|zh   --quiet   --help   --version

Exit status: 0 done; 1 a puzzle had no answer or was skipped, or the check
failed; 2 wrong arguments, unreadable input or a failed write: no file changed.
)";

constexpr std::string_view kChineseHelp = R"(数独的生成、求解、评分与检查。

  sudoku -c 数量         生成终局（1 到 1,000,000 个），写入 sudoku.txt
      --method {1}
      --first D, --student-id 学号   左上角的数字（默认 {0}）
  sudoku -s 文件         求解文件中的题目，写入 sudoku.txt
      --solver {2}
  sudoku -n 数量         生成题目（1 到 10,000 道），写入 sudoku.txt
      -m 1|2|3|{3}
      -r 下限~上限  挖空数，20~55 之内       -u  唯一解（总是成立）
      --rating 下限~上限  评分，如 2.5~4.0   --solutions 路径  同时写出答案
      --needs 技巧  用于练习某个技巧，如 skyscraper
      --symmetry {4}
  sudoku --check 文件... 检查终局或答案；多个文件或文件夹则输出 CSV 表格
      --expect N, --first D, --student-id 学号, --puzzles 文件, --strict
      --as-marker  按课程评测程序评判        --expect-newline lf|crlf

  sudoku --count 文件    每道题的解的个数，最多数到 --limit K
  sudoku --rate 文件     每道题的难度评分和最难的技巧
      --ed  写成 ED=10.7/10.7/9.7   --quick  只评到 9.0+（也可用于 --explain）
  sudoku --explain 文件  每道题的解题步骤
      --techniques se|player  用评分的技巧（默认），或用提示的技巧
  sudoku --hint 文件     每个盘面的下一步
      --all  所有可用的步骤                  --technique 技巧  只用该技巧
      --notes auto|complete|partial  标记是否为全部候选数
  sudoku --convert 文件  按 --format 输出题目，还可用 hodoku|forum|svg
      --distinct, --without 文件  去掉等价的题目；--by-solution  按解比较
  sudoku --list 文件     每道题的全部解，或前 --limit K 个
  sudoku --minimal 文件  去掉每道题中多余的已知数
  sudoku --canonical 文件  每道题或终局的标准形式（minlex）

用于 -c 或 -n：
  --seed S  在任何机器上输出都相同       --skip K  跳过前 K 个
  --no-limit  允许数量超过上限
用于题目文件（任何排版，或 PNG、JPEG 图片；“-”表示标准输入或标准输出）：
  --keep-going  跳过有错的记录           --keep-places  跳过并留出空位
通用：
  -o 路径  改为写入此路径                --format {5}
  --newline lf|crlf   --threads N   --lang en|zh   --quiet   --help   --version

退出码：0 完成；1 有题目得不出结果或被跳过，或检查未通过；
2 参数错误、输入无法读取或写入失败，此时不改动任何文件。
)";

template <typename Enum>
std::string choices() {
  return joined(names_of<Enum>(), "|");
}

}  // namespace

std::string help_text(Language language) {
  return say({kEnglishHelp, kChineseHelp}, language,
             {std::to_string(default_first_digit()), choices<GridMethod>(), choices<Solver>(),
              choices<Level>(), choices<Symmetry>(), choices<Format>()});
}

}  // namespace sudoku::internal
