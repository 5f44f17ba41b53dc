#include "read/entries.hpp"

#include <algorithm>
#include <array>

#include "board/digit_set.hpp"

namespace sudoku::internal::reading {
namespace {

using Kind = Entry::Kind;

constexpr Entry of_symbol(char symbol) {
  if (is(symbol, kGiven)) return {{}, Kind::given, static_cast<Digit>(symbol - '0')};
  if (is(symbol, kBlankSign)) return {{}, Kind::blank, kBlank, symbol};
  return {{}, Kind::slip};
}

constexpr auto kEntryOfSymbol = [] {
  std::array<Entry, static_cast<unsigned char>(kProblemSymbol) + 1> entries{};
  for (std::size_t symbol = 0; symbol < entries.size(); ++symbol) {
    entries[symbol] = of_symbol(static_cast<char>(symbol));
  }
  return entries;
}();

/// "5.", "5.0" and "5.000e+00", as spreadsheets and NumPy write a digit.
bool is_whole_decimal(std::string_view token) {
  if (token.ends_with("e+00") || token.ends_with("E+00")) token.remove_suffix(4);
  if (token.size() == 1) return is(token[0], kNumeral);
  return token.size() >= 2 && is(token[0], kNumeral) && token[1] == '.' &&
         token.find_first_not_of('0', 2) == std::string_view::npos;
}

bool is_null(std::string_view token) {
  constexpr std::array<std::string_view, 9> kNames{"null", "None", "nil",  "NULL",  "nan",
                                                   "NaN",  "NA",   "<NA>", "&nbsp;"};
  return std::find(kNames.begin(), kNames.end(), token) != kNames.end();
}

/// "236", and also "*236" or "a23-6", as forums mark them.
bool is_candidates(std::string_view token) {
  DigitSet digits;
  for (const char symbol : token) {
    if (!is(symbol, kNumeral) && symbol != '.') continue;
    const auto digit = static_cast<Digit>(symbol - '0');
    if (!is(symbol, kGiven) || digits.contains(digit)) return false;
    digits.insert(digit);
  }
  return digits.size() >= 2 && token.size() <= static_cast<std::size_t>(digits.size()) + 3;
}

}  // namespace

Entry read_entry(std::string_view token) {
  if (token.empty()) return {};
  if (token.size() == 1 || is_whole_decimal(token)) return of_symbol(token[0]);
  if (token == "-1") return {{}, Kind::blank, kBlank, Entry::kMinusOne};
  if (is_null(token)) return {{}, Kind::blank, kBlank, Entry::kNull};
  if (is_candidates(token)) return {{}, Kind::candidates};
  return {{}, token.size() == 2 ? Kind::slip : Kind::word};
}

inline Entry& Entries::append(const Entry& entry) {
  if (items_.empty()) items_.reserve(kSide + 2);
  ++counts_[static_cast<std::size_t>(entry.kind)];
  Entry& added = items_.emplace_back(entry);
  if (!entry.is_cell()) added.quote = static_cast<std::uint32_t>(quotes_.size());
  return added;
}

void Entries::add(const Line& line, std::string_view token) {
  Entry& entry = append(token.size() == 1 ? kEntryOfSymbol[static_cast<unsigned char>(token[0])]
                                          : read_entry(token));
  entry.position = line.position(token);
  if (!entry.is_cell()) quotes_.push_back(line.quote(token));
}

void Entries::add_each(const Line& line, std::string_view token) {
  for (std::size_t at = 0; at < token.size(); ++at) add(line, token.substr(at, 1));
}

void Entries::add(Entry entry, const Entries& source) {
  append(entry);
  if (!entry.is_cell()) quotes_.push_back(source.quote(entry));
}

void Entries::clear() {
  items_.clear();
  quotes_.clear();
  counts_ = {};
}

void GridFiller::add(const Entries& entries, std::size_t index) {
  const Entry& entry = entries.items()[index];
  const Cell cell = next_++;
  find_.grid[cell] = entry.digit;
  if (entry.kind == Kind::given) return;
  if (entry.kind == Kind::candidates && find_.pencil_marks) return;
  if (!entry.is_cell()) return refuse(entry.position, cell, entries.quote(entry));
  if (entry.sign != Entry::kMinusOne) {
    has_other_sign_ = true;
  } else if (minus_one_ == nullptr) {
    minus_one_ = &entry;
    minus_one_cell_ = cell;
  }
  if (minus_one_ != nullptr && has_other_sign_) refuse(minus_one_->position, minus_one_cell_, "-1");
}

void GridFiller::refuse(TextPlace position, Cell cell, const std::string& quote) {
  if (find_.fault) return;
  find_.fault =
      diagnostic_at(position, DiagnosticCode::bad_cell, {static_cast<std::uint64_t>(cell)}, quote);
}

Find find_of_list(const Entries& entries, std::uint64_t total) {
  Find find{entries.items().front().position};
  find.has_blanks = entries.count_cells() > entries.count(Kind::given);
  if (total != kCells) {
    find.fault = wrong_cell_count(find.position, total);
    return find;
  }
  GridFiller filler(find);
  for (std::size_t index = 0; index < kCells; ++index) filler.add(entries, index);
  return find;
}

}  // namespace sudoku::internal::reading
