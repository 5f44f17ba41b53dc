#include "text/read/reader.hpp"

#include <string>

namespace sudoku::internal {

class Reader::Stages {
 public:
  void feed(std::string_view bytes, Batch& batch) {
    for (const char byte : bytes) {
      if (byte == '\n') end_line(batch);
      if (byte == '.' || (byte >= '0' && byte <= '9')) row_ += byte;
    }
  }

  void finish(Batch& batch) {
    end_line(batch);
    end_record(batch);
    failed = number_ == 0;
    if (failed) batch.diagnostics.push_back({});
  }

  bool failed = false;

 private:
  void end_line(Batch& batch) {
    ++line_;
    if (cells_.empty()) first_line_ = line_;
    cells_ += row_;
    if (row_.empty() || cells_.size() >= kCells) end_record(batch);
    row_.clear();
  }

  void end_record(Batch& batch) {
    if (cells_.empty()) return;
    ++number_;
    if (const auto grid = from_line(cells_)) {
      batch.grids.push_back(*grid);
      batch.lines.push_back(first_line_);
      batch.numbers.push_back(number_);
    } else {
      batch.diagnostics.push_back(
          {DiagnosticCode::cell_count, Severity::error, first_line_, 1, number_, {cells_.size()}});
    }
    cells_.clear();
  }

  std::string row_;
  std::string cells_;
  std::uint64_t line_ = 0;
  std::uint64_t first_line_ = 0;
  std::uint64_t number_ = 0;
};

Reader::Reader(Take /*take*/) : stages_(std::make_unique<Stages>()) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes, Batch& batch) { stages_->feed(bytes, batch); }
void Reader::finish(Batch& batch) { stages_->finish(batch); }
bool Reader::failed() const { return stages_->failed; }

Batch read_all(std::string_view bytes, Take take) {
  Reader reader(take);
  Batch batch;
  reader.feed(bytes, batch);
  reader.finish(batch);
  return batch;
}

}  // namespace sudoku::internal
