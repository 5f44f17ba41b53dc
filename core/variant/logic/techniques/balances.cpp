// The rule of 45. Only blanks count, so a cage lies inside some houses once all its blanks do.
#include <algorithm>
#include <array>
#include <vector>

#include "variant/logic/techniques/finders.hpp"
#include "variant/logic/techniques/sum.hpp"

namespace sudoku::internal::variant::finders {
namespace {

/// In Family::house_of, for a cell in none of the houses.
constexpr SlotMask kElsewhere = slot_bit(31);

/// Each house alone, as an area.
Family family_of(const UnitTable& units, Unit first, int count) {
  Family family{first, std::vector<SlotMask>(units.cells(), kElsewhere)};
  for (int house = 0; house < count; ++house) {
    for (const Cell cell : units[first + house].cells) family.house_of[cell] = slot_bit(house);
    family.areas.push_back(slot_bit(house));
  }
  return family;
}

/// Neighbouring lines, up to half of the board.
Family lines_from(const UnitTable& units, Unit first) {
  const int size = units.size();
  Family family = family_of(units, first, size);
  for (int lines = 2; lines <= (size + 1) / 2; ++lines) {
    for (int at = 0; at + lines <= size; ++at) family.areas.push_back((slot_bit(lines) - 1) << at);
  }
  return family;
}

/// Up to three boxes or regions that touch.
Family blocks_of(const UnitTable& units) {
  const int size = units.size();
  Family family = family_of(units, units.first_block(), size);
  std::array<SlotMask, kLargestSize> touching{};
  const auto join = [&](Cell one, Cell other) {
    touching[std::countr_zero(family.house_of[one])] |= family.house_of[other];
    touching[std::countr_zero(family.house_of[other])] |= family.house_of[one];
  };
  for (Cell cell = 0; cell < units.cells(); ++cell) {
    if (cell % size > 0) join(cell, cell - 1);
    if (cell >= size) join(cell, cell - size);
  }
  std::vector<SlotMask>& areas = family.areas;
  for (std::size_t at = 0; at < areas.size() && has_at_most<2>(areas[at]); ++at) {
    for (const int block : each_slot(areas[at])) {
      for (const int next : each_slot(touching[block] & ~areas[at])) {
        const SlotMask wider = areas[at] | slot_bit(next);
        if (std::find(areas.begin(), areas.end(), wider) == areas.end()) areas.push_back(wider);
      }
    }
  }
  return family;
}

const std::vector<Family>& families_for(Search& search) {
  std::vector<Family>& families = search.memory.families;
  if (!families.empty()) return families;
  const UnitTable& units = search.units;
  families = {blocks_of(units), lines_from(units, 0), lines_from(units, units.size())};
  for (Unit house = 3 * units.size(); house < units.houses(); ++house) {
    families.push_back(family_of(units, house, 1));
  }
  return families;
}

/// Some houses of a family, with the cages that are counted against them.
class Area {
 public:
  Area(Search& search, const Family& family, SlotMask houses)
      : search_(search),
        board_(search.board),
        units_(search.units),
        family_(family),
        houses_(houses) {}

  /// Counts a cage with blanks inside unless is_left_out(how many, how many outside). False if
  /// none is counted, or there are more than `most` innies and outies.
  template <typename IsLeftOut>
  bool count(int most, const IsLeftOut& is_left_out) {
    for (const int house : each_slot(houses_)) {
      const Unit unit = family_.first + house;
      excess_ -= board_.rest(unit);
      for (const int slot : each_slot(board_.blanks(unit))) {
        const Cell cell = units_[unit].cells[slot];
        if (!count_cage_of(cell, most, is_left_out)) return false;
      }
    }
    return cage_count_ > 0;
  }

  void conclude_sum() {
    if ((innies_.count == 0) == (outies_.count == 0)) return;
    const bool is_inside = innies_.count > 0;
    Sum& sum = is_inside ? innies_ : outies_;
    sum.total = is_inside ? -excess_ : excess_;
    if (!sum.allow_repeats(units_)) return;
    Sum left = sum;
    left.narrow();
    for (int at = 0; at < left.count; ++at) {
      search_.keep(left.cells[at], left.candidates[at], left.count == 1);
    }
    search_.conclude(is_inside ? Technique::innies : Technique::outies, [&] {
      Sum in_order(sum.total);
      std::sort(left.cells.begin(), left.cells.begin() + left.count);
      for (const Cell cell : std::span(left.cells).first(left.count)) in_order.add(board_, cell);
      in_order.allow_repeats(units_);
      return describe(in_order.describe(slot_bit(units_.size()) - 1));
    });
  }

  void conclude_difference() {
    if (innies_.count != 1 || outies_.count != 1 || std::abs(excess_) >= units_.size()) return;
    const auto raised = [](DigitMask digits, int by) {
      return by < 0 ? digits >> -by : digits << by;
    };
    search_.remove(innies_.cells[0], ~raised(outies_.candidates[0], -excess_));
    search_.remove(outies_.cells[0], ~raised(innies_.candidates[0], excess_));
    search_.conclude(Technique::innie_outie, [&] {
      Balance balance = describe({{outies_.cells[0]}, excess_});
      balance.innie = innies_.cells[0];
      return balance;
    });
  }

 private:
  bool is_inside(Cell cell) const { return (family_.house_of[cell] & houses_) != 0; }

  template <typename IsLeftOut>
  bool count_cage_of(Cell cell, int most, const IsLeftOut& is_left_out) {
    const auto add = [&](Sum& side, Cell blank) {
      if (innies_.count + outies_.count == most) return false;
      side.add(board_, blank);
      return true;
    };
    const std::optional<Unit> cage = units_.cage_of(cell);
    if (!cage) return add(innies_, cell);
    const CellList& cells = units_[*cage].cells;
    int inside = 0;
    int outside = 0;
    Cell last_inside = 0;
    for (const int slot : each_slot(board_.blanks(*cage))) {
      ++(is_inside(cells[slot]) ? inside : outside);
      if (is_inside(cells[slot])) last_inside = cells[slot];
    }
    if (is_left_out(*cage, inside, outside)) return add(innies_, cell);
    if (cell != last_inside) return true;
    cages_[cage_count_++] = *cage;
    excess_ += board_.rest(*cage);
    for (const int slot : each_slot(board_.blanks(*cage))) {
      if (!is_inside(cells[slot]) && !add(outies_, cells[slot])) return false;
    }
    return true;
  }

  /// By whole cages, as a player adds them up: full ones inside are counted too.
  Balance describe(Addends blanks) const {
    Balance balance{{}, std::move(blanks)};
    Overhang& overhang = balance.overhang;
    for (const int house : each_slot(houses_)) overhang.houses.push_back(family_.first + house);
    overhang.others.assign(cages_.begin(), cages_.begin() + cage_count_);
    for (Unit cage = units_.houses(); cage < units_.count(); ++cage) {
      const CellList& cells = units_[cage].cells;
      if (board_.blanks(cage) != 0) continue;
      if (std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return is_inside(cell); })) {
        overhang.others.push_back(cage);
      }
    }
    std::sort(overhang.others.begin(), overhang.others.end());
    for (Cell cell = 0; cell < units_.cells(); ++cell) {
      const bool is_counted = std::binary_search(overhang.others.begin(), overhang.others.end(),
                                                 units_.cage_of(cell).value_or(0));
      if (is_counted == is_inside(cell)) continue;
      (is_counted ? overhang.outside : overhang.inside).push_back(cell);
      if (board_.digits()[cell] == kBlank) continue;
      Addends& filled = is_counted ? balance.filled_outside : balance.filled_inside;
      filled.cells.push_back(cell);
      filled.total += board_.digits()[cell];
    }
    return balance;
  }

  Search& search_;
  const CandidateBoard& board_;
  const UnitTable& units_;
  const Family& family_;
  SlotMask houses_;
  Sum innies_{0};
  Sum outies_{0};
  int excess_ = 0;  // what the outies have more than the innies
  std::array<Unit, kLargestSize * kLargestSize> cages_;
  int cage_count_ = 0;
};

/// Tells how many innies and outies an area has, without going through its cells.
class Census {
 public:
  Census(const CandidateBoard& board, const Family& family) {
    const UnitTable& units = board.units();
    for (Unit cage = units.houses(); cage < units.count(); ++cage) {
      SlotMask houses = 0;
      int blanks = 0;
      for (const int slot : each_slot(board.blanks(cage))) {
        const SlotMask house = family.house_of[units[cage].cells[slot]];
        houses |= house;
        ++blanks;
        ++caged_[std::countr_zero(house)];
        if (count_ < 64) cages_in_[std::countr_zero(house)] |= std::uint64_t{1} << count_;
      }
      houses_[count_] = houses;
      blanks_[count_] = blanks;
      count_ += blanks > 0 ? 1 : 0;
    }
    for (const SlotMask area : family.areas) {
      if (!has_at_most<1>(area)) break;
      const int house = std::countr_zero(area);
      all_[house] = std::popcount(board.blanks(family.first + house));
      house_count_ = house + 1;
    }
  }

  /// A quick test: each cage that crosses the border has an innie and an outie.
  bool has_more_than(int most, SlotMask area) const {
    std::uint64_t inside = 0;
    std::uint64_t outside = cages_in_.back();
    for (const int house : each_slot(area)) inside |= cages_in_[house];
    for (const int house : each_slot((slot_bit(house_count_) - 1) & ~area))
      outside |= cages_in_[house];
    std::uint64_t crossing = inside & outside;
    for (int k = 0; k < most; ++k) crossing &= crossing - 1;
    return crossing != 0;
  }

  struct Counts {
    int innies;
    int outies;  // 0 if a blank inside has no cage
  };

  Counts of(SlotMask area) const {
    int inside = 0;
    int touching = 0;
    for (int at = 0; at < count_; ++at) {
      inside += blanks_[at] & -static_cast<int>((houses_[at] & ~area) == 0);
      touching += blanks_[at] & -static_cast<int>((houses_[at] & area) != 0);
    }
    int blanks = 0;
    int caged = 0;
    for (const int house : each_slot(area)) {
      blanks += all_[house];
      caged += caged_[house];
    }
    return {blanks - inside, caged == blanks ? touching - blanks : 0};
  }

 private:
  // For each cage that has blanks, their houses and their number.
  std::array<SlotMask, kLargestSize * kLargestSize> houses_;
  std::array<int, kLargestSize * kLargestSize> blanks_;
  int count_ = 0;
  // For each house, its blanks and those of them in cages.
  std::array<int, 32> all_{};
  std::array<int, 32> caged_{};
  std::array<std::uint64_t, 32> cages_in_{};  // of the first 64
  int house_count_ = 0;
};

}  // namespace

void find_overhangs(Search& search, int fewest, int most) {
  for (const Family& family : families_for(search)) {
    const Census census(search.board, family);
    for (const SlotMask houses : family.areas) {
      if (census.has_more_than(most, houses)) continue;
      const auto [innies, outies] = census.of(houses);
      for (const bool is_inside : {true, false}) {
        const int blanks = is_inside ? innies : outies;
        if (blanks < fewest || blanks > most) continue;
        const auto is_left_out = [&](Unit /*cage*/, int /*inside*/, int outside) {
          return is_inside && outside > 0;
        };
        Area area(search, family, houses);
        if (area.count(most, is_left_out)) area.conclude_sum();
      }
    }
    // Singles are much cheaper than the rest of this sweep.
    if (search.used) return;
  }
}

void find_differences(Search& search) {
  for (const Family& family : families_for(search)) {
    for (const SlotMask houses : family.areas) {
      // A cage with one blank on each side can give the innie or the outie.
      for (const bool first_is_innie : {true, false}) {
        std::optional<Unit> first_even;
        const auto is_left_out = [&](Unit cage, int inside, int outside) {
          if (inside != 1 || outside != 1) return inside < outside;
          if (!first_even) first_even = cage;
          return (cage == first_even) == first_is_innie;
        };
        Area area(search, family, houses);
        if (area.count(2, is_left_out)) area.conclude_difference();
        if (!first_even) break;
      }
    }
  }
}

}  // namespace sudoku::internal::variant::finders
