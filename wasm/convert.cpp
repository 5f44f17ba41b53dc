#include "convert.hpp"

#include <cstdint>

namespace sudoku::internal {

Grid grid_from(const std::string& line) { return from_line(line).value(); }

Language language_from(const std::string& id) {
  return id == "zh" ? Language::chinese : Language::english;
}

Form form_from(const val& request) {
  Form form;
  for (int index = 0; index < kFields; ++index) {
    const auto field = static_cast<Field>(index);
    const val text = request[to_js(name_of(field))];
    if (text.isString()) form.set(field, text.as<std::string>());
  }
  return form;
}

val to_js(std::string_view text) { return val(std::string(text)); }

val to_js(const Grid& grid) { return val(to_line(grid)); }

val to_js(CellSet cells) { return array_of(cells, number<Cell>); }

val to_js(const Problem& problem, Language language) {
  return object_of({{"problem", object_of({{"field", to_js(name_of(problem.field))},
                                           {"message", to_js(describe(problem, language))}})}});
}

val view_of(std::string_view bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first));
}

val object_of(std::initializer_list<Member> members) {
  val object = val::object();
  for (const Member& member : members) object.set(member.name, member.value);
  return object;
}

}  // namespace sudoku::internal
