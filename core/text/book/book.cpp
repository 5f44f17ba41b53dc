#include "text/book/book.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "text/book/board_pages.hpp"
#include "text/book/front.hpp"
#include "text/book/words.hpp"

namespace sudoku::internal::book {
namespace {

using Parts = std::array<bool, kPartNames.size()>;

/// Puts puzzles in order: kinds as they first appear, then levels, and the improper ones last.
class Order {
 public:
  Order(std::span<const Puzzle> puzzles, bool uses_levels) : uses_levels_(uses_levels) {
    for (const Puzzle& puzzle : puzzles) {
      if (kind_index(puzzle) == std::ssize(kinds_))
        kinds_.push_back(kind_of(puzzle.position.rules));
    }
  }

  bool has_several_kinds() const { return kinds_.size() > 1; }
  bool is_all_classic() const { return kinds_.size() == 1 && kinds_[0].is_classic(); }

  std::pair<std::ptrdiff_t, int> section_of(const Puzzle& puzzle) const {
    return {kind_index(puzzle), uses_levels_ ? difficulty_of(puzzle).first : 0};
  }

  /// Whether sections would leave them in their order.
  bool is_grouped(std::span<const Puzzle> puzzles) const {
    return std::is_sorted(puzzles.begin(), puzzles.end(), [&](const Puzzle& a, const Puzzle& b) {
      return section_of(a) < section_of(b);
    });
  }

  void sort(std::vector<Puzzle>& puzzles, bool by_section, bool by_difficulty) const {
    std::vector<std::array<std::ptrdiff_t, 5>> keys;
    for (const Puzzle& puzzle : puzzles) {
      const auto [kind, band] = by_section ? section_of(puzzle) : decltype(section_of(puzzle)){};
      const auto [level, tenths] = by_difficulty ? difficulty_of(puzzle) : std::pair(0, 0);
      keys.push_back({kind, band, level, tenths, std::ssize(keys)});
    }
    std::sort(keys.begin(), keys.end());
    std::vector<Puzzle> sorted;
    sorted.reserve(keys.size());
    for (const auto& key : keys) sorted.push_back(std::move(puzzles[key.back()]));
    puzzles = std::move(sorted);
  }

  std::string heading_of(const Puzzle& puzzle, const Frame& frame) const {
    const Language language = frame.design().language;
    const std::string level = puzzle.level ? name_of(*puzzle.level, language) : "";
    const std::string heading =
        listed({is_all_classic() ? "" : name_of(kind_of(puzzle.position.rules), language),
                uses_levels_ ? level : ""});
    return heading.empty() ? frame.say(kPuzzles) : heading;
  }

 private:
  static std::pair<int, int> difficulty_of(const Puzzle& puzzle) {
    return {puzzle.level ? static_cast<int>(*puzzle.level) : kNoCeiling,
            puzzle.rating ? puzzle.rating->tenths : 0};
  }
  std::ptrdiff_t kind_index(const Puzzle& puzzle) const {
    return std::find(kinds_.begin(), kinds_.end(), kind_of(puzzle.position.rules)) - kinds_.begin();
  }

  bool uses_levels_;
  std::vector<variant::Kind> kinds_;
};

Parts parts_of(const Design& design, Style style, const Order& order,
               std::span<const Puzzle> puzzles) {
  Parts parts{};
  const auto has = [&](Part part) { return parts[static_cast<std::size_t>(part)]; };
  const auto set = [&](Part part, bool is_usual, bool is_possible = true) {
    const auto k = static_cast<std::size_t>(part);
    parts[k] = is_possible && design.shows[k].value_or(is_usual);
  };
  const bool is_book = style == Style::book;
  set(Part::title_page, is_book);
  set(Part::rules, is_book || !order.is_all_classic());
  // Unasked, nothing takes a file's puzzles out of the order of their numbers.
  set(Part::sections,
      is_book && (!design.keeps_numbers || design.puts_easiest_first || order.is_grouped(puzzles)));
  set(Part::names, !is_book);
  set(Part::levels, true);
  set(Part::ratings, !is_book, has(Part::levels));
  set(Part::key, true);
  set(Part::page_numbers, true);
  set(Part::answer_pages, is_book, has(Part::key) && has(Part::page_numbers));
  set(Part::command, true);
  return parts;
}

/// The pages of puzzles and then those of answers, in their sections.
struct Body {
  std::vector<BoardPage> pages;
  /// With the index of each one's first page.
  std::vector<Chapter> chapters;

  void add(std::string name, const std::vector<BoardPage>& more) {
    chapters.push_back({std::move(name), static_cast<int>(pages.size())});
    pages.insert(pages.end(), more.begin(), more.end());
  }
};

Body body_of(std::span<const Puzzle> puzzles, const Order& order, const Frame& frame) {
  Body body;
  if (!frame.has(Part::sections)) {
    body.add(frame.style() == Style::book ? frame.say(kPuzzles) : "",
             deal(puzzles, false, order.has_several_kinds(), frame));
  }
  for (auto first = puzzles.begin(); frame.has(Part::sections) && first != puzzles.end();) {
    const auto end = std::find_if(first, puzzles.end(), [&](const Puzzle& each) {
      return order.section_of(each) != order.section_of(*first);
    });
    body.add(order.heading_of(*first, frame), deal({first, end}, false, false, frame));
    first = end;
  }
  if (frame.has(Part::key)) body.add(frame.say(kAnswers), deal(puzzles, true, false, frame));
  return body;
}

/// The body begins on page `start`.
std::vector<Leaf> front_of(std::span<const Puzzle> puzzles, const Body& body, int start,
                           int rules_page, const Frame& frame) {
  std::vector<Leaf> leaves;
  if (frame.has(Part::title_page)) add_title_page(puzzles, frame, leaves);
  if (frame.style() == Style::worksheet) return leaves;
  if (frame.has(Part::title_page) && frame.has(Part::sections) && frame.has(Part::page_numbers)) {
    std::vector<Chapter> chapters;
    if (frame.has(Part::rules)) chapters.push_back({frame.say(kHowToPlay), rules_page});
    for (const auto& [name, index] : body.chapters) chapters.push_back({name, start + index});
    add_contents(chapters, frame, leaves);
  }
  if (frame.has(Part::rules)) add_rules(puzzles, frame, leaves);
  return leaves;
}

/// Returns the smallest cell of a puzzle.
Length add_body(std::span<const Puzzle> puzzles, const Body& body, const Frame& frame,
                std::vector<Leaf>& leaves) {
  // For each puzzle, its own page, and then that of its answer.
  std::array<std::vector<int>, 2> pages_of;
  int number = static_cast<int>(leaves.size());
  for (const BoardPage& page : body.pages) {
    pages_of[page.is_key].insert(pages_of[page.is_key].end(), page.puzzles.size(), ++number);
  }
  pages_of[1].resize(puzzles.size());

  Length smallest_cell = kLongestSide;
  auto chapter = body.chapters.begin();
  for (int k = 0; k < std::ssize(body.pages); ++k) {
    if (chapter + 1 != body.chapters.end() && chapter[1].page == k) ++chapter;
    const BoardPage& page = body.pages[k];
    Leaf& leaf = leaves.emplace_back(
        Leaf{{}, chapter->name, chapter->page == k, !page.is_key && frame.has(Part::names)});
    const auto first = static_cast<std::size_t>(page.puzzles.data() - puzzles.data());
    const Length cell = draw_boards(leaf.sheet, static_cast<int>(leaves.size()), page,
                                    std::span(pages_of[!page.is_key]).subspan(first),
                                    puzzles.size() > 1 || puzzles[0].number > 1, frame);
    if (!page.is_key) smallest_cell = std::min(smallest_cell, cell);
  }
  return smallest_cell;
}

std::vector<std::string> file_of(std::vector<Leaf>& leaves, const Frame& frame) {
  const Paper paper = frame.design().paper;
  std::vector<std::string> lines{
      "<!doctype html>",
      frame.say({R"(<html lang="en">)", R"(<html lang="zh-CN">)"}),
      R"(<meta charset="utf-8">)",
      R"(<meta name="viewport" content="width=device-width, initial-scale=1">)",
      "<title>" + escaped(frame.title()) + "</title>",
      "<style>" + style_for(paper) + "</style>",
      R"(<body class="book">)"};
  int number = 0;
  for (auto& [sheet, section, opens_section, has_names, is_bare] : leaves) {
    ++number;
    if (!is_bare)
      frame.furnish(sheet, number, static_cast<int>(leaves.size()), section, opens_section,
                    has_names);
    lines.push_back(std::exchange(sheet, {}).markup(paper, number));
  }
  lines.emplace_back("</body></html>");
  return lines;
}

}  // namespace

Book lay_out(std::vector<Puzzle> puzzles, const Design& design) {
  Book book;
  book.style =
      design.style.value_or(puzzles.size() > kMostOnWorksheets ? Style::book : Style::worksheet);
  const Order order(puzzles, design.shows[static_cast<std::size_t>(Part::levels)].value_or(true));
  book.shows = parts_of(design, book.style, order, puzzles);
  const Frame thin(design, book.style, book.shows, 0);
  order.sort(puzzles, thin.has(Part::sections) || design.groups_levels, design.puts_easiest_first);
  for (std::size_t k = 0; k < puzzles.size() && !design.keeps_numbers; ++k)
    puzzles[k].number = k + 1;

  const Frame frame(design, book.style, book.shows,
                    static_cast<int>(body_of(puzzles, order, thin).pages.size()));
  const Body body = body_of(puzzles, order, frame);
  // The contents name pages that come after them, so a draft tells how many pages they take.
  const std::vector<Leaf> draft = front_of(puzzles, body, 1, 1, frame);
  const auto rules = std::find_if(draft.begin(), draft.end(), [&](const Leaf& leaf) {
    return leaf.section == frame.say(kHowToPlay);
  });
  std::vector<Leaf> leaves = front_of(puzzles, body, static_cast<int>(draft.size()) + 1,
                                      static_cast<int>(rules - draft.begin()) + 1, frame);
  book.smallest_cell = add_body(puzzles, body, frame, leaves);
  book.lines = file_of(leaves, frame);
  return book;
}

}  // namespace sudoku::internal::book
