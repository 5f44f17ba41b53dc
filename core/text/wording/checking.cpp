#include "text/wording/checking.hpp"

#include <algorithm>
#include <utility>

#include "text/wording/places.hpp"
#include "text/wording/reading.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;

/// Their row or column, or else the classic box of the first.
std::string shared_house(Cell first, Cell second, int size, Language language) {
  using Kind = variant::House::Kind;
  if (first / size == second / size) return house_name(Kind::row, first / size, language);
  if (first % size == second % size) return house_name(Kind::column, first % size, language);
  return house_name(Kind::box, box_of(first), language);
}

/// {0} is the grid, {1} to {3} are the values, {4} and {5} the first two as cells, {6} their unit,
/// {7} the quote.
Phrase fault_phrase(const Diagnostic& diagnostic) {
  const bool is_one = diagnostic.values[0] == 1;
  switch (diagnostic.code) {
    case Code::incomplete:
      return {is_one ? "{0} is incomplete: {5} is blank"
                     : "{0} is incomplete: {1} cells are blank, the first at {5}",
              "{0}不完整：有 {1} 个空格，第一个在 {5}"};
    case Code::cage_sum:
      return {"the cage at {4} of {0} adds up to {2}, expected {3}",
              "{0}中 {4} 所在的笼的和是 {2}，应为 {3}"};
    case Code::clash:
      if (!diagnostic.quote.empty()) {
        return {"{0} has two {3}s, at {4} and {5}, which its rules keep apart",
                "{0}的 {4} 和 {5} 都是 {3}，而按规则它们不能相同"};
      }
      return {"{0} has two {3}s in {6}, at {4} and {5}", "{0}的{6}有两个 {3}，在 {4} 和 {5}"};
    case Code::first_digit:
      if (!diagnostic.quote.empty()) {
        return {"{0} has {1} at the top left, expected {2} for the ID {7}",
                "{0}的左上角是 {1}，按学号 {7} 应为 {2}"};
      }
      return {"{0} has {1} at the top left, expected {2}", "{0}的左上角是 {1}，应为 {2}"};
    case Code::repeated_grid:
      return {"{0} repeats grid {1}, at line {2}", "{0}与第 {1} 个盘面（文件第 {2} 行）相同"};
    case Code::given_changed:
      return {"{0} does not solve its puzzle: {4} is {3}, but the given is {2}",
              "{0}不是对应题目的解：{4} 是 {3}，而已知数是 {2}"};
    case Code::not_a_candidate:
      return {"{0} does not solve its puzzle: {4} is {2}, which is not among its candidates",
              "{0}不是对应题目的解：{4} 是 {2}，不在该格的候选数中"};
    case Code::answer_missing:
      return {"the answer to puzzle {1} is missing, before {0}", "{0}之前缺少第 {1} 题的答案"};
    case Code::spare_answer:
      return {"{0} is one too many: the answers after it fit the puzzles again",
              "{0}是多余的：其后的答案又与题目一一对应"};
    case Code::marker_line_ending:
      return {"this line ends with a lone {7}, but the marking program needs CRLF",
              "这一行以单独的 {7} 结尾，而评测程序只认 CRLF"};
    case Code::marker_row_count:
      return {is_one ? "the marking program takes this line for {0}, which needs 9 rows"
                     : "the marking program finds {1} rows in {0}; it needs 9, then an empty line",
              "评测程序在{0}中读到 {1} 行；应为 9 行，盘面之间隔一个空行"};
    case Code::marker_row_length:
      if (diagnostic.values[0] == 0) {
        return {"this line holds spaces, so the marking program does not take it for an empty line",
                "这一行有空格，评测程序不把它当作空行"};
      }
      return {is_one
                  ? "the marking program finds 1 cell in this row; it needs 9, parted by spaces"
                  : "the marking program finds {1} cells in this row; it needs 9, parted by spaces",
              "评测程序在这一行读到 {1} 个数；应为 9 个，以空格分隔"};
    case Code::marker_cell:
      return {"the marking program does not take \"{7}\" for a digit, in {4} of {0}",
              "评测程序不把{0} {4} 处的“{7}”当作数字"};
    case Code::marker_stop:
      return {"the marking program reads nothing from here on", "评测程序不会读取从这里开始的内容"};
    case Code::no_student_id:
      return {"the folder's name has no student ID, so the top-left digit is not checked",
              "文件夹的名字里没有学号，因此没有检查左上角数字"};
    case Code::unsolvable: return {"{0} has no solution", "{0}无解"};
    case Code::grid_count:
      return {is_one ? "there is 1 grid, expected {2}" : "there are {1} grids, expected {2}",
              "共有 {1} 个盘面，应为 {2} 个"};
    default:
      return {is_one ? "there is 1 answer, expected {2}, one for each puzzle"
                     : "there are {1} answers, expected {2}, one for each puzzle",
              "共有 {1} 个答案，应为 {2} 个，每题一个"};
  }
}

Phrase departure_phrase(Code code) {
  switch (code) {
    case Code::byte_order_mark:
      return {"the file begins with a byte order mark; the course layout is plain ASCII",
              "文件以字节顺序标记（BOM）开头；课程格式是纯 ASCII"};
    case Code::other_layout:
      return {"this line is not nine digits with single spaces, as in the course layout",
              "这一行不是课程格式要求的 9 个数字、以单个空格分隔"};
    case Code::trailing_space:
      return {"this line ends with a space; the course layout has none",
              "这一行末尾有空格；课程格式没有行尾空格"};
    case Code::missing_empty_line:
      return {"the course layout has an empty line before this grid",
              "课程格式要求这个盘面前有一个空行"};
    case Code::extra_empty_line:
      return {"the course layout has no empty line here", "课程格式在这里没有空行"};
    case Code::not_lf:
      return {"this line does not end with LF alone, as required", "这一行没有按要求只以 LF 结尾"};
    case Code::not_crlf:
      return {"this line does not end with CRLF, as required", "这一行没有按要求以 CRLF 结尾"};
    case Code::mixed_newlines:
      return {"the course layout ends every line with LF, or every line with CRLF",
              "课程格式要求各行都以 LF 结尾，或都以 CRLF 结尾"};
    default:
      return {"the last line has no line ending; the course layout ends every row with one",
              "最后一行没有换行符；课程格式要求每行都以换行符结尾"};
  }
}

std::string describe_pass(std::uint64_t grids, std::uint64_t warnings, Language language) {
  const Phrase passed{
      grids == 1 ? "passed: 1 grid, with no fault" : "passed: {0} grids, with no fault",
      "通过：共 {0} 个盘面，没有错误"};
  const Phrase warned{warnings == 1 ? " but 1 warning" : " but {0} warnings", "，但有 {0} 条警告"};
  return say(passed, language, {std::to_string(grids)}) +
         (warnings == 0 ? "" : say(warned, language, {std::to_string(warnings)}));
}

std::string describe_failure(std::uint64_t grids, std::uint64_t faulty_grids, Language language) {
  Phrase phrase{faulty_grids == 1 ? "failed: 1 of {1} grids is faulty"
                                  : "failed: {0} of {1} grids are faulty",
                "未通过：{1} 个盘面中有 {0} 个有错"};
  if (grids == 1) phrase.english = "failed: the grid is faulty";
  if (faulty_grids == 0) {
    phrase = {grids == 1 ? "failed: 1 valid grid, but the input as a whole is wrong"
                         : "failed: {1} valid grids, but the input as a whole is wrong",
              "未通过：{1} 个盘面本身没有错误，但输入整体不符合要求"};
  }
  if (grids == 0) phrase = {"failed: no grid was read", "未通过：没有读到盘面"};
  return say(phrase, language, {std::to_string(faulty_grids), std::to_string(grids)});
}

std::string describe_wrong_count(const Judgement& judgement, Language language) {
  const bool is_short = judgement.grids < *judgement.expected;
  const Phrase count =
      is_short ? Phrase{"failed: only {0} of {1} grids", "未通过：应有 {1} 个盘面，只有 {0} 个"}
               : Phrase{"failed: {0} grids instead of {1}", "未通过：应有 {1} 个盘面，却有 {0} 个"};
  Phrase faults{judgement.faulty == 1 ? ", and 1 is faulty" : ", and {0} are faulty",
                "，其中 {0} 个有错"};
  if (judgement.faulty == 0) faults = {", none of them faulty", "，这些盘面本身没有错误"};
  return say(count, language,
             {std::to_string(judgement.grids), std::to_string(*judgement.expected)}) +
         say(faults, language, {std::to_string(judgement.faulty)});
}

}  // namespace

std::string describe_checking(const Diagnostic& diagnostic, Language language) {
  const auto& [first, second, third] = diagnostic.values;
  if (diagnostic.code >= Code::byte_order_mark && diagnostic.code <= Code::not_crlf) {
    const std::string departure = say(departure_phrase(diagnostic.code), language);
    if (first <= 1) return departure;
    return say({"{0} ({1} times in all)", "{0}（共 {1} 处）"}, language,
               {departure, std::to_string(first)});
  }
  const int size = diagnostic.size;
  const auto as_cell = [cells = size * size](std::uint64_t value) {
    return static_cast<Cell>(value % cells);
  };
  return say(
      fault_phrase(diagnostic), language,
      {record_name(diagnostic, language), std::to_string(first), std::to_string(second),
       std::to_string(third), cell_name(as_cell(first), size), cell_name(as_cell(second), size),
       shared_house(as_cell(first), as_cell(second), size, language), diagnostic.quote});
}

std::string describe_alike(Diagnostic diagnostic, Language language) {
  const std::string count = std::to_string(std::exchange(diagnostic.alike, 0));
  return say({"{0} (likewise in {1} grids in all)", "{0}（共有 {1} 个盘面如此）"}, language,
             {describe(diagnostic, language), count});
}

std::string describe_missing_ids(std::uint64_t files, std::string_view first, Language language) {
  const Phrase phrase{
      files == 1 ? "the top-left digit is not checked in {1}: its folder's name has no student ID"
                 : "the top-left digit is not checked in {0} files, such as {1}: their folders' "
                   "names have no student ID",
      "有 {0} 个文件（如 {1}）没有检查左上角数字：所在文件夹的名字里没有学号"};
  return say(phrase, language, {std::to_string(files), printable(first)});
}

std::string describe(const Judgement& judgement, Language language) {
  if (!judgement.is_reached()) {
    return say({"not judged: the puzzle file is at fault", "未评判：题目文件有误"}, language);
  }
  if (judgement.passed()) {
    return describe_pass(judgement.right, judgement.in_answers.warnings(), language);
  }
  return judgement.expected && judgement.grids > 0
             ? describe_wrong_count(judgement, language)
             : describe_failure(judgement.grids, judgement.faulty, language);
}

std::string describe_first_fault(const Judgement& judgement, Language language) {
  const std::vector<Diagnostic>& all = judgement.in_answers.kept();
  const auto is_fault = [](const Diagnostic& each) { return each.severity == Severity::error; };
  const bool was_cut_short = judgement.in_answers.count(Code::marker_stop) > 0;
  auto first = std::find_if(all.begin(), all.end(), [&](const Diagnostic& each) {
    return is_fault(each) && (was_cut_short ? each.puzzle > judgement.grids : each.line == 0);
  });
  if (first == all.end()) first = std::find_if(all.begin(), all.end(), is_fault);
  if (first == all.end()) return {};
  if (first->line == 0) return describe(*first, language);
  return say({"line {0}: {1}", "文件第 {0} 行：{1}"}, language,
             {std::to_string(first->line), describe(*first, language)});
}

std::string describe_broken_puzzles(const Findings& in_puzzles, Language language) {
  Phrase phrase{in_puzzles.errors() == 1
                    ? "the puzzle file is at fault, not the answers: its 1 broken puzzle counts "
                      "against nobody"
                    : "the puzzle file is at fault, not the answers: its {0} broken puzzles count "
                      "against nobody",
                "有误的是题目文件，而不是答案：其中 {0} 道有误的题不计入任何人的错误"};
  if (in_puzzles.is_refused()) {
    phrase = {"the puzzle file is at fault, not the answers: it cannot be read",
              "有误的是题目文件，而不是答案：无法读取其中的题目"};
  }
  return say(phrase, language, {std::to_string(in_puzzles.errors())});
}

}  // namespace sudoku::internal
