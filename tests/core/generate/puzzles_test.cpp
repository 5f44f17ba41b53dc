#include "generate/puzzles.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <vector>

#include "generate/dig/givens.hpp"
#include "generate/signature.hpp"
#include "logic/reasoner.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

constexpr std::array kSymmetries{Symmetry::none, Symmetry::rotate180, Symmetry::rotate90,
                                 Symmetry::mirror, Symmetry::diagonal};

struct Made {
  std::vector<Grid> puzzles;
  std::vector<Grid> solutions;
};

Made make(const PuzzleRequest& request, std::uint64_t first, std::size_t count,
          InstructionSet set = best_instruction_set()) {
  Made made{std::vector<Grid>(count), std::vector<Grid>(count)};
  REQUIRE(generate_puzzles(request, first, made.puzzles, made.solutions, set) == count);
  return made;
}

Cell image(Cell cell, Symmetry symmetry) {
  const int r = cell / 9;
  const int c = cell % 9;
  return std::array{cell, 80 - cell, 9 * c + 8 - r, 9 * r + 8 - c, 9 * c + r}[int(symmetry)];
}

void check_proper(const Made& made, Symmetry symmetry) {
  for (std::size_t k = 0; k < made.puzzles.size(); ++k) {
    const Grid& puzzle = made.puzzles[k];
    CHECK(reference_solutions(puzzle, 2) == std::vector{made.solutions[k]});
    int unmatched = 0;
    for (Cell cell = 0; cell < kCells; ++cell) {
      unmatched += (puzzle[cell] == kBlank) != (puzzle[image(cell, symmetry)] == kBlank) ? 1 : 0;
    }
    CHECK(unmatched == 0);
  }
}

bool is_minimal(const Grid& puzzle, Symmetry symmetry) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    Grid fewer = puzzle;
    for (Cell at = cell; fewer[at] != kBlank; at = image(at, symmetry)) fewer[at] = kBlank;
    if (fewer != puzzle && reference_solutions(fewer, 2).size() == 1) return false;
  }
  return true;
}

std::map<int, int> blank_counts(const Made& made) {
  std::map<int, int> counts;
  for (const Grid& puzzle : made.puzzles) ++counts[kCells - count_givens(puzzle)];
  return counts;
}

}  // namespace

TEST_CASE("plain puzzles have one solution, their symmetry, and no given to spare") {
  for (const Symmetry symmetry : kSymmetries) {
    const Made made = make({1, symmetry, {}, {}}, 0, 8);
    check_proper(made, symmetry);
    for (const Grid& puzzle : made.puzzles) CHECK(is_minimal(puzzle, symmetry));
  }
}

TEST_CASE("every possible number of blanks is met exactly, and the others are refused at once") {
  for (const Symmetry symmetry : kSymmetries) {
    for (int blanks = kBlankLimits.low; blanks <= kBlankLimits.high; ++blanks) {
      const PuzzleRequest request{2, symmetry, BlankRange{blanks, blanks}, {}};
      if (symmetry == Symmetry::rotate90 && blanks % 4 > 1) {
        CHECK(find_obstacle(request) == PuzzleObstacle::blanks_break_symmetry);
        continue;
      }
      REQUIRE_FALSE(find_obstacle(request));
      const Made made = make(request, 0, 2);
      check_proper(made, symmetry);
      CHECK(blank_counts(made) == std::map<int, int>{{blanks, 2}});
    }
  }
}

TEST_CASE("blanks spread evenly over their range, and no solution repeats") {
  const Made made = make({3, Symmetry::rotate180, BlankRange{44, 55}, {}}, 0, 720);
  const std::map<int, int> counts = blank_counts(made);
  CHECK(counts.size() == 12);
  for (const auto& [blanks, count] : counts) CHECK(std::abs(count - 60) < 28);
  CHECK(count_distinct(made.solutions) == 720);
}

TEST_CASE("puzzles have the level or rating that was asked for") {
  std::vector<RatingRange> ranges{{10, 10}, {12, 12}, {23, 23}, {42, 44}, {70, 73}};
  for (const Level level : kLevels) ranges.push_back(range_of(level));
  for (const RatingRange range : ranges) {
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::rotate180}) {
      const Made made = make({4, symmetry, {}, range}, 0, 6);
      check_proper(made, symmetry);
      for (std::size_t k = 0; k < made.puzzles.size(); ++k) {
        CHECK(range.holds(rate(made.puzzles[k], made.solutions[k])));
      }
    }
  }
}

TEST_CASE("easy puzzles are dug as far as they stay easy") {
  const Made made = make({5, Symmetry::none, {}, range_of(Level::easy)}, 0, 5);
  for (std::size_t k = 0; k < made.puzzles.size(); ++k) {
    for (Cell cell = 0; cell < kCells; ++cell) {
      Grid fewer = made.puzzles[k];
      fewer[cell] = kBlank;
      if (fewer == made.puzzles[k] || reference_solutions(fewer, 2).size() > 1) continue;
      CHECK_FALSE(rates_within(fewer, made.solutions[k], range_of(Level::easy)));
    }
  }
}

TEST_CASE("a beginner's puzzle has 36 to 40 givens and needs only the plainest singles") {
  for (const Symmetry symmetry : kSymmetries) {
    const Made made = make(
        {.seed = 3, .symmetry = symmetry, .blanks = {}, .rating = {}, .beginner = true}, 0, 10);
    check_proper(made, symmetry);
    for (std::size_t k = 0; k < made.puzzles.size(); ++k) {
      CHECK(count_givens(made.puzzles[k]) >= 36);
      CHECK(count_givens(made.puzzles[k]) <= 40);
      CHECK(rate(made.puzzles[k], made.solutions[k]).tenths <= 12);
    }
  }
}

TEST_CASE("a rating is met even if most of the range of blanks rules it out") {
  const Made made = make({6, Symmetry::none, kBlankLimits, range_of(Level::medium)}, 0, 20);
  for (std::size_t k = 0; k < made.puzzles.size(); ++k) {
    CHECK(level_of(rate(made.puzzles[k], made.solutions[k])) == Level::medium);
  }
  CHECK(blank_counts(made).rbegin()->first <= kBlankLimits.high);
}

TEST_CASE("a puzzle depends on its index, not on its batch or the instruction set") {
  const PuzzleRequest request{7, Symmetry::mirror, BlankRange{54, 55}, {}};
  const std::uint64_t start = kPuzzleCapacity - 12;
  const Made whole = make(request, start, 12);
  for (const InstructionSet set : usable_instruction_sets()) {
    for (std::size_t k = 0; k < 12; ++k) {
      CHECK(make(request, start + k, 1, set).puzzles[0] == whole.puzzles[k]);
    }
  }
}

TEST_CASE("seeds give the puzzles they always gave") {
  CHECK(signature_of(make({1, Symmetry::none, {}, {}}, 0, 600).puzzles) == 0xE7261D55634C6718);
  CHECK(signature_of(make({1, Symmetry::diagonal, kBlankLimits, {}}, 5, 100).puzzles) ==
        0x0C45B05D2D65C27A);
  const auto signature_at = [](Level level, Symmetry symmetry) {
    return signature_of(make({1, symmetry, {}, range_of(level)}, 0, 50).puzzles);
  };
  CHECK(signature_at(Level::easy, Symmetry::rotate90) == 0x97541D654040995D);
  CHECK(signature_at(Level::medium, Symmetry::rotate180) == 0x92C509577F238F04);
  CHECK(signature_at(Level::hard, Symmetry::mirror) == 0x70F86286A04A7D0E);
  CHECK(signature_at(Level::diabolical, Symmetry::none) == 0x1B79FA15D36DBF16);
}

TEST_CASE("a rating that no technique has is refused at once") {
  for (const RatingRange range :
       {RatingRange{0, 9}, {11, 11}, {13, 14}, {18, 19}, {21, 22}, {43, 43}, {55, 55}, {63, 64}}) {
    CHECK(find_obstacle({0, Symmetry::none, {}, range}) == PuzzleObstacle::no_such_rating);
  }
  for (const RatingRange range : {RatingRange{0, 10},
                                  {13, 15},
                                  {21, 23},
                                  {47, 47},
                                  {53, 53},
                                  {61, 61},
                                  {71, 71},
                                  {107, kNoCeiling}}) {
    CHECK_FALSE(find_obstacle({0, Symmetry::none, {}, range}));
  }
  for (const RatingRange range : {RatingRange{108, 115}, {110, kNoCeiling}}) {
    CHECK(find_obstacle({0, Symmetry::none, {}, range}) == PuzzleObstacle::rating_too_high);
  }
}

TEST_CASE("a request that cannot be met ends at its budget") {
  // Each last value empties a unit, so they cannot fill more than 27 blanks.
  const PuzzleRequest request{8, Symmetry::rotate90, BlankRange{52, 52}, RatingRange{10, 10}};
  std::vector<Grid> puzzles(1000);
  std::vector<Grid> solutions(1000);
  CHECK(generate_puzzles(request, 0, puzzles, solutions) == 0);
}

TEST_CASE("a search tells its outlook, and stops when told to") {
  std::vector<Grid> puzzles(600);
  std::vector<Grid> solutions(600);
  std::vector<Outlook> seen;
  const auto stop_once_known = [&](Outlook outlook) {
    seen.push_back(outlook);
    return outlook == Outlook::open;
  };
  const InstructionSet set = best_instruction_set();
  const PuzzleRequest hopeless{8, Symmetry::rotate90, BlankRange{52, 52}, RatingRange{10, 10}};
  CHECK(generate_puzzles(hopeless, 0, puzzles, solutions, set, stop_once_known) == 0);
  CHECK((seen.size() == 5 && seen.back() == Outlook::doubtful));

  seen.clear();
  CHECK(generate_puzzles({}, 0, puzzles, solutions, set, stop_once_known) == 512);
  CHECK(seen == std::vector{Outlook::open, Outlook::proven});
}

TEST_CASE("the shortcuts past the solver are never wrong") {
  Random random(9);
  int singles = 0;
  int swaps = 0;
  for (int round = 0; round < 20; ++round) {
    Givens givens(random_solved_grid(random));
    for (int step = 0; step < 150; ++step) {
      const auto cell = static_cast<Cell>(random.below(kCells));
      if (givens.puzzle()[cell] == kBlank) continue;
      givens.remove(cell);
      const bool is_proper = reference_solutions(givens.puzzle(), 2).size() == 1;
      singles += givens.is_single(cell) ? 1 : 0;
      swaps += givens.can_be_swapped(cell) ? 1 : 0;
      REQUIRE_FALSE((is_proper ? givens.can_be_swapped(cell) : givens.is_single(cell)));
      if (!is_proper) givens.restore(cell);
    }
  }
  CHECK(singles > 500);
  CHECK(swaps > 50);
}
