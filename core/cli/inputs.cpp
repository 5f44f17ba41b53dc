#include "cli/inputs.hpp"

#include <utility>

#include "cli/arguments.hpp"
#include "cli/failure.hpp"
#include "cli/picture/peek.hpp"
#include "jobs/command.hpp"

namespace sudoku::internal {

File open_input(const std::string& name, Language language) {
  try {
    return File::open_to_read(name);
  } catch (const FileError& error) {
    throw UsageError(describe(error.problem, language));
  }
}

ByteSource bytes_of(File& file) {
  return [&file](std::span<char> bytes) { return file.read(bytes); };
}

bool is_typed_puzzle(const std::string& name) {
  return looks_like_a_puzzle(name) && !file_id_of(name);
}

std::string shown_name_of(const std::string& name) {
  return is_typed_puzzle(name) ? "<argument>" : name;
}

PuzzleFile::PuzzleFile(std::string name, const Request& request, Keep keep)
    : name_(std::move(name)),
      file_(is_typed_puzzle(name_) ? std::nullopt
                                   : std::optional(open_input(name_, request.language()))),
      size_(file_ ? file_->size().value_or(0) : name_.size()),
      keeps_places_(request.has(kKeepPlaces)),
      input_(peek(file_ ? bytes_of(*file_) : bytes_in(name_), size_)) {
  const ByteSource* const text = std::get_if<ByteSource>(&input_);
  constexpr Phrase kPictureIsClassic{
      "a picture is read as classic 9x9 Sudoku only; --convert it to text, and give that --size "
      "and --rules",
      "图片只能按标准 9×9 数独读取；请先用 --convert 转成文本，再对它使用 --size 和 --rules"};
  if (text == nullptr && assumed_in(request) != Assumed{} &&
      assumed_in(request) != Assumed{kSide}) {
    throw UsageError(say(kPictureIsClassic, request.language()));
  }
  if (text == nullptr) return;
  source_.emplace(
      *text, keeps_places_ || request.has(kKeepGoing) ? AtFault::go_on : AtFault::stop,
      [this](int patience) { return size_ == 0 && file_->has_paused(patience); }, keep,
      assumed_in(request));
}

Share PuzzleFile::take(std::size_t most, Piece& piece) {
  source_ ? source_->take(most, piece.batch) : void(piece.batch = std::get<Batch>(input_));
  if (keeps_places_) piece.gaps = faulty_numbers(piece.batch);
  Share share{!source_ || source_->exhausted()};
  if (source_ && size_ > 0) {
    share.fraction = static_cast<double>(source_->bytes_dealt()) / static_cast<double>(size_);
  }
  return share;
}

}  // namespace sudoku::internal
