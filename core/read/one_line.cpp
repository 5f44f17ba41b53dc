#include "read/one_line.hpp"

#include <utility>

namespace sudoku::internal::reading {

bool find_one_line_grids(const Line& line, std::string_view part, Finds& finds) {
  if (part.size() < kShortestGridText) return false;
  const std::size_t first = finds.size();
  if (!find_compact_grids(line, part, finds)) return find_spaced_grids(line, part, finds);
  // A compact solution may have its puzzle beside it in another form.
  const bool is_lone_solution = finds.size() == first + 1 && !finds.back().has_blanks;
  if (is_lone_solution && part.size() > std::size_t{2} * kCells &&
      find_spaced_grids(line, part, finds)) {
    for (std::size_t at = first + 1;
         at < finds.size() && finds[at].position.column < finds[at - 1].position.column; ++at) {
      std::swap(finds[at], finds[at - 1]);
    }
  }
  return true;
}

}  // namespace sudoku::internal::reading
