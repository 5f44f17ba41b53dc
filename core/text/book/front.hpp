#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/book/frame.hpp"

// The pages before the first puzzle. Each function adds to the book's sheets.
namespace sudoku::internal::book {

/// A page, before it has its head and its foot.
struct Leaf {
  Sheet sheet{};
  /// In its head.
  std::string section{};
  bool opens_section = false;
  bool has_names = false;
  /// It has no head and no foot.
  bool is_bare = false;
};

/// In a book, with the page behind it.
void add_title_page(std::span<const Puzzle> puzzles, const Frame& frame, std::vector<Leaf>& leaves);

/// A paragraph and an example for each kind of puzzle.
void add_rules(std::span<const Puzzle> puzzles, const Frame& frame, std::vector<Leaf>& leaves);

struct Chapter {
  std::string name;
  int page = 0;
};
void add_contents(std::span<const Chapter> chapters, const Frame& frame, std::vector<Leaf>& leaves);

}  // namespace sudoku::internal::book
