#pragma once

#include <array>
#include <span>
#include <vector>

#include "logic/deduction.hpp"

namespace sudoku::internal {

/// Which links a chain may use. A weak link within one digit is always allowed.
struct LinkRules {
  CellSet in_cells{};   // the cells whose two candidates are linked, if they have two
  DigitSet in_units{};  // the digits whose two places in a unit are linked
  bool groups = false;  // such a place may be several cells where a box meets a line
  bool sets = false;    // almost locked sets of several cells
  bool weak_in_cells = false;
};

/// The nodes that have a strong link, and the links between them. Simpler ones come first.
class ChainGraph {
 public:
  /// A node's number.
  using Vertex = int;

  /// A strong link, which is listed from both ends.
  struct Arc {
    Vertex from;
    Vertex to;
    LinkKind kind;
    int source;  // the unit; or for a set, its number
  };

  ChainGraph(const CandidateGrid& position, const LinkRules& rules);

  const LinkRules& rules() const { return rules_; }
  Vertex size() const { return static_cast<Vertex>(nodes_.size()); }
  const ChainNode& node(Vertex vertex) const { return nodes_[vertex]; }
  /// The cells that see all of the node's.
  CellSet seeing(Vertex vertex) const { return seeing_[vertex]; }

  std::span<const Arc> arcs() const { return arcs_; }
  std::span<const Arc> arcs_from(Vertex vertex) const {
    return {arcs_.data() + first_arc_[vertex], arcs_.data() + first_arc_[vertex + 1]};
  }
  /// Weak links: the nodes that cannot be true together with this one.
  std::span<const Vertex> rivals(Vertex vertex) const {
    return {rivals_.data() + first_rival_[vertex], rivals_.data() + first_rival_[vertex + 1]};
  }
  bool are_rivals(Vertex one, Vertex other) const;

  /// The cells of the link, and of its set.
  CellSet cells_of(const Arc& arc) const;
  StrongLink link_of(const Arc& arc) const;

 private:
  Vertex vertex_of(Digit digit, CellSet cells);
  void link(Vertex one, Vertex other, LinkKind kind, int source);
  void link_pairs(const CandidateGrid& position);
  void link_groups(const CandidateGrid& position, Unit unit, Digit digit);
  void link_sets(const CandidateGrid& position);
  void sort_arcs();
  void list_rivals();

  LinkRules rules_;
  std::vector<ChainNode> nodes_;
  std::vector<CellSet> seeing_;
  std::array<std::array<std::int16_t, kSide>, kCells> singles_{};  // a candidate's vertex, plus 1
  std::array<std::vector<Vertex>, kSide> groups_;                  // by digit
  std::vector<AlmostLockedSet> sets_;
  std::vector<Arc> arcs_;
  std::vector<int> first_arc_;
  std::vector<Vertex> rivals_;
  std::vector<int> first_rival_;
};

}  // namespace sudoku::internal
