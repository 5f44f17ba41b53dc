#include "jobs/commands/book.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "jobs/commands/book_puzzles.hpp"
#include "jobs/commands/making.hpp"

namespace sudoku::internal::book {
namespace {

/// For the page. No library has it.
constexpr auto kBoundMembers = std::to_array<Member>({{"style", kTextType},
                                                      {"shows", list_of(kTextType)},
                                                      {"warnings", list_of(kTextType)},
                                                      {"command", kTextType}});
constexpr Shape kBoundShape{"Bound", kBoundMembers};

/// Takes the puzzles in their order.
class Binder {
 public:
  Binder(Request& request, const Command& command)
      : design_(read_design(request, command)),
        style_{Format::line, request.choice<Newline>(kNewline)} {
    for (const std::string& item :
         command_line(request, command, request.text(kFileName).value_or("")))
      shown_command_.append(shown_command_.empty() ? "" : " ").append(item);
  }

  const Design& design() const { return design_; }
  OutputStyle style() const { return style_; }

  void add(Examined examined, Piece& piece) {
    constexpr Phrase kTooMany{"a book holds at most {0} puzzles", "一本题册最多只能有 {0} 道题"};
    constexpr Phrase kSameSolution{"puzzle {0} has the same solution as puzzle {1}",
                                   "第 {0} 题的解与第 {1} 题相同"};
    Puzzle& puzzle = examined.puzzle;
    if (puzzles_.size() == kMostPuzzles)
      return fail(piece, kTooMany, with_separators(kMostPuzzles));
    if (examined.outcome != Outcome::one) {
      Improper improper{puzzle.number, 0, examined.outcome};
      if (examined.outcome == Outcome::clash)
        improper.clashing = std::make_shared<variant::Position>(puzzle.position);
      improper_.push_back(describe(improper, design_.language));
    } else if (const auto [first, is_new] = solutions_.emplace(
                   std::pair(puzzle.solution, puzzle.position.rules.regions), puzzle.number);
               !is_new) {
      repeats_.push_back(say(kSameSolution, design_.language,
                             {std::to_string(puzzle.number), std::to_string(first->second)}));
    }
    puzzles_.push_back(std::move(puzzle));
  }

  void write(Piece& piece) {
    constexpr Phrase kNoPuzzles{"there is no puzzle for the book", "没有可以放进题册的题目"};
    piece.out.start({}, style_, true);
    if (puzzles_.empty()) return fail(piece, kNoPuzzles, "");
    const Book book = lay_out(std::move(puzzles_), design_);
    for (const std::string& line : book.lines) piece.out.line(line);
    smallest_cell_ = book.smallest_cell;

    List shows;
    for (std::size_t k = 0; k < kPartNames.size(); ++k) {
      if (book.shows[k]) shows.emplace_back(kPartNames[k]);
    }
    piece.out.kept_records().emplace_back(
        record_of(kBoundShape, kStyleNames[static_cast<std::size_t>(book.style)], std::move(shows),
                  list_from(warnings(), [](const Summary::Line& line) { return line.text; }),
                  shown_command_));
  }

  std::vector<Summary::Line> warnings() const {
    constexpr Phrase kWithoutAnswer{
        "puzzles without exactly one solution are marked in the book, and have no answer in its "
        "key",
        "没有唯一解的题目已在题册中注明，且不附答案"};
    constexpr Phrase kSmallCells{
        "some cells are only {0} mm wide; fewer puzzles a page, or larger paper, leave more room "
        "to write",
        "有的格子只有 {0} 毫米宽；减少每页题数或换用更大的纸张，会更便于书写"};
    constexpr Phrase kTooFewGrids{
        "so small a board has few solutions, so {0} of the puzzles share theirs with another",
        "这么小的盘面终局有限，有 {0} 道题的解与别的题相同"};
    constexpr Length kLeastToWriteIn = 5 * kMillimetre;
    std::vector<Summary::Line> lines;
    const auto add_first = [&](Summary::Kind kind, const std::vector<std::string>& texts) {
      constexpr std::size_t kMostNamed = 20;
      for (std::size_t k = 0; k < std::min(texts.size(), kMostNamed); ++k)
        lines.push_back({kind, texts[k]});
      if (texts.size() > kMostNamed)
        lines.push_back({kind, describe_hidden(texts.size() - kMostNamed, design_.language)});
    };
    add_first(Summary::Kind::fault, improper_);
    if (!improper_.empty())
      lines.push_back({Summary::Kind::fault, say(kWithoutAnswer, design_.language)});
    if (design_.keeps_numbers) {
      add_first(Summary::Kind::remark, repeats_);
    } else if (!repeats_.empty()) {
      lines.push_back({Summary::Kind::remark,
                       say(kTooFewGrids, design_.language, {with_separators(repeats_.size())})});
    }
    if (smallest_cell_ < kLeastToWriteIn) {
      lines.push_back({Summary::Kind::remark,
                       say(kSmallCells, design_.language, {format_tenths(smallest_cell_)})});
    }
    return lines;
  }
  bool is_written() const { return smallest_cell_ != kUnwritten; }

 private:
  static constexpr Length kUnwritten = -1;

  void fail(Piece& piece, const Phrase& phrase, std::string_view argument) const {
    if (!piece.problem) piece.problem = Problem{"", say(phrase, design_.language, {argument})};
  }

  Design design_;
  OutputStyle style_;
  std::string shown_command_;
  std::vector<Puzzle> puzzles_;
  /// Each with its regions, and the number of the first puzzle that has it.
  std::map<std::pair<variant::Digits, std::vector<std::uint8_t>>, std::uint64_t> solutions_;
  std::vector<std::string> improper_;
  std::vector<std::string> repeats_;
  Length smallest_cell_ = kUnwritten;
};

void bind_in_turn(const std::shared_ptr<Binder>& binder, std::vector<Examined> examined,
                  Piece& piece) {
  piece.rest = [binder, all = std::move(examined)](Piece& same) mutable {
    for (Examined& each : all) binder->add(std::move(each), same);
    return false;
  };
}

/// The job then takes the puzzles that it is given, and ends with their book.
void bind_with(const std::shared_ptr<Binder>& binder, Job& job) {
  job.cost = Cost::slow;
  job.style = binder->style();
  job.work = job.variant_work = [binder](Piece& piece) {
    bind_in_turn(binder, examine(piece, binder->design()), piece);
  };
  job.conclude = [binder](Piece& piece) { binder->write(piece); };
  job.sum_up = [binder, earlier = job.sum_up](Summary& summary) {
    if (earlier) earlier(summary);
    if (!binder->is_written()) return;
    for (Summary::Line& line : binder->warnings()) summary.lines.push_back(std::move(line));
  };
}

}  // namespace

Job of_made_puzzles(Job making, Request& request) {
  request.check_within(kPuzzleCount, {1, kMostPuzzles});
  const auto binder = std::make_shared<Binder>(request, kPuzzlesCommand);
  const Work make = making.work;
  bind_with(binder, making);
  if (request.has(kMade)) {
    making.pieces = 0;
    return making;
  }
  making.work = [binder, make](Piece& piece) {
    Piece made;
    made.index = piece.index;
    made.set = piece.set;
    made.keep_digging = piece.keep_digging;
    made.out.start({}, {Format::values}, false);
    make(made);
    made.batch.grids = made.out.kept_grids();
    made.batch.variants = made.out.kept_variants();
    made.batch.numbers.resize(made.batch.grids.size());
    std::vector<Examined> examined;
    if (!made.problem) examined = examine(made, binder->design());
    piece.problem = made.problem;
    piece.tally.written = examined.size();
    bind_in_turn(binder, std::move(examined), piece);
  };
  return making;
}

Job of_read_puzzles(Job converting, bool sifts, Request& request) {
  const auto binder = std::make_shared<Binder>(request, kConvertCommand);
  const Work sift = converting.work;
  bind_with(binder, converting);
  if (!sifts) return converting;
  converting.variant_work = {};
  converting.work = [binder, sift](Piece& piece) {
    sift(piece);
    piece.rest = [binder, choose = piece.rest,
                  all = examine(piece, binder->design())](Piece& same) mutable {
      same.out.start({}, {Format::values}, false);
      choose(same);
      auto next = all.begin();
      for (const Value& kept : same.out.kept_records()) {
        const std::uint64_t index = *kept.as<Record>()->values[0].as<std::uint64_t>();
        while (next->puzzle.number != index + 1) ++next;
        binder->add(std::move(*next++), same);
      }
      same.out.start({}, binder->style(), false);
      return false;
    };
  };
  return converting;
}

}  // namespace sudoku::internal::book
