#pragma once

#include <optional>
#include <vector>

#include "picture/grid/extent.hpp"
#include "picture/grid/mesh.hpp"

namespace sudoku::internal::picture {

/// Something in the picture that is ruled like a grid.
struct Sighting {
  /// Where the 81 cells may be, for mesh_near; the likeliest first. Empty if there is no room for
  /// them.
  std::vector<Lattice> grids;
  /// The cells that lines enclose.
  int columns = kSide;
  int rows = kSide;
  /// Of those cells.
  Quad outline{};
};

/// Gives the grids of a picture one at a time, the larger first.
/// Last come those that are ruled in blocks of 3 x 3.
class GridFinder {
 public:
  explicit GridFinder(const Pyramid& pyramid);

  std::optional<Sighting> next();
  /// A puzzle was found here. Looks no more within it, nor for grids with less than this share of
  /// its side. Returns false if it was known.
  bool pass_over(const Quad& outline, float least_share);

 private:
  /// A cell of a lattice that was traced.
  struct Traced {
    Point middle;
    float side;
    int times;
  };

  std::optional<Sighting> sighting_from(const Quad& square);
  bool is_traced(const Quad& square) const;
  void note_block(const Lattice& lattice, const Block& ruled);
  bool is_passed_over(const Quad& square) const;
  bool is_new(const Quad& outline);

  const Pyramid& pyramid_;
  std::size_t levels_left_;
  int probes_left_;
  std::vector<Quad> squares_;  // of the present level, the next one last
  std::vector<Traced> traced_;
  std::vector<Quad> outlines_;  // of the grids given so far
  std::vector<Quad> blocks_;    // as in boxes.hpp
  std::vector<Quad> puzzles_;
  float least_cell_ = 0;  // in pixels
  bool has_joined_blocks_ = false;
  std::size_t next_block_ = 0;
};

}  // namespace sudoku::internal::picture
