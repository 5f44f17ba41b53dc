#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "board/position.hpp"

// The layouts that a table of separators cannot describe, each written from its own grammar.
namespace sudoku::testing {

/// How much of a position a format holds.
enum class Holds { givens, game, candidates };

struct Format {
  std::string_view name;
  Holds holds = Holds::givens;
  std::function<std::string(const internal::Position&)> write;
  std::string head{};
  std::string tail{};
};

std::span<const Format> formats();

}  // namespace sudoku::testing
