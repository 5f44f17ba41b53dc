#include "logic/nested/lemma_source.hpp"

#include <utility>

#include "logic/nested/lemma.hpp"

namespace sudoku::internal::chains {
namespace {

/// The recent memory is set aside when it holds this many lemmas, about 12 MiB of them.
constexpr std::size_t kMostRecentLemmas = 100'000;

}  // namespace

LemmaSource::Round LemmaSource::next_lemmas(const GroupGrid& grid, Nesting nesting) {
  if (--budget_ < 0) {
    patterns_.clear();
    return {patterns_, false};
  }
  if (find_patterns(grid, roomy_units_, patterns_) || nesting == Nesting::patterns) {
    return {patterns_, false};
  }
  const Lemmas& found = recall_chains(grid, nesting);
  if (nesting != Nesting::forcing_chains || found.list.empty()) return {found, true};
  const Technique technique = found.list.front().technique;
  return {found, technique == Technique::cell_forcing_chains ||
                     technique == Technique::region_forcing_chains};
}

const Lemmas& LemmaSource::recall_chains(const GroupGrid& grid, Nesting nesting) {
  const Key key{grid.nodes(), nesting, nesting > Nesting::dynamic ? roomy_units_ : 0};
  if (const auto known = recent_.find(key); known != recent_.end()) return known->second;
  Lemmas found;
  if (const auto known = older_.find(key); known != older_.end()) {
    found = std::move(known->second);
    older_.erase(known);
  } else {
    find_chains(grid, nesting, chains_);
    found = chains_;
  }
  if (recent_size_ > kMostRecentLemmas) {
    older_ = std::exchange(recent_, {});
    recent_size_ = 0;
  }
  recent_size_ += found.list.size() + 2;  // an entry's key takes as much room as two lemmas
  return recent_.emplace(key, std::move(found)).first->second;
}

void LemmaSource::find_chains(const GroupGrid& grid, Nesting nesting, Lemmas& found) {
  if (nesting < Nesting::dynamic) {
    return plain_.find(grid, nesting == Nesting::forcing_chains, found);
  }
  inner_search_.start(grid, inner_of(nesting));
  if (inner_of(nesting) == Nesting::none) {
    budget_ -= grid.open_nodes().size();
    inner_search_.look_ahead(inner_outlook_);
  } else {
    look_ahead(grid, inner_of(nesting));
  }
  inner_search_.find_all(inner_outlook_, found);
}

bool LemmaSource::exhaust(GroupGrid& grid, Nesting nesting) {
  while (nesting != Nesting::none && --budget_ >= 0) {
    NodeSet victims;
    if (find_patterns(grid, roomy_units_, patterns_)) {
      for (const Lemmas::Removal removal : patterns_.removals) victims.insert(removal.node);
    } else if (nesting >= Nesting::chains) {
      victims = plain_.victims(grid, nesting >= Nesting::forcing_chains);
    }
    if (victims.empty() && nesting >= Nesting::dynamic) {
      look_ahead(grid, inner_of(nesting));
      victims = common_victims(grid, inner_outlook_);
    }
    if (victims.empty()) break;
    if (!grid.remove(victims)) return false;
  }
  return true;
}

void LemmaSource::look_ahead(const GroupGrid& grid, Nesting inner) {
  grid.open_nodes().for_each([&](Node node) {
    --budget_;
    GroupGrid trial = grid;
    inner_outlook_[node] = trial.place(node) && exhaust(trial, inner) ? trial.nodes() : NodeSet();
  });
}

}  // namespace sudoku::internal::chains
