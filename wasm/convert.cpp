#include "convert.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>

#include "jobs/play/notes.hpp"
#include "text/records.hpp"

namespace sudoku::internal {
namespace {

Value value_from(const val& value) {
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isNumber()) return value.as<double>();
  if (value.isString()) return value.as<std::string>();
  if (!value.isArray()) return nullptr;
  // Only a range is a list, so nothing lies deeper.
  return list_from(emscripten::vecFromJSArray<val>(value),
                   [](const val& end) { return end.isArray() ? nullptr : value_from(end); });
}

struct ToJavaScript {
  val operator()(std::nullptr_t) const { return val::null(); }
  val operator()(Absent) const { return val::undefined(); }
  val operator()(bool truth) const { return val(truth); }
  val operator()(std::uint64_t whole) const { return number(whole); }
  val operator()(double real) const { return val(real); }
  val operator()(Tenths tenths) const { return val(tenths.count / 10.0); }
  val operator()(const std::string& text) const { return val(text); }
  val operator()(const Grid& grid) const { return val(to_line(grid)); }
  val operator()(const Numbers& numbers) const {
    constexpr std::size_t kWorthACopy = 16;
    return numbers.size() < kWorthACopy ? array_of(numbers, number<int>) : numbers_to_js(numbers);
  }
  val operator()(const List& list) const {
    return array_of(list, [](const Value& item) { return to_js(item); });
  }
  val operator()(const Record& record) const {
    val object = val::object();
    for (std::size_t k = 0; k < record.values.size(); ++k) {
      const Value& value = record.values[k];
      if (value.as<Absent>() == nullptr)
        object.set(key(record.shape->members[k].name), to_js(value));
    }
    return object;
  }
};

}  // namespace

const val& key(std::string_view literal) {
  static std::unordered_map<const char*, val> keys;
  const auto known = keys.find(literal.data());
  return known != keys.end()
             ? known->second
             : keys.emplace(literal.data(), val(std::string(literal))).first->second;
}

Position position_from(const Grid& givens, const val& progress) {
  Position position{givens};
  const val entries = progress["entries"];
  const val marks = progress["marks"];
  if (!entries.isUndefined()) position.entries = from_line(entries.as<std::string>()).value();
  if (!marks.isUndefined()) {
    std::array<std::uint16_t, kCells> bits{};
    copy_from(marks, bits.data(), bits.size());
    std::transform(bits.begin(), bits.end(), position.marks.begin(), DigitSet::from_bits);
  }
  position.marks_are_puzzle = progress["marksArePuzzle"].isTrue();
  return tidied(position);
}

Language language_from(const std::string& id) {
  return Request({&kLang}, {{std::string(kLang.name), id}}, Caller::library).language();
}

std::vector<Given> given_in(const val& options) {
  std::vector<Given> given;
  static const val keys_of = val::global("Object")["keys"];
  const val names = keys_of(options);
  for (unsigned k = 0, count = names[key("length")].as<unsigned>(); k < count; ++k) {
    const val name = names[k];
    given.push_back({name.as<std::string>(), value_from(options[name])});
  }
  return given;
}

val to_js(const Value& value) {
  return std::visit(ToJavaScript{}, static_cast<const AnyValue&>(value));
}

val progress_to_js(const Position& position) {
  val progress = to_js(progress_record(position));
  if (has_sparse_notes(position)) progress.set("sparseNotes", true);
  return progress;
}

val to_js(const Problem& problem, std::string_view code) {
  val details = object_of(
      {{"code", to_js(code)}, {"field", val(problem.field)}, {"message", val(problem.message)}});
  if (!problem.end.empty()) details.set("end", to_js(problem.end));
  return object_of({{"problem", details}});
}

val view_of(std::string_view bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first));
}

ByteSource bytes_of(const val& fill) {
  return [&fill](std::span<char> bytes) {
    return fill(view_of(std::string_view(bytes.data(), bytes.size()))).as<unsigned>();
  };
}

val object_of(std::initializer_list<Property> members) {
  val object = val::object();
  for (const Property& member : members) object.set(key(member.name), member.value);
  return object;
}

void DiagnosticList::add(std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::error) ++errors_;
    if (is_fatal(diagnostic.code)) refused_ = true;
    if (cap_.admit(diagnostic))
      array_.set(size_++, to_js(diagnostic_record(diagnostic, language_)));
  }
}

}  // namespace sudoku::internal
