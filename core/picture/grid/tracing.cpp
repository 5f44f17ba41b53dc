#include "picture/grid/tracing.hpp"

#include <algorithm>
#include <optional>

#include "picture/grid/lines.hpp"
#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// In cells from the first. It covers a 25 x 25 grid from any of its cells.
constexpr int kFurthest = 26;
// In cells. A crossing further than this from where its neighbours put it is something else.
constexpr float kMostOutOfLine = 0.13F;
// Of a grid's 100 crossings. Fewer may be where digits and highlights meet the lines of its boxes.
constexpr std::size_t kFewestToTrust = 50;
// Of the usual strength. Fainter lines than this are the grain of the paper, or print on its back.
constexpr float kFaintestLineShare = 0.2F;
constexpr float kShareBeyondGap = 0.6F;
// In cells. If half the crossings lie this near to upright lines, all of them belong there.
constexpr float kRuledByMachine = 0.012F;

struct Line {
  float offset;  // in cells
  float strength;
};

/// The line that passes near `place`.
std::optional<Line> line_near(const Level& level, Point place, Point along, Point sideways) {
  const LineProfile ahead = line_profile(level, place, along, sideways);
  const LineProfile behind = line_profile(level, place, along * -1, sideways);
  LineProfile both{};
  for (int k = 0; k <= 2 * kLineReach; ++k) {
    // Of two lines, the nearer is the likelier.
    const float away = static_cast<float>(k - kLineReach) / kLineReach;
    both[k] = (ahead[k] + behind[k]) / 2 * (1 - 0.6F * away * away);
  }
  const auto peak = static_cast<int>(std::max_element(both.begin(), both.end()) - both.begin());
  if (peak == 0 || peak == 2 * kLineReach || std::max(ahead[peak], behind[peak]) < kFaintestLine) {
    return std::nullopt;
  }
  const float between =
      (both[peak + 1] - both[peak - 1]) / (both[peak - 1] + both[peak] + both[peak + 1]);
  return Line{(static_cast<float>(peak - kLineReach) + between) / kStepsPerCell, both[peak]};
}

Bearings predict_at(const Lattice& lattice, int column, int row) {
  return predict(lattice, static_cast<float>(column), static_cast<float>(row));
}

std::optional<Crossing> look_for(const Pyramid& pyramid, const Lattice& lattice, int column,
                                 int row) {
  const Bearings at = predict_at(lattice, column, row);
  const float area = cross(at.across, at.down);
  if (!(area > 1) || !pyramid.contains(at.place)) return std::nullopt;
  const Level& level = pyramid.level_for(std::sqrt(area) / kStepsPerCell);
  const std::optional<Line> flat = line_near(level, at.place, at.across, at.down);
  if (!flat) return std::nullopt;
  const std::optional<Line> steep = line_near(level, at.place, at.down, at.across);
  if (!steep) return std::nullopt;
  return Crossing{column, row, at.place + at.across * steep->offset + at.down * flat->offset,
                  std::min(flat->strength, steep->strength)};
}

/// Those of a grid's crossings that are clear, and in line with the others.
Lattice trusted(const Lattice& seen) {
  Lattice kept;
  if (seen.size() < kFewestToTrust) return kept;
  const float faintest = kFaintestLineShare * usual_strength(seen);
  for (std::size_t k = 0; k < seen.size(); ++k) {
    Lattice others = seen;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(k));
    const Bearings expected = predict_at(others, seen[k].column, seen[k].row);
    const float cell = std::sqrt(std::abs(cross(expected.across, expected.down)));
    if (seen[k].strength >= faintest &&
        length(seen[k].place - expected.place) < kMostOutOfLine * cell) {
      kept.push_back(seen[k]);
    }
  }
  return kept;
}

/// A screenshot's lines are exactly upright, whatever is drawn beside them.
Mesh squared_up(const Mesh& mesh) {
  Mesh square;
  for (int line = 0; line <= kSide; ++line) {
    std::vector<float> xs;
    std::vector<float> ys;
    for (int k = 0; k <= kSide; ++k) {
      xs.push_back(mesh.rows[k][line].x);
      ys.push_back(mesh.rows[line][k].y);
    }
    for (int k = 0; k <= kSide; ++k) {
      square.rows[k][line].x = median(xs);
      square.rows[line][k].y = median(ys);
    }
  }
  std::vector<float> misses;
  for (int r = 0; r <= kSide; ++r) {
    for (int c = 0; c <= kSide; ++c) misses.push_back(length(mesh.rows[r][c] - square.rows[r][c]));
  }
  return median(misses) < kRuledByMachine * mesh.outline().side() / kSide ? square : mesh;
}

}  // namespace

float usual_strength(const Lattice& lattice) {
  std::vector<float> strengths;
  for (const Crossing& crossing : lattice) strengths.push_back(crossing.strength);
  return median(strengths);
}

Lattice sharpened(const Pyramid& pyramid, Lattice lattice) {
  // The second round starts from true sides, and so looks along the lines more exactly.
  for (int round = 0; round < 2; ++round) {
    const Lattice before = lattice;
    for (Crossing& corner : lattice) {
      const std::optional<Crossing> seen = look_for(pyramid, before, corner.column, corner.row);
      if (!seen) return {};
      corner = *seen;
    }
  }
  return lattice;
}

Lattice trace_lattice(const Pyramid& pyramid, const Quad& square, int& probes_left) {
  Lattice lattice = sharpened(pyramid, lattice_of(square, 1));
  probes_left -= lattice.empty() ? 2 : 8;
  Lattice waiting;
  const auto look_around = [&](const Crossing from, int steps) {
    for (const auto& [right, down] : {std::pair{steps, 0}, {0, steps}, {-steps, 0}, {0, -steps}}) {
      const int column = from.column + right;
      const int row = from.row + down;
      const auto is_here = [&](const Crossing& at) { return at.column == column && at.row == row; };
      if (std::max(std::abs(column), std::abs(row)) > kFurthest ||
          std::any_of(lattice.begin(), lattice.end(), is_here)) {
        continue;
      }
      // A prediction takes longer as the lattice grows.
      probes_left -= 1 + static_cast<int>(lattice.size()) / 200;
      std::erase_if(waiting, is_here);
      const std::optional<Crossing> seen = look_for(pyramid, lattice, column, row);
      // Beyond a gap, only a line as clear as the others is more of the same grid.
      const float share = steps == 1 ? kFaintestLineShare : kShareBeyondGap;
      if (seen && seen->strength >= share * usual_strength(lattice)) waiting.push_back(*seen);
    }
  };
  for (std::size_t next = 0, leapt = 0; probes_left > 0;) {
    if (next < lattice.size()) {
      look_around(lattice[next++], 1);
    } else if (!waiting.empty()) {
      // The clearest crossing is taken first, so that a doubtful one cannot lead the rest astray.
      const auto clearest = std::max_element(
          waiting.begin(), waiting.end(), [](auto& a, auto& b) { return a.strength < b.strength; });
      lattice.push_back(*clearest);
      waiting.erase(clearest);
    } else if (leapt < lattice.size() && lattice.size() < kFewestToTrust) {
      // Between boxes there may be a gap that is no line.
      look_around(lattice[leapt++], 2);
    } else {
      break;
    }
  }
  return lattice;
}

Lattice part_of(const Lattice& lattice, int column, int row, int cells) {
  Lattice part;
  for (Crossing crossing : lattice) {
    crossing.column -= column;
    crossing.row -= row;
    if (std::min(crossing.column, crossing.row) >= 0 &&
        std::max(crossing.column, crossing.row) <= cells) {
      part.push_back(crossing);
    }
  }
  return part;
}

Mesh mesh_near(const Pyramid& pyramid, Lattice lattice, int rounds) {
  if (Lattice kept = trusted(lattice); kept.size() >= kFewestToTrust) lattice = std::move(kept);
  for (int round = 0; round < rounds; ++round) {
    Lattice seen;
    for (int row = 0; row <= kSide; ++row) {
      for (int column = 0; column <= kSide; ++column) {
        if (const auto crossing = look_for(pyramid, lattice, column, row))
          seen.push_back(*crossing);
      }
    }
    seen = trusted(seen);
    if (seen.size() < kFewestToTrust) break;
    lattice = std::move(seen);
  }
  Mesh mesh;
  for (int row = 0; row <= kSide; ++row) {
    for (int column = 0; column <= kSide; ++column) {
      mesh.rows[row][column] = predict_at(lattice, column, row).place;
    }
  }
  return squared_up(mesh);
}

}  // namespace sudoku::internal::picture
