#pragma once

#include <deque>
#include <tuple>
#include <vector>

#include "logic/chains/walk.hpp"
#include "logic/nested/lemma.hpp"
#include "logic/nested/reach.hpp"

namespace sudoku::internal::chains {

/// Finds the lemmas that are made of plain chains.
class PlainLemmaFinder {
 public:
  /// All cycles and chains; failing those, and if asked, all cell and region chains.
  void find(const GroupGrid& grid, bool with_splits, Lemmas& found);
  /// What find() would remove, for much less work.
  NodeSet victims(const GroupGrid& grid, bool with_splits);

 private:
  /// A cycle, or a chain from an assumption to its opposite.
  struct Single {
    enum Kind : std::uint8_t { cycle, from_true, from_false };

    int tenths = 0;
    int claims = 0;
    int family = 0;
    Node start = 0;
    Kind kind = cycle;
    int arrival = 0;       // among the cycles of one start
    std::size_t path = 0;  // where its claims are in paths_, from the last to the first

    bool operator<(const Single& other) const {
      return std::tie(tenths, claims, family, start, kind, arrival) <
             std::tie(other.tenths, other.claims, other.family, other.start, other.kind,
                      other.arrival);
    }
  };

  void find_singles(const GroupGrid& grid, Lemmas& found);
  int longest_to_lead(Technique technique, Node victim) const;
  void try_chain(const GroupGrid& grid, int family, Claim assumption);
  void try_cycles(const GroupGrid& grid, int family, Node start, int longest);
  void try_cycle(const GroupGrid& grid, const Single& cycle, const Walk::Cycle& found);
  void keep_path(Walk::Index end);
  void open_single(const GroupGrid& grid, const Single& single, Lemmas& found) const;

  void find_splits(const GroupGrid& grid, Lemmas& found);
  void try_split(const GroupGrid& grid, Group group);
  const Walk& walk_from(const GroupGrid& grid, Node node);
  void open_split(const GroupGrid& grid, const Split& split, Lemmas& found);

  Reach reach_;
  Walk walk_;
  std::array<GroupGrid, 3> paired_;  // by family
  CandidateSet refuted_;
  std::vector<Walk::Visit> paths_;
  Claimants<Single> singles_;

  GroupGrid passable_;
  std::deque<Walk> walks_;
  std::vector<Node> walked_;  // the assumption of each of walks_
  Claimants<Split> splits_;
};

}  // namespace sudoku::internal::chains
