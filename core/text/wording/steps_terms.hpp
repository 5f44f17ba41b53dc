#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "logic/cases.hpp"
#include "text/language.hpp"
#include "variant/logic/unit_table.hpp"

namespace sudoku::internal {

/// The pieces that the sentences of steps are made of, in one language.
class Terms {
 public:
  /// Without `table`, cells and units are those of the classic game.
  explicit Terms(Language language, const variant::UnitTable* table = nullptr)
      : language_(language), table_(table) {}

  Language language() const { return language_; }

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

  std::string cell(Cell cell) const;
  /// Above 9 it is a letter, unless there are cages to add it up.
  std::string digit(int digit) const;
  /// "row 3", "the cage at r1c1", or nothing.
  std::string unit(std::optional<Unit> unit) const;
  /// "row 3", or "rows 2, 5 and 8". The units are all of one kind.
  std::string units(std::span<const Unit> list) const;
  std::string units(UnitMask mask) const;
  variant::UnitEntry::Kind kind(Unit unit) const;

  /// "r3c5 is 7", or "r3c5 is not 7".
  std::string claim(Candidate candidate, bool is_true) const;
  /// Also "r3c5 or r3c6 is 7", and "r3c5 and r3c6 are not 7".
  std::string claim(const ClaimNode& node, bool is_true) const;

 private:
  static const std::vector<std::string>& names(const std::vector<std::string>& list) {
    return list;
  }
  template <typename Cells>
  std::vector<std::string> cell_names(const Cells& cells) const;
  std::vector<std::string> names(CellSet cells) const;
  std::vector<std::string> names(const std::vector<Cell>& cells) const;
  std::vector<std::string> names(DigitSet digits) const;
  std::vector<std::string> names(variant::MaskMembers<Digit, 1> digits) const;
  /// "7 in r3c5".
  std::vector<std::string> names(const std::vector<Candidate>& candidates) const;

  Language language_;
  const variant::UnitTable* table_;
};

inline Terms terms_of(const Step& /*step*/, Language language) { return Terms(language); }

}  // namespace sudoku::internal
