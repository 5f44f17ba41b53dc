#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/random.hpp"
#include "variant/board/rules.hpp"
#include "variant/generate/draw/geometry.hpp"

namespace sudoku::internal::variant {

struct CageStyle {
  int largest = 0;
  /// How often a cell starts a cage with another, when it could join one.
  unsigned pairing_percent = 0;
  /// How often it picks the neighbour that makes a very low or high sum, which has few
  /// combinations.
  unsigned telling_percent = 0;
};

/// Connected cages that cover a grid, in a symmetric pattern. Each change is made to all images.
class CageLayout {
 public:
  struct Drawing {
    /// By cell: the first cell of its cage.
    std::vector<std::uint8_t> heads;
    /// By first cell.
    std::vector<DigitMask> digits;
  };

  /// The arguments must outlive it.
  CageLayout(const Geometry& geometry, const Digits& grid, CageStyle style, Random& random);

  const Drawing& drawing() const { return drawing_; }
  void restore(const Drawing& earlier) { drawing_ = earlier; }

  /// Draws the cell's cage anew, with a neighbouring one.
  void redraw_around(Cell cell);
  /// Makes one cage of two, if any two can be joined.
  void merge_two();

  /// A cell that no cage could take, other than the centre of a symmetry.
  std::optional<Cell> lone_cell() const;
  /// Fills `cages`, whose memory it reuses.
  void write(std::vector<Cage>& cages) const;

 private:
  DigitMask digits_at(Cell cell) const { return drawing_.digits[drawing_.heads[cell]]; }
  bool join(Cell one, Cell other);
  void dissolve(Cell cell, CellList& freed);
  void gather(CellList lone);
  int appeal(Cell cell, Cell neighbour, bool wants_pair, bool wants_telling) const;

  const Geometry& geometry_;
  const Digits& grid_;
  CageStyle style_;
  Random& random_;
  Drawing drawing_;
  Drawing before_join_;
};

}  // namespace sudoku::internal::variant
