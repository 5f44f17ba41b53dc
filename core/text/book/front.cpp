#include "text/book/front.hpp"

#include <algorithm>

#include "text/book/board_pages.hpp"
#include "text/book/words.hpp"

namespace sudoku::internal::book {
namespace {

/// Hands out the room of a section's pages from the top down, and turns to a new one when it must.
class Column {
 public:
  Column(std::string section, const Frame& frame, std::vector<Leaf>& leaves)
      : section_(std::move(section)), frame_(frame), leaves_(leaves), first_(leaves.size()) {}

  Box take(Length height, Length gap) {
    if (!has_room(height)) {
      leaves_.push_back({.section = section_, .opens_section = leaves_.size() == first_});
      left_ = frame_.body(static_cast<int>(leaves_.size()));
      skip(frame_.em(150));
    }
    const Box box{left_.x, left_.y, left_.width, std::min(height, left_.height)};
    skip(box.height + gap);
    return box;
  }
  bool has_room(Length height) const { return height <= left_.height; }
  Sheet& sheet() { return leaves_.back().sheet; }

 private:
  void skip(Length height) {
    left_ = {left_.x, left_.y + height, left_.width, left_.height - height};
  }

  std::string section_;
  const Frame& frame_;
  std::vector<Leaf>& leaves_;
  std::size_t first_;
  Box left_;
};

/// The first puzzle of each kind, with a solution if any has one.
std::vector<const Puzzle*> one_of_each_kind(std::span<const Puzzle> puzzles) {
  std::vector<const Puzzle*> firsts;
  for (const Puzzle& puzzle : puzzles) {
    const auto first = std::find_if(firsts.begin(), firsts.end(), [&](const Puzzle* each) {
      return kind_of(each->position.rules) == kind_of(puzzle.position.rules);
    });
    if (first == firsts.end()) {
      firsts.push_back(&puzzle);
    } else if ((*first)->solution.empty()) {
      *first = &puzzle;
    }
  }
  return firsts;
}

/// Upside down and with its digits reversed, so that it gives away no answer.
variant::Position example_from(const Puzzle& puzzle) {
  variant::Position example = solved(puzzle);
  variant::Rules& rules = example.rules;
  for (variant::Digits* digits : {&example.givens, &example.entries}) {
    std::reverse(digits->begin(), digits->end());
    for (Digit& digit : *digits)
      digit = digit == kBlank ? digit : static_cast<Digit>(rules.size + 1 - digit);
  }
  std::reverse(rules.regions.begin(), rules.regions.end());
  for (auto& [sum, cells] : rules.cages) {
    sum = static_cast<int>(cells.size()) * (rules.size + 1) - sum;
    std::reverse(cells.begin(), cells.end());
    for (Cell& cell : cells) cell = rules.cells() - 1 - cell;
  }
  return example;
}

void add_example(Sheet& sheet, Box box, const Puzzle& puzzle, const Frame& frame) {
  if (puzzle.solution.empty()) return;
  const variant::Position example = example_from(puzzle);
  sheet.board(box, example, pen_for(example, frame), "example");
  sheet.label({box.x, box.y, box.width, box.height + frame.em(130)}, frame.say(kSolvedExample),
              {frame.small_size(), Align::middle});
}

void add_kind(const Puzzle& puzzle, bool is_only_kind, const Frame& frame, Column& column) {
  const Language language = frame.design().language;
  const variant::Rules& rules = puzzle.position.rules;
  const Box page = frame.body(1);
  const std::string text = rules_of({&puzzle, 1}, language);
  const Type type{frame.em(115)};
  const Length heading = frame.em(230);
  const Length caption = frame.em(160);
  const Length legible = rules.size * frame.em(rules.cages.empty() ? 150 : 200);
  const bool is_beside = !is_only_kind && legible <= page.width / 2;
  Length side = std::max(legible, page.width * (is_beside ? 38 : 62) / 100);
  const Length width = is_beside ? page.width - side - frame.em(200) : page.width;
  const Length words = std::min(heading + height_of(text, type, width), page.height / 2);
  const Length above = is_beside ? 0 : words + frame.em(120);
  side = std::min({side, page.width, page.height - frame.em(150) - above - caption});

  const Box box = column.take(std::max(words, above + side + caption), frame.em(200));
  Sheet& sheet = column.sheet();
  sheet.prose({box.x, box.y, width, frame.em(170)}, name_of(kind_of(rules), language),
              {frame.em(135), Align::start, true});
  sheet.prose({box.x, box.y + heading, width, words - heading}, text, type);
  add_example(sheet, {box.x + (box.width - side) / (is_beside ? 1 : 2), box.y + above, side, side},
              puzzle, frame);
}

}  // namespace

void add_title_page(std::span<const Puzzle> puzzles, const Frame& frame,
                    std::vector<Leaf>& leaves) {
  const Language language = frame.design().language;
  const Box all = frame.inside_margins(1);
  const auto band = [&](int from, int to) {
    return Box{all.x, all.y + all.height * from / 100, all.width, all.height * (to - from) / 100};
  };
  Sheet sheet;
  Box name = band(4, 30);
  const Type large{std::min(all.width / 9, all.height / 11), Align::middle, true, 1};
  const Length height = std::min(name.height, height_of(frame.title(), large, name.width));
  sheet.prose({name.x, name.bottom() - height, name.width, height}, frame.title(), large);
  name = band(30, 33);
  sheet.rule({name.x + name.width * 2 / 5, name.y, name.width / 5, name.height}, large.size / 16);

  const std::vector<const Puzzle*> kinds = one_of_each_kind(puzzles);
  const variant::Kind kind = kind_of(kinds[0]->position.rules);
  const Length size = std::max(frame.em(), large.size * 2 / 5);
  sheet.label(band(33, 40), amount_of(puzzles.size(), frame.has(Part::key), language),
              {size, Align::middle});
  sheet.label(band(40, 45),
              listed({kinds.size() > 1 || kind.is_classic() ? "" : name_of(kind, language),
                      frame.has(Part::levels) ? levels_of(puzzles, language) : "",
                      frame.design().is_large_print ? frame.say(kLargePrint) : ""}),
              {std::max(frame.em(), size * 4 / 5), Align::middle});

  const Box room = band(53, 92);
  const Length side = std::min(room.height, all.width * 3 / 5);
  variant::Position emblem = example_from(*kinds[0]);
  emblem.entries.clear();
  sheet.board({all.x + (all.width - side) / 2, room.y, side, side}, emblem, pen_for(emblem, frame),
              "example");
  leaves.push_back({.sheet = sheet, .is_bare = true});

  // Worksheets are seldom printed on both sides.
  if (frame.style() == Style::book) leaves.push_back({.is_bare = true});
  if (!frame.has(Part::command)) return;
  Box imprint = frame.inside_margins(static_cast<int>(leaves.size()));
  frame.add_command(leaves.back().sheet, imprint, Align::middle);
  imprint.height -= frame.command_height(imprint.width) + frame.em(50);
  if (frame.style() == Style::book)
    leaves.back().sheet.label(imprint, frame.say(kMadeWith), {frame.small_size(), Align::middle});
}

void add_rules(std::span<const Puzzle> puzzles, const Frame& frame, std::vector<Leaf>& leaves) {
  Column column(frame.say(kHowToPlay), frame, leaves);
  const std::vector<const Puzzle*> kinds = one_of_each_kind(puzzles);
  for (const Puzzle* puzzle : kinds) add_kind(*puzzle, kinds.size() == 1, frame, column);
  const std::string advice = advice_on(puzzles, frame.has(Part::ratings), frame.design().language);
  const Type type{frame.em(115)};
  // Advice is not worth a page of its own.
  const Length height = height_of(advice, type, frame.body(1).width);
  if (!column.has_room(height)) return;
  const Box box = column.take(height, 0);
  column.sheet().prose(box, advice, type);
}

void add_contents(std::span<const Chapter> chapters, const Frame& frame,
                  std::vector<Leaf>& leaves) {
  Column column(frame.say(kContents), frame, leaves);
  for (const auto& [name, page] : chapters) {
    Box line = column.take(frame.em(250), 0);
    column.sheet().rule(line, 1);
    line.height -= frame.em(80);
    column.sheet().label({line.x, line.y, line.width - frame.em(400), line.height}, name,
                         {frame.em(120)}, page);
    column.sheet().label(line, std::to_string(page), {frame.em(120), Align::end}, page);
  }
}

}  // namespace sudoku::internal::book
