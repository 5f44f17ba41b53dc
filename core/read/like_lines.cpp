#include "read/like_lines.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "read/cell_vector.hpp"
#include "read/formats/cell_objects.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr Classes kInValue = kCellSymbol | kLetter;
constexpr std::size_t kMostPieces = 16;

/// Whether no recogniser could take the value for a grid, or for what is left of one.
bool is_mere_value(std::string_view value) {
  constexpr std::size_t kFourByFour = 16;
  constexpr std::size_t kLongest = 60;
  if (value.empty() || is_rounded(value) || value.starts_with("SCv")) return false;
  return value.size() < kFourByFour || (value.size() <= kLongest && count(value, kLetter) > 3);
}

/// The recognisers look twice at a full grid, one that ends in nothing but zeros, and a lone dot.
bool is_usual_puzzle(const char* text, const Grid& puzzle) {
  static constexpr std::array<Digit, 64> kNone{};
  return std::memchr(puzzle.data(), kBlank, kCells) != nullptr &&
         std::memcmp(&puzzle[kCells - kNone.size()], kNone.data(), kNone.size()) != 0 &&
         (text[kCells - 1] != '.' || std::memchr(text, '.', kCells - 1) != nullptr);
}

/// Without a branch, so that compilers use vectors.
bool completes(const Grid& solution, const Grid& puzzle) {
  const auto fault = [&](std::size_t at) {
    const Digit is_blank = solution[at] == kBlank ? 1 : 0;
    const Digit changed_given = solution[at] == puzzle[at] ? kBlank : puzzle[at];
    return static_cast<std::uint8_t>(is_blank | changed_given);
  };
  std::uint8_t faults = 0;
  for (std::size_t at = 0; at < kCells - 1; ++at) faults |= fault(at);
  return (faults | fault(kCells - 1)) == 0;
}

/// Whether the text between two words only sets fields apart, or members of one flat object.
bool is_plain_opening(std::string_view opening, bool is_json, bool is_first) {
  if (!is_json) return opening.find_first_not_of(",;\t\" ") == std::string_view::npos;
  // These members change what the others mean.
  const std::string_view key = trim(opening.substr(is_first ? 1 : 0), kSpace | kQuote | kComma);
  const std::string_view name = trim(key, kQuote | kBar);
  if (name == "marksArePuzzle" || name == "appVersionName" || may_name_rule(name)) return false;
  return key.ends_with("\":") && only(key.substr(0, key.size() - 2), kInValue);
}

}  // namespace

void LikeLines::learn(std::string_view line, const Grid& puzzle) {
  const bool is_json = line.starts_with('{');
  has_solution_ = false;
  int puzzles = 0;
  std::size_t start = 0;
  for (std::size_t at = seek(line, 0, kInValue), end = 0; at < line.size();
       at = seek(line, end, kInValue)) {
    end = skip(line, skip_plain_cells(line, at), kInValue);
    if (is_json && line.substr(end).starts_with("\":")) continue;
    const std::string_view word = line.substr(at, end - at);
    const std::string_view opening = line.substr(start, at - start);
    Slot slot = Slot::value;
    if (Grid grid; word.size() == kCells && read_plain_cells(word.data(), grid)) {
      slot = grid == puzzle ? Slot::puzzle : Slot::solution;
      if (slot == Slot::puzzle ? !is_usual_puzzle(word.data(), grid) : !completes(grid, puzzle))
        return forget();
      if (slot == Slot::puzzle ? ++puzzles > 1 : std::exchange(has_solution_, true))
        return forget();
    } else if (!is_mere_value(word)) {
      return forget();
    }
    if (!is_plain_opening(opening, is_json, start == 0) || pieces_.size() == kMostPieces)
      return forget();
    pieces_.push_back({std::string(opening), slot});
    start = end;
  }
  const std::string_view ending = line.substr(start);
  const bool ends_well =
      is_json ? trim(ending, kSpace | kQuote) == "}" : is_plain_opening(ending, false, false);
  // A puzzle alone has a faster path, and could be a row of candidates.
  if (puzzles == 0 || !ends_well || (!is_json && pieces_.size() == 1)) return forget();
  pieces_.push_back({std::string(ending), Slot::end});
}

void LikeLines::take(std::string_view& bytes, std::uint64_t& line, Records& records) {
  if (pieces_.empty()) return;
  std::array<Grid, 129> block;
  std::size_t size = match(bytes, block[0]);
  for (std::size_t filled = block.size() - 1; size > 0 && filled == block.size() - 1;) {
    for (filled = 0; filled + 1 < block.size(); ++filled) {
      const std::size_t next = match(bytes.substr(size), block[filled + 1]);
      if (next == 0) break;
      bytes.remove_prefix(std::exchange(size, next));
    }
    records.add_clean({block.data(), filled}, line, 1);
    line += filled;
    block[0] = block[filled];
  }
  forget();
}

std::size_t LikeLines::match(std::string_view bytes, Grid& puzzle) const {
  Grid solution;
  std::string_view rest = bytes;
  for (const Piece& piece : pieces_) {
    if (!rest.starts_with(piece.opening)) return 0;
    rest.remove_prefix(piece.opening.size());
    if (piece.slot == Slot::value) {
      const std::string_view value = rest.substr(0, skip(rest, 0, kInValue));
      if (!is_mere_value(value)) return 0;
      rest.remove_prefix(value.size());
    } else if (piece.slot != Slot::end) {
      Grid& grid = piece.slot == Slot::puzzle ? puzzle : solution;
      if (rest.size() < kCells || !read_plain_cells(rest.data(), grid)) return 0;
      if (piece.slot == Slot::puzzle && !is_usual_puzzle(rest.data(), puzzle)) return 0;
      rest.remove_prefix(kCells);
    }
  }
  if (rest.starts_with('\r')) rest.remove_prefix(1);
  if (!rest.starts_with('\n') || (has_solution_ && !completes(solution, puzzle))) return 0;
  return bytes.size() - rest.size() + 1;
}

}  // namespace sudoku::internal::reading
