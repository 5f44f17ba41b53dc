#include "text/wording/pictures.hpp"

#include "text/wording/places.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;

/// {0} is the first value, {1} the cells that the values stand for, and {2} the quote.
Phrase picture_phrase(const Diagnostic& diagnostic) {
  switch (diagnostic.code) {
    case Code::picture_kind:
      if (diagnostic.quote == "PDF") {
        return {"this is a PDF; take a screenshot of the puzzle, or save its page as a PNG or JPEG",
                "这是 PDF 文件；请给题目截图，或把那一页另存为 PNG 或 JPEG"};
      }
      return {
          "this picture is in the {2} format; save it as a PNG or JPEG, or take a screenshot of it",
          "这张图片是 {2} 格式；请另存为 PNG 或 JPEG，或者给它截图"};
    case Code::picture_too_long:
      return {"this picture is longer than the limit of {0} pixels a side; crop it to the grid",
              "这张图片的边长超过了 {0} 像素的上限；请裁剪到只剩盘面"};
    case Code::killer_grid:
      return {
          "the grid in this picture has the cages of a killer Sudoku; only classic Sudoku is read "
          "from pictures",
          "图片中的盘面带有杀手数独的虚线框；只能从图片识别标准数独"};
    case Code::killer_skipped:
      return {"grids with the cages of a killer Sudoku were left out: {0}",
              "已略过 {0} 个带有杀手数独虚线框的盘面"};
    case Code::grid_skipped:
      return {"grids that are cut off or unclear were left out: {0}",
              "已略过 {0} 个不完整或不清晰的盘面"};
    case Code::grid_cut_off:
      return {"the grid is cut off or covered, so digits may be missing from these cells: {1}",
              "盘面不完整或被遮挡，这些格可能缺少数字：{1}"};
    case Code::picture_damaged:
      return {"this picture is damaged or cut short, and cannot be decoded",
              "这张图片已损坏或不完整，无法解码"};
    case Code::picture_too_large:
      return {"this picture has more than the limit of {0} megapixels; save a smaller copy",
              "这张图片超过了 {0} 百万像素的上限；请另存一张较小的"};
    case Code::picture_file_too_large:
      return {"this picture's file is larger than the limit of {0} MiB; save a smaller copy",
              "这张图片的文件超过了 {0} MiB 的上限；请另存一张较小的"};
    case Code::grid_size:
      return {
          "the grid in this picture has {0}x{0} cells; only classic 9x9 Sudoku is read from "
          "pictures",
          "图片中的盘面是 {0}×{0} 的；只能从图片识别标准的 9×9 数独"};
    case Code::doubtful_cells:
      return {"these cells may be misread, so compare them with the picture: {1}",
              "这些格可能识别有误，请对照图片核对：{1}"};
    default:
      return {"no Sudoku grid with digits was found in this picture; it must show all of the grid",
              "图片中没有找到带数字的数独盘面；请让整个盘面都在图片内"};
  }
}

}  // namespace

std::string describe_picture(const Diagnostic& diagnostic, Language language) {
  std::string cells;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if ((diagnostic.values[cell / 64] >> cell % 64 & 1U) == 0) continue;
    if (!cells.empty()) cells += Phrase{", ", "、"}.in(language);
    cells += cell_name(cell);
  }
  const bool has_several = diagnostic.puzzle > 0 && diagnostic.values[2] > 1;
  const Phrase place = has_several ? Phrase{"grid {0}: ", "第 {0} 个盘面："} : Phrase{"", ""};
  return say(place, language, {std::to_string(diagnostic.puzzle)}) +
         say(picture_phrase(diagnostic), language,
             {std::to_string(diagnostic.values[0]), cells, diagnostic.quote});
}

}  // namespace sudoku::internal
