#include "api/convert.hpp"
#include "jobs/reshaping.hpp"
#include "jobs/solving.hpp"

namespace sudoku {

Grid canonical_form(const Grid& grid) {
  check_cells({&grid, 1});
  return internal::canonical_form_of(grid);
}

std::vector<Grid> list_solutions(const Grid& puzzle, std::size_t limit) {
  return list_solutions(Position{puzzle}, limit);
}

template <std::same_as<Position> Exactly>
std::vector<Grid> list_solutions(const Exactly& puzzle, std::size_t limit) {
  refuse(validate(internal::CountRequest{limit}));
  return first_solutions_of(to_internal(puzzle), limit);
}
template std::vector<Grid> list_solutions(const Position& puzzle, std::size_t limit);

}  // namespace sudoku
