// A fish but for a few more places, the fins, which all lie in one box. Either a fin is true or the
// fish holds, so what the fish would remove in that box goes. Sashimi fish, which would be
// incomplete without their fins, are included.
#include "logic/player/listers.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

constexpr std::array kFinnedFish{Technique::finned_x_wing, Technique::finned_swordfish,
                                 Technique::finned_jellyfish};
constexpr std::array<Slots, 3> kThirds{0b000'000'111, 0b000'111'000, 0b111'000'000};

/// One of the three lines through the fins' box is a cover, which leaves two for fins.
constexpr int kMostFinLines = 2;

class FinnedFishLister {
 public:
  FinnedFishLister(const CandidateGrid& position, UnitKind kind, Digit digit, int size,
                   Instances& found)
      : position_(position),
        lines_(position.places_along(kind, digit)),
        kind_(kind),
        digit_(digit),
        size_(size),
        found_(found) {}

  void list() {
    for (int width = size_ + 1; width <= size_ + kMostFinLines; ++width) {
      find_set(lines_, {size_, width}, [this](LockedSet set) {
        for (const Slots band : kThirds) try_band(set, band);
        return false;
      });
    }
  }

 private:
  /// The fins would lie in the bases that are among the lines of `band`.
  void try_band(LockedSet set, Slots band) {
    const Slots loose = set.covered & ~covered_by(lines_, set.entries & ~band);
    const Slots exposed = covered_by(lines_, band & ~set.entries) & set.covered;
    for (const Slots stack : kThirds) {
      const Slots choice = loose & stack;
      for (Slots fins = choice; fins != 0; fins = (fins - 1) & choice) {
        if (count_of(set.covered & ~fins) != size_ || (exposed & stack & ~fins) == 0) continue;
        add(set.entries, set.covered & ~fins);
      }
    }
  }

  void add(Slots base_lines, Slots cover_lines) {
    for (Slots rest = base_lines; rest != 0; rest &= rest - 1) {
      if ((lines_[first_of(rest)] & cover_lines) == 0) return;  // a base of fins alone
    }
    const UnitMask bases = mask_of(kind_, base_lines);
    const UnitMask covers = mask_of(across(kind_), cover_lines);
    const CellSet places = position_.places(digit_) & cells_of(bases);
    const CellSet fins = places - cells_of(covers);
    const CellSet victims = (cells_of(covers) - cells_of(bases)) & common_peers(fins);
    found_.push_back({.technique = kFinnedFish[size_ - 2],
                      .removals = {position_, victims, DigitSet::of(digit_)},
                      .reason = Fish{digit_, bases, covers, places - fins, fins}});
  }

  const CandidateGrid& position_;
  SlotTable lines_;
  UnitKind kind_;
  Digit digit_;
  int size_;
  Instances& found_;
};

}  // namespace

void list_finned_fish(const Search& search, int size, Instances& found) {
  for (const Digit digit : search.changes.digits) {
    for (const UnitKind kind : {UnitKind::row, UnitKind::column}) {
      FinnedFishLister(search.position, kind, digit, size, found).list();
    }
  }
}

}  // namespace sudoku::internal
