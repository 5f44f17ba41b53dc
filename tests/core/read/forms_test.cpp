#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "examples.hpp"
#include "variant/notation/line.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;
namespace fs = std::filesystem;

namespace {

constexpr const char* kSharedForms = SUDOKU_TEST_DATA "/../../../shared/forms";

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
    for (std::size_t k = 0; k < batch.grids.size(); ++k) {
      const VariantRecord* const other = variant_at(batch, k);
      found += other != nullptr ? to_line(other->position.rules, other->position.givens)
                                : to_line(batch.grids[k]);
      found += '\n';
    }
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

TEST_CASE("other people's files give their puzzles, or else say why not" *
          doctest::test_suite("shared") * doctest::skip(!fs::exists(kSharedForms))) {
  int files = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kSharedForms)) {
    const std::string folder = entry.path().parent_path().filename().string();
    if (folder == "forms" || entry.path().extension() == ".expect") continue;
    const Batch batch = read_all(bytes_of(entry.path()));
    INFO(entry.path().string(), "\n", messages(batch.diagnostics));
    std::string found;
    for (const Grid& grid : batch.grids) found += to_line(grid) + "\n";
    const bool is_right = found == bytes_of(entry.path().string() + ".expect");
    const auto& said = batch.diagnostics;
    const bool is_refused = std::any_of(said.begin(), said.end(), is_faulty_record);
    if (folder == "read") CHECK((is_right && !is_refused));
    if (folder == "never-silent") CHECK((is_right || !said.empty()));
    if (folder == "refuse") CHECK(is_refused);
    ++files;
  }
  CHECK(files > 0);
}
