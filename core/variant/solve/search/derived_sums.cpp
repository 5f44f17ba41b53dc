#include "variant/solve/search/derived_sums.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_set>

#include "board/random.hpp"
#include "variant/board/combinations.hpp"
#include "variant/solve/search/cell_bits.hpp"

namespace sudoku::internal::variant {
namespace {

using KillerBits = CellBits<4>;

/// A sum that is too long to keep may still lead to a short one, with one more house.
constexpr int kMostTermsOnTheWay = 12;
constexpr int kAreasToExtendPerDigit = 15;
constexpr int kSumsPerDigit = 3;
constexpr std::size_t kVector = 16;

/// Houses that do not overlap.
struct Area {
  KillerBits cells{};
  int houses = 0;
  int uncaged = 0;
  std::uint64_t key = 0;
  /// Of the cages that it cuts: the cells in their smaller parts, and their cells outside it.
  int terms = 0;
  KillerBits beyond{};
};

/// Grows areas a house at a time, always from one of those whose sum has the fewest cells.
class AreaSearch {
 public:
  AreaSearch(const Rules& rules, const std::vector<House>& houses);
  std::vector<DerivedSum> run();

 private:
  const std::uint8_t* shares_of(std::size_t area) const { return &shares_[area * stride_]; }
  void extend(std::size_t area);
  void offer(std::size_t number);
  void add_sum(std::size_t number, std::vector<DerivedSum>& sums);

  const Rules& rules_;
  std::size_t houses_;
  std::size_t stride_;  // the cages, padded to whole vectors
  KillerBits caged_{};
  std::vector<std::uint8_t> sizes_;
  std::vector<KillerBits> cages_;
  std::vector<Area> areas_;                        // the first are the houses
  std::vector<std::uint8_t> shares_;               // by area and cage: the cells in both
  std::vector<std::vector<std::size_t>> waiting_;  // by the number of terms
  std::vector<std::vector<std::size_t>> found_;
  std::unordered_set<std::uint64_t> seen_;
};

AreaSearch::AreaSearch(const Rules& rules, const std::vector<House>& houses)
    : rules_(rules),
      houses_(houses.size()),
      stride_((rules.cages.size() + kVector - 1) / kVector * kVector),
      sizes_(stride_),
      areas_(houses_),
      shares_(houses_ * stride_),
      waiting_(kMostTermsOnTheWay + 1),
      found_(kMostTerms + 1) {
  std::vector<std::size_t> cage_at(rules.cells());
  for (std::size_t cage = 0; cage < rules.cages.size(); ++cage) {
    cages_.push_back(bits_of<4>(rules.cages[cage].cells));
    for (const Cell cell : rules.cages[cage].cells) {
      cage_at[cell] = cage;
      caged_.insert(cell);
      ++sizes_[cage];
    }
  }
  for (std::size_t k = 0; k < houses_; ++k) {
    Area& area = areas_[k];
    area.houses = 1;
    for (const Cell cell : houses[k].cells) {
      area.cells.insert(cell);
      area.key += scramble(cell + 1);
      if (caged_.contains(cell)) {
        ++shares_[k * stride_ + cage_at[cell]];
        area.beyond |= cages_[cage_at[cell]];
      } else {
        ++area.uncaged;
      }
    }
    area.beyond -= area.cells;
    for (std::size_t cage = 0; cage < stride_; ++cage) {
      area.terms += std::min<int>(shares_of(k)[cage], sizes_[cage] - shares_of(k)[cage]);
    }
    offer(k);
  }
  Area board{.houses = rules.size};
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    board.cells.insert(cell);
    board.uncaged += caged_.contains(cell) ? 0 : 1;
  }
  areas_.push_back(board);
  shares_.insert(shares_.end(), sizes_.begin(), sizes_.end());
  offer(houses_);
}

void AreaSearch::offer(std::size_t number) {
  const int terms = areas_[number].terms + areas_[number].uncaged;
  if (terms <= kMostTermsOnTheWay) waiting_[terms].push_back(number);
  if (terms <= kMostTerms) found_[terms].push_back(number);
}

void AreaSearch::extend(std::size_t area) {
  const Area from = areas_[area];
  for (std::size_t house = 0; house < houses_; ++house) {
    const Area& added = areas_[house];
    if (!(from.cells & added.cells).empty() || (from.beyond & added.cells).empty()) continue;
    const std::uint8_t* one = shares_of(area);
    const std::uint8_t* other = shares_of(house);
    std::uint8_t terms = 0;
    for (std::size_t first = 0; first < stride_; first += kVector) {
      for (std::size_t cage = first; cage < first + kVector; ++cage) {
        const auto share = static_cast<std::uint8_t>(one[cage] + other[cage]);
        terms += std::min(share, static_cast<std::uint8_t>(sizes_[cage] - share));
      }
    }
    // Unless some terms cancel, it says no more than its two parts.
    const int uncaged = from.uncaged + added.uncaged;
    if (terms == from.terms + added.terms || terms + uncaged > kMostTermsOnTheWay) continue;
    if (!seen_.insert(from.key + added.key).second) continue;
    const KillerBits cells = from.cells | added.cells;
    areas_.push_back({cells, from.houses + 1, uncaged, from.key + added.key, terms,
                      (from.beyond | added.beyond) - cells});
    const std::size_t start = shares_.size();
    shares_.resize(start + stride_);
    std::transform(shares_of(area), shares_of(area) + stride_, shares_of(house), &shares_[start],
                   std::plus<>());
    offer(areas_.size() - 1);
  }
}

// Each cage that the area cuts gives the smaller of its two parts.
void AreaSearch::add_sum(std::size_t number, std::vector<DerivedSum>& sums) {
  const Area& area = areas_[number];
  KillerBits innies = area.cells;
  KillerBits outies{};
  DerivedSum sum{{}, {}, area.houses * least_sum(rules_.size)};
  for (std::size_t k = 0; k < rules_.cages.size(); ++k) {
    const Cage& cage = rules_.cages[k];
    const int lead = 2 * shares_of(number)[k] - sizes_[k];
    if (lead < 0 || (lead == 0 && area.houses * 2 < rules_.size)) continue;
    innies -= cages_[k];
    outies |= cages_[k] - area.cells;
    sum.difference -= cage.sum;
  }
  // The rest of the board gives the same sum the other way round.
  std::uint64_t key = 0;
  for (const std::uint64_t word : (innies | outies).words) key = scramble(key + word);
  if (key == 0 ? sum.difference == 0 : !seen_.insert(key).second) return;
  innies.for_each([&](Cell cell) { sum.innies.push_back(cell); });
  outies.for_each([&](Cell cell) { sum.outies.push_back(cell); });
  if (sum.innies.size() < sum.outies.size()) {
    std::swap(sum.innies, sum.outies);
    sum.difference = -sum.difference;
  }
  sums.push_back(std::move(sum));
}

std::vector<DerivedSum> AreaSearch::run() {
  for (int left = kAreasToExtendPerDigit * rules_.size; left > 0; --left) {
    const auto best = std::find_if(waiting_.begin(), waiting_.end(),
                                   [](const auto& areas) { return !areas.empty(); });
    if (best == waiting_.end()) break;
    const std::size_t area = best->back();
    best->pop_back();
    extend(area);
  }
  std::vector<DerivedSum> sums;
  for (const auto& areas : found_) {
    for (const std::size_t area : areas) {
      if (std::ssize(sums) < kSumsPerDigit * rules_.size) add_sum(area, sums);
    }
  }
  return sums;
}

}  // namespace

std::vector<DerivedSum> derive_sums(const Rules& rules, const std::vector<House>& houses) {
  return AreaSearch(rules, houses).run();
}

}  // namespace sudoku::internal::variant
