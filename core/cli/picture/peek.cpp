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
  if (header.width * header.height == 0) return batch_refused(undecodable(header.kind));
  Pixels stored;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                            static_cast<int>(file.size()), &stored.width, &stored.height,
                            &stored.channels, STBI_rgb_alpha),
      stbi_image_free);
  if (!decoded) {
    const char* const reason = stbi_failure_reason();
    if (reason != nullptr && reason == std::string_view("outofmem")) throw std::bad_alloc();
    return batch_refused(undecodable(header.kind));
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

Batch read_picture_file(const ByteSource& source, std::string file, std::uint64_t size) {
  // The limits are looked at each time the bytes have doubled, so a huge picture is refused early.
  for (bool has_more = true;;) {
    const auto refusal = past_limits(header_of(file), std::max<std::uint64_t>(size, file.size()));
    if (refusal) return batch_refused(*refusal);
    if (!has_more) break;
    const auto goal = std::min<std::uint64_t>(2 * file.size(), kMaxPictureMebibytes * kMebibyte);
    while (has_more && file.size() <= goal) has_more = read_more(source, file);
  }
  return decode_and_read(file);
}

}  // namespace

Input peek(ByteSource source, std::uint64_t size) {
  std::string start;
  bool has_more = true;
  while (has_more && is_too_short_to_tell(start)) has_more = read_more(source, start);
  const FileKind kind = header_of(start).kind;
  if (kind == FileKind::png || kind == FileKind::jpeg) {
    return read_picture_file(source, std::move(start), size);
  }
  if (kind != FileKind::other) return batch_refused(undecodable(kind));
  return [source = std::move(source), start, has_more](std::span<char> bytes) mutable {
    // A terminal would wait for a second end.
    if (start.empty()) return has_more ? source(bytes) : 0;
    const std::size_t count = start.copy(bytes.data(), bytes.size());
    start.erase(0, count);
    return count;
  };
}

}  // namespace sudoku::internal
