#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "jobs/problem.hpp"

namespace sudoku::internal {

/// A request as people typed it: the text of each field that was given. The functions of this
/// folder make typed requests of it, and ignore the fields that are not their own.
class Form {
 public:
  void set(Field field, std::string text) { texts_[field] = std::move(text); }
  std::optional<std::string> operator[](Field field) const {
    const auto found = texts_.find(field);
    return found == texts_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::map<Field, std::string> texts_;
};

}  // namespace sudoku::internal
