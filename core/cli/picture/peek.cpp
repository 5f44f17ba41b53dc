#include "cli/picture/peek.hpp"

#include <stb_image.h>

#include <algorithm>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include "jobs/pictures.hpp"

namespace sudoku::internal {
namespace {

constexpr std::size_t kMebibyte = std::size_t{1} << 20U;
// Several times what a camera writes at kMaxPicturePixels.
constexpr std::size_t kMostMebibytes = 256;

/// The pixels as they are meant to be seen, which are written to `store`.
Pixels oriented(const Pixels& stored, int orientation, std::vector<std::uint8_t>& store) {
  if (orientation == 1) return stored;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const int width = transposed ? stored.height : stored.width;
  const int height = transposed ? stored.width : stored.height;
  store.resize(stored.bytes.size());
  std::uint8_t* out = store.data();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const auto [across, down] = transposed ? std::pair(y, x) : std::pair(x, y);
      const std::size_t column = from_right ? stored.width - 1 - across : across;
      const std::size_t row = from_bottom ? stored.height - 1 - down : down;
      const std::size_t first = (row * stored.width + column) * stored.channels;
      for (int channel = 0; channel < stored.channels; ++channel)
        *out++ = stored.bytes[first + channel];
    }
  }
  return {store, width, height, stored.channels};
}

Batch decode_and_read(std::string_view file) {
  const PictureHeader header = header_of(file);
  if (header.pixels == 0) return batch_refused(DiagnosticCode::picture_damaged);
  Pixels stored;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                            static_cast<int>(file.size()), &stored.width, &stored.height,
                            &stored.channels, STBI_rgb_alpha),
      stbi_image_free);
  if (!decoded) {
    const char* const reason = stbi_failure_reason();
    if (reason != nullptr && reason == std::string_view("outofmem")) throw std::bad_alloc();
    return batch_refused(DiagnosticCode::picture_damaged);
  }
  stored.channels = STBI_rgb_alpha;
  stored.bytes = {decoded.get(), std::size_t{STBI_rgb_alpha} * stored.width * stored.height};
  std::vector<std::uint8_t> store;
  return batch_of(read_picture(oriented(stored, header.orientation, store)));
}

/// Returns false at the end.
bool read_more(const ByteSource& source, std::string& bytes) {
  constexpr std::size_t kStep = kMebibyte / 16;
  const std::size_t had = bytes.size();
  bytes.resize(had + kStep);
  bytes.resize(had + source({&bytes[had], kStep}));
  return bytes.size() > had;
}

Batch read_picture_file(const ByteSource& source, std::string file) {
  // The header is looked at each time the bytes have doubled, so a huge picture is refused early.
  bool has_more = true;
  for (std::size_t goal = kMebibyte; has_more; goal *= 2) {
    while (has_more && file.size() <= goal) has_more = read_more(source, file);
    if (header_of(file).pixels > kMaxPicturePixels) {
      return batch_refused(DiagnosticCode::picture_too_large, kMaxPicturePixels / 1'000'000);
    }
    if (file.size() > kMostMebibytes * kMebibyte) {
      return batch_refused(DiagnosticCode::picture_file_too_large, kMostMebibytes);
    }
  }
  return decode_and_read(file);
}

}  // namespace

Input peek(ByteSource source) {
  std::string start;
  bool has_more = true;
  while (has_more && signature_of(start) == Signature::too_short)
    has_more = read_more(source, start);
  if (signature_of(start) == Signature::picture) return read_picture_file(source, std::move(start));
  return [source = std::move(source), start, has_more](std::span<char> bytes) mutable {
    // A terminal would wait for a second end.
    if (start.empty()) return has_more ? source(bytes) : 0;
    const std::size_t size = start.copy(bytes.data(), bytes.size());
    start.erase(0, size);
    return size;
  };
}

}  // namespace sudoku::internal
