#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "convert.hpp"
#include "jobs/reading.hpp"
#include "jobs/reasoning.hpp"

// A batch as JavaScript holds it (Batch in web/engine/bindings.d.ts): records with consecutive
// numbers, the faulty ones among them.
namespace sudoku::internal {

/// Null if the batch has no record.
val batch_to_js(const Batch& batch);

struct BatchWithGaps {
  Batch batch;
  /// The numbers of the faulty records.
  std::vector<std::uint64_t> gaps;
};

BatchWithGaps batch_from(const val& packed);

/// A number for each, which JavaScript only keeps and gives back.
val findings_to_js(const std::vector<Rated>& rated);
/// 0 stands for none.
std::vector<std::optional<Rated>> findings_from(const val& numbers);

}  // namespace sudoku::internal
