#include "text/wording/reading.hpp"

#include <optional>

#include "text/wording/places.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;

/// For the codes that say how the reader read, or what it left out.
std::optional<Phrase> remark_of(Code code) {
  switch (code) {
    case Code::pencil_marks:
      return Phrase{"{0} is a pencil-mark grid; its single digits are taken as the givens",
                    "{0}是候选数盘面；已把只有一个数字的格当作已知数"};
    case Code::column_labels:
      return Phrase{"this line is taken as column labels, not as a row of {0}",
                    "这一行被当作列号，不算{0}的一行"};
    case Code::solution_skipped:
      return Phrase{"this grid is {0} filled in, so it is not read as another puzzle",
                    "这个盘面是{0}填数后的结果，不算另一道题"};
    case Code::solution_kept:
      return Phrase{"this full grid looks like a solution, but it is read as {0}",
                    "这个已填满的盘面像是答案，但仍被当作{0}读入"};
    case Code::blanks_assumed:
      return Phrase{
          "{0} has no sign for a blank; its digits are placed by the spaces or tabs before them",
          "{0}没有表示空格的符号；已按数字前的空白或制表符确定其位置"};
    case Code::lines_joined:
      return Phrase{"{0} is taken as one line that was broken in pieces",
                    "{0}被当作折成几行的一整行读入"};
    case Code::full_stop:
      return Phrase{"the last dot of {0} is taken as the end of the sentence, not as a cell",
                    "{0}末尾的点被当作句号，不算一格"};
    case Code::passed_over:
      return Phrase{"this is not read, though it could be a puzzle or a piece of one",
                    "此处内容未被读入，但它可能是一道题或题目的一部分"};
    case Code::unclosed_bracket:
      return Phrase{"this bracket is never closed; the input may be cut short",
                    "这个括号没有闭合；输入可能不完整"};
    default: return std::nullopt;
  }
}

/// {0} is the record, {1} and {2} are the values, {3} is the first value as a cell, {4} the quote.
Phrase phrase_of(const Diagnostic& diagnostic) {
  const bool is_undecoded = diagnostic.quote.find("\uFFFD") != std::string::npos;
  if (is_undecoded && diagnostic.code == Code::passed_over) {
    return {"this is not read, since it has bytes that cannot be decoded; save the file as UTF-8",
            "此处含有无法解码的字节，未被读入；请把文件另存为 UTF-8 编码"};
  }
  if (is_undecoded && is_faulty_record(diagnostic)) {
    return {"{0} has bytes that cannot be decoded; save the file as UTF-8",
            "{0}含有无法解码的字节；请把文件另存为 UTF-8 编码"};
  }
  if (const std::optional<Phrase> remark = remark_of(diagnostic.code)) return *remark;
  switch (diagnostic.code) {
    case Code::binary_input:
      return {"this is binary data, not text; save the puzzles as a text or CSV file in UTF-8",
              "这是二进制数据，不是文本；请把题目另存为 UTF-8 编码的文本或 CSV 文件"};
    case Code::record_too_long:
      return {"this record is longer than the limit of {1} bytes", "这条记录超过了 {1} 字节的上限"};
    case Code::nested_too_deep:
      return {"brackets are nested deeper than the limit of {1}", "括号嵌套超过了 {1} 层的上限"};
    case Code::cell_count:
      return {diagnostic.values[0] == 1 ? "{0} has 1 cell, expected 81"
                                        : "{0} has {1} cells, expected 81",
              "{0}有 {1} 格，应为 81 格"};
    case Code::row_length:
      return {diagnostic.values[1] == 1 ? "row {1} of {0} has 1 cell, expected 9"
                                        : "row {1} of {0} has {2} cells, expected 9",
              "{0}的第 {1} 行有 {2} 格，应为 9 格"};
    case Code::row_count:
      if (diagnostic.values[0] >= 2 * kSide) {
        return {
            "{0} is in a run of {1} rows that do not divide into grids; put an empty line after "
            "each grid",
            "{0}所在处连续有 {1} 行，无法按 9 行一个盘面划分；请在每个盘面后加一个空行"};
      }
      return {
          diagnostic.values[0] == 1 ? "{0} has 1 row, expected 9" : "{0} has {1} rows, expected 9",
          "{0}有 {1} 行，应为 9 行"};
    case Code::uneven_row:
      return {"row {1} of {0} is not divided into three groups of three cells",
              "{0}的第 {1} 行没有按每组 3 格分成 3 组"};
    case Code::bad_cell:
      return {"{0} has \"{4}\" in {3}, expected a digit from 1 to 9 or a blank",
              "{0}的 {3} 是“{4}”，应为数字 1 到 9，或表示空格的 0 或 ."};
    case Code::other_size:
      return {"{0} has {2} cells, like a {1}x{1} Sudoku; only 9x9 is supported",
              "{0}有 {2} 格，像是 {1}×{1} 数独；只支持 9×9"};
    case Code::other_rules:
      return {"{0} is a variant such as Killer, Jigsaw or X; only classic Sudoku is supported",
              "{0}是杀手、锯齿或对角线等变体数独；只支持标准数独"};
    case Code::bad_format:
      return {"{0} is in the {4} format, but damaged or incomplete",
              "{0}是 {4} 格式，但已损坏或不完整"};
    case Code::rounded_number:
      return {"{0} has been rounded to the number {4}; in a spreadsheet, keep its column as text",
              "{0}已被舍入成数字 {4}；在电子表格中请把这一列设为文本"};
    default: break;
  }
  if (diagnostic.values[0] == 1) {
    return {"no puzzle found, and some bytes cannot be decoded; save the file as UTF-8",
            "没有找到数独题目，且有些字节无法解码；请把文件另存为 UTF-8 编码"};
  }
  if (diagnostic.subject == Subject::grid) {
    return {"no grid found; expected nine rows of nine digits",
            "没有找到盘面；应为 9 行、每行 9 个数字"};
  }
  return {
      "no puzzle found; expected nine rows of nine cells or a line of 81, with 0 or . for a blank",
      "没有找到数独题目；应为 9 行、每行 9 格，或一行 81 格，空格用 0 或 . 表示"};
}

}  // namespace

std::string record_name(const Diagnostic& diagnostic, Language language) {
  constexpr Phrase kPuzzle{"puzzle {0}", "第 {0} 题"};
  constexpr Phrase kGrid{"grid {0}", "第 {0} 个盘面"};
  return say(diagnostic.subject == Subject::grid ? kGrid : kPuzzle, language,
             {std::to_string(diagnostic.puzzle)});
}

std::string describe_reading(const Diagnostic& diagnostic, Language language) {
  const auto& values = diagnostic.values;
  return say(
      phrase_of(diagnostic), language,
      {record_name(diagnostic, language), std::to_string(values[0]), std::to_string(values[1]),
       cell_name(static_cast<Cell>(values[0] % kCells)), diagnostic.quote});
}

}  // namespace sudoku::internal
