#include "learning/score.hpp"

#include <algorithm>
#include <cstddef>

// The loops over all cells have no branch, so that they compile to vector code.
namespace sudoku::internal::learning {

double Score::reward() const {
  if (reason == Reason::solved) return 1;
  return right > wrong ? static_cast<double>(right - wrong) / (right + wrong + blank) : 0;
}

int count_blanks(Cells cells) {
  std::uint16_t blanks = 0;
  for (const Digit digit : cells) blanks += digit == kBlank ? 1 : 0;
  return blanks;
}

bool is_within(int size, Cells answer) {
  Digit largest = 0;
  for (const Digit digit : answer) largest = std::max(largest, digit);
  return largest <= size;
}

Cell first_changed(Cells givens, Cells answer) {
  const auto change_at = [&](std::size_t cell) {
    const Digit given = givens[cell];
    return given == answer[cell] ? kBlank : given;
  };
  Digit changed = 0;
  for (std::size_t cell = 0; cell < givens.size(); ++cell) changed |= change_at(cell);
  if (changed == 0) return -1;
  std::size_t first = 0;
  while (change_at(first) == kBlank) ++first;
  return static_cast<Cell>(first);
}

Score compare(Cells givens, Cells solution, Cells answer) {
  std::uint16_t unlike = 0;
  for (std::size_t cell = 0; cell < answer.size(); ++cell)
    unlike += answer[cell] != solution[cell] ? 1 : 0;
  Score score{.right = count_blanks(givens) - unlike, .blank = count_blanks(answer)};
  score.wrong = unlike - score.blank;
  if (unlike == 0) return {Score::Reason::solved, score.right};
  score.reason = score.wrong > 0 ? Score::Reason::wrong : Score::Reason::incomplete;
  std::size_t first = 0;
  while (answer[first] == solution[first] || (score.wrong > 0 && answer[first] == kBlank)) ++first;
  score.cell = static_cast<Cell>(first);
  return score;
}

}  // namespace sudoku::internal::learning
