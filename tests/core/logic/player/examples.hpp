#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "logic/player/hints.hpp"
#include "support/reference.hpp"

namespace sudoku::testing {

using internal::Technique;

/// A puzzle whose walk by the player's ladder uses the technique.
struct Practice {
  Technique technique;
  std::string_view line;
};

inline constexpr auto kPractice = std::to_array<Practice>({
    {Technique::last_value,
     "...2.9..6.....71...2.63.....8....62..4.9...1....5..9....5.2...1..27185....3....7."},
    {Technique::hidden_single,
     "1....7529..6.......4...1..6......7..8...13.9....7.63.4..3.........6..4..4..25...."},
    {Technique::naked_single,
     ".1.7......9...45....8..6......23.6..34.......97.1.........9.37...46....2...4.2..1"},
    {Technique::pointing,
     ".91.64.2......94.....1....9...7.61..4.8....6........8.5.......3.49.7....6...3.5.."},
    {Technique::claiming,
     "......8..34.9...25..5..79...3..6...........8.9.....1.4.6..7.3.9.9....5...2...5..."},
    {Technique::naked_pair,
     "..1...4...53.......82.1....1...9.38.5..24..9....5........1.75......29.43.....59.."},
    {Technique::hidden_pair,
     "83.....2..6.14..7.........69....2........98..1..6....4...85.9.....7...1..7..6..5."},
    {Technique::naked_triple,
     "..3.2....5..398.....95.4...1......4....2..5.7.74..52..861.....5.....2.7........6."},
    {Technique::hidden_triple,
     ".91.5.....3..7..8.8..4.9....6..95.....5..4...........7..3...6...7.8.69.2....2...1"},
    {Technique::x_wing,
     "........493...8.....5.6.2.......1....8.....1.7.2...8.31...8..65.5...3..72...79..."},
    {Technique::remote_pair,
     "3...5....7..2.1.6..8....5..915...3.7.7..3..18.......2.....937......27......5.6.8."},
    {Technique::skyscraper,
     ".......2.....59..1..4.125...7..9..3.....86..4.......7..21.4...33.65............6."},
    {Technique::two_string_kite,
     ".5...3.....7..8..5.13.....95.....694...2...5..6..4.3....6..5......9.72..7...3...1"},
    {Technique::xy_wing,
     "..824..........7...3....6..3.1....4.79.4.......5.16.2.......9.1...36.4...1...9..."},
    {Technique::unique_rectangle,
     "..3.....1.2...98...5...1....4...5.....8.9...7...41..93...2...3.....83...8.7.4..5."},
    {Technique::bug,
     ".3..7....1.4.....9....4.6.372....5.......698...9.21.6.....5..7.47........1......8"},
    {Technique::naked_quad,
     ".7.......6.......5.52...974.6...8..99...17.....8...42....5.4....39..2.......9.5.3"},
    {Technique::swordfish,
     "2..43.59.4.7.....6........2.7...1.....1...268...649.7.6...7..89.5.3.........14..."},
    {Technique::turbot_fish,
     "..7..4.3....5....84..89..1.3.5.............95..6...12.5......4.8..16.7.......2..1"},
    {Technique::empty_rectangle,
     ".7.6...5.8....2..7.69..1............5...3...8.971....4.587..9....4....6......94.."},
    {Technique::xyz_wing,
     ".8.5...29.56..71.......6.8.89.....6...1.78......2.....5.3.8.9......5..7..2.7.3..4"},
    {Technique::w_wing,
     "...9.68.24...823.6...........5391......6.8....6.5......78....3.3.....41.2....3.9."},
    {Technique::simple_colouring,
     "...9.2..3...7.5....8....76..1......5..5.9....6.2.3..1.2....16...4.3..1...5.....2."},
    {Technique::finned_x_wing,
     "..3.5.1..4........2.5.8..9.....382.6.6.5...3...26...85....6.3598...136....9......"},
    {Technique::hidden_rectangle,
     "6...9...1.8.5..2...13.4......68....94.27...5.8..6..4..3...5.8.......75.........9."},
    {Technique::avoidable_rectangle,
     "6.37..4....79..1...4......58...6.3...3..9..7.....5..2.5.984..17..8.............4."},
    {Technique::unique_loop,
     "..4.6.......13.5.878.......4....67..6..7.5..2....4...3....2..8....4....9.59.8...."},
    {Technique::hidden_quad,
     "...2..39.4....5....7..9....6.3.....8..7......958.....7.....3.54...1.26...1...6.8."},
    {Technique::jellyfish,
     "..8.....14....258.....9.....3..78..4......9..6..4....3..67...5.543.....68...3...."},
    {Technique::x_chain,
     "37...512....4.........2.83....9......2..687.98..........6.1.2......8..9..4.7...1."},
    {Technique::finned_swordfish,
     "..36..4.9............5921...3....6.54....9.....51...9.9...8.....4..2...8..73.5..6"},
    {Technique::xy_chain,
     ".9.....6.4.....95...8.....3.1.4.3...5....8.92.4..6...7...1..2....5..26.....39...."},
    {Technique::finned_jellyfish,
     "7...5.48....61....1...2...5..91..8...4...3.....5...7.3...4..1.7...73.5..6......3."},
    {Technique::sue_de_coq,
     ".1.842......3..7.8........9..........659..2..3..2.6.9...6........95714.......8..2"},
    {Technique::aic,
     "7......25.9..........9.4.1..6......392.8.......1.3...6.....94.2.......7..42.763.."},
    {Technique::als_xz,
     "5...6.....37....14.4..3.59..9..2....7..5.9.42....16....71....5......3...86....9.."},
    {Technique::als_xy_wing,
     "7..6..5......8...72.87....1......95.....1..43.5.4......21..6....8.1.3...5...4...2"},
    {Technique::cell_forcing_chains,
     ".5.9..6....9..5.2.....2..3...731..5.......7.65....2...3.6.....91..6.42...8..5...."},
    {Technique::region_forcing_chains,
     "..2.......5...1.3......5.49..42..69......8...6..7.....1....6.8..7....45.9..3....."},
    {Technique::dynamic_contradiction_chains,
     ".7...35......5....9......71.1.42.7....7..1..9.6.38........3.1...2.194..6..6....4."},
    {Technique::dynamic_double_chains,
     ".3......2..7.9.....15..3.7.4....7.5...8..2.1.......9.4.69.8..........63....1..8.5"},
    {Technique::dynamic_cell_chains,
     "3...1.....47..56....947.....1.....8.9.5..6..1....31..5........2792........69..5.."},
    {Technique::dynamic_region_chains,
     "3..2..........9.54....3.8..2..1....7.1....94..54.....85.6..........9.2....9.2..35"},
});

struct PracticeStep {
  internal::CandidateGrid start;
  internal::Grid solution;
  internal::CandidateGrid position;  // before the step
  internal::Step step{};

  internal::Background background() const { return {&solution, &start}; }
};

/// The first step of the technique in its puzzle.
inline PracticeStep practice_step(Technique technique) {
  const auto is_it = [technique](const Practice& each) { return each.technique == technique; };
  const internal::Grid puzzle =
      grid_of(std::find_if(kPractice.begin(), kPractice.end(), is_it)->line);
  const internal::CandidateGrid start(puzzle);
  PracticeStep found{start, reference_solutions(puzzle, 1).at(0), start};
  for (const internal::Step& step : walk_as_player(start, found.background())) {
    found.step = step;
    if (step.technique == technique) return found;
    apply(step, found.position);
  }
  throw std::logic_error("the puzzle does not need its technique");
}

}  // namespace sudoku::testing
