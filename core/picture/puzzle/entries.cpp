#include "picture/puzzle/entries.hpp"

#include <algorithm>

#include "board/rules.hpp"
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
// What speaks against a choice of givens: each one that is highlighted, each with another look,
// each with none opposite it, and each entry that the choice makes a mistake.
constexpr int kCostOfHighlighted = 1;
constexpr int kCostOfOdd = 4;
constexpr int kCostOfUnpaired = 1;
constexpr int kCostOfMistake = 2;

CellSet opposite(CellSet cells) {
  CellSet turned;
  for (const Cell cell : cells) turned.insert(kCells - 1 - cell);
  return turned;
}

bool has_one_digit(const Grid& digits, CellSet cells) {
  for (const Cell cell : cells) {
    if (digits[cell] != digits[cells.first()]) return false;
  }
  return true;
}

bool is_light_on_dark(const Style& style) {
  return distance(style.ink, {0, 0, 0}) > distance(style.paper, {0, 0, 0});
}

/// One guess at which digits are the givens.
struct Guess {
  /// Those with the usual look.
  CellSet plain;
  CellSet givens;
  /// Highlighted, so that they may be givens or entries.
  CellSet unsure;
  bool is_proper = false;
};

class Sorter {
 public:
  Sorter(const Styles& styles, const Grid& digits) : styles_(styles), digits_(digits) {}

  /// Supposes that the group `plain` has the givens' usual look. The look of the `veiled` says
  /// nothing.
  Guess guess(const Groups& groups, CellSet plain, CellSet veiled) const {
    CellSet highlighted = veiled;
    CellSet odd;
    for (const CellSet group : groups) {
      if (group == plain || group.empty()) continue;
      if (is_highlight(group, plain)) highlighted |= group;
      if (group.size() > kLargestOddGroup) continue;
      odd |= group;
      // Both sides of a clash turn red, though one may be a given.
      if (clashing_cells(only(digits_, group)) == group) highlighted |= group;
    }
    Guess guess{plain, plain, highlighted, false};
    std::optional<Grid> solution = sole_solution(only(digits_, plain));
    if (!solution) {
      const CellSet needed = likeliest_for_proper(plain, odd - highlighted, highlighted);
      guess.givens |= needed;
      guess.unsure |= needed;
      solution = sole_solution(only(digits_, guess.givens));
    }
    guess.is_proper = solution.has_value();
    // Most setters place the givens symmetrically.
    const CellSet possible = guess.givens | highlighted;
    const bool is_symmetric = (opposite(plain) - possible).empty();
    // Most of the others leave no given that the puzzle can do without.
    if (!is_symmetric && solution && !highlighted.empty() && is_minimal(guess.givens)) return guess;
    for (const Cell cell : highlighted) {
      if (solution && (*solution)[cell] != digits_[cell]) continue;
      if (!is_symmetric || opposite(possible).contains(cell)) guess.givens.insert(cell);
    }
    if (is_symmetric && solution) guess.unsure = guess.unsure & opposite(guess.unsure);
    return guess;
  }

  /// Givens are mostly a proper puzzle, symmetric, bolder, and nearer to black or white.
  float merit(const Guess& guess) const {
    float look = 0;
    for (const Cell cell : guess.plain) {
      const Style& style = styles_[cell];
      look += distance(style.ink, style.paper) - 2 * colourfulness(style.ink) + 2000 * style.weight;
    }
    const bool is_symmetric = guess.givens == opposite(guess.givens);
    return (guess.is_proper ? 4000.0F : 0) + (is_symmetric ? 2000.0F : 0) +
           look / static_cast<float>(guess.plain.size());
  }

 private:
  /// The selected cell, or all the cells with the selected digit.
  bool is_highlight(CellSet group, CellSet plain) const {
    const Style& style = styles_[group.first()];
    if (!has_one_digit(digits_, group)) return false;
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

  bool is_minimal(CellSet givens) const {
    for (const Cell cell : givens) {
      if (sole_solution(only(digits_, givens - CellSet::of(cell)))) return false;
    }
    return true;
  }

  int cost_of_mistakes(const Grid& solution) const {
    int cost = 0;
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (digits_[cell] != kBlank && digits_[cell] != solution[cell]) cost += kCostOfMistake;
    }
    return cost;
  }

  /// Those of the odd and the highlighted that make the givens a proper puzzle.
  CellSet likeliest_for_proper(CellSet givens, CellSet odd, CellSet highlighted) const {
    if ((odd | highlighted).size() > kMostOddCells) odd = {};
    const CellSet open = odd | highlighted;
    if (open.size() > kMostOddCells) return {};
    CellSet best;
    int least_cost = kCells * kCostOfOdd;
    for (unsigned choice = 1; choice < 1U << static_cast<unsigned>(open.size()); ++choice) {
      CellSet chosen;
      unsigned bits = choice;
      for (const Cell cell : open) {
        if ((bits & 1U) != 0) chosen.insert(cell);
        bits >>= 1U;
      }
      int cost = kCostOfOdd * (chosen & odd).size() +
                 kCostOfHighlighted * (chosen & highlighted).size() +
                 kCostOfUnpaired * (chosen - opposite(givens | chosen)).size();
      if (cost >= least_cost) continue;
      const std::optional<Grid> solution = sole_solution(only(digits_, givens | chosen));
      if (!solution) continue;
      cost += cost_of_mistakes(*solution);
      if (cost >= least_cost) continue;
      best = chosen;
      least_cost = cost;
    }
    return best;
  }

  const Styles& styles_;
  const Grid& digits_;
};

std::optional<Guess> best_guess(const Sorter& sorter, const Groups& groups, const Groups& eligible,
                                CellSet veiled) {
  std::optional<Guess> best;
  float best_merit = 0;
  for (const CellSet plain : eligible) {
    if (groups.size() < 2 || plain.size() < kSmallestGivenGroup) continue;
    const Guess guess = sorter.guess(groups, plain, veiled - plain);
    const float merit = sorter.merit(guess);
    if (guess.givens.size() >= kFewestGivens && (!best || merit > best_merit)) {
      best = guess;
      best_merit = merit;
    }
  }
  return best;
}

/// The digits by their paper.
struct Shading {
  /// On shades that no blank cell has. A highlight over the givens' shade makes a second.
  CellSet shaded;
  CellSet unshaded;
  /// On a shade that only one digit has: selected, or highlighted with the selected one.
  CellSet veiled;
};

Shading shading_of(const Styles& styles, const Grid& digits, CellSet cells, CellSet blanks) {
  Shading shading;
  for (const CellSet group : group_by_paper(styles, cells | blanks)) {
    if (!(group & blanks).empty()) {
      shading.unshaded |= group - blanks;
    } else if (has_one_digit(digits, group)) {
      shading.veiled |= group;
    } else {
      shading.shaded |= group;
    }
  }
  return shading;
}

/// Late in a game, the boxes that are shaded like a chessboard may have no blank left.
bool fills_boxes(CellSet cells) {
  std::array<int, kSide> counts{};
  for (const Cell cell : cells) ++counts[box_of(cell)];
  return std::count(counts.begin(), counts.end(), kSide) > 1;
}

/// The cells on a paper that none of the others is on, which may be what changes their ink.
CellSet on_other_paper(const Styles& styles, CellSet cells, CellSet others) {
  CellSet apart;
  for (const CellSet group : group_by_paper(styles, cells | others)) {
    if ((group & others).empty()) apart |= group;
  }
  return apart;
}

}  // namespace

Entries find_entries(const Pyramid& pyramid, const Survey& survey) {
  const Grid digits = survey.digits();
  CellSet filled;
  CellSet by_hand;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (digits[cell] == kBlank) continue;
    filled.insert(cell);
    if (survey.glances[cell].handwritten > 0) by_hand.insert(cell);
  }
  // On a screen it may be a stylus, but it may also be a playful font.
  if (survey.is_screenshot && !sole_solution(only(digits, filled - by_hand))) by_hand = {};
  // A puzzle that was copied out by hand has no other givens.
  if (by_hand.size() > filled.size() / 2 && (filled - by_hand).size() < kSmallestGivenGroup) {
    return {{}, by_hand};
  }

  const Styles styles =
      measure_styles(pyramid, survey, survey.is_screenshot ? CellSet::all() : filled - by_hand);
  const Sorter sorter(styles, digits);
  CellSet givens = filled - by_hand;
  CellSet unsure;
  // Givens in spite of their look, which a later comparison must not hold against them.
  CellSet excused;
  const auto narrow = [&](const Groups& groups, const Groups& eligible, bool must_be_proper,
                          CellSet veiled = {}) {
    const std::optional<Guess> guess =
        best_guess(sorter, groups, eligible, (veiled | excused) & givens);
    if (!guess) return;
    // A colour is believed without a proper puzzle, unless all the digits together make one.
    if (!guess->is_proper && (must_be_proper || sole_solution(only(digits, givens)))) return;
    givens = guess->givens;
    excused |= givens - guess->plain;
    unsure |= guess->unsure;
  };
  const Groups inks = group_by_ink(styles, givens, survey.is_screenshot);
  narrow(inks, inks, !survey.is_screenshot);
  if (survey.is_screenshot) {
    const Groups tones = group_by_shade(styles, givens, survey.mesh.outline().side() / kSide);
    const auto commonest = std::max_element(
        tones.begin(), tones.end(), [](CellSet a, CellSet b) { return a.size() < b.size(); });
    if (tones.size() > 1) {
      narrow(tones, tones, true, on_other_paper(styles, givens - *commonest, *commonest));
    }
    const Groups weights = group_by_weight(styles, givens);
    if (!weights.empty()) narrow(weights, {weights.front()}, true);
    const auto [shaded, unshaded, veiled] =
        shading_of(styles, digits, givens, CellSet::all() - filled);
    if (!fills_boxes(shaded) && !(unshaded | veiled).empty()) {
      narrow({shaded, unshaded}, {shaded}, true, veiled);
    }
  }
  // A blot changes a digit's colour too, so unclear digits alone are no sign of play.
  bool is_played = !by_hand.empty();
  for (const Cell cell : filled - givens) is_played |= survey.glances[cell].margin() >= kSureMargin;
  for (const Cell cell : CellSet::all() - filled) {
    is_played |= survey.is_screenshot && survey.glances[cell].marked > kSureMargin;
  }
  if (!is_played) return {};
  return {filled - givens, unsure};
}

}  // namespace sudoku::internal::picture
