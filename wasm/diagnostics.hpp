#pragma once

#include <cstdint>
#include <span>

#include "convert.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {

/// The first few of each kind, as a JavaScript array.
class DiagnosticList {
 public:
  DiagnosticList(unsigned per_code, Language language) : cap_(per_code), language_(language) {}

  void add(std::span<const Diagnostic> diagnostics);

  const val& array() const { return array_; }
  std::uint64_t errors() const { return errors_; }
  /// Whether one of them ended the reading.
  bool refused() const { return refused_; }

 private:
  DiagnosticCap cap_;
  Language language_;
  val array_ = val::array();
  int size_ = 0;
  std::uint64_t errors_ = 0;
  bool refused_ = false;
};

}  // namespace sudoku::internal
