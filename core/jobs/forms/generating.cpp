#include "jobs/forms/generating.hpp"

#include <vector>

#include "jobs/forms/form_reader.hpp"
#include "jobs/forms/hinting.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {
namespace {

// The course numbers its three levels.
std::optional<Level> read_level(FormReader& fields) {
  std::vector<std::string_view> names{"1", "2", "3"};
  const std::size_t numbered = names.size();
  names.insert(names.end(), names_of<Level>().begin(), names_of<Level>().end());
  const std::optional<std::size_t> index = fields.index_among(Field::level, names);
  if (!index) return std::nullopt;
  return static_cast<Level>(*index < numbered ? *index : *index - numbered);
}

}  // namespace

Checked<GenerateRequest> generate_request_from(const Form& form, GenerateRequest request) {
  FormReader fields(form);
  if (request.product == Product::grids) {
    request.method = fields.choice<GridMethod>(Field::method).value_or(request.method);
    request.first_digit = fields.first_digit().value_or(default_first_digit());
  }
  if (!fields.has(Field::count)) fields.refuse({Field::count, kValueMissing});
  request.count = fields.number(Field::count, count_limits(request)).value_or(1);
  request.skip = fields.number(Field::skip, skip_limits(request)).value_or(0);
  request.seed = fields.number(Field::seed, {}).value_or(request.seed);
  if (request.product == Product::puzzles) {
    request.symmetry = fields.choice<Symmetry>(Field::symmetry).value_or(request.symmetry);
    request.blanks = fields.range(Field::blanks, kBlanksScale);
    request.rating = fields.range(Field::rating, kRatingScale);
    request.level = read_level(fields);
    request.needs = read_technique(fields, Field::needs);
  }
  return fields.validated(request);
}

}  // namespace sudoku::internal
