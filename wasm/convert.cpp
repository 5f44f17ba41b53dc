#include "convert.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "jobs/names.hpp"
#include "jobs/play/notes.hpp"

namespace sudoku::internal {

Grid grid_from(const std::string& line) { return from_line(line).value(); }

PencilMarks marks_from(const val& numbers) {
  std::array<std::uint16_t, kCells> bits{};
  copy_from(numbers, bits.data(), bits.size());
  PencilMarks marks;
  std::transform(bits.begin(), bits.end(), marks.begin(), DigitSet::from_bits);
  return marks;
}

Position position_from(const val& puzzle) {
  if (puzzle.isString()) return {grid_from(puzzle.as<std::string>())};
  return position_from(grid_from(puzzle["grid"].as<std::string>()), puzzle);
}

Position position_from(const Grid& givens, const val& progress) {
  Position position{givens};
  const val entries = progress["entries"];
  const val marks = progress["marks"];
  if (!entries.isUndefined()) position.entries = grid_from(entries.as<std::string>());
  if (!marks.isUndefined()) position.marks = marks_from(marks);
  position.marks_are_puzzle = progress["marksArePuzzle"].isTrue();
  return tidied(position);
}

Language language_from(const std::string& id) { return value_named<Language>(id).value(); }

Form form_from(const val& request) {
  Form form;
  const val names = val::global("Object").call<val>("keys", request);
  for (unsigned k = 0, count = names["length"].as<unsigned>(); k < count; ++k) {
    const val name = names[k];
    if (const std::optional<Field> field = value_named<Field>(name.as<std::string>())) {
      form.set(*field, request[name].as<std::string>());
    }
  }
  return form;
}

val to_js(std::string_view text) { return val(std::string(text)); }

val to_js(const Grid& grid) { return val(to_line(grid)); }

val to_js(CellSet cells) { return array_of(cells, number<Cell>); }

val to_js(const PencilMarks& marks) {
  std::array<std::uint16_t, kCells> bits{};
  std::transform(marks.begin(), marks.end(), bits.begin(), [](DigitSet set) { return set.bits(); });
  return numbers_to_js(bits);
}

val progress_to_js(const Position& position) {
  val progress = val::object();
  if (position.entries != Grid{}) progress.set("entries", to_js(position.entries));
  if (position.marks != PencilMarks{}) progress.set("marks", to_js(position.marks));
  if (position.marks_are_puzzle) progress.set("marksArePuzzle", true);
  if (has_sparse_notes(position)) progress.set("sparseNotes", true);
  return progress;
}

val to_js(const Problem& problem, Language language) {
  val details = object_of(
      {{"field", to_js(name_of(problem.field))}, {"message", to_js(describe(problem, language))}});
  if (problem.end) details.set("end", to_js(name_of(*problem.end)));
  return object_of({{"problem", details}});
}

val view_of(std::string_view bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first));
}

val view_of(std::span<const Grid> grids) {
  return view_of(std::string_view(reinterpret_cast<const char*>(grids.data()), grids.size_bytes()));
}

ByteSource bytes_of(const val& fill) {
  return [&fill](std::span<char> bytes) {
    return fill(view_of(std::string_view(bytes.data(), bytes.size()))).as<unsigned>();
  };
}

val object_of(std::initializer_list<Member> members) {
  val object = val::object();
  for (const Member& member : members) object.set(member.name, member.value);
  return object;
}

}  // namespace sudoku::internal
