// --convert: the puzzles in another format, or without those that are equivalent.
#include <algorithm>
#include <memory>

#include "jobs/commands/book.hpp"
#include "jobs/commands/shared.hpp"
#include "jobs/sieve.hpp"
#include "jobs/variants/verdicts.hpp"
#include "text/wording/data_sets.hpp"
#include "text/write/boards.hpp"
#include "variant/notation/line.hpp"
#include "variant/notation/solo.hpp"

namespace sudoku::internal {
namespace {

constexpr Option kDistinct{
    .name = "distinct",
    .flag = "--distinct",
    .help = {"keep only the first of equivalent puzzles", "等价的题目只保留第一道"}};
constexpr Option kWithout{.name = "without",
                          .flag = "--without",
                          .takes = Takes::input,
                          .help = {"drop the puzzles that are equivalent to any of these",
                                   "去掉与其中任何一道等价的题目"}};
constexpr Option kBySolution{.name = "bySolution",
                             .flag = "--by-solution",
                             .help = {"compare the puzzles' solutions instead, which drops more",
                                      "改为比较题目的解，会去掉更多"}};
/// After those of Format, those of BoardFormat, Solo's, and a book's.
constexpr std::array<std::string_view, 9> kConvertFormats{
    "grid", "line", "json", "csv", "hodoku", "forum", "svg", kSoloFormat, book::kFormat};
constexpr Option kConvertFormat = format_option(choices_in<kConvertFormats>);
constexpr std::array kConvertOptions = book::after(
    std::array{&kDistinct, &kWithout, &kBySolution, &kKeepGoing, &kKeepPlaces, &kConvertFormat});

constexpr auto kKeptMembers =
    std::to_array<Member>({{"index", kNumberType, "Among the puzzles given, from 0."}});
constexpr Shape kKeptShape{"Kept", kKeptMembers};
constexpr std::array kConvertShapes{&kProgressShape, &kKeptShape};

/// Writes positions in the order of their file, and drops those that a sieve does not keep.
class Converter {
 public:
  Converter(const std::optional<BoardFormat>& boards, bool is_solo, std::optional<Sieve> sieve,
            Problem too_many)
      : boards_(boards),
        is_solo_(is_solo),
        sieve_(std::move(sieve)),
        too_many_(std::move(too_many)) {}

  bool needs_order() const { return sieve_ || boards_ == BoardFormat::svg; }
  Sieve& sieve() { return *sieve_; }

  void write_all(Piece& piece) const {
    const bool is_bare = !boards_ && !is_solo_ && piece.batch.full_records.empty();
    if (is_bare) return piece.out.puzzles(piece.batch.grids);
    for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) write(piece, k);
  }

  void write_in_turn(Piece& piece, const Kinds& kinds) {
    // A sieve may keep nothing of the first pieces, and a data set brings its own heading.
    piece.out.resume(written_ == 0);
    piece.tally.written = 0;
    for (std::size_t k = 0; k < piece.batch.grids.size(); ++k) {
      const Source* const source =
          k < piece.batch.sources.size() ? &piece.batch.sources[k] : nullptr;
      const bool is_kept = !sieve_ || sieve_->keeps(kinds, k);
      if (piece.out.format() == Format::csv && (is_kept || heading_.empty()))
        head(source, piece.out);
      if (!is_kept) continue;
      ++piece.tally.written;
      if (++written_ > 1 && boards_ == BoardFormat::svg) {
        piece.out.clear();
        piece.problem = too_many_;
        return;
      }
      if (!write_source(source, piece.out)) write(piece, k);
    }
  }

  void draw_variant_in_turn(Piece& piece) {
    if (++written_ > 1) {
      piece.out.clear();
      piece.problem = too_many_;
      return;
    }
    piece.out.resume(true);
    piece.out.paragraph(svg_text(variant_in(piece).position, piece.out.newline()));
  }

  void sum_up(Summary& summary, std::string_view other_file) const {
    const auto tell = [&](const Phrase& phrase, std::uint64_t count) {
      summary.tell(Summary::Kind::remark, phrase, count, other_file);
    };
    tell(kProgressLeftOut, summary.tally.stripped);
    if (!sieve_) return;
    tell(kLabelsLeftOut, unlabelled_);
    tell(kComparedByGivens, sieve_->tally().improper);
    tell(kNotCompared, sieve_->tally().not_compared);
    tell(kDroppedBanned, sieve_->tally().banned);
    tell(kDroppedRepeated, sieve_->tally().repeated);
    summary.lines.push_back({Summary::Kind::remark, say(kKept, summary.language,
                                                        {with_separators(written_),
                                                         with_separators(summary.tally.puzzles)})});
  }

 private:
  void write(Piece& piece, std::size_t k) const {
    RecordWriter& out = piece.out;
    const Position position = Puzzles(piece.batch)[k];
    if (boards_) {
      std::string text = board_text(position, *boards_, out.newline());
      boards_ == BoardFormat::forum ? out.paragraph(text)
                                    : out.line(text.erase(text.size() - out.newline().size()));
    } else if (out.format() == Format::values) {
      out.record(nullptr, record_of(kKeptShape, piece.batch.numbers[k] - 1));
    } else if (out.format() == Format::json) {
      out.record(&position.givens, progress_record(position, Puzzles(piece.batch).doubtful(k)));
    } else {
      is_solo_ ? out.line(solo_id(position.givens)) : out.puzzles({&position.givens, 1});
      if (position != Position{position.givens}) ++piece.tally.stripped;
    }
  }

  void head(const Source* source, RecordWriter& out) {
    const bool is_row = source != nullptr && source->kind == Source::Kind::row;
    const std::string heading = is_row ? source->heading : "puzzle";
    if (heading == heading_) return;
    const bool has_mark = heading_.empty() && is_row && source->had_byte_order_mark;
    out.line(std::string(has_mark ? kByteOrderMark : "") + heading);
    heading_ = heading;
  }

  /// A row stays a row and an object an object, with all their columns and members.
  bool write_source(const Source* source, RecordWriter& out) {
    constexpr std::string_view kBareObject = R"({"puzzle":""})";
    if (source == nullptr || source->kind == Source::Kind::none) return false;
    const bool fits = (source->kind == Source::Kind::row && out.format() == Format::csv) ||
                      (source->kind == Source::Kind::object && out.format() == Format::json);
    const bool is_bare = source->text.size() ==
                         kCells + (source->kind == Source::Kind::object ? kBareObject.size() : 0);
    if (fits) out.line(source->text);
    if (!fits && !is_bare) ++unlabelled_;
    return fits;
  }

  std::optional<BoardFormat> boards_;
  bool is_solo_;
  std::optional<Sieve> sieve_;
  Problem too_many_;
  std::uint64_t written_ = 0;
  std::uint64_t unlabelled_ = 0;
  std::string heading_;
};

void write_variant(Piece& piece) {
  const VariantRecord& record = variant_in(piece);
  const auto& [rules, givens, entries, marks] = record.position;
  if (piece.out.format() == Format::values) {
    piece.out.record(nullptr, record_of(kKeptShape, piece.batch.numbers[0] - 1));
  } else if (piece.out.format() == Format::json) {
    piece.out.record(&record, progress_record(record.position));
  } else {
    piece.out.grid(record);
    if (!entries.empty() || !marks.empty()) ++piece.tally.stripped;
  }
}

Job plan_convert(Request& request) {
  const bool sifts = request.has(kDistinct) || request.has(kWithout);
  const bool by_solution = request.has(kBySolution);
  if (by_solution && !sifts) {
    Problem problem = request.problem_with(
        kBySolution, kNeedsOneOf,
        {request.spelling_of(kDistinct.name), request.spelling_of(kWithout.name)});
    problem.is_predicate = true;
    request.refuse(std::move(problem));
  }
  const std::string format_name = format_for(request, kConvertFormat, kOutput);
  const bool is_solo = format_name == kSoloFormat;
  const bool is_book = book::is_wanted(request, kConvertFormat);
  const auto board = std::find(kConvertFormats.begin(), kConvertFormats.end(), format_name) -
                     kConvertFormats.begin() - std::ssize(kGridFormats);
  std::optional<BoardFormat> boards;
  if (board >= 0 && !is_solo && !is_book) boards = static_cast<BoardFormat>(board);
  const auto converter = std::make_shared<Converter>(
      boards, is_solo, sifts ? std::optional(Sieve(request.has(kDistinct))) : std::nullopt,
      request.problem_with(kConvertFormat, kOnePuzzleAPicture));

  Job job{{.shape = &kProgressShape, .columns = Names{}, .gap_members = 0}};
  job.layout.text_gap = boards || is_solo ? kNoValue : "";
  job.layout.has_paragraphs = boards == BoardFormat::forum;
  const Format format = style_of(request, kConvertFormat, kOutput).format;
  job.keep =
      sifts && (format == Format::csv || format == Format::json) ? Keep::sources : Keep::positions;
  job.work = [=](Piece& piece) {
    if (!converter->needs_order()) return converter->write_all(piece);
    piece.rest = [converter, kinds = sifts ? find_kinds(piece.batch, by_solution, piece.set)
                                           : Kinds{}](Piece& same) {
      converter->write_in_turn(same, kinds);
      return false;
    };
  };
  if (sifts) {
    job.classic_only = classic_only(
        request.spelling_of(request.has(kDistinct) ? kDistinct.name : kWithout.name), request);
  } else if (boards == BoardFormat::svg) {
    job.variant_work = [converter](Piece& piece) {
      piece.rest = [converter](Piece& same) {
        converter->draw_variant_in_turn(same);
        return false;
      };
    };
  } else if (boards) {
    job.classic_only = classic_only(
        std::string(request.spelling_of(kConvertFormat.name)) + ' ' + format_name, request);
  } else if (is_solo) {
    job.variant_work = [request](Piece& piece) {
      const variant::Position& puzzle = variant_in(piece).position;
      write_solo(puzzle, piece.batch.numbers[0], request, piece);
      if (!puzzle.entries.empty() || !puzzle.marks.empty()) ++piece.tally.stripped;
    };
  } else {
    job.variant_work = write_variant;
  }
  job.first_input = request.has(kWithout) ? &kWithout : nullptr;
  job.prepare = [=](Piece& piece) {
    piece.rest = [converter, kinds = find_kinds(piece.batch, by_solution, piece.set)](Piece&) {
      converter->sieve().ban(kinds);
      return false;
    };
  };
  job.sum_up = [converter, other = printable(request.text(kWithout).value_or(""))](
                   Summary& summary) { converter->sum_up(summary, other); };
  return is_book ? book::of_read_puzzles(job, sifts, request) : job;
}

}  // namespace

std::string solo_id(const Grid& puzzle) {
  return *variant::to_solo({}, {puzzle.begin(), puzzle.end()});
}

void write_solo(const variant::Position& puzzle, std::uint64_t number, const Request& request,
                Piece& piece) {
  constexpr Phrase kNotInSolo{
      "Solo cannot hold puzzle {0}: it has no windows and no killers above 9x9, and needs every "
      "cell "
      "in a cage, and cages and regions in one piece",
      "Solo 的格式写不了第 {0} 题：它没有窗口和大于 9×9 "
      "的杀手数独，且要求每格都在笼中、笼和区域都连成一片"};
  if (const std::optional<std::string> id = to_solo(puzzle.rules, puzzle.givens))
    return piece.out.line(*id);
  piece.problem = request.problem_with(kConvertFormat, kNotInSolo, {std::to_string(number)});
}

constinit const Command kConvertCommand{
    .name = "convert",
    .flag = "--convert",
    .help = {"write the puzzles in another format, or drop repeats",
             "换一种格式输出题目，或去掉重复的题目"},
    .unit = kPuzzlesUnit,
    .options = kConvertOptions,
    .shapes = kConvertShapes,
    .plan = plan_convert};

}  // namespace sudoku::internal
