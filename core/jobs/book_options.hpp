#pragma once

#include <algorithm>
#include <array>

#include "jobs/command.hpp"
#include "text/book/book.hpp"

// What a user may say about a book, for every command that can write one.
namespace sudoku::internal::book {

inline constexpr std::string_view kFormat = "html";
inline constexpr std::size_t kMostPuzzles = 10'000;

extern const Option kTitle, kPaper, kPerPage, kInLargeType, kEasiestFirst, kStyle, kShow, kHide,
    kMargin, kGutter;
/// The page has made the puzzles of this request already, and hands them in.
extern const Option kMade;
/// The page prints a game, with its entries and marks.
extern const Option kAsPlayed;
/// The name of the page's file, for the command that it shows.
extern const Option kFileName;

inline constexpr std::array kOptions{&kTitle, &kPaper,    &kPerPage, &kInLargeType, &kEasiestFirst,
                                     &kStyle, &kShow,     &kHide,    &kMargin,      &kGutter,
                                     &kMade,  &kAsPlayed, &kFileName};

/// A command's own options, and then those.
template <std::size_t kCount>
constexpr auto after(const std::array<const Option*, kCount>& own) {
  std::array<const Option*, kCount + kOptions.size()> all{};
  std::copy(kOptions.begin(), kOptions.end(), std::copy(own.begin(), own.end(), all.begin()));
  return all;
}

/// Whether `format` or the output's name asks for a book. If not, it refuses a book's options.
bool is_wanted(Request& request, const Option& format);

Design read_design(Request& request, const Command& command);

/// What gives the same book, with each flag and its value as one item that a shell can read.
/// `file` stands for the input.
std::vector<std::string> command_line(const Request& request, const Command& command,
                                      std::string_view file);

}  // namespace sudoku::internal::book
