#include "text/wording/reading.hpp"

#include <optional>

#include "text/wording/places.hpp"
#include "variant/board/faults.hpp"
#include "variant/notation/line.hpp"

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
    case Code::size_assumed:
      return Phrase{"{0} is read as a {5}x{5} Sudoku, since it has {6} cells",
                    "{0}有 {6} 格，已按 {5}×{5} 数独读入"};
    case Code::rule_in_title:
      return Phrase{
          "\"{4}\" names other rules, but a title sets none; give --rules, or they are left out",
          "“{4}”提到了变体规则，但标题不起作用；请用 --rules 指定，否则按没有这些规则处理"};
    default: return std::nullopt;
  }
}

/// {3} is the cell, and {2} the number that was found.
Phrase phrase_of(variant::RulesFault::Kind kind) {
  // In the order of the kinds.
  constexpr auto kPhrases = std::to_array<Phrase>({
      {"{0} has a size that there is not", "{0}的大小不受支持"},
      {"the boxes of {0} do not fit a {5}x{5} board", "{0}的宫无法铺满 {5}×{5} 的盘面"},
      {"{0} is {5}x{5}, and windows fit only 4x4, 9x9, 16x16 and 25x25",
       "{0}是 {5}×{5}，而窗口只适用于 4×4、9×9、16×16 和 25×25"},
      {"{0} is {5}x{5}, and killers go up to 16x16", "{0}是 {5}×{5}，而杀手数独最大为 16×16"},
      {"{0} has regions for {2} cells, expected {6}", "{0}的区域共有 {2} 格，应为 {6} 格"},
      {"the size of the region at {3} of {0} is {2}, expected {5} cells",
       "{0}中 {3} 所在的区域有 {2} 格，应为 {5} 格"},
      {"{0} has a cage with no cell", "{0}有一个不含任何格的笼"},
      {"{0} has a cage with a cell that is not on the board", "{0}有一个笼超出了盘面"},
      {"{0} has {3} in two cages", "{0}的 {3} 同时属于两个笼"},
      {"the cage at {3} of {0} has {2} cells, and there are only {5} digits",
       "{0}中 {3} 所在的笼有 {2} 格，而数字只有 {5} 个"},
      {"the cage at {3} of {0} has the sum {2}, which its cells cannot make",
       "{0}中 {3} 所在的笼的和为 {2}，它的格数凑不出这个和"},
  });
  return kPhrases[static_cast<std::size_t>(kind)];
}

std::optional<Phrase> phrase_on_rules(const Diagnostic& diagnostic) {
  switch (diagnostic.code) {
    case Code::other_size:
      if (variant::size_with(diagnostic.values[1]) != 0) {
        return Phrase{"{0} has {2} cells, like a {1}x{1} Sudoku, which is not read in this form",
                      "{0}有 {2} 格，像是 {1}×{1} 数独，但这种写法无法读取"};
      }
      return Phrase{"{0} is a {1}x{1} Sudoku; the sizes are 4, 6, 8, 9, 10, 12, 16 and 25",
                    "{0}是 {1}×{1} 数独；支持的大小为 4、6、8、9、10、12、16 和 25"};
    case Code::doubtful_size:
      return Phrase{
          "{0} has {6} cells: it could be a {5}x{5} Sudoku, or a damaged 9x9. If it is {5}x{5}, "
          "write \"{5}x{5}:\" before it, or give --size {5}",
          "{0}有 {6} 格：可能是 {5}×{5} 数独，也可能是残缺的 9×9。如果是 {5}×{5}，请在它前面写上"
          "“{5}x{5}:”，或加上 --size {5}"};
    case Code::wrong_size:
      return Phrase{"{0} is {1}x{1}, expected {5}x{5}", "{0}是 {1}×{1}，应为 {5}×{5}"};
    case Code::other_rules:
      if (diagnostic.values[0] == 1) {
        return Phrase{"{0} is not classic 9x9 Sudoku; parse_variants reads it",
                      "{0}不是标准 9×9 数独；请用 parse_variants 读取"};
      }
      if (diagnostic.quote.empty()) {
        return Phrase{"{0} has other rules than the classic ones, which are not read in this form",
                      "{0}是变体数独，这种写法的变体规则无法读取"};
      }
      return Phrase{"{0} has the rule \"{4}\", which is not supported, or not in this form",
                    "{0}带有规则“{4}”；不支持这条规则，或不支持它的这种写法"};
    case Code::bad_rules:
      return phrase_of(static_cast<variant::RulesFault::Kind>(diagnostic.values[2]));
    case Code::bad_rule_text:
      return Phrase{"the \"{4}\" part of the rules of {0} is damaged or incomplete",
                    "{0}的规则中“{4}”部分已损坏或不完整"};
    case Code::rule_missing:
      return diagnostic.quote == "killer"
                 ? Phrase{"{0} has no cages, which a killer needs", "{0}没有杀手数独所需的笼"}
                 : Phrase{"{0} has no regions, which a jigsaw needs", "{0}没有锯齿数独所需的区域"};
    case Code::symbols_renamed:
      return diagnostic.quote == "0"
                 ? Phrase{"in {0}, 0 is a digit; it is written as {5}, or {7} in a line",
                          "{0}中的 0 是数字；输出时写作 {5}，在单行格式中写作 {7}"}
                 : Phrase{"in {0}, the letters count from A for 1; the output has the digits",
                          "{0}中的字母从 A 代表 1 算起；输出时用数字表示"};
    default: return std::nullopt;
  }
}

/// {0} is the record, {1} and {2} are the values, {3} is the first value as a cell, {4} the quote.
/// {5} is the size, {6} the board's cells, and {7} its last symbol.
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
  if (const std::optional<Phrase> phrase = phrase_on_rules(diagnostic)) return *phrase;
  switch (diagnostic.code) {
    case Code::binary_input:
      return {"this is binary data, not text; save the puzzles as a text or CSV file in UTF-8",
              "这是二进制数据，不是文本；请把题目另存为 UTF-8 编码的文本或 CSV 文件"};
    case Code::record_too_long:
      return {"this record is longer than the limit of {1} bytes", "这条记录超过了 {1} 字节的上限"};
    case Code::nested_too_deep:
      return {"brackets are nested deeper than the limit of {1}", "括号嵌套超过了 {1} 层的上限"};
    case Code::cell_count:
      return {diagnostic.values[0] == 1 ? "{0} has 1 cell, expected {6}"
                                        : "{0} has {1} cells, expected {6}",
              "{0}有 {1} 格，应为 {6} 格"};
    case Code::row_length:
      return {diagnostic.values[1] == 1 ? "row {1} of {0} has 1 cell, expected {5}"
                                        : "row {1} of {0} has {2} cells, expected {5}",
              "{0}的第 {1} 行有 {2} 格，应为 {5} 格"};
    case Code::row_count:
      if (diagnostic.values[0] >= 2 * kSide && diagnostic.size == kSide) {
        return {
            "{0} is in a run of {1} rows that do not divide into grids; put an empty line after "
            "each grid",
            "{0}所在处连续有 {1} 行，无法按 9 行一个盘面划分；请在每个盘面后加一个空行"};
      }
      return {diagnostic.values[0] == 1 ? "{0} has 1 row, expected {5}"
                                        : "{0} has {1} rows, expected {5}",
              "{0}有 {1} 行，应为 {5} 行"};
    case Code::uneven_row:
      return {"row {1} of {0} is not divided into three groups of three cells",
              "{0}的第 {1} 行没有按每组 3 格分成 3 组"};
    case Code::bad_cell:
      return {"{0} has \"{4}\" in {3}, expected a digit from 1 to {5} or a blank",
              "{0}的 {3} 是“{4}”，应为数字 1 到 {5}，或表示空格的 0 或 ."};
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
  if (diagnostic.puzzle == 0) return say({"this puzzle", "此题"}, language);
  constexpr Phrase kPuzzle{"puzzle {0}", "第 {0} 题"};
  constexpr Phrase kGrid{"grid {0}", "第 {0} 个盘面"};
  return say(diagnostic.subject == Subject::grid ? kGrid : kPuzzle, language,
             {std::to_string(diagnostic.puzzle)});
}

std::string describe_reading(const Diagnostic& diagnostic, Language language) {
  const auto& values = diagnostic.values;
  const int size = diagnostic.size;
  const int cells = size * size;
  return say(phrase_of(diagnostic), language,
             {record_name(diagnostic, language), std::to_string(values[0]),
              std::to_string(values[1]), cell_name(static_cast<Cell>(values[0] % cells), size),
              diagnostic.quote, std::to_string(size), std::to_string(cells),
              std::string(1, variant::symbol_of(diagnostic.size))});
}

}  // namespace sudoku::internal
