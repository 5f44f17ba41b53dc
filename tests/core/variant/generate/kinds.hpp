#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include "variant/generate/kind.hpp"

namespace sudoku::internal::variant {

inline bool tests_all() { return std::getenv("SUDOKU_TEST_ALL") != nullptr; }

inline std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds;
  for (const int size : kSizes) {
    for (int mix = 0; mix < 16; ++mix) {
      const Kind kind{size, (mix & 1) != 0, (mix & 2) != 0, (mix & 4) != 0, (mix & 8) != 0};
      if (!find_obstacle(kind)) kinds.push_back(kind);
    }
  }
  return kinds;
}

inline std::string name_of(const Kind& kind) {
  return std::to_string(kind.size) + (kind.diagonal ? " diagonal" : "") +
         (kind.windoku ? " windoku" : "") + (kind.jigsaw ? " jigsaw" : "") +
         (kind.killer ? " killer" : "");
}

}  // namespace sudoku::internal::variant
