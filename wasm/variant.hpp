#pragma once

#include <optional>

#include "convert.hpp"

// Puzzles of other sizes and rules as JavaScript holds them: Extra in web/engine/bindings.d.ts.
namespace sudoku::internal {

/// {text, rules, grid, entries?, marks?}
val variant_to_js(const VariantRecord& record);

/// Makes the extra puzzle `index` of the batch, whose later puzzles have no extras yet.
std::optional<Diagnostic> add_extra(const val& extra, std::size_t index, Batch& batch);

}  // namespace sudoku::internal
