#include "picture/puzzle/entries.hpp"

#include <algorithm>
#include <bit>

#include "picture/puzzle/rules.hpp"
#include "picture/puzzle/styles.hpp"

namespace sudoku::internal::picture {
namespace {

// Highlights may take some of the givens out of their group.
constexpr int kSmallestGivenGroup = 12;
// A group this small may be of mistakes, together with the givens that they clash with.
constexpr int kLargestOddGroup = 4;
// Every subset of the odd cells is tried.
constexpr int kMostOddCells = 10;

CellSet opposite(CellSet cells) {
  CellSet turned;
  for (const Cell cell : cells) turned.insert(kCells - 1 - cell);
  return turned;
}

bool is_light_on_dark(const Style& style) {
  return distance(style.ink, {0, 0, 0}) > distance(style.paper, {0, 0, 0});
}

/// One guess at which digits are the givens.
struct Guess {
  CellSet givens;
  /// Highlighted, so that they may be givens or entries.
  CellSet unsure;
  bool is_proper = false;
};

class Sorter {
 public:
  Sorter(const Styles& styles, const Grid& digits) : styles_(styles), digits_(digits) {}

  /// Supposes that the group `plain` has the givens' usual look.
  Guess guess(const Groups& groups, CellSet plain) const {
    CellSet highlighted;
    CellSet odd;
    for (const CellSet group : groups) {
      if (group == plain) continue;
      if (is_highlight(group, plain)) highlighted |= group;
      if (group.size() <= kLargestOddGroup) odd |= group;
    }
    Guess guess{plain, highlighted, false};
    std::optional<Grid> solution = sole_solution(only(digits_, plain));
    if (!solution) {
      const CellSet needed = fewest_for_proper(plain, odd | highlighted);
      guess.givens |= needed;
      guess.unsure |= needed;
      solution = sole_solution(only(digits_, guess.givens));
    }
    guess.is_proper = solution.has_value();
    // Most setters place the givens symmetrically.
    const CellSet possible = guess.givens | highlighted;
    const bool is_symmetric = (opposite(plain) - possible).empty();
    for (const Cell cell : highlighted) {
      if (solution && (*solution)[cell] != digits_[cell]) continue;
      if (!is_symmetric || opposite(possible).contains(cell)) guess.givens.insert(cell);
    }
    return guess;
  }

  /// Givens are mostly a proper puzzle, symmetric, bolder, and nearer to black or white.
  float merit(const Guess& guess, CellSet plain) const {
    float look = 0;
    for (const Cell cell : plain) {
      const Style& style = styles_[cell];
      look += distance(style.ink, style.paper) - 2 * colourfulness(style.ink) + 2000 * style.weight;
    }
    const bool is_symmetric = guess.givens == opposite(guess.givens);
    return (guess.is_proper ? 4000.0F : 0) + (is_symmetric ? 2000.0F : 0) +
           look / static_cast<float>(plain.size());
  }

 private:
  /// The selected cell, or all the cells with the selected digit.
  bool is_highlight(CellSet group, CellSet plain) const {
    const Style& style = styles_[group.first()];
    for (const Cell cell : group) {
      if (digits_[cell] != digits_[group.first()]) return false;
    }
    if (group.size() > 2 || is_light_on_dark(style) != is_light_on_dark(styles_[plain.first()])) {
      return true;
    }
    for (const Cell cell : plain) {
      if (group_by_paper(styles_, CellSet::of(cell) | CellSet::of(group.first())).size() == 1) {
        return false;
      }
    }
    return group.size() == 2;
  }

  CellSet fewest_for_proper(CellSet givens, CellSet odd) const {
    const int count = odd.size();
    for (int size = 1; size <= count && count <= kMostOddCells; ++size) {
      for (unsigned choice = 1; choice < 1U << static_cast<unsigned>(count); ++choice) {
        if (std::popcount(choice) != size) continue;
        CellSet chosen;
        unsigned bits = choice;
        for (const Cell cell : odd) {
          if ((bits & 1U) != 0) chosen.insert(cell);
          bits >>= 1U;
        }
        if (sole_solution(only(digits_, givens | chosen))) return chosen;
      }
    }
    return {};
  }

  const Styles& styles_;
  const Grid& digits_;
};

std::optional<Guess> best_guess(const Sorter& sorter, const Groups& groups,
                                const Groups& eligible) {
  std::optional<Guess> best;
  float best_merit = 0;
  for (const CellSet plain : eligible) {
    if (groups.size() < 2 || plain.size() < kSmallestGivenGroup) continue;
    const Guess guess = sorter.guess(groups, plain);
    const float merit = sorter.merit(guess, plain);
    if (guess.givens.size() >= kFewestGivens && (!best || merit > best_merit)) {
      best = guess;
      best_merit = merit;
    }
  }
  return best;
}

/// By paper: first the shades that no blank cell has, and last all the digits on the others.
Groups group_by_shading(const Styles& styles, CellSet cells, CellSet blanks) {
  Groups groups;
  CellSet unshaded;
  for (const CellSet group : group_by_paper(styles, cells | blanks)) {
    if ((group & blanks).empty()) {
      groups.push_back(group);
    } else {
      unshaded |= group - blanks;
    }
  }
  if (unshaded.empty()) return {};
  groups.push_back(unshaded);
  return groups;
}

}  // namespace

Entries find_entries(const Pyramid& pyramid, const Survey& survey) {
  const Grid digits = survey.digits();
  CellSet filled;
  CellSet by_hand;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (digits[cell] == kBlank) continue;
    filled.insert(cell);
    if (survey.glances[cell].handwritten > 0 && !survey.is_screenshot) by_hand.insert(cell);
  }
  // A puzzle that was copied out by hand has no other givens.
  if (by_hand.size() > filled.size() / 2 && (filled - by_hand).size() < kSmallestGivenGroup) {
    return {{}, by_hand};
  }

  const Styles styles = measure_styles(pyramid, survey);
  const Sorter sorter(styles, digits);
  CellSet givens = filled - by_hand;
  CellSet unsure;
  const auto narrow = [&](const Groups& groups, const Groups& eligible, bool must_be_proper) {
    const std::optional<Guess> guess = best_guess(sorter, groups, eligible);
    if (!guess) return;
    // A colour is believed without a proper puzzle, unless all the digits together make one.
    if (!guess->is_proper && (must_be_proper || sole_solution(only(digits, givens)))) return;
    givens = guess->givens;
    unsure |= guess->unsure;
  };
  const Groups inks = group_by_ink(styles, givens, survey.is_screenshot);
  narrow(inks, inks, !survey.is_screenshot);
  if (survey.is_screenshot) {
    const Groups weights = group_by_weight(styles, givens);
    if (!weights.empty()) narrow(weights, {weights.front()}, true);
    const Groups shades = group_by_shading(styles, givens, CellSet::all() - filled);
    if (!shades.empty()) narrow(shades, {shades.begin(), shades.end() - 1}, true);
  }
  // A blot changes a digit's colour too, so unclear digits alone are no sign of play.
  bool has_clear_entry = !by_hand.empty();
  for (const Cell cell : filled - givens)
    has_clear_entry |= survey.glances[cell].margin() >= kSureMargin;
  if (!has_clear_entry) return {};
  return {filled - givens, unsure};
}

}  // namespace sudoku::internal::picture
