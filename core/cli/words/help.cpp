#include "cli/words/help.hpp"

#include <algorithm>

#include "jobs/book_options.hpp"

namespace sudoku::internal {
namespace {

constexpr Phrase kExamples{R"(Generate, solve, rate and check Sudoku.

  sudoku -c 1000                       1,000 complete grids, into sudoku.txt
  sudoku -n 20 -m hard -o puzzles.txt  20 hard puzzles with one solution each
  sudoku -n 20 -r 40~50 -u             20 puzzles with 40 to 50 blanks
  sudoku -s puzzles.txt                their answers, into sudoku.txt
  sudoku --check sudoku.txt --puzzles puzzles.txt    judge anyone's answers
  sudoku --rate puzzles.txt -o ratings.csv           a table of ratings
  sudoku -n 12 -m easy -o book.html                  a worksheet to print

Commands; 'sudoku COMMAND --help' lists the options of each:
)",
                           R"(数独的生成、求解、评分与检查。

  sudoku -c 1000                       1,000 个终局，写入 sudoku.txt
  sudoku -n 20 -m hard -o puzzles.txt  20 道有唯一解的难题
  sudoku -n 20 -r 40~50 -u             20 道挖空 40 到 50 格的题目
  sudoku -s puzzles.txt                求解，答案写入 sudoku.txt
  sudoku --check sudoku.txt --puzzles puzzles.txt    检查任何人的答案
  sudoku --rate puzzles.txt -o ratings.csv           难度评分表
  sudoku -n 12 -m easy -o book.html                  可打印的练习纸

命令（用“sudoku 命令 --help”查看各命令的选项）：
)"};
constexpr Phrase kGeneral{"\nWith any command:\n", "\n通用选项：\n"};
constexpr Phrase kForBooks{"\nFor a worksheet or a book to print, with -o book.html:\n",
                           "\n用 -o book.html 制作可打印的题册时：\n"};
constexpr Phrase kClosing{R"(
FILE may be text in any common layout, a PNG or JPEG picture, or '-' for
standard input. Exit status: 0 done; 1 a puzzle had no answer or was skipped, or
the check failed; 2 wrong arguments, unreadable input or a failed write.
)",
                          R"(
“文件”可以是任何常见排版的文本、PNG 或 JPEG 图片，或表示标准输入的“-”。
退出码：0 完成；1 有题目得不出结果或被跳过，或检查未通过；
2 参数错误、输入无法读取或写入失败。
)"};
constexpr Phrase kVersion{"the version, and the instruction set in use", "版本和所用的指令集"};
constexpr Phrase kToFile{"It writes to sudoku.txt.", "结果写入 sudoku.txt。"};
constexpr Phrase kToScreen{"It writes to standard output.", "结果写到标准输出。"};
constexpr Phrase kFile{"FILE", "文件"};
constexpr Phrase kWithLimits{"{0} ({1} to {2})", "{0}（{1} 到 {2}）"};
constexpr Phrase kWithDefault{"{0}; {1} by default", "{0}；默认 {1}"};
constexpr Phrase kWithConflicts{"{0}; not with {1}", "{0}；不能与 {1} 同用"};

constexpr std::size_t kScreenWidth = 80;
constexpr std::size_t kHelpColumn = 24;

/// Every character that is not ASCII here is Chinese: three bytes, and two columns.
std::size_t width_of(std::string_view text) {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(),
                                                [](unsigned char byte) { return byte >= 0xE0; }));
}

/// A usage with its help beside it, which breaks at a space or after a Chinese semicolon.
std::string entry(const std::string& usage, std::string_view help) {
  constexpr std::string_view kSemicolon = "；";
  std::string text;
  std::string line = "  " + usage;
  while (!help.empty()) {
    const std::size_t stop = help.find(kSemicolon);
    const std::string_view word =
        help.substr(0, std::min(help.find(' ', 1),
                                stop == std::string_view::npos ? stop : stop + kSemicolon.size()));
    const bool is_first = text.empty() && line.size() == usage.size() + 2;
    if (width_of(line) + (is_first ? 2 : width_of(word)) >
        (is_first ? kHelpColumn : kScreenWidth)) {
      text += std::exchange(line, {}) + '\n';
    }
    const bool opens_line = width_of(line) < kHelpColumn;
    if (opens_line) line.append(kHelpColumn - width_of(line), ' ');
    line += word.substr(opens_line && word.front() == ' ' ? 1 : 0);
    help.remove_prefix(word.size());
  }
  return text + line + '\n';
}

std::string entries(const std::vector<const Option*>& options, const Command& command,
                    Language language) {
  std::string text;
  for (const Option* option : options) {
    if (option == book::kOptions.front()) text += say(kForBooks, language);
    text += entry(usage_of(*option, language), help_of(*option, command, language));
  }
  return text;
}

std::string with_limits(const std::string& help, const Option& option, Language language) {
  if (option.limits.most == Limits{}.most) return help;
  return say(kWithLimits, language,
             {help, shown_for(option, option.limits.least), shown_for(option, option.limits.most)});
}

}  // namespace

std::vector<const Command*> program_commands() {
  std::vector<const Command*> commands(all_commands().begin(), all_commands().end());
  std::erase_if(commands, [](const Command* command) { return command->flag.empty(); });
  return commands;
}

std::vector<const Option*> own_options(const Command& command) {
  const std::vector<const Option*> general = general_options();
  std::vector<const Option*> options = options_of(command);
  std::erase_if(options, [&](const Option* each) {
    return each->flag.empty() || each->flag == command.flag ||
           std::count(general.begin(), general.end(), each) > 0;
  });
  return options;
}

std::vector<const Option*> general_options() {
  return options_of({.name = "", .flag = "-", .topic = Topic::nothing});
}

std::string usage_of(const Command& command, Language language) {
  const std::string topic = command.topic == Topic::count ? "N" : say(kFile, language);
  return std::string(command.flag) + ' ' + topic + (command.topic == Topic::answers ? "..." : "");
}

std::string usage_of(const Option& option, Language language) {
  std::string value(option.placeholder);
  if (option.takes == Takes::range) value = say({"LOW~HIGH", "下限~上限"}, language);
  if (option.takes == Takes::input || option.takes == Takes::output) value = say(kFile, language);
  if (option.choices != nullptr && value.empty()) {
    for (std::size_t k = 1; k <= option.numbered; ++k) value += std::to_string(k) + '|';
    value += joined(option.choices(), "|");
  }
  return std::string(option.flag) + (value.empty() ? "" : " ") + value;
}

std::string help_of(const Command& command, Language language) {
  const std::string help = say(command.help, language);
  const auto count = std::find_if(command.options.begin(), command.options.end(),
                                  [&](const Option* each) { return each->flag == command.flag; });
  return count == command.options.end() ? help : with_limits(help, **count, language);
}

std::string help_of(const Option& option, const Command& command, Language language) {
  std::string help = with_limits(say(option.help, language), option, language);
  if (option.usual) {
    const std::string usual = option.choices != nullptr
                                  ? std::string(option.choices()[*option.usual])
                                  : shown_for(option, *option.usual);
    help = say(kWithDefault, language, {help, usual});
  }
  std::vector<std::string_view> conflicts;
  for (const Option* other : command.options) {
    if (std::count(option.excludes.begin(), option.excludes.end(), other->name) > 0)
      conflicts.push_back(other->flag);
  }
  return conflicts.empty() ? help : say(kWithConflicts, language, {help, joined(conflicts, ", ")});
}

std::string help_text(const Command* command, Language language) {
  const std::string general = say(kGeneral, language) + entries(general_options(), {}, language);
  if (command != nullptr) {
    return "sudoku " + usage_of(*command, language) + "\n\n  " + help_of(*command, language) +
           "\n  " + say(command->writes_file ? kToFile : kToScreen, language) + "\n\n" +
           entries(own_options(*command), *command, language) + general;
  }
  std::string text = say(kExamples, language);
  for (const Command* each : program_commands())
    text += entry(usage_of(*each, language), help_of(*each, language));
  return text + general + entry("--version", kVersion.in(language)) + say(kClosing, language);
}

}  // namespace sudoku::internal
