#include "variant/notation/solo.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "variant/notation/scanning.hpp"

namespace sudoku::internal::variant {
namespace {

constexpr int kLongestRun = 26;

using Numbers = std::vector<int>;

int edge_count(int size) { return 2 * size * (size - 1); }

std::pair<Cell, Cell> cells_at_edge(int edge, int size) {
  const int line = edge / (size - 1);
  const int step = edge % (size - 1);
  if (line < size) return {line * size + step, line * size + step + 1};
  return {step * size + line - size, (step + 1) * size + line - size};
}

/// For each cell, the first one that it is joined to by the edges that `is_open` picks.
template <typename IsOpen>
Numbers pieces_by(int size, IsOpen is_open) {
  Numbers firsts(static_cast<std::size_t>(size) * size);
  std::iota(firsts.begin(), firsts.end(), 0);
  for (int edge = 0; edge < edge_count(size); ++edge) {
    if (!is_open(edge)) continue;
    const auto [one, other] = cells_at_edge(edge, size);
    const int kept = std::min(firsts[one], firsts[other]);
    const int merged = std::max(firsts[one], firsts[other]);
    std::replace(firsts.begin(), firsts.end(), merged, kept);
  }
  return firsts;
}

/// 0 for a blank. Empty if a sign is none of the grammar's.
Numbers numbers_from(std::string_view text) {
  constexpr std::size_t kTooMany = 10'000;
  Numbers numbers;
  while (!text.empty() && numbers.size() < kTooMany) {
    if (const int number = take_number(text); number > 0) {
      numbers.push_back(number);
      continue;
    }
    if (text.empty() || (text[0] != '_' && (text[0] < 'a' || text[0] > 'z'))) return {};
    if (text[0] != '_') numbers.resize(numbers.size() + (text[0] - 'a' + 1));
    text.remove_prefix(1);
  }
  return numbers;
}

/// As pieces_by; empty if the text is not the walls of this size.
Numbers pieces_from(std::string_view walls, int size) {
  std::vector<bool> is_open;
  for (const char symbol : walls.substr(0, edge_count(size) + 2)) {
    if (symbol != '_' && (symbol < 'a' || symbol > 'z')) return {};
    if (symbol != '_') is_open.resize(is_open.size() + (symbol - 'a' + 1), true);
    if (symbol != 'z') is_open.push_back(false);
  }
  if (std::ssize(is_open) != edge_count(size) + 1 || is_open.back()) return {};
  return pieces_by(size, [&](int edge) -> bool { return is_open[edge]; });
}

bool read_solo_regions(std::string_view walls, Rules& rules) {
  const Numbers firsts = pieces_from(walls, rules.size);
  Numbers seen;
  for (const int first : firsts) {
    const auto number = std::find(seen.begin(), seen.end(), first) - seen.begin();
    if (number == std::ssize(seen)) seen.push_back(first);
    rules.regions.push_back(static_cast<std::uint8_t>(number));
  }
  return !firsts.empty();
}

bool read_solo_cages(std::string_view walls, std::string_view sums_text, Rules& rules) {
  const Numbers firsts = pieces_from(walls, rules.size);
  const Numbers sums = numbers_from(sums_text);
  if (firsts.empty() || sums.size() != firsts.size()) return false;
  rules.cages.resize(firsts.size());
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    Cage& cage = rules.cages[firsts[cell]];
    if (cage.sum != 0 && sums[cell] != 0) return false;
    cage.sum += sums[cell];
    cage.cells.push_back(cell);
  }
  std::erase_if(rules.cages, [](const Cage& cage) { return cage.cells.empty(); });
  return true;
}

template <typename Items>
std::string numbers_text(const Items& numbers) {
  std::string text;
  int blanks = 0;
  const auto end_run = [&] {
    for (; blanks > 0; blanks -= std::min(blanks, kLongestRun)) {
      text += static_cast<char>('a' + std::min(blanks, kLongestRun) - 1);
    }
  };
  for (const int number : numbers) {
    if (number == 0) {
      ++blanks;
      continue;
    }
    if (blanks == 0 && !text.empty()) text += '_';
    end_run();
    text += std::to_string(number);
  }
  end_run();
  return text;
}

/// Nothing unless the cells of each of the `count` labels are in one piece.
template <typename Labels>
std::optional<std::string> walls_text(const Labels& labels, std::size_t count, int size) {
  const auto is_open = [&](int edge) {
    const auto [one, other] = cells_at_edge(edge, size);
    return labels[one] == labels[other];
  };
  const Numbers firsts = pieces_by(size, is_open);
  for (Cell cell = 0; cell < size * size; ++cell) count -= firsts[cell] == cell ? 1 : 0;
  if (count != 0) return std::nullopt;
  std::string text;
  for (int edge = 0, run = 0; edge <= edge_count(size); ++edge) {
    if (edge < edge_count(size) && is_open(edge)) {
      ++run;
      continue;
    }
    text.append(run / kLongestRun, 'z');
    text += run % kLongestRun == 0 ? '_' : static_cast<char>('a' + run % kLongestRun - 1);
    run = 0;
  }
  return text;
}

bool has_flag(std::string_view kind, char flag) {
  return kind.find(flag) != std::string_view::npos;
}

}  // namespace

int solo_parts(std::string_view kind) {
  return 1 + (has_flag(kind, 'j') ? 1 : 0) + (has_flag(kind, 'k') ? 2 : 0);
}

Read from_solo(std::string_view kind, std::string_view parts) {
  const Diagnostic damaged{.code = DiagnosticCode::bad_format, .quote = "Solo"};
  const int height = std::min(take_number(kind), kCells);
  int width = 1;
  if (kind.size() > 1 && kind[0] == 'x' && kind[1] >= '1' && kind[1] <= '9') {
    kind.remove_prefix(1);
    width = std::min(take_number(kind), kCells);
  }
  Rules rules{height * width};
  if (!has_flag(kind, 'j')) rules.box_rows = height;
  rules.diagonal = has_flag(kind, 'x');
  if (Read bare = checked({rules, {}}); std::holds_alternative<Diagnostic>(bare)) return bare;

  const Numbers givens = numbers_from(take_until(parts, ','));
  if (givens.empty() || *std::max_element(givens.begin(), givens.end()) > rules.size)
    return damaged;
  if (std::ssize(givens) != rules.cells()) {
    return Diagnostic{.code = DiagnosticCode::cell_count,
                      .values = {givens.size()},
                      .size = static_cast<std::uint8_t>(rules.size)};
  }
  if (has_flag(kind, 'j') && !read_solo_regions(take_until(parts, ','), rules)) return damaged;
  if (has_flag(kind, 'k')) {
    const std::string_view walls = take_until(parts, ',');
    if (!read_solo_cages(walls, take_until(parts, ','), rules)) return damaged;
  }
  if (!parts.empty()) return damaged;
  return checked({std::move(rules), Digits(givens.begin(), givens.end())});
}

std::optional<std::string> to_solo(const Rules& rules, const Digits& givens) {
  const bool is_jigsaw = !rules.regions.empty();
  const bool is_killer = !rules.cages.empty();
  if (rules.windoku || (is_killer && rules.size > kSide)) return std::nullopt;
  std::string id = is_jigsaw
                       ? std::to_string(rules.size) + 'j'
                       : std::to_string(rules.box_rows) + 'x' + std::to_string(rules.box_columns());
  id += std::string(rules.diagonal ? "x" : "") + (is_killer ? "k:" : ":") + numbers_text(givens);
  if (is_jigsaw) {
    const std::optional<std::string> walls = walls_text(rules.regions, rules.size, rules.size);
    if (!walls) return std::nullopt;
    id += ',' + *walls;
  }
  if (!is_killer) return id;
  // A cell in no cage makes a piece too many.
  Numbers labels(givens.size());
  Numbers sums(givens.size());
  for (const Cage& cage : rules.cages) {
    sums[cage.cells[0]] = cage.sum;
    for (const Cell cell : cage.cells) labels[cell] = cage.cells[0] + 1;
  }
  const std::optional<std::string> walls = walls_text(labels, rules.cages.size(), rules.size);
  if (!walls) return std::nullopt;
  return id + ',' + *walls + ',' + numbers_text(sums);
}

}  // namespace sudoku::internal::variant
