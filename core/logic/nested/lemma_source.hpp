#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>

#include "logic/nested/plain_lemmas.hpp"
#include "logic/nested/split_search.hpp"

namespace sudoku::internal::chains {

/// Says what the rules of a nesting find in a supposed position, and counts that work.
class LemmaSource {
 public:
  struct Round {
    const Lemmas& lemmas;  // good until the next call
    bool is_last_resort;   // they come from the nesting's last rule, and that is a kind of chain
  };

  /// While one lives, work is not counted, so that explaining a puzzle ends where rating it does.
  class OffTheBooks {
   public:
    explicit OffTheBooks(LemmaSource& source)
        : source_(source), kept_(std::exchange(source.budget_, INT64_MAX)) {}
    OffTheBooks(const OffTheBooks&) = delete;
    OffTheBooks& operator=(const OffTheBooks&) = delete;
    ~OffTheBooks() { source_.budget_ = kept_; }

   private:
    LemmaSource& source_;
    std::int64_t kept_;
  };

  /// Each search for lemmas, and each inner assumption, costs one. Past `budget` it finds no more.
  explicit LemmaSource(std::int64_t budget) : budget_(budget) {}

  /// Call this for each position of the puzzle.
  void set_roomy_units(UnitMask units) { roomy_units_ = units; }

  /// The lemmas of the first rule that finds any.
  Round next_lemmas(const GroupGrid& grid, Nesting nesting);

  /// Removes all that singles and lemmas ever would. That does not depend on their order, so it
  /// takes far less work than following them. False on a contradiction.
  bool exhaust(GroupGrid& grid, Nesting nesting);

  bool is_spent() const { return budget_ < 0; }

 private:
  struct Key {
    NodeSet nodes;
    Nesting nesting;
    UnitMask roomy_units;

    bool operator==(const Key&) const = default;
  };
  struct HashKey {
    std::size_t operator()(const Key& key) const {
      return static_cast<std::size_t>(key.nodes.hash());
    }
  };
  using Memory = std::unordered_map<Key, Lemmas, HashKey>;

  const Lemmas& recall_chains(const GroupGrid& grid, Nesting nesting);
  void find_chains(const GroupGrid& grid, Nesting nesting, Lemmas& found);
  void look_ahead(const GroupGrid& grid, Nesting inner);

  UnitMask roomy_units_ = 0;
  std::int64_t budget_;
  Lemmas patterns_;
  Lemmas chains_;
  PlainLemmaFinder plain_;
  SplitSearch inner_search_{*this};
  Outlook inner_outlook_;

  // Different assumptions, and the steps that follow, often come to the same position.
  Memory recent_;
  Memory older_;
  std::size_t recent_size_ = 0;
};

}  // namespace sudoku::internal::chains
