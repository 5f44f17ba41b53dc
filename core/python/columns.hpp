#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "python/convert.hpp"

namespace sudoku::internal::python {

/// Records as a table, in a hundredth of their memory. Only `take` needs the GIL.
class Columns {
 public:
  /// Members of one name share a column. Grids and inner records have none.
  void declare(const Shape& shape);
  void add(const Record& record);

  /// For each name (kind, numbers, more), with NaN among the numbers where a record has no value.
  /// By kind, a number is 'whole', 'real', 'truth', an index into the 'text's of `more`, or the
  /// length of the next 'list' in `more`.
  nb::dict take();

 private:
  struct Column {
    const Member* member = nullptr;
    bool is_whole = true;
    std::vector<double> numbers{};
    std::vector<std::int16_t> items{};
    std::unordered_map<std::string, std::size_t> texts{};

    double number_for(const Value& value);
  };

  std::vector<Column> columns_;
  /// The column of each member, or -1.
  std::unordered_map<const Shape*, std::vector<int>> places_;
  std::size_t rows_ = 0;
};

}  // namespace sudoku::internal::python
