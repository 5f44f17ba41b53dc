#include "generate/complete/bands.hpp"

#include <bit>
#include <cassert>

namespace sudoku::internal {
namespace {

constexpr unsigned kAllLabels = 0x1FF;
constexpr std::uint32_t kSpreadPairs = kSpreadCount / 2;

unsigned set_of_triple(const Nine& labels, int triple) {
  return 1U << labels[3 * triple] | 1U << labels[3 * triple + 1] | 1U << labels[3 * triple + 2];
}

}  // namespace

const Bands& Bands::tables() {
  static const Bands built;
  return built;
}

Bands::Bands() {
  list_partings();
  list_crossings();
  for (std::uint32_t spread = 0; spread < kSpreadCount; ++spread) {
    Nine names{};
    for (std::uint8_t k = 0; k < kSide; ++k) names[kSpreads[spread][k]] = k;
    for (Parting parting = 0; parting < kPartings; ++parting) {
      spread_[parting][spread] = parting_of(pick_labels(labels_[parting], kSpreads[spread]));
      renamed_[parting][spread] = parting_of(pick_labels(names, labels_[parting]));
    }
  }
  count_ways();
}

Parting Bands::parting_of(const Nine& labels) const {
  return parting_of_triples_[triple_of_set_[set_of_triple(labels, 0)]]
                            [triple_of_set_[set_of_triple(labels, 1)]];
}

void Bands::list_partings() {
  std::array<unsigned, kTriples> sets{};
  std::uint8_t triples = 0;
  for (unsigned set = 0; set <= kAllLabels; ++set) {
    if (std::popcount(set) != 3) continue;
    sets[triples] = set;
    triple_of_set_[set] = triples++;
  }
  Parting parting = 0;
  for (const unsigned first : sets) {
    for (const unsigned second : sets) {
      const std::array<unsigned, 3> parts{first, second, kAllLabels ^ first ^ second};
      if ((first & second) != 0 || first > second || second > parts[2]) continue;
      int place = 0;
      for (const unsigned part : parts) {
        for (unsigned left = part; left != 0; left &= left - 1) {
          labels_[parting][place++] = static_cast<std::uint8_t>(std::countr_zero(left));
        }
        for (const unsigned other : parts) {
          parting_of_triples_[triple_of_set_[part]][triple_of_set_[other]] = parting;
        }
      }
      ++parting;
    }
  }
  assert(parting == kPartings);
}

// The first triple stays as it is, and the other two take every order beside it.
void Bands::list_crossings() {
  for (Parting parting = 0; parting < kPartings; ++parting) {
    const Nine& labels = labels_[parting];
    for (std::uint32_t which = 0; which < kCrossings; ++which) {
      Nine across{};
      for (int k = 0; k < 3; ++k) {
        across[3 * k] = labels[k];
        across[3 * k + 1] = labels[3 + kTripleOrders[which / 6][k]];
        across[3 * k + 2] = labels[6 + kTripleOrders[which % 6][k]];
      }
      crossing_[parting][which] = parting_of(across);
    }
  }
}

// Goes through every band. The opposite spread gives the same with boxes 2 and 3 exchanged.
void Bands::count_ways() {
  for (std::uint32_t first_box = 0; first_box < kCrossings; ++first_box) {
    const Parting rows = crossing(kPlainParting, first_box);
    for (std::uint32_t pair = 0; pair < kSpreadPairs; ++pair) {
      const auto& seconds = crossing_[spread(rows, pair)];
      const auto& thirds = crossing_[spread(rows, other_spread(pair))];
      for (const Parting second : seconds) {
        fitting_spreads_[second][first_box] |= std::uint64_t{1} << pair;
        for (const Parting third : thirds) ++ways_[second][third];
      }
      for (const Parting third : thirds) {
        fitting_spreads_[third][first_box] |= std::uint64_t{1} << (32 + pair);
      }
    }
  }
  for (Parting one = 0; one < kPartings; ++one) {
    for (Parting other = 0; other <= one; ++other) {
      const auto both = static_cast<std::uint16_t>(ways_[one][other] + ways_[other][one]);
      ways_[one][other] = ways_[other][one] = both;
    }
  }
}

BandRows Bands::rows(Parting second, Parting third, std::uint32_t way) const {
  assert(way < ways(second, third));
  for (std::uint32_t first_box = 0;; ++first_box) {
    std::uint64_t spreads =
        fitting_spreads_[second][first_box] & std::rotl(fitting_spreads_[third][first_box], 32);
    const auto here = static_cast<std::uint32_t>(std::popcount(spreads));
    if (way >= here) {
      way -= here;
      continue;
    }
    for (; way > 0; --way) spreads &= spreads - 1;
    const auto bit = static_cast<std::uint32_t>(std::countr_zero(spreads));
    return {first_box, bit < 32 ? bit : other_spread(bit - 32)};
  }
}

}  // namespace sudoku::internal
