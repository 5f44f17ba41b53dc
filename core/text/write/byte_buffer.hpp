#pragma once

#include <cassert>
#include <cstddef>
#include <memory>
#include <string_view>
#include <utility>

namespace sudoku::internal {

/// Output text. Unlike std::string it grows without zero-filling, which would cost as much as
/// formatting. Reuse one: clear() keeps the memory.
class ByteBuffer {
 public:
  ByteBuffer() = default;
  ByteBuffer(const ByteBuffer&) = delete;
  ByteBuffer& operator=(const ByteBuffer&) = delete;
  ByteBuffer(ByteBuffer&& other) noexcept { *this = std::move(other); }
  ByteBuffer& operator=(ByteBuffer&& other) noexcept {
    bytes_ = std::move(other.bytes_);
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, 0);
    return *this;
  }
  ~ByteBuffer() = default;

  const char* data() const { return bytes_.get(); }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::string_view view() const { return {data(), size_}; }

  /// Adds `count` bytes, which the caller must fill, and returns the first.
  char* extend(std::size_t count) {
    if (count > capacity_ - size_) grow(size_ + count);
    return bytes_.get() + std::exchange(size_, size_ + count);
  }
  /// Without a call, which would take longer than writing a comma or a quote.
  void append(char sign) { *extend(1) = sign; }
  void append(std::string_view text) { text.copy(extend(text.size()), text.size()); }

  void truncate(std::size_t size) {
    assert(size <= size_);
    size_ = size;
  }
  void clear() { size_ = 0; }

 private:
  void grow(std::size_t needed);

  std::unique_ptr<char[]> bytes_;  // NOLINT(*-avoid-c-arrays): a vector would zero-fill
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace sudoku::internal
