#include "cli/output.hpp"

#include <algorithm>

#include "cli/system/process.hpp"

namespace sudoku::internal {

Output::Output(const std::string& name) : name_(name), stream_(File::open_stream(name)) {
  if (!stream_) replacement_.emplace(name);
}

void Output::write(std::string_view bytes) {
  const std::uint64_t end = written_ + bytes.size();
  if (replacement_ && end > reserved_) reserve_through(end);
  file().write(bytes);
  written_ = end;
}

void Output::write_message(std::string_view text) {
  name_ == "-" && !is_terminal() ? write(as_captured(text)) : write(text);
}

// Writing into reserved space is faster, and spares the flush that ext4 otherwise makes a rename
// wait for. Steps are bounded so that a huge request does not seize the whole disk at once.
void Output::reserve_through(std::uint64_t end) {
  constexpr std::uint64_t kLargestStep = std::uint64_t{256} << 20U;
  const std::uint64_t wanted = expected_ >= end ? expected_ : end + 2 * written_;
  const std::uint64_t goal = std::min(wanted, end + kLargestStep);
  file().reserve(reserved_, goal - reserved_);
  reserved_ = goal;
}

void Output::trim() {
  if (reserved_ > written_) file().truncate(written_);
}

void Output::commit() {
  if (!replacement_) return;
  trim();
  replacement_->commit();
}

std::string Output::commit_keeping_old() {
  if (!replacement_) return {};
  trim();
  return replacement_->commit_keeping_old();
}

void Output::commit_with(Output& partner) {
  if (!replacement_ || !partner.replacement_) {
    partner.commit();
    commit();
    return;
  }
  trim();
  partner.trim();
  replacement_->commit_with(*partner.replacement_);
}

std::optional<FileId> Output::victim() const { return stream_ ? stream_->id() : file_id_of(name_); }

bool Output::collides_with(const Output& other) const {
  const std::optional<FileId> mine = victim();  // asked once, as another run may move the file
  if (name_ == other.name_ || (mine && mine == other.victim())) return true;
  return replacement_ && other.replacement_ && final_path_of(name_) == final_path_of(other.name_);
}

}  // namespace sudoku::internal
