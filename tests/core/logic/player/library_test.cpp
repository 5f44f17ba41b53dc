// Against HoDoKu's regression library, where there is a copy. A line is
// :CODE:DIGITS:BOARD:DELETED:REMOVALS:PLACEMENTS:EXTRA, and a candidate is digit, row and column.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

#include "logic/player/audit.hpp"
#include "logic/player/orientation.hpp"
#include "logic/player/player_ladder.hpp"
#include "solve/solver.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

constexpr const char* kLibrary = SUDOKU_TEST_DATA "/../../../shared/puzzles/techniques.txt";

/// Each id, and the codes of the cases that it must solve.
const std::map<std::string, std::string> kCodes{
    {"last-value", "0000"},
    {"hidden-single", "0002"},
    {"naked-single", "0003"},
    {"pointing", "0100"},
    {"claiming", "0101"},
    {"naked-pair", "0110 0200"},
    {"naked-triple", "0111 0201"},
    {"naked-quad", "0202"},
    {"hidden-pair", "0210"},
    {"hidden-triple", "0211"},
    {"hidden-quad", "0212"},
    {"x-wing", "0300"},
    {"swordfish", "0301"},
    {"jellyfish", "0302"},
    {"finned-x-wing", "0310 0320"},
    {"finned-swordfish", "0311 03111 0321 03211"},
    {"finned-jellyfish", "0312 03121 0322 03221"},
    {"skyscraper", "0400"},
    {"two-string-kite", "0401 0404"},
    {"empty-rectangle", "0402 0405"},
    {"turbot-fish", "0403"},
    {"simple-colouring", "0500 0501"},
    {"unique-rectangle", "0600 0601 0602 0603 0604 0605"},
    {"hidden-rectangle", "0606"},
    {"avoidable-rectangle", "0607 0608"},
    {"bug", "0610"},
    {"x-chain", "0502 0503 0701"},
    {"xy-chain", "0702"},
    {"remote-pair", "0703"},
    {"aic", "0706 0707 0708 0709 0710 0711 0903"},
    {"xy-wing", "0800"},
    {"xyz-wing", "0801"},
    {"w-wing", "0803"},
    {"als-xz", "0901"},
    {"als-xy-wing", "0902"},
    {"sue-de-coq", "1101"},
};

std::optional<Technique> technique_of(const std::string& code) {
  for (const auto& [id, codes] : kCodes) {
    if ((' ' + codes + ' ').find(' ' + code + ' ') != std::string::npos) {
      return player_technique_with_id(id);
    }
  }
  return std::nullopt;
}

std::vector<Candidate> candidates_in(const std::string& field) {
  std::vector<Candidate> candidates;
  std::istringstream words(field);
  for (std::string word; words >> word;) {
    candidates.push_back(
        {cell_at(word[1] - '1', word[2] - '1'), static_cast<Digit>(word[0] - '0')});
  }
  return candidates;
}

struct LibraryCase {
  explicit LibraryCase(const std::string& line) {
    std::istringstream stream(line);
    std::array<std::string, 7> fields;
    for (std::string& field : fields) std::getline(stream, field, ':');
    code = fields[1].substr(0, fields[1].find('-'));
    must_fail = fields[1].ends_with("-x");
    Cell cell = 0;
    for (std::size_t at = 0; at < fields[3].size(); ++at) {
      const char symbol = fields[3][at];
      if (symbol == '+') continue;
      digits[cell] = symbol == '.' ? kBlank : static_cast<Digit>(symbol - '0');
      if (at == 0 || fields[3][at - 1] != '+') givens[cell] = digits[cell];
      ++cell;
    }
    deleted = candidates_in(fields[4]);
    removals = candidates_in(fields[5]);
    placements = candidates_in(fields[6]);
  }

  /// Whether the technique does all that the case expects. Every step that it gives is audited.
  bool is_done_by(Technique technique, const Orientation& turn) const {
    const Grid puzzle = turn(givens);
    Grid solution{};
    std::uint8_t found = 0;
    solve_batch({&puzzle, 1}, {&solution, 1}, {&found, 1});
    const CandidateGrid start(puzzle);
    CandidateGrid position(turn(digits));
    for (const Candidate gone : deleted) position.remove(turn(gone).cell, turn(gone).digit);
    const auto steps = find_hints(position, {&solution, &start}, {HintScope::all, technique});
    for (const Step& step : steps) REQUIRE(audit_hint(step, position, start, solution) == "");
    if (removals.empty() && placements.empty()) return !steps.empty();
    const Outcomes outcomes(steps);
    const auto has_all = [&](const CandidateSet& done, const std::vector<Candidate>& wanted) {
      return std::all_of(wanted.begin(), wanted.end(),
                         [&](Candidate candidate) { return done.contains(turn(candidate)); });
    };
    return has_all(outcomes.removed, removals) && has_all(outcomes.placed, placements);
  }

  std::string code;
  bool must_fail = false;
  Grid givens{};
  Grid digits{};
  std::vector<Candidate> deleted;
  std::vector<Candidate> removals;
  std::vector<Candidate> placements;
};

}  // namespace

TEST_CASE("each technique makes the removals of its cases in HoDoKu's library, however turned" *
          doctest::skip(!std::ifstream(kLibrary))) {
  const int orientations = std::getenv("SUDOKU_TEST_ALL") != nullptr ? 8 : 2;
  std::map<std::string, std::array<int, 2>> done_of_tried;
  std::map<Technique, int> balance;  // not negative if 97% are done
  std::ifstream library(kLibrary);
  for (std::string line; std::getline(library, line);) {
    if (!line.starts_with(':')) continue;
    INFO(line);
    const LibraryCase each(line);
    const std::optional<Technique> technique = technique_of(each.code);
    if (!technique) continue;
    bool is_right = true;
    for (int number = 0; number < orientations; ++number) {
      is_right &= each.is_done_by(*technique, Orientation(number)) != each.must_fail;
    }
    WARN(is_right);
    CHECK((is_right || !each.must_fail));
    balance[*technique] += is_right ? 3 : -97;
    done_of_tried[each.code][0] += is_right ? 1 : 0;
    ++done_of_tried[each.code][1];
  }
  std::string figures;
  for (const auto& [code, counts] : done_of_tried) {
    figures += code + ' ' + std::to_string(counts[0]) + '/' + std::to_string(counts[1]) + ", ";
  }
  MESSAGE(figures);
  CHECK(done_of_tried.size() == 62);
  for (const auto& [technique, points] : balance) {
    const std::string id(id_of(technique));
    CHECK_MESSAGE(points >= 0, id);
  }
}
