// Our own RULES:CELLS, in a line or as a heading; Solo's ids; and lists of constraints.

#include <algorithm>
#include <utility>

#include "read/loose/grids.hpp"
#include "read/variants/finds.hpp"
#include "read/variants/variants.hpp"
#include "variant/notation/solo.hpp"

namespace sudoku::internal::reading {
namespace {

/// Up to the first symbol that no rule is written with.
std::string_view rules_at(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size() && (text[end] == '=' || !is(text[end], kSeparator))) ++end;
  return text.substr(0, end);
}

}  // namespace

std::string drawing_in(std::string_view text) {
  constexpr std::size_t kShortestRegions = 8;
  const auto value_of = [text](std::string_view name) {
    const std::size_t at = text.find(name);
    return at == std::string_view::npos ? "" : rules_at(text.substr(at + name.size()));
  };
  // Neither a setting, as in killer=false, nor a puzzle under such a key.
  const std::string_view cages = value_of("killer=");
  const std::size_t row = skip(cages, 0, kNumeral);
  if (row > 0 && has(cages.substr(row, 1), kLetter)) return "killer";
  const std::string_view regions = value_of("jigsaw=");
  const bool is_layout =
      regions.starts_with('a') || (regions.size() >= kShortestRegions && !has(regions, kBlankSign));
  return is_layout ? "jigsaw" : "";
}

std::size_t read_ruled_line(const Line& line, std::string_view before, std::string_view text,
                            Finds& finds) {
  constexpr std::size_t kShortestCells = 12;
  const std::string_view word = text.substr(0, seek(text, 0, kSeparator));
  const std::string_view after = text.substr(word.size(), 1);
  if (word.size() < 2 || (after != ":" && after != "=")) return 0;
  // So a long run of `=` is searched only once. The rules of a link come after one.
  const bool is_named = word == "killer" || variant::read_rules(word);
  if (!is_named && before.ends_with('=')) return 0;
  if (!is_named && (word.size() <= 3 || after == ":")) return 0;
  const std::string_view rules = rules_at(text);
  const TextPlace place = line.place(text);
  if (!text.substr(rules.size()).starts_with(':')) {
    if (rules.size() < kShortestGridText || drawing_in(rules).empty()) return 0;
    finds.push_back(
        find_of(diagnostic_at(place, DiagnosticCode::bad_rule_text, {}, line.quote(word))));
    return rules.size();
  }
  std::optional<variant::Read> read = variant::read_rules(rules);
  if (!read) return 0;
  auto* const ruled = std::get_if<variant::Position>(&*read);

  const std::size_t start = skip(text, rules.size() + 1, kSpace);
  std::string_view cells = text.substr(start, seek(text, start, kSeparator) - start);
  const bool is_one_word =
      cells.size() >= kShortestCells || (start == rules.size() + 1 && cells.size() > 3);
  if (Finds spaced; !is_one_word && find_spaced_grids(line, text.substr(start), spaced)) {
    for (Find& find : spaced) {
      finds.push_back(ruled != nullptr ? with_rules(std::move(find), ruled->rules)
                                       : find_of(place, *read));
    }
    return text.size();
  }
  // Prose may name a rule, but has no cages or regions.
  if (!is_one_word && (cells.empty() || start > rules.size() + 1 || !has(rules, kEquals))) return 0;
  const bool is_whole = ruled != nullptr && std::ssize(cells) == ruled->rules.cells();
  // Solo's `4x4:` is 16x16.
  const bool could_be_solo = (rules == "4x4" || rules == "5x5") &&
                             cells.find_first_of("_abcdefghijklmnopqrstuvwyz") < cells.size();
  if (could_be_solo && !(is_whole && only(cells, kCellSymbol))) return 0;
  if (ruled == nullptr) {
    finds.push_back(find_of(place, *read));
  } else if (is_whole) {
    std::optional<Find> own = find_of_own_symbols(line, cells, ruled->rules, true);
    finds.push_back(own ? *std::move(own) : with_rules(find_of_word(line, cells), ruled->rules));
    if (!finds.back().is_faulty()) finds.back().place = place;
  } else {
    finds.push_back(find_of(line.place(cells), variant::read_cells(ruled->rules, cells)));
  }
  return start + cells.size();
}

std::optional<Find> read_rules_heading(const Line& line, std::string_view text) {
  // A mail quotes it, Markdown sets it in bold, and a spreadsheet pads it with delimiters.
  text.remove_prefix(std::min(text.find_first_not_of("> "), text.size()));
  text = trim(text, kSpace | kComma | kQuote | kStroke);
  const bool has_end = text.ends_with(':');
  if (!has_end && !line.has(kEquals)) return std::nullopt;
  std::string rules(text.substr(0, text.size() - (has_end ? 1 : 0)));
  // As --rules has them.
  if (has_end && line.has(kComma) && are_rule_names(rules))
    std::replace(rules.begin(), rules.end(), ',', '+');
  if (rules_at(rules).size() != rules.size()) return std::nullopt;
  if (std::optional<variant::Read> read = has_end ? variant::read_rules(rules) : std::nullopt)
    return find_of(line.place(text), *std::move(read));
  // What follows a line that breaks off in its rules must not pass for a classic puzzle.
  std::string name = drawing_in(rules);
  if (name.empty()) return std::nullopt;
  return find_of(
      diagnostic_at(line.place(text), DiagnosticCode::bad_rule_text, {}, std::move(name)));
}

// With `#` for the colon it is a seed, which only Solo can expand. A link has its signs escaped.
std::size_t read_solo(const Line& line, std::string_view /*before*/, std::string_view text,
                      Finds& finds) {
  constexpr std::string_view kSymbols = "abcdefghijklmnopqrstuvwxyz123456789_0";
  constexpr std::size_t kLongestKind = 12;
  constexpr std::size_t kShortestDamaged = 12;
  const std::size_t letter = skip(text.substr(0, 2), 0, kNumeral);
  if (text.size() < letter + 3 || !is(text[0], kGiven)) return 0;
  if (text[letter] != 'j' && (text[letter] != 'x' || !is(text[letter + 1], kGiven))) return 0;
  const std::size_t colon = text.substr(0, kLongestKind + 1).find_first_not_of(kSymbols);
  if (colon == std::string_view::npos) return 0;
  const std::string_view kind = text.substr(0, colon);
  const bool is_escaped = text.substr(colon).starts_with("%3A");
  const std::size_t start = colon + (is_escaped ? 3 : 1);

  std::string parts;
  std::size_t end = start;
  for (int left = variant::solo_parts(kind);; parts += ',') {
    const std::size_t from =
        std::exchange(end, std::min(text.find_first_not_of(kSymbols, end), text.size()));
    parts += text.substr(from, end - from);
    const std::size_t comma = text.substr(end).starts_with(',')     ? 1
                              : text.substr(end).starts_with("%2C") ? 3
                                                                    : 0;
    // Walls that its kind does not call for are no other column.
    const bool has_walls = text.substr(end + comma, kSide).find('_') != std::string_view::npos;
    if (comma == 0 || (--left <= 0 && !(left == 0 && has_walls))) break;
    end += comma;
  }
  const bool is_seed = text[colon] == '#' && parts.size() >= 4 && only(parts, kNumeral);
  const bool is_id = (text[colon] == ':' || is_escaped) && !only(parts, kNumeral);
  if (!is_seed && !is_id) return 0;
  const TextPlace place = line.place(text);
  Find find = is_seed ? bad_format(place, "Solo") : find_of(place, variant::from_solo(kind, parts));
  if (find.is_faulty() && (text.size() < kShortestDamaged || parts.size() < 4)) return 0;
  finds.push_back(std::move(find));
  return finds.back().is_faulty() ? seek(text, start, kSpace | kQuote | kCloser) : end;
}

// Interactive Sudoku Solver's list of constraints, such as `.Thermo~R1C1~R1C2.~R5C5_3`.
std::size_t read_constraints(const Line& line, std::string_view /*before*/, std::string_view text,
                             Finds& finds) {
  if (!text.starts_with('.')) return 0;
  const std::string_view word = text.substr(0, seek(text, 0, kSeparator));
  if (word.find("~R") == std::string_view::npos) return 0;
  std::string_view name;
  for (std::string_view rest = word; !rest.empty() && (name.empty() || name == "Shape");) {
    std::string_view constraint = take_field(rest, '.');
    name = take_field(constraint, '~');
  }
  finds.push_back(other_rules(line.place(text), name.empty() ? "" : line.quote(name)));
  return word.size();
}

}  // namespace sudoku::internal::reading
