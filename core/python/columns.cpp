#include "python/columns.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "cli/describe/describe.hpp"

namespace sudoku::internal::python {
namespace {

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

}  // namespace

double Columns::Column::number_for(const Value& value) {
  if (const auto* whole = value.as<std::uint64_t>())
    return static_cast<double>(static_cast<std::int64_t>(*whole));
  if (const auto* truth = value.as<bool>()) return *truth ? 1 : 0;
  if (const auto* text = value.as<std::string>())
    return static_cast<double>(texts.try_emplace(*text, texts.size()).first->second);
  if (const auto* list = value.as<Numbers>()) {
    items.insert(items.end(), list->begin(), list->end());
    return static_cast<double>(list->size());
  }
  is_whole = false;
  const auto* tenths = value.as<Tenths>();
  return tenths != nullptr ? tenths->count / 10.0 : kMissing;
}

void Columns::declare(const Shape& shape) {
  const auto [places, is_new] = places_.try_emplace(&shape);
  if (!is_new) return;
  for (const Member& member : shape.members) {
    const auto found = std::find_if(columns_.begin(), columns_.end(), [&](const Column& each) {
      return each.member->name == member.name;
    });
    const bool fits = member.type.kind < Type::Kind::grid;
    places->second.push_back(fits ? static_cast<int>(found - columns_.begin()) : -1);
    if (fits && found == columns_.end()) columns_.push_back({&member});
  }
}

void Columns::add(const Record& record) {
  declare(*record.shape);
  const std::vector<int>& places = places_[record.shape];
  for (std::size_t k = 0; k < places.size(); ++k) {
    if (places[k] < 0) continue;
    Column& column = columns_[places[k]];
    column.numbers.resize(rows_, kMissing);
    column.numbers.push_back(column.number_for(record.values[k]));
  }
  ++rows_;
}

nb::dict Columns::take() {
  nb::dict table;
  for (Column& column : columns_) {
    column.numbers.resize(rows_, kMissing);
    const Type& type = column.member->type;
    const char* kind = column.is_whole ? "whole" : "real";
    nb::object more = nb::none();
    if (type.is_list) {
      kind = "list";
      more = array_of(std::move(column.items));
    } else if (type.kind == Type::Kind::text) {
      kind = "text";
      std::vector<std::string_view> texts(column.texts.size());
      for (const auto& [text, index] : column.texts) texts[index] = text;
      more = value_to_python(list_from(texts, [](std::string_view text) { return text; }));
    } else if (type.kind == Type::Kind::truth) {
      kind = "truth";
    }
    table[to_python(in_snake_case(column.member->name))] =
        nb::make_tuple(kind, array_of(std::move(column.numbers)), more);
  }
  return table;
}

}  // namespace sudoku::internal::python
