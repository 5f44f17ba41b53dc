#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "logic/reasoner.hpp"
#include "support/reference.hpp"

namespace sudoku::testing {

using internal::Escape;
using internal::Technique;

/// The "Easter Monster", which needs chains inside chains from its first step.
inline constexpr std::string_view kMonster =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// A puzzle, its hardest technique, and its rating. Sudoku Explainer gives the same, or more
/// for the lower bound.
struct Example {
  Technique hardest;
  int tenths;
  std::string_view line;
  Escape escape = Escape::one_cell;

  internal::Grid puzzle() const { return grid_of(line); }
  /// Only a quick rating is ever a lower bound.
  internal::Effort effort() const {
    return hardest == Technique::from_solution ? internal::Effort::quick : internal::Effort::exact;
  }
  internal::Explanation explained() const { return explain(puzzle(), solution(), effort()); }
  internal::Grid solution() const { return reference_solutions(puzzle(), 1).at(0); }
};

inline constexpr auto kExamples = std::to_array<Example>({
    {Technique::last_value, 10,
     ".23456789456789123789123456231.64897564897231897231564312645978645978312978312.45"},
    {Technique::hidden_single, 12,
     ".....4.32....98...872..6...95.7..2....782..........98.1.6......79..1.....4.5....."},
    {Technique::hidden_single, 15,
     "1......85.....8.........4.6..5...3.984...3.....2.....7.8.34....3.97.5...2..1....."},
    {Technique::direct_pointing, 17,
     "..79....6...2.5..48.........8.......2.....983..6..9..7.7..13...53...21.....5.6.7."},
    {Technique::direct_hidden_pair, 20,
     "2.............79...13.....5..9..4.8652.8......3..........7.85419..5.......416.3.."},
    {Technique::naked_single, 23,
     "..5.2.....8.764...2....8.....128...9..49.3......1...35..98...2.......6..15.....93"},
    {Technique::direct_hidden_triple, 25,
     ".631.8...7...9.3.....63.5..........2.8..4..1.9.1...6.....26..4..39.8...5.....5.9."},
    {Technique::pointing, 26,
     "8.271....9...658.........6..5....3.....8.3......1....651.3...9...9...2.1.4..9..3."},
    {Technique::claiming, 28,
     "..37.......52.1......45.7..9.....14..2.1...56.6...3..9......6.51.76...8.........."},
    {Technique::naked_pair, 30,
     "...2..1899..1..5...........48..62.......3.......78..6.6......27.5.....9..91..7..8"},
    {Technique::x_wing, 32,
     "...5.....6...3.2..81...74.9........1..3..15.827.8.5..........6..5.........2..98.5"},
    {Technique::hidden_pair, 34,
     ".......593.....7..57.18.2...2....9..6.82.........78...1....5..42.......3..49.71.."},
    {Technique::naked_triple, 36,
     ".....1..59.2....6.....2....56....8...7..5....4.1....9....8....664...71.....3..28."},
    {Technique::swordfish, 38,
     ".4.35..6...2........7.2..439.34.......67..8.....5.3..2.1....3.86......5......7..9"},
    {Technique::hidden_triple, 40,
     ".8..2..34...3..6.........1.1.2..8....64.......57...9..2.1..4....9.......6....318."},
    {Technique::xy_wing, 42,
     ".......6.5.....19..1.6.524...7..1...3.4...9...56..2..36..1.8.2...2....7.......8.."},
    {Technique::xyz_wing, 44,
     "...3.9....2.........5167..9......96..1.6..8.56.7.3..1.......7....2.5.6...34.1...."},
    {Technique::unique_rectangle, 45,
     ".7..4.3..5....1....8..9.........31..1..2...9.7..6..5.....8.......8..9..36.....7.5",
     Escape::one_cell},
    {Technique::unique_rectangle, 45,
     "1..4.....3.4....5....2.81....7.4..6...3.....56..7....9....1.....6.8...4.5....2..3",
     Escape::one_digit},
    {Technique::unique_rectangle, 46,
     "..6.1..47....96...4.3........965.2..8....3.1..5....76.948...........5....1....69.",
     Escape::naked_set},
    {Technique::unique_rectangle, 45,
     "26.........1..........4...86...854..7.......3..463.8..4......9.3..2.9.6...5..7...",
     Escape::hidden_set},
    {Technique::unique_rectangle, 45,
     "6....7.95..1..8..729............9.......82..4....7368....1.....1.5...7...4.....3.",
     Escape::locked_digit},
    {Technique::unique_loop, 46,
     "9.4...3..1.......9...53.....4..7.1....1....37.6.84..9...31..64.4..2........95....",
     Escape::one_cell},
    {Technique::unique_loop, 46,
     "...2..4..........8.2..3.7..8....7.3.9.2.5...7........554...9..6.6.3..9.2..8..1.5.",
     Escape::one_digit},
    {Technique::unique_loop, 46,
     "....2..6.5..4.....631.....4....8..5.2.....9.1.....9.37.2.9...7..1..47.....61....3",
     Escape::hidden_set},
    {Technique::unique_loop, 46,
     "3.8.5.......6.9.4......8.972........6.95..13.4.32.1..9.3.1.5....257..4...........",
     Escape::locked_digit},
    {Technique::naked_quad, 50,
     ".......2...1....59..87.3..1......2...4..8..7.896......9..6......5.8...4..74..1..."},
    {Technique::jellyfish, 52,
     "..21.....4...95....7....53....8..1....5.26.8.........2...9..2...895.2...5...8..6."},
    {Technique::hidden_quad, 54,
     "..2.3....73.9.4.....1.........59.3.68....74.5.2..8...................15.54.62.9.."},
    {Technique::bug, 56,
     "3.6.7.....4......2.87.....947...5....1..36..........34..8....2..3.6.2.7.....841..",
     Escape::one_cell},
    {Technique::bug, 57,
     ".59.....3...2.7...4..6...9...5.71..2.3.8.6........5.4.89........71..865.........1",
     Escape::one_digit},
    {Technique::bug, 58,
     "5...1..3....4.6....2..3...........8.3.187...529....3.......1.7..6..94..8.5...8.4.",
     Escape::naked_set},
    {Technique::bug, 57,
     "6.5...8...4....1.2....98..6..86.2...5....1.3.2..3....8..9......4.125..........3..",
     Escape::locked_digit},
    {Technique::aligned_pair_exclusion, 62,
     ".4...1..8..96.....25.8..9.7....4.....9.3.2...1....967..2.....5...1............832"},
    {Technique::x_cycle, 65,
     ".64....5.......8633..7.....75..9......8.7.....36.5.4...8....6......8.74.57.1...9."},
    {Technique::y_cycle, 67,
     ".1....2....946...7..5.....8........1..1.234..6..95...29...4..8..8.3.......621..9."},
    {Technique::turbot_fish, 66,
     ".9..71....1.3......5264.....6.9....57..2...1......72..8.1...6.2.2.....7.....5...."},
    {Technique::x_chain, 67,
     "..4.....3..7..2.4..1.3.9........78...25.9.....4.26......8.3.76.....8..5..3....9.."},
    {Technique::mixed_cycle, 71,
     "12..6.......5..1....784.5...5.3..........4.3.....8..7...21.5..4.3....9.6..8.....7"},
    {Technique::forcing_chain, 71,
     "..4..8.....6.7..8.9....56.......2..67....9.3.......97.19...7..3.......453.5.1...."},
    // More candidates than one Spread has lanes.
    {Technique::forcing_chain, 73,
     "..............1..2..3.4.56.....3.......5......7......8...7....1..5..8...6.4....3."},
    {Technique::aligned_triple_exclusion, 75,
     "..6.3......91.....1.74...2....2....3....7..5..51.....46..5..9....27613.......97.."},
    {Technique::nishio, 76,
     "87..12.....3......15...8..7.185........2...9..6...152.9.............5..1...493.8."},
    {Technique::cell_forcing_chains, 83,
     "...84.5..9.......2.3...718..953....7....7..2.1..4......1......375....4..3....98.."},
    {Technique::region_forcing_chains, 83,
     "........99..18.....57..2.3..8........6..1...5..947..1....2..8.3....4..7...29...5."},
    {Technique::dynamic_contradiction_chains, 89,
     ".59......8...42....4.5.8.3.7..8.4.2...1.936................97.....1....4.9..5.36."},
    {Technique::dynamic_double_chains, 89,
     "..2..8...7...9264....1....3..7.6......3..172.5.......93...1..95..4...1...2.9...7."},
    {Technique::dynamic_cell_chains, 89,
     "..9.1.4..2.4.......6.25...........75.4....8.....6.8.3...28.1...8......69.7...91.."},
    {Technique::dynamic_region_chains, 91,
     ".9...3..1..5.2....3...5.9...34..5.....9.6.4..6....9......6...1....1....2.83....7."},
    {Technique::dynamic_plus_chains, 95,
     ".......744.39.715.1....43..3......95.58..9.....6.........4.3..7....71946...59..13"},
    {Technique::nested_chains, 103,
     "...3.....7..8.26.9.2...7....826.973.3..7...989...832.62.9...8...4..3.....5..76..."},
    {Technique::from_solution, 95, kMonster},
});

inline const Example& example_of(Technique hardest) {
  return *std::find_if(kExamples.begin(), kExamples.end(),
                       [hardest](const Example& example) { return example.hardest == hardest; });
}

}  // namespace sudoku::testing
