#include "read/sources.hpp"

#include <algorithm>
#include <tuple>

#include "read/limits.hpp"
#include "read/reader.hpp"

namespace sudoku::internal::reading {
namespace {

using SourceKind = Source::Kind;

bool is_before(TextPlace left, TextPlace right) {
  return std::tie(left.line, left.column) < std::tie(right.line, right.column);
}

/// The fields of one row, with their quotes; none if a quote is left open or the row has two lines.
std::vector<std::string_view> written_fields(std::string_view row, char delimiter) {
  std::vector<std::string_view> fields;
  for (std::size_t at = 0, end = 0; at <= row.size(); at = ++end) {
    while (row.substr(end).starts_with('"')) {
      end = row.find('"', end + 1);
      if (end++ == std::string_view::npos) return {};
    }
    const std::size_t unquoted = end;
    end = std::min(row.find(delimiter, end), row.size());
    if (row.substr(0, end).find('\n', unquoted) != std::string_view::npos) return {};
    fields.push_back(row.substr(at, end - at));
  }
  return fields;
}

std::string with_commas(std::span<const std::string_view> fields) {
  std::string row;
  for (const std::string_view& field : fields) {
    if (&field != fields.data()) row += ',';
    if (field.starts_with('"') || field.find(',') == std::string_view::npos) {
      row += field;
      continue;
    }
    row += '"';
    for (const char byte : field) row.append(byte == '"' ? 2 : 1, byte);
    row += '"';
  }
  return row;
}

/// For a row that came with no heading. Empty unless one field is the puzzle.
std::string heading_for(std::span<const std::string_view> fields) {
  std::string heading;
  bool has_puzzle = false;
  for (std::size_t column = 0; column < fields.size(); ++column) {
    const std::string_view cells = trim(fields[column], kSpace | kQuote);
    const bool is_puzzle =
        !has_puzzle && cells.size() == kCells && only(cells, kCellSymbol) && !only(cells, kGiven);
    has_puzzle |= is_puzzle;
    heading += is_puzzle ? ",puzzle" : ",column" + std::to_string(column + 1);
  }
  return has_puzzle ? heading.substr(1) : "";
}

/// Copies strict JSON without the spaces between its tokens. Python's and JavaScript's objects,
/// which the reader takes too, must not pass into a file of JSON.
struct JsonCopier {
  std::string_view rest;
  std::string copy{};

  bool take(std::string_view token) {
    if (!rest.starts_with(token)) return false;
    copy += token;
    rest.remove_prefix(token.size());
    return true;
  }

  bool take_sign(std::string_view sign) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\n"), rest.size()));
    return take(sign);
  }

  bool take_digits() {
    return has(rest.substr(0, 1), kNumeral) && take(rest.substr(0, skip(rest, 0, kNumeral)));
  }

  bool take_string() {
    if (!take_sign("\"")) return false;
    std::size_t end = 0;
    for (; end < rest.size() && rest[end] != '"'; end += rest[end] == '\\' ? 2 : 1) {
      if (static_cast<unsigned char>(rest[end]) < ' ') return false;
    }
    return end < rest.size() && take(rest.substr(0, end + 1));
  }

  bool take_items(std::string_view closer, bool have_keys) {
    if (take_sign(closer)) return true;
    for (bool goes_on = true; goes_on; goes_on = take_sign(",")) {
      if ((have_keys && !(take_string() && take_sign(":"))) || !take_value()) return false;
    }
    return take_sign(closer);
  }

  bool take_value() {
    if (take_sign("{")) return ++depth <= kMaxNesting && take_items("}", true) && depth-- > 0;
    if (take("[")) return ++depth <= kMaxNesting && take_items("]", false) && depth-- > 0;
    if (rest.starts_with('"')) return take_string();
    // Python's json module writes NaN for a missing number, and reads it back.
    if (take("true") || take("false") || take("null") || take("NaN")) return true;
    take("-");
    if ((!take("0") && !take_digits()) || (take(".") && !take_digits())) return false;
    if (!take("e") && !take("E")) return true;
    if (!take("+")) take("-");
    return take_digits();
  }

  std::size_t depth = 0;
};

}  // namespace

void Sources::add_line(const Line& line, bool goes_on) {
  if (text_.size() > 2 * kMaxHeldText) {
    forgotten_ += text_.size() - kMaxHeldText;
    text_.erase(0, text_.size() - kMaxHeldText);
    std::erase_if(spans_, [this](const Span& span) { return span.start.offset < forgotten_; });
  }
  line_start_ = forgotten_ + text_.size();
  text_.append(line.bytes()) += '\n';
  const std::string_view text = line.text();
  if (!goes_on) {
    if (row_) spans_.push_back(*std::exchange(row_, std::nullopt));
    if (!text.empty() && !has(trim(text).substr(0, 1), kOpener)) {
      row_ = Span{SourceKind::row, {line.place(text), line_start_}, {}};
    }
  }
  if (row_) row_->end = mark_at(line, text.substr(text.size()));
}

void Sources::take_as_heading(const Line& line, char delimiter) {
  const std::vector<std::string_view> names = written_fields(line.bytes(), delimiter);
  heading_ = names.size() > 1 ? with_commas(names) : "";
  // Files that were joined keep their byte order marks.
  if (heading_.starts_with("\uFEFF")) heading_.erase(0, 3);
  delimiter_ = delimiter;
}

void Sources::open_object(const Line& line, std::string_view brace) {
  open_objects_.push_back(mark_at(line, brace));
}

void Sources::close_object(const Line& line, std::string_view brace, bool has_grid) {
  Mark end = mark_at(line, brace);
  ++end.offset;
  if (has_grid) spans_.push_back({SourceKind::object, open_objects_.back(), end});
  open_objects_.pop_back();
}

Source Sources::source_of(const Find& find) {
  while (!spans_.empty() && is_before(spans_.front().end.place, find.place)) spans_.pop_front();
  Source found;
  // A row comes before the objects in it, and an object after those in it.
  const auto consider = [&](Span& span) {
    if (is_before(find.place, span.start.place) || is_before(span.end.place, find.place)) return;
    if (!span.source) read_back(span);
    if (span.source->kind == SourceKind::none || found.kind == SourceKind::row) return;
    if (span.source->kind != SourceKind::inseparable && span.position == find.position) {
      found = *span.source;
    } else if (found.kind == SourceKind::none) {
      found.kind = SourceKind::inseparable;
    }
  };
  if (row_) consider(*row_);
  for (Span& span : spans_) consider(span);
  return found;
}

Sources::Mark Sources::mark_at(const Line& line, std::string_view part) const {
  return {line.place(part), line_start_ + line.byte_offset(part)};
}

void Sources::read_back(Span& span) const {
  Source& source = span.source.emplace();
  if (span.start.offset < forgotten_) return;
  const std::string_view text =
      std::string_view(text_).substr(static_cast<std::size_t>(span.start.offset - forgotten_),
                                     static_cast<std::size_t>(span.end.offset - span.start.offset));
  if (span.kind == SourceKind::object) {
    JsonCopier json{text};
    if (json.take_value() && json.rest.empty()) source.text = std::move(json.copy);
  } else {
    for (const char delimiter : {delimiter_, '\t', ';', ','}) {
      const std::vector<std::string_view> fields = written_fields(text, delimiter);
      if (fields.size() < 2) continue;
      source.heading =
          delimiter == delimiter_ && !heading_.empty() ? heading_ : heading_for(fields);
      source.text = with_commas(fields);
      if (!source.heading.empty()) break;
    }
    if (source.heading.empty()) return;
  }
  const Batch batch = read_all(source.heading + "\n" + source.text);
  const bool is_whole =
      batch.grids.size() == 1 &&
      std::none_of(batch.diagnostics.begin(), batch.diagnostics.end(), is_faulty_record);
  source.kind = is_whole ? span.kind : SourceKind::inseparable;
  source.had_byte_order_mark = had_byte_order_mark_;
  if (!is_whole) return;
  span.position =
      batch.full_records.empty() ? Position{batch.grids[0]} : batch.full_records[0].position;
}

}  // namespace sudoku::internal::reading
