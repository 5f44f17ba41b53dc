#include "text/book/board_pages.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/book/words.hpp"

namespace sudoku::internal::book {
namespace {

constexpr std::array kPuzzlesAPage{6, 4, 2, 1};
constexpr std::array kAnswersAPage{12, 9, 6, 4, 2, 1};

/// The least cell that the usual number a page may give.
Length wanted_cell(const variant::Rules& rules, bool is_key, const Frame& frame) {
  // In large print, a key's digits have 16 points, a puzzle's 22, and a cage's sum 12.
  const bool is_large = frame.design().is_large_print;
  if (is_key) return is_large ? 77 : rules.size < kSide ? 50 : 40;
  if (!rules.cages.empty()) return is_large ? 160 : 100;
  if (is_large) return 115;
  // Small boards are for children, who write large.
  return rules.size < kSide ? 105 : frame.style() == Style::book ? 80 : 70;
}

bool has_rules_above(const BoardPage& page, const Frame& frame) {
  return !page.is_key && frame.style() == Style::worksheet && frame.has(Part::rules);
}

/// Equal squares in rows and columns, each under its caption.
struct Lattice {
  Box room;
  int columns = 1;
  int rows = 1;
  Length side = 0;
  Length above = 0;
  Length below = 0;

  Box place(int k) const {
    const Length spare = room.width - columns * side;
    const Length gap = columns > 1 ? std::min(spare / (columns - 1), side / 4) : 0;
    const Length height = above + side + below;
    // Twice as much room between rows as at the top and at the bottom.
    const Length air = (room.height - rows * height) / rows;
    return {room.x + (spare - (columns - 1) * gap) / 2 + k % columns * (side + gap),
            room.y + air / 2 + k / columns * (height + air) + above, side, side};
  }
};

Lattice lattice_for(int number, const BoardPage& page, const Frame& frame) {
  constexpr Length kLeastSide = 5 * kMillimetre;
  Box room = frame.body(number, !page.is_key && frame.has(Part::names));
  if (has_rules_above(page, frame)) {
    const std::string rules = rules_of(page.puzzles, frame.design().language);
    const Length height = std::min(height_of(rules, {frame.em()}, room.width), room.height / 4);
    room = {room.x, room.y + height, room.width, room.height - height};
  }
  const Length above = frame.em(page.is_key ? 130 : 150);
  const Length below = page.names_kinds && !page.is_key ? frame.em(130) : 0;
  const Length gap = frame.em(page.is_key || frame.design().is_large_print ? 130 : 220);
  Lattice best{room, 1, page.places, kLeastSide, above, below};
  for (int columns = 1; columns <= page.places; ++columns) {
    if (page.places % columns != 0) continue;
    const int rows = page.places / columns;
    const Length side =
        std::min((room.width + gap) / columns - gap,
                 room.height / rows - above - below - frame.em(page.is_key ? 90 : 180));
    if (side > best.side) best = {room, columns, rows, side, above, below};
  }
  return best;
}

bool is_roomy(const BoardPage& page, const Frame& frame) {
  const Length side = lattice_for(1, page, frame).side;
  return std::all_of(page.puzzles.begin(), page.puzzles.end(), [&](const Puzzle& puzzle) {
    const variant::Rules& rules = puzzle.position.rules;
    return side / rules.size >= wanted_cell(rules, page.is_key, frame);
  });
}

std::string difficulty_of(const Puzzle& puzzle, const Frame& frame) {
  if (!frame.has(Part::levels) || !puzzle.level) return {};
  const std::string level = name_of(*puzzle.level, frame.design().language);
  return frame.has(Part::ratings) && puzzle.rating ? level + ' ' + to_string(*puzzle.rating)
                                                   : level;
}

struct Caption {
  std::string number;
  std::string remark;
  std::string reference;
  int linked_page = 0;
};

/// The number on the left, then the remark; the reference on the right. All shrink alike to fit.
void add_caption(Sheet& sheet, Box line, Caption caption, Length number_size, Length size) {
  if (caption.reference.empty()) caption.reference.swap(caption.remark);
  const Length gap = size * 7 / 10;
  Length lead = width_of(caption.number, {number_size, Align::start, true});
  lead += lead > 0 ? gap / 2 : 0;
  const Length needed =
      lead + width_of(caption.remark, {size}) + gap + width_of(caption.reference, {size});
  const auto fitted = [&](Length length) {
    return std::max(1, length * std::min(line.width, needed) / needed);
  };
  sheet.label(line, caption.number, {fitted(number_size), Align::start, true});
  sheet.label({line.x + fitted(lead), line.y, line.width, line.height}, caption.remark,
              {fitted(size)});
  sheet.label(line, caption.reference, {fitted(size), Align::end}, caption.linked_page);
}

}  // namespace

Pen pen_for(const variant::Position& position, const Frame& frame) {
  const bool has_entries = std::any_of(position.entries.begin(), position.entries.end(),
                                       [](Digit digit) { return digit != kBlank; });
  const bool is_large = frame.design().is_large_print;
  constexpr std::string_view kBlack = "#000";
  return {.thin_colour = position.rules.cages.empty() ? "#444" : "#888",
          .thick_colour = kBlack,
          .given_colour = kBlack,
          .entry_colour = kBlack,
          .mark_colour = kBlack,
          .digit_size = is_large ? 70 : 66,
          .has_bold_givens = has_entries || is_large,
          .joins_digits = true};
}

variant::Position solved(const Puzzle& puzzle) {
  variant::Position answer{puzzle.position.rules, puzzle.position.givens, puzzle.solution};
  for (std::size_t cell = 0; cell < answer.entries.size(); ++cell) {
    if (answer.givens[cell] != kBlank) answer.entries[cell] = kBlank;
  }
  return answer;
}

std::vector<BoardPage> deal(std::span<const Puzzle> puzzles, bool is_key, bool names_kinds,
                            const Frame& frame) {
  const int chosen = is_key ? 0 : frame.design().per_page;
  const std::span<const int> counts = is_key ? std::span<const int>(kAnswersAPage) : kPuzzlesAPage;
  const std::size_t total = puzzles.size();
  std::vector<BoardPage> pages;
  while (!puzzles.empty()) {
    BoardPage page;
    for (std::size_t k = 0; k < counts.size(); ++k) {
      const auto places = static_cast<std::size_t>(chosen > 0 ? chosen : counts[k]);
      page = {puzzles.first(std::min(places, puzzles.size())), static_cast<int>(places), is_key,
              names_kinds};
      // A worksheet's few puzzles take the whole page.
      const bool would_leave_places = !is_key && frame.style() == Style::worksheet &&
                                      k + 1 < counts.size() &&
                                      std::cmp_less_equal(total, counts[k + 1]);
      if (chosen > 0 || (!would_leave_places && is_roomy(page, frame))) break;
    }
    pages.push_back(page);
    puzzles = puzzles.subspan(page.puzzles.size());
  }
  return pages;
}

Length draw_boards(Sheet& sheet, int number, const BoardPage& page,
                   std::span<const int> other_pages, bool has_numbers, const Frame& frame) {
  const Language language = frame.design().language;
  const Lattice lattice = lattice_for(number, page, frame);
  if (has_rules_above(page, frame)) {
    Box box = frame.body(number, frame.has(Part::names));
    box.height = lattice.room.y - box.y;
    sheet.prose(box, rules_of(page.puzzles, language), {frame.em()});
  }
  Length smallest_cell = lattice.side;
  for (std::size_t k = 0; k < page.puzzles.size(); ++k) {
    const Puzzle& puzzle = page.puzzles[k];
    const Box box = lattice.place(static_cast<int>(k));
    Caption caption;
    if (has_numbers) caption.number = frame.say(kNumber, {std::to_string(puzzle.number)});
    if (!page.is_key) caption.remark = difficulty_of(puzzle, frame);
    if (puzzle.solution.empty() && !frame.design().shows_games) {
      caption.remark = frame.say(kNotOneSolution);
    } else if (frame.has(Part::answer_pages)) {
      caption.linked_page = other_pages[k];
      caption.reference =
          frame.say(page.is_key ? kPuzzlePage : kAnswerPage, {std::to_string(other_pages[k])});
    }
    add_caption(sheet, {box.x, box.y, box.width, -frame.em(42)}, caption,
                page.is_key ? frame.small_size() : frame.em(110), frame.small_size());
    const variant::Position position = page.is_key ? solved(puzzle) : puzzle.position;
    Pen pen = pen_for(position, frame);
    pen.draws_cages = !page.is_key;
    if (page.is_key) pen.digit_size += 4;  // nothing is written in between
    sheet.board(box, position, pen, page.is_key ? "answer" : "puzzle");
    if (lattice.below > 0) {
      sheet.label({box.x, box.y, box.width, box.height + frame.em(115)},
                  name_of(kind_of(position.rules), language), {frame.small_size()});
    }
    smallest_cell = std::min(smallest_cell, box.width / position.rules.size);
  }
  return smallest_cell;
}

}  // namespace sudoku::internal::book
