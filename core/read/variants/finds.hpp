#pragma once

#include <span>

#include "read/loose/tokens.hpp"
#include "variant/notation/line.hpp"

// Finds of other sizes and rules.
namespace sudoku::internal::reading {

/// Its size is sure. With the classic rules it is like any other find.
Find find_of(TextPlace place, variant::Read read);
/// A player's marks, with no digits.
Find find_of_notes(TextPlace place, int size, std::vector<variant::DigitMask> marks);
/// Of a find with any rules, but no fault.
variant::Position position_in(const Find& find);

/// The find under these rules as well as its own, or the fault if they do not go together.
Find with_rules(Find find, const variant::Rules& rules);
/// Whether it is a fault that says that its puzzle has rules, and that they were not read.
bool lacks_its_rules(const Find& find);

/// A plain grid that is not 9x9, as numbers or in any of the alphabets: 1-G, 0-F or A-P.
Find find_of_cells(std::span<const Token> cells, int size);
/// The quick way, for a word that is whole and in the symbols that we write. It takes the
/// rules only if it finds that.
std::optional<Find> find_of_own_symbols(const Line& line, std::string_view word,
                                        variant::Rules& rules, bool is_zero_blank = false);
/// What a token is as a number, or as a letter from A for 10. 0 for a blank, and -1 for the rest.
int number_of(const Token& token);

/// For finds that are not 9x9: as fills_in and add_progress.
bool fills_in_other(const Find& puzzle, const Find& later);
bool add_other_progress(const Find& progress, Find& puzzle);

}  // namespace sudoku::internal::reading
