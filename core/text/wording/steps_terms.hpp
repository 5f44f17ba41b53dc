#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "logic/step.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

/// The pieces that the sentences of steps are made of, in one language.
class Terms {
 public:
  explicit Terms(Language language) : language_(language) {}

  std::string say(const Phrase& phrase,
                  std::initializer_list<std::string_view> arguments = {}) const {
    return internal::say(phrase, language_, arguments);
  }
  /// One sentence after another.
  std::string then(const std::string& first, const std::string& second) const;

  /// "r1c1, r1c2 and r1c3".
  template <typename Items>
  std::string all(const Items& items) const {
    return join(names(items), {", ", "、"}, {" and ", "、"});
  }
  /// "1, 2 or 3".
  template <typename Items>
  std::string either(const Items& items) const {
    return join(names(items), {", ", "、"}, {" or ", " 或 "});
  }

  std::string join(const std::vector<std::string>& items, const Phrase& between,
                   const Phrase& before_last) const;

  /// "this; that".
  std::string clauses(const std::vector<std::string>& items) const;

  /// "row 3", or "rows 2, 5 and 8". The units are all of one kind.
  std::string units(UnitMask mask) const;
  /// "r3c5 is 7", or "r3c5 is not 7".
  std::string claim(Candidate candidate, bool is_true) const;
  /// Also "r3c5 or r3c6 is 7", and "r3c5 and r3c6 are not 7".
  std::string claim(const ChainNode& node, bool is_true) const;

 private:
  static const std::vector<std::string>& names(const std::vector<std::string>& list) {
    return list;
  }
  static std::vector<std::string> names(CellSet cells);
  static std::vector<std::string> names(DigitSet digits);
  /// "7 in r3c5".
  std::vector<std::string> names(const std::vector<Candidate>& candidates) const;

  Language language_;
};

}  // namespace sudoku::internal
