#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/chains/group_grid.hpp"
#include "logic/chains/lanes.hpp"

namespace sudoku::internal::chains {

/// The links of a position, in the few terms that its solution allows. Every group has one right
/// candidate, so a strong link joins a cell's right candidate to a wrong one. If the cell is not
/// right, that wrong one is true, and then other cells are not right: an arrow from cell to cells.
///
/// It is kept from step to step, as each changes only a few links.
class LinkGraph {
 public:
  /// A candidate's number here. They run in the order of the nodes.
  using Lane = std::uint16_t;

  struct Arrow {
    Node partner;  // the wrong end of the strong link
    std::uint8_t from;
    std::array<std::uint8_t, 3> to;  // of a link in a unit, the partner's own cell comes first

    bool is_in_cell() const { return cell_group(partner) == from; }
  };

  /// Cells whose partners are rivals, so that if one is not right, the other is.
  using Conflict = std::array<std::uint8_t, 2>;

  /// As many candidates as Lanes can hold.
  struct Block {
    Lanes alive;
    Lanes right;
    std::array<Lanes, kSide> digits;
    std::vector<Lanes> wrong_rivals;  // by lane, of any block
  };

  /// The position must have no single, and no candidate that the one before lacked.
  void update(const CandidateGrid& position, const Grid& solution);

  std::span<const Arrow> arrows() const { return arrows_; }
  std::span<const Conflict> conflicts() const { return conflicts_; }
  std::span<const Block> blocks() const { return blocks_; }
  CellSet blanks() const { return blanks_; }

  Lane lane(Node node) const { return lanes_[node]; }
  Node node(int lane) const { return nodes_[lane]; }
  int size() const { return static_cast<int>(nodes_.size()); }

  Node right_node(Cell cell) const { return right_nodes_[cell]; }
  /// The cell of the group's right candidate.
  Cell home(Group group) const { return homes_[group]; }
  /// The blanks that the solution gives this digit.
  CellSet homes_of(Digit digit) const { return homes_of_[digit - 1] & blanks_; }
  /// What the solution says of the candidate.
  Claim truth(Node node) const { return {node, right_nodes_[cell_group(node)] == node}; }
  /// The cells that, if not right, make a rival of this candidate true.
  CellSet threats(Lane lane) const { return threats_[lane] & blanks_; }

  // The finders clear these when they have found that there is no chain of the kind.
  DigitSet digits_with_new_links;
  bool has_new_links_in_cells = false;

 private:
  void number(const CandidateGrid& position, const Grid& solution);
  void add_links(const CandidateGrid& position, Cell cell);
  void add_arrow(const CandidateGrid& position, Cell from, Node partner);

  std::array<Node, kCells> right_nodes_;
  std::array<std::uint8_t, kGroups> homes_;
  std::array<CellSet, kSide> homes_of_;

  std::vector<Node> nodes_;
  std::array<Lane, kMostNodes> lanes_;
  std::vector<Block> blocks_;
  int alive_ = 0;

  CellSet blanks_;
  std::array<CellSet, kSide> places_;
  std::vector<Arrow> arrows_;
  std::vector<Conflict> conflicts_;
  std::vector<CellSet> threats_;
  std::array<std::uint8_t, kCells> linked_ranks_;  // a bit for each group that has its arrow
  std::array<CellSet, kCells> conflicts_of_;
};

}  // namespace sudoku::internal::chains
