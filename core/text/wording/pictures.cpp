#include "text/wording/pictures.hpp"

#include "text/wording/places.hpp"

namespace sudoku::internal {
namespace {

using Code = DiagnosticCode;

/// {0} is the first value, and {1} the cells that the values stand for.
Phrase phrase_of(Code code) {
  switch (code) {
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
      return {"the grid in this picture has {0}x{0} cells; only 9x9 is supported",
              "图片中的盘面是 {0}×{0} 的；只支持 9×9"};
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
  return say(phrase_of(diagnostic.code), language, {std::to_string(diagnostic.values[0]), cells});
}

}  // namespace sudoku::internal
