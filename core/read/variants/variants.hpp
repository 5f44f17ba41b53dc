#pragma once

#include "read/formats/formats.hpp"
#include "read/loose/row.hpp"

// The ways to write a puzzle of another size or with other rules. Each file gives its grammar.
namespace sudoku::internal::reading {

LineFormat read_ruled_line, read_numbered_killer, read_solo, read_constraints;

/// Appends the killers whose cells point to their cages' sums, and returns whether there are any.
bool find_pointing_killers(const Line& line, std::string_view part, Finds& finds);

/// Takes the word if it is a jigsaw's regions, for the last of the finds from `first` on, or if it
/// is both cells and regions.
bool read_regions(const Line& line, std::string_view word, std::size_t first, Finds& finds);

/// "killer" or "jigsaw", if the text has the start of our cages or regions; else empty.
std::string drawing_in(std::string_view text);
/// For a line that is only `RULES:`, or a piece of that. The find has no digits, or is a fault.
std::optional<Find> read_rules_heading(const Line& line, std::string_view text);
/// The warning for a title such as "Diagonal Sudoku".
std::optional<Diagnostic> read_rule_title(const Line& line, std::string_view text);
/// Whether a column or member of this name says what rules its record's puzzle has.
bool is_rules_key(std::string_view key);
/// Such a field's text, with the English for any names in Chinese.
std::string rules_named_in(const Line& line, std::string_view field);
/// Keeps `all` short, since it is read again for each puzzle.
void add_rules_text(std::string_view text, std::string& all);
bool are_rule_names(std::string_view text);
/// The find with the rules that such a field gives, or the fault if it lacks one that is named.
Find with_named_rules(Find find, std::string_view text);

/// What is known of the next grid's size. Each is 0 if it is not.
struct ExpectedSize {
  /// By the user, or by a heading.
  int told = 0;
  /// That of the last puzzle.
  int last = 0;
};

/// Rows of a grid that is not 9x9. Returns how many lines it took: see Lines.
std::size_t read_other_rows(Lines lines, bool are_last, ExpectedSize expected, Finds& finds);
/// Whether any of the lines, as such a row, has a digit above 9 after its label.
bool have_large_digits(Lines lines);
/// As read_other_rows, for rows that are read already, as from an array, if they are just one such
/// grid.
std::optional<Find> find_of_other_rows(RowSpan rows, int told_size);

}  // namespace sudoku::internal::reading
