#include "variant.hpp"

#include <algorithm>

#include "jobs/variants/survey.hpp"
#include "text/records.hpp"

namespace sudoku::internal {
namespace {

/// Anything but a small whole number gives -1, which no rule allows.
int whole_from(const val& value) {
  constexpr double kLarge = 1e6;
  const double real = value.isNumber() ? value.as<double>() : -1;
  return real >= 0 && real < kLarge && real == static_cast<int>(real) ? static_cast<int>(real) : -1;
}

std::vector<val> items_in(const val& list) {
  return list.isArray() ? emscripten::vecFromJSArray<val>(list) : std::vector<val>{};
}

variant::Read rules_from(const val& given) {
  if (given.isString()) {
    const auto text = given.as<std::string>();
    if (text.empty()) return variant::Position{};
    return variant::read_rules(text).value_or(
        Diagnostic{.code = DiagnosticCode::other_rules, .quote = quote_of(text)});
  }
  variant::Rules rules{whole_from(given["size"])};
  if (!given["boxRows"].isUndefined()) rules.box_rows = whole_from(given["boxRows"]);
  rules.diagonal = given["diagonal"].isTrue();
  rules.windoku = given["windoku"].isTrue();
  std::vector<int> labels;
  for (const val& region : items_in(given["regions"])) {
    const auto place = std::find(labels.begin(), labels.end(), whole_from(region)) - labels.begin();
    if (place == std::ssize(labels)) labels.push_back(whole_from(region));
    rules.regions.push_back(static_cast<std::uint8_t>(place));
  }
  for (const val& cage : items_in(given["cages"])) {
    rules.cages.push_back({whole_from(cage["sum"]), {}});
    for (const val& cell : items_in(cage["cells"]))
      rules.cages.back().cells.push_back(whole_from(cell));
  }
  return variant::checked({std::move(rules), {}});
}

/// Layout in web/engine/types.js, or a refusal.
val layout_js(const val& given, const std::string& lang) {
  constexpr std::array kKinds{"row", "column", "box", "region", "diagonal", "window"};
  const variant::Read read = rules_from(given);
  if (const auto* const fault = std::get_if<Diagnostic>(&read)) {
    return to_js(Problem{"rules", describe(*fault, language_from(lang))}, "invalid");
  }
  const variant::Rules& rules = std::get_if<variant::Position>(&read)->rules;
  const auto cage_to_js = [](const variant::Cage& cage) {
    return object_of({{"sum", val(cage.sum)}, {"cells", to_js(cage.cells)}});
  };
  const auto house_to_js = [&](const variant::House& house) {
    return object_of({{"kind", val(kKinds[static_cast<int>(house.kind)])},
                      {"index", val(house.number)},
                      {"cells", to_js(house.cells)}});
  };
  return object_of({{"rules", val(rules_text(rules))},
                    {"size", val(rules.size)},
                    {"boxRows", val(rules.box_rows)},
                    {"diagonal", val(rules.diagonal)},
                    {"windoku", val(rules.windoku)},
                    {"regions", to_js(numbers_in(rules.regions))},
                    {"cages", array_of(rules.cages, cage_to_js)},
                    {"houses", array_of(houses_of(rules), house_to_js)}});
}

}  // namespace

val variant_to_js(const VariantRecord& record) {
  val extra = to_js(progress_record(record.position));
  extra.set("text", Lead(&record).line());
  extra.set("rules", rules_text(record.position.rules));
  extra.set("grid", variant::cells_text(record.position.givens));
  return extra;
}

std::optional<Diagnostic> add_extra(const val& extra, std::size_t index, Batch& batch) {
  if (extra["text"].isString()) {
    const auto text = extra["text"].as<std::string>();
    variant::Read read = variant::from_line(text);
    if (auto* const fault = std::get_if<Diagnostic>(&read)) return std::move(*fault);
    variant::Position& position = *std::get_if<variant::Position>(&read);
    if (extra["entries"].isString()) {
      variant::Read entries =
          variant::read_cells({position.rules.size}, extra["entries"].as<std::string>());
      if (auto* const fault = std::get_if<Diagnostic>(&entries)) return std::move(*fault);
      position.entries = std::move(std::get_if<variant::Position>(&entries)->givens);
    }
    if (!position.rules.is_classic()) {
      for (const val& marks : items_in(extra["marks"])) {
        position.marks.push_back(
            marks.isNumber() ? marks.as<unsigned>() & position.rules.all_digits() : 0);
      }
      batch.variants.push_back(
          {index, variant::tidied(std::move(position)), text.find(':') != std::string::npos});
      return std::nullopt;
    }
    std::copy(position.givens.begin(), position.givens.end(), batch.grids.at(index).begin());
  }
  const Position position = position_from(batch.grids.at(index), extra);
  if (position != Position{position.givens}) batch.full_records.push_back({index, position});
  return std::nullopt;
}

EMSCRIPTEN_BINDINGS(variant) { emscripten::function("layout", &layout_js); }

}  // namespace sudoku::internal
