#pragma once

#include <string>
#include <vector>

#include "read/loose/tokens.hpp"

namespace sudoku::internal::reading {

/// Whether a member with this key, or its value, can say that the object's puzzle has other rules.
bool may_name_rule(std::string_view key);

/// JSON with an object for each cell, as f-puzzles, GNOME Sudoku and many web games write it: nine
/// lists of nine, a list of 81, or only some cells, which then name their places. Arrays tells it
/// of each bracket and member.
class CellObjects {
 public:
  void open(TextPlace place, char opener);
  void read_member(const Line& line, std::string_view key, std::string_view value);
  /// Whether the open list, which has this key, is a cell's marks or place.
  bool wants_list(std::string_view key) const;
  void read_list(std::string_view key, const Tokens& items);

  enum class Content : std::uint8_t { nothing, items, members, grid };
  /// `key` is that of the bracket's value, if it has one.
  void close(std::string_view key, Content content, Finds& finds);

 private:
  struct CellObject {
    Token value{};
    DigitSet marks{};
    /// Each is -1 if the object does not say.
    int is_given = -1;
    int row = -1;
    int column = -1;
    int region = -1;
  };
  struct Level {
    TextPlace place;
    bool is_braced = false;
    /// What it says, if it is an object.
    CellObject cell{};
    std::uint64_t digit_members = 0;
    bool has_grid = false;
    /// The name of a rule that it has; the second counts only if its grid has an object for each
    /// cell.
    std::string rule{};
    std::string cell_rule{};
    /// What it holds, if it is a list.
    std::vector<CellObject> cells{};
    std::uint64_t rows = 0;
    std::optional<Diagnostic> uneven{};
    bool has_other_objects = false;
  };

  static bool is_grid(const Level& list, std::string_view key);
  static Find find_of_cells(const Level& list);

  /// The first stands for the text outside all brackets.
  std::vector<Level> levels_{Level{{}, true}};
};

}  // namespace sudoku::internal::reading
