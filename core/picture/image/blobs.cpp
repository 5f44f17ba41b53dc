#include "picture/image/blobs.hpp"

#include <algorithm>

namespace sudoku::internal::picture {
namespace {

int root_of(std::vector<int>& parents, int run) {
  while (parents[run] != run) run = parents[run] = parents[parents[run]];
  return run;
}

}  // namespace

std::vector<Blob> find_blobs(const std::vector<std::uint8_t>& mask, int width, int least_area) {
  std::vector<Run> runs;
  std::vector<int> parents;  // a blob's root is its first run
  const int height = static_cast<int>(mask.size()) / width;
  int above = 0;
  for (int row = 0; row < height; ++row) {
    const std::uint8_t* pixels = &mask[static_cast<std::size_t>(row) * width];
    const int first_here = static_cast<int>(runs.size());
    for (int x = 0; x < width; ++x) {
      if (pixels[x] == 0) continue;
      const int left = x;
      while (x < width && pixels[x] != 0) ++x;
      const int run = static_cast<int>(runs.size());
      runs.push_back({row, left, x});
      parents.push_back(run);
      while (above < first_here && runs[above].right <= left) ++above;
      for (int other = above; other < first_here && runs[other].left < x; ++other) {
        const int a = root_of(parents, other);
        const int b = root_of(parents, run);
        parents[std::max(a, b)] = std::min(a, b);
      }
    }
    above = first_here;
  }

  const int count = static_cast<int>(runs.size());
  std::vector<int> areas(count);
  for (int k = 0; k < count; ++k) areas[root_of(parents, k)] += runs[k].right - runs[k].left;
  std::vector<Blob> blobs;
  std::vector<int> blob_of(count);
  for (int k = 0; k < count; ++k) {
    const int root = root_of(parents, k);
    if (areas[root] < least_area) continue;
    const Run& run = runs[k];
    if (root == k) {
      blob_of[k] = static_cast<int>(blobs.size());
      blobs.push_back({run.left, run.row, run.right, 0, areas[k], {}});
    }
    Blob& blob = blobs[blob_of[root]];
    blob.left = std::min(blob.left, run.left);
    blob.right = std::max(blob.right, run.right);
    blob.bottom = run.row + 1;
    blob.runs.push_back(run);
  }
  return blobs;
}

}  // namespace sudoku::internal::picture
