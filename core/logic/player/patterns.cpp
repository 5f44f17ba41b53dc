#include "logic/player/patterns.hpp"

namespace sudoku::internal {

CandidateSet ruled_out_by(const ChainNode& node) {
  CandidateSet ruled_out;
  ruled_out.insert(common_peers(node.cells), node.digit);
  if (has_several(node.cells)) return ruled_out;
  for (const Digit other : DigitSet::all() - DigitSet::of(node.digit)) {
    ruled_out.insert(node.cells, other);
  }
  return ruled_out;
}

}  // namespace sudoku::internal
