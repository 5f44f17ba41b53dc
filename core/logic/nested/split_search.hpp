#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "logic/nested/branch.hpp"
#include "logic/nested/lemma.hpp"

namespace sudoku::internal::chains {

class LemmaSource;

/// For each open node, the nodes that are left in the end if it is true; none if that fails. It
/// says what a search can find, and may overstate that.
using Outlook = std::array<NodeSet, kMostNodes>;

/// What all cases of some cell or region remove.
NodeSet common_victims(const GroupGrid& grid, const Outlook& outlook);

/// A claim in a branch, with which a reasoning ends.
struct Goal {
  Branch* branch = nullptr;
  Branch::Index index = Branch::kAbsent;
};

/// Seeks dynamic chains in one position: contradictions, and conclusions that all cases of a split
/// share. A branch is followed only as far as it might give something easier than what is known.
class SplitSearch {
 public:
  explicit SplitSearch(LemmaSource& source) : source_(source) {}

  /// Forgets the position before.
  void start(const GroupGrid& grid, Nesting nesting);

  const GroupGrid& grid() const { return grid_; }
  Nesting nesting() const { return nesting_; }
  LemmaSource& source() const { return source_; }

  /// With Nesting::none, the branches are as cheap as any forecast of them.
  void look_ahead(Outlook& outlook);

  std::optional<Split> find_easiest(const Outlook& outlook);
  /// Sets `found` to the easiest way to make each removal that can be made.
  void find_all(const Outlook& outlook, Lemmas& found);

  /// Where each case of the split ends; for a contradiction, its two sides.
  std::vector<Goal> goals_of(const Split& split);

 private:
  struct Case {
    Branch branch;
    bool is_over = false;
    std::optional<NodeSet> victims;
    int floor = 0;  // no claim that is still to come takes fewer claims than this
  };

  /// The assumptions of a split.
  struct Cases {
    std::array<Claim, kSide> assumptions;
    int count = 0;
  };

  Case& case_of(Claim assumption);
  Cases cases_of(const Split& split) const;
  void extend(Case& open);
  Branch::Index reach(Case& open, Claim claim, int most_claims);
  int lemma_claims(std::span<const Goal> goals);

  void search(const Outlook& outlook);
  void find_contradictions(const Outlook& outlook);
  void offer_contradiction(Branch& branch);
  const NodeSet& victims_in(Case& failing);
  void compare(const Split& split, NodeSet common, const Outlook& outlook);
  void try_conclusion(Split split, std::span<Case* const> cases, Claim conclusion);
  int most_claims_to_lead(Claim conclusion) const;
  void offer(const Split& split);
  void open_lemma(const Split& split, Lemmas& found);

  LemmaSource& source_;
  GroupGrid grid_;
  NodeSet nodes_;
  NodeSet open_;
  int size_ = 0;  // of nodes_
  Nesting nesting_ = Nesting::none;
  bool wants_all_ = false;
  Split easiest_;
  Claimants<Split> claimants_;

  std::deque<Case> cases_;
  std::uint16_t cases_in_use_ = 0;
  std::array<std::array<Case*, 2>, kMostNodes> started_{};

  // Scratch space.
  std::vector<Branch::Index> ancestors_;
  std::vector<std::uint64_t> signatures_;
};

/// The technique that a split is, at a nesting.
Technique technique_of(SplitKind kind, Nesting nesting);

}  // namespace sudoku::internal::chains
