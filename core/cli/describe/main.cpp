// Usage: sudoku_describe FOLDER
// Writes what the commands' declarations say, for the packages and the type checker.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "cli/describe/describe.hpp"

int main(int count, char** values) {
  using namespace sudoku::internal;
  if (count != 2) {
    std::cerr << "Usage: sudoku_describe FOLDER\n";
    return 2;
  }
  const std::filesystem::path folder = values[1];
  std::filesystem::create_directories(folder);
  for (const auto& [name, text] : {std::pair{"sudoku.1", manual_page()},
                                   {"sudoku.bash", bash_completion()},
                                   {"declared.d.ts", typescript_declarations()},
                                   {"declared.py", python_declarations()}}) {
    if (std::ofstream(folder / name, std::ios::binary) << text << std::flush) continue;
    std::cerr << "sudoku_describe: cannot write " << folder / name << '\n';
    return 1;
  }
}
