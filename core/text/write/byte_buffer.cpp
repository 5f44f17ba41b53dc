#include "text/write/byte_buffer.hpp"

#include <algorithm>

namespace sudoku::internal {

void ByteBuffer::grow(std::size_t needed) {
  const std::size_t capacity = std::max(needed, 2 * capacity_);
  decltype(bytes_) larger(new char[capacity]);
  std::copy_n(bytes_.get(), size_, larger.get());
  bytes_ = std::move(larger);
  capacity_ = capacity;
}

}  // namespace sudoku::internal
