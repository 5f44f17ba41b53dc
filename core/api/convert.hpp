#pragma once

#include <functional>
#include <span>
#include <vector>

#include "jobs/command.hpp"
#include "sudoku/sudoku.hpp"

// Between the public header and the door. The public enumerations have the values of the door's.
// What is wrong throws std::invalid_argument.
namespace sudoku {

/// The core relies on this, and never checks it again.
void check_cells(std::span<const Grid> grids);

/// For the functions whose results hold Grids.
void check_classic(Puzzles puzzles);

inline internal::Language to_internal(Language language) {
  return language == Language::chinese ? internal::Language::chinese : internal::Language::english;
}
internal::Position to_internal(const Position& position);
Position to_public(const internal::Position& position);
/// Its rules may be the classic ones.
internal::variant::Position to_internal(const Variant& puzzle);
/// For 9x9 with the classic rules.
Position classic_position(const internal::variant::Position& position);
std::vector<internal::Given> given_in(const Options& options);
/// Throws ParseError at the first error, unless asked to keep going.
std::vector<Diagnostic> diagnostics_in(const internal::Batch& batch, Language language,
                                       Faults faults);
std::vector<Diagnostic> to_public(const std::vector<internal::Diagnostic>& found,
                                  Language language);

/// An enumerator or a count, as an option's value.
template <typename Whole>
internal::Value whole(Whole value) {
  return static_cast<std::uint64_t>(value);
}

/// A command with its checked options.
class Call {
 public:
  Call(std::string_view command, const std::vector<internal::Given>& given,
       internal::Caller caller = internal::Caller::library, internal::Answers* answers = nullptr);

  const internal::Request& request() const { return request_; }
  /// `work` is done in place of the command's own, for results of their own types.
  void run_instead(Puzzles puzzles, const Progress& progress, const internal::Work& work) const;
  /// `collect` gets each part of the output. `first` is for the option that holds puzzles.
  void run(Puzzles puzzles, const Progress& progress, const internal::Work& collect,
           Puzzles first = {}) const;

 private:
  void pass(Puzzles puzzles, const Progress& progress, const internal::Work& work,
            const internal::Work& collect) const;

  internal::Request request_;
  internal::Job job_;
};

}  // namespace sudoku
