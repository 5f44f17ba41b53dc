#include "read/reader.hpp"

#include <utility>

#include "read/clean_layouts.hpp"
#include "read/layouts.hpp"
#include "read/like_lines.hpp"
#include "read/limits.hpp"
#include "read/lines/stream.hpp"

namespace sudoku::internal {

using namespace reading;

/// bytes -> Decoder -> LineSplitter -> Line -> Layouts -> Records -> Batch,
/// with the fast paths going from the decoder straight to the records.
class Reader::Stages {
 public:
  Stages(Take take, Keep keep, Assumed assumed)
      : records_(take, keep, assumed), layouts_(records_) {}

  void feed(std::string_view bytes, Batch& batch) {
    records_.write_to(batch);
    if (failed_) return;
    std::string_view text = decoder_.decode(bytes);
    if (decoder_.had_mark() && records_.sources()) records_.sources()->saw_byte_order_mark();
    while (!text.empty() && !failed_) {
      if (run_limit_ == 0) read_text(text, true);
      if (run_limit_ == 0) continue;
      const std::string_view more = text.substr(0, run_limit_ - run_.size());
      text.remove_prefix(more.size());
      if (run_.append(more).size() == run_limit_) end_run();
    }
  }

  void flush(Batch& batch) {
    records_.write_to(batch);
    end_run();
    if (!failed_) failed_ = !layouts_.pause();
    records_.flush();
  }

  void finish(Batch& batch) {
    records_.write_to(batch);
    end_run();
    std::string_view text = decoder_.finish();
    read_text(text, false);
    if (const auto last = failed_ ? std::nullopt : splitter_.finish()) read_line(*last);
    if (!failed_) failed_ = !layouts_.finish();
    if (failed_ || records_.count() > 0) return;
    fail(diagnostic_at({0, 0}, DiagnosticCode::no_puzzle, {has_undecoded_line_ ? 1U : 0U}));
  }

  bool failed() const { return failed_; }

 private:
  /// Takes all of the text, unless a run begins.
  void read_text(std::string_view& text, bool may_begin_run) {
    while (!text.empty() && !failed_) {
      const bool starts_line = splitter_.at_line_start(text) && next_.column == 1;
      if (starts_line) like_lines_.take(text, next_.line, records_);
      if (starts_line && layouts_.idle()) {
        if (take_clean_lines(text, next_.line, records_)) layouts_.catch_up(std::nullopt);
        const std::optional<CleanRows> rows = CleanRows::of(text);
        if (rows && rows->after_grid.size > 0) {
          if (rows->take(text, next_.line, records_)) layouts_.catch_up(rows->style);
          if (may_begin_run && !text.empty() && text.size() < rows->grid_bytes) {
            run_limit_ = rows->grid_bytes;
            return;
          }
        } else if (rows && may_begin_run) {
          run_layout_ = rows;
          run_limit_ = kMaxHeldRows * rows->row_bytes;
          return;
        }
      }
      if (const auto raw = splitter_.next(text)) read_line(*raw);
    }
  }

  void end_run() {
    const std::optional<CleanRows> rows = std::exchange(run_layout_, std::nullopt);
    std::string_view text = run_;
    if (rows && rows->take_all(text, next_.line, records_)) layouts_.catch_up(rows->style);
    read_text(text, false);
    run_.clear();
    run_limit_ = 0;
  }

  void read_line(const RawLine& raw) {
    line_.assign(raw.bytes, next_);
    if (const auto byte = line_.binary_byte()) {
      return fail(diagnostic_at(next_, DiagnosticCode::binary_input, {*byte}));
    }
    if (raw.end == RawLine::End::inside_record) {
      return fail(diagnostic_at(next_, DiagnosticCode::record_too_long, {kMaxRecordBytes}));
    }
    has_undecoded_line_ |= line_.is_undecoded();
    const bool may_be_model =
        raw.bytes.size() > kCells && next_.column == 1 && layouts_.is_between_records();
    const std::uint64_t count = records_.count();
    const std::uint64_t reports = records_.reports();
    failed_ = !layouts_.read(line_);
    like_lines_.forget();
    if (may_be_model && raw.end == RawLine::End::line && records_.count() == count + 1 &&
        records_.reports() == reports && layouts_.is_between_records()) {
      if (const Grid* puzzle = records_.plain_puzzle_of(next_.line))
        like_lines_.learn(raw.bytes, *puzzle);
    }
    const std::string_view end = line_.text().substr(line_.text().size());
    next_ = raw.end == RawLine::End::line ? TextPlace{next_.line + 1, 1} : line_.place(end);
  }

  void fail(const Diagnostic& diagnostic) {
    records_.flush();
    records_.report(diagnostic);
    failed_ = true;
  }

  Decoder decoder_;
  LineSplitter splitter_;
  Line line_;
  Records records_;
  Layouts layouts_;
  LikeLines like_lines_;
  /// Where the next line, or piece of one, begins.
  TextPlace next_;
  /// Text that waits to be read in one piece: a clean grid that the end of a chunk has cut; or
  /// clean grids in `run_layout_` with nothing between them, for as long as the recognisers would
  /// wait.
  std::string run_;
  /// The size at which the run ends; 0 if there is none.
  std::size_t run_limit_ = 0;
  std::optional<CleanRows> run_layout_;
  bool has_undecoded_line_ = false;
  bool failed_ = false;
};

Reader::Reader(Take take, Keep keep, Assumed assumed)
    : stages_(std::make_unique<Stages>(take, keep, assumed)) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes, Batch& batch) { stages_->feed(bytes, batch); }
void Reader::flush(Batch& batch) { stages_->flush(batch); }
void Reader::finish(Batch& batch) { stages_->finish(batch); }
bool Reader::failed() const { return stages_->failed(); }

Batch read_all(std::string_view bytes, Take take, Keep keep, Assumed assumed) {
  Reader reader(take, keep, assumed);
  Batch batch;
  reader.feed(bytes, batch);
  reader.finish(batch);
  return batch;
}

}  // namespace sudoku::internal
