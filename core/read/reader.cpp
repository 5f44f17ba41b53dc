#include "read/reader.hpp"

#include "read/clean_layouts.hpp"
#include "read/decoder.hpp"
#include "read/layouts.hpp"
#include "read/limits.hpp"
#include "read/line_splitter.hpp"

namespace sudoku::internal {

using namespace reading;

/// bytes -> Decoder -> LineSplitter -> Line -> Layouts -> Records -> Batch,
/// with the fast paths going from the decoder straight to the batch.
class Reader::Stages {
 public:
  explicit Stages(Take take) : records_(take), layouts_(records_) {}

  void feed(std::string_view bytes, Batch& batch) {
    if (!failed_) read_text(decoder_.decode(bytes), batch);
  }

  void flush(Batch& batch) {
    records_.write_to(batch);
    if (!failed_) layouts_.pause();
  }

  void finish(Batch& batch) {
    read_text(decoder_.finish(), batch);
    if (const auto last = failed_ ? std::nullopt : splitter_.finish()) read_line(*last);
    if (failed_) return;
    layouts_.finish();
    if (records_.count() == 0) fail(diagnostic_at({0, 0}, DiagnosticCode::no_puzzle));
  }

  bool failed() const { return failed_; }

 private:
  void read_text(std::string_view text, Batch& batch) {
    records_.write_to(batch);
    while (!text.empty() && !failed_) {
      if (splitter_.at_line_start(text) && next_.column == 1 && layouts_.idle()) {
        take_clean(text, batch);
      }
      if (const auto raw = splitter_.next(text)) read_line(*raw);
    }
  }

  void take_clean(std::string_view& text, Batch& batch) {
    Progress progress{next_.line, records_.count() + 1};
    if (take_clean_lines(text, progress, batch)) layouts_.catch_up(std::nullopt);
    if (take_course_grids(text, progress, batch)) layouts_.catch_up(RowStyle::spaced);
    next_.line = progress.line;
  }

  void read_line(const RawLine& raw) {
    line_.assign(raw.bytes, next_);
    if (const auto byte = line_.binary_byte()) {
      return fail(diagnostic_at(next_, DiagnosticCode::binary_input, {*byte}));
    }
    if (raw.end == RawLine::End::inside_record) {
      return fail(diagnostic_at(next_, DiagnosticCode::record_too_long, {kMaxRecordBytes}));
    }
    failed_ = !layouts_.read(line_);
    const std::string_view end = line_.text().substr(line_.text().size());
    next_ = raw.end == RawLine::End::line ? TextPlace{next_.line + 1, 1} : line_.position(end);
  }

  void fail(const Diagnostic& diagnostic) {
    records_.report(diagnostic);
    failed_ = true;
  }

  Decoder decoder_;
  LineSplitter splitter_;
  Line line_;
  Records records_;
  Layouts layouts_;
  /// Where the next line, or piece of one, begins.
  TextPlace next_;
  bool failed_ = false;
};

Reader::Reader(Take take) : stages_(std::make_unique<Stages>(take)) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes, Batch& batch) { stages_->feed(bytes, batch); }
void Reader::flush(Batch& batch) { stages_->flush(batch); }
void Reader::finish(Batch& batch) { stages_->finish(batch); }
bool Reader::failed() const { return stages_->failed(); }

Batch read_all(std::string_view bytes, Take take) {
  Reader reader(take);
  Batch batch;
  reader.feed(bytes, batch);
  reader.finish(batch);
  return batch;
}

}  // namespace sudoku::internal
