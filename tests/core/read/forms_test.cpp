#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "examples.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;
namespace fs = std::filesystem;

namespace {

std::string bytes_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// NAME.expect lists the puzzles in NAME, or the messages that refuse it. Returns how many files.
int check_folder(const fs::path& folder, bool refused) {
  Random random(1);
  int files = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().extension() == ".expect") continue;
    INFO(entry.path().string());
    const std::string text = bytes_of(entry.path());
    const Batch batch = read_all(text);
    std::string found = refused ? messages(batch.diagnostics) + "\n" : "";
    for (const Grid& grid : batch.grids) found += to_line(grid) + "\n";
    for (const Diagnostic& each : batch.diagnostics) {
      CHECK(refused == (each.severity != Severity::note));
    }
    CHECK(found == bytes_of(entry.path().string() + ".expect"));
    for (const unsigned longest : {1, 7, 500}) {
      CHECK(read_in_chunks(text, random, longest) == batch);
    }
    ++files;
  }
  return files;
}

}  // namespace

TEST_CASE("each fixture gives its puzzles") {
  CHECK(check_folder(SUDOKU_TEST_DATA "/forms/read", false) > 0);
}

TEST_CASE("each faulty fixture gives its messages") {
  CHECK(check_folder(SUDOKU_TEST_DATA "/forms/refuse", true) > 0);
}
